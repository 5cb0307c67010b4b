import { type Lined, lineSpan } from './lines';
import type { FrontMatter, Scalar, Span, Todo } from './model';
import { textAt, trimmed } from '../base/spans';

const FIELD = /^([ \t]*)(-[ \t]+)?(?:["']?([\w.-]+)["']?[ \t]*:(?=[ \t]|$))?/;
const TODO_KEYS = new Set(['id', 'content', 'status', 'dependencies']);

/**
 * Reads closed front matter line by line. A YAML parser would refuse much of what agents write here, such as an
 * unquoted colon in a to-do, and a tick needs the exact place of one word.
 */
export function parseFrontMatter(source: Lined): FrontMatter | undefined {
  const lineText = (line: number): string => textAt(source, lineSpan(source, line));
  if (lineText(0).trimEnd() !== '---') return undefined;
  const lines: Span[] = [];
  for (let line = 1; line < source.lineStarts.length; line++) {
    const text = lineText(line).trimEnd();
    if (text === '---' || text === '...') {
      return { start: lineSpan(source, 0).start, end: lineSpan(source, line).end, ...readFields(source, lines) };
    }
    if (text === '' || text.trimStart().startsWith('#')) continue;
    // A document may also open with a thematic break.
    if (lines.length === 0 && !/^\s*["']?[\w .-]+["']?:/.test(text)) return undefined;
    lines.push(lineSpan(source, line));
  }
  return undefined;
}

function readFields(source: Lined, lines: readonly Span[]): Pick<FrontMatter, 'fields' | 'todos'> {
  const fields = new Map<string, Scalar>();
  const todoLines: Span[] = [];
  let current = '';
  for (const line of lines) {
    const [lead = '', indent, dash, key] = FIELD.exec(textAt(source, line)) ?? [];
    if (key && !indent && !dash) {
      current = key.toLowerCase();
      fields.set(current, scalarAt(source.text, line.start + lead.length, line.end));
    } else if (current === 'todos') todoLines.push(line);
  }
  return { fields, todos: readTodos(source, todoLines) };
}

function readTodos(source: Lined, lines: readonly Span[]): Todo[] {
  const entries: { start: number; end: number; values: Map<string, Span>; dependencies: Scalar[] }[] = [];
  let entryIndent: string | undefined;
  let keyColumn = 0;
  let current = '';
  for (const line of lines) {
    const [lead = '', indent = '', dash = '', key] = FIELD.exec(textAt(source, line)) ?? [];
    entryIndent ??= indent;
    if (dash && indent === entryIndent) {
      entries.push({ start: line.start + indent.length, end: line.end, values: new Map(), dependencies: [] });
      keyColumn = indent.length + dash.length;
      current = '';
    }
    const entry = entries.at(-1);
    if (!entry) continue;
    entry.end = line.end;
    const rest = { start: line.start + lead.length, end: line.end };
    if (key && indent.length + dash.length <= keyColumn) {
      current = key.toLowerCase();
      if (TODO_KEYS.has(current)) entry.values.set(current, rest);
      if (current === 'dependencies') entry.dependencies.push(...flowList(source, rest));
    } else if (current === 'dependencies') entry.dependencies.push(scalarAt(source.text, rest.start, rest.end));
    else if (current === 'content') entry.values.set(current, { ...rest, ...entry.values.get(current), end: line.end });
  }
  return entries.flatMap(({ start, end, values, dependencies }) => {
    const [id, content, status] = ['id', 'content', 'status'].map((key) => {
      const span = values.get(key);
      return span && scalarAt(source.text, span.start, span.end);
    });
    const words = content ?? id;
    return words ? [{ start, end, id, content: words, status, dependencies }] : [];
  });
}

function flowList(source: Lined, span: Span): Scalar[] {
  return [...textAt(source, span).matchAll(/[^\s,[\]"']+/g)].map((match) => {
    const start = span.start + match.index;
    return { start, end: start + match[0].length, value: match[0] };
  });
}

/** A value without its quotes, block indicator or trailing comment. */
function scalarAt(text: string, from: number, to: number): Scalar {
  let { start, end } = trimmed(text, from, to);
  const raw = text.slice(start, end);
  const closingQuote = /^["'“‘]/.test(raw) ? raw.search(/["'”’](?:[ \t]#[^"'\r\n]*)?$/) : -1;
  if (closingQuote > 0) [start, end] = [start + 1, start + closingQuote];
  else if (/^[|>][+-]?\s/.test(raw)) ({ start, end } = trimmed(text, start + 2, end));
  else if (/^[\w-]+[ \t]+#/.test(raw)) end = start + raw.search(/[ \t]/);
  return { start, end, value: text.slice(start, end) };
}
