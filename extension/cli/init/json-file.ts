import {
  applyEdits,
  findNodeAtLocation,
  type JSONPath,
  modify,
  type Node,
  parse,
  type ParseError,
  parseTree,
  printParseErrorCode,
  visit,
} from 'jsonc-parser';
import * as v from 'valibot';
import { indexLines, lineEndOf, positionAt } from '../../../shared/document/lines';

export type Reader = 'Claude Code' | 'Codex' | 'Gemini CLI' | 'Copilot CLI' | 'Planwarden';

/** Throws for a text that is neither empty nor a JSON object, since adding to it could lose what it holds. */
export function parseObject(text: string, reader: Reader): object {
  const errors: ParseError[] = [];
  const hasComments = reader === 'Planwarden' || reader === 'Gemini CLI';
  const options = {
    allowTrailingComma: reader === 'Planwarden',
    disallowComments: !hasComments,
    allowEmptyContent: true,
  };
  const value: unknown = parse(text, errors, options);
  if (errors[0]) {
    const { line } = positionAt(indexLines(text), errors[0].offset);
    const hint = hasComments ? '' : `; ${reader} accepts no comments or trailing commas`;
    throw new Error(`line ${line} is not valid JSON (${printParseErrorCode(errors[0].error)})${hint}`);
  }
  if (value === undefined) return {};
  if (typeof value !== 'object' || !value || Array.isArray(value)) throw new Error('it does not hold a JSON object');
  return value;
}

/** Reads a file as its reader does, in order to change what is under `key`. */
export function parseStrict<T extends v.GenericSchema>(
  text: string,
  schema: T,
  key: string,
  reader: Reader,
): v.InferOutput<T> {
  const { output, issues } = v.safeParse(schema, parseObject(text, reader));
  if (issues) throw new Error(`${reader} would reject "${v.getDotPath(issues[0])}": ${issues[0].message}`);
  // Readers take the last of two members with one name, and an edit would go into the first.
  const seen = new Set<string>();
  visit(text, {
    onObjectProperty(name, _offset, _length, _line, _column, parent) {
      const path = [...parent(), name];
      if (path[0] === key && seen.has(path.join('.'))) throw new Error(`"${path.join('.')}" is given twice`);
      seen.add(path.join('.'));
    },
  });
  return output;
}

/** Replaces members of the object at `path`, and removes those given as undefined. */
export function withMembers(text: string, path: JSONPath, members: Readonly<Record<string, unknown>>): string {
  for (const [key, value] of Object.entries(members)) text = applyEdits(text, modify(text, [...path, key], value, {}));
  return text;
}

/**
 * Adds a value that is not there yet; an index of -1 appends to a list. It only inserts text, where the library's
 * `modify` would lay out the neighbouring entry afresh.
 */
export function withValue(text: string, path: JSONPath, value: unknown): string {
  const tree = parseTree(text);
  if (!tree) return withValue(`${text.trim() && text + lineEndOf(text)}{}${lineEndOf(text)}`, path, value);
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
  const lines = `\n${entry}`.replaceAll('\n', lineEnd + outer + unit);
  const gap = text.slice(afterLast, closing);
  const beforeClosing = gap.includes('\n') ? gap : gap + lineEnd + outer;
  return text.slice(0, afterLast) + (last ? ',' : '') + lines + beforeClosing + text.slice(closing);
}
