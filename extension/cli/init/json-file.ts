import {
  findNodeAtLocation,
  type JSONPath,
  type Node,
  parse,
  type ParseError,
  parseTree,
  printParseErrorCode,
  stripComments,
} from 'jsonc-parser';
import { indexLines, lineEndOf, positionAt } from '../../../shared/plan/lines';

/** Throws for a text that is not a JSON object, since adding to it could lose what it holds. */
export function parseSettings(text: string): Record<string, unknown> {
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true }) ?? {};
  if (errors[0]) {
    const { line } = positionAt(indexLines(text), errors[0].offset);
    throw new Error(`line ${line} is not valid JSON (${printParseErrorCode(errors[0].error)})`);
  }
  if (typeof value !== 'object' || Array.isArray(value)) throw new Error('it does not hold a JSON object');
  return value as Record<string, unknown>;
}

/**
 * Adds a value that is not there yet; an index of -1 appends to a list. It only inserts text, where the library's
 * `modify` would lay out the neighbouring entry afresh.
 */
export function withValue(text: string, path: JSONPath, value: unknown): string {
  const tree = parseTree(text, [], { allowTrailingComma: true });
  if (!tree) return withValue(`${text.trim() ? text + lineEndOf(text) : ''}{}${lineEndOf(text)}`, path, value);
  const [parentPath, key = -1] = [path.slice(0, -1), path.at(-1)];
  const parent = findNodeAtLocation(tree, parentPath);
  if (!parent) return withValue(text, parentPath, key === -1 ? [value] : { [key]: value });

  const unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const entry = (key === -1 ? '' : `${JSON.stringify(key)}: `) + JSON.stringify(value, undefined, unit);
  return withEntry(text, parent, entry, unit);
}

function withEntry(text: string, parent: Node, entry: string, unit: string): string {
  const lineEnd = lineEndOf(text);
  const outer = /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', parent.offset) + 1))?.[0] ?? '';
  const last = parent.children?.at(-1);
  const afterLast = last ? last.offset + last.length : parent.offset + 1;
  const closing = parent.offset + parent.length - 1;
  // What follows the last entry, such as its comment, stays with it.
  const tail = text.slice(afterLast, closing);
  const kept = tail.trimEnd();
  const comma = last && !stripComments(kept).includes(',') ? ',' : '';
  const lines = `\n${entry}`.replaceAll('\n', lineEnd + outer + unit);
  const gap = tail.slice(kept.length);
  return (
    text.slice(0, afterLast) +
    comma +
    kept +
    lines +
    (gap.includes('\n') ? gap : gap + lineEnd + outer) +
    text.slice(closing)
  );
}
