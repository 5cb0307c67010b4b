import type { Related } from '../../../core/types';
import type { Evidence } from '../rules/rule';
import type ts from '../syntax/compiler';
import { ownerOf } from '../syntax/names';
import type { Endpoint, Place } from '../types';

/** Longer nodes are marked by their first line, so that a finding does not underline a whole function. */
const MAX_LINES = 4;

export function placeOf(node: ts.Node): Place {
  const source = node.getSourceFile();
  const from = node.getStart(source);
  const start = source.getLineAndCharacterOfPosition(from);
  const end = source.getLineAndCharacterOfPosition(node.end);
  const last =
    end.line - start.line < MAX_LINES ? end : source.getLineAndCharacterOfPosition(source.getLineEndOfPosition(from));
  return {
    file: source.fileName,
    line: start.line + 1,
    column: start.character + 1,
    endLine: last.line + 1,
    endColumn: last.character + 1,
  };
}

/** A node's place with more facts. In Node 20 a spread that adds keys is several times slower. */
export const placed = <T extends object>(node: ts.Node, facts: T): Place & T => Object.assign(placeOf(node), facts);

export const endpointOf = (node: ts.Node): Endpoint => placed(node, { owner: ownerOf(node) });

export const relatedOf = ({ node, message }: Evidence): Related => placed(node, { message });

export function byPlace(a: Place, b: Place): number {
  return a.file === b.file ? a.line - b.line || a.column - b.column : a.file < b.file ? -1 : 1;
}
