import type { Nodes } from 'mdast';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { flatMap } from './lists';

/** A block without its words. Lines count from the start of its chunk. */
export interface Shape {
  readonly type: Nodes['type'];
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly children: readonly Shape[];
}

export interface Chunk {
  readonly firstLine: number;
  readonly shapes: readonly Shape[];
}

const remark = unified()
  .use(remarkParse)
  .data('micromarkExtensions', [{ disable: { null: ['definition', 'attention', 'codeText', 'htmlText'] } }])
  .freeze();

const CONTAINERS = new Set(['blockquote', 'list', 'listItem']);
const MAX_REMEMBERED_CHARACTERS = 2_000_000;

/**
 * Shapes by shadow. Typing inside a line leaves its shadow alone, and most list items and paragraphs share theirs
 * with others, so remark runs only for a block whose structure is new.
 */
const remembered = new Map<string, readonly Shape[]>();
let rememberedCharacters = 0;

function remember(shadow: string, parse: () => readonly Shape[]): readonly Shape[] {
  let shapes = remembered.get(shadow);
  if (!shapes) {
    shapes = parse();
    rememberedCharacters += shadow.length;
    if (rememberedCharacters > MAX_REMEMBERED_CHARACTERS) {
      remembered.clear();
      rememberedCharacters = shadow.length;
    }
    remembered.set(shadow, shapes);
  }
  return shapes;
}

const PLAIN = /^ *a?$/;

/** In a run of like lines, such as a table or the inside of a fence, remark sees only the first and the last. */
function byRemark(lines: readonly string[]): readonly Shape[] {
  const kept: number[] = [];
  lines.forEach((text, line) => {
    if (text !== lines[line - 1] || text !== lines[line + 1] || !PLAIN.test(text)) kept.push(line);
  });
  const shadow = kept.map((line) => lines[line]).join('\n');
  const shapes = remember(shadow, () => remark.parse(shadow).children.map((node) => toShape(node, shadow)));
  return kept.length === lines.length ? shapes : moved(shapes, (line) => kept[line] ?? line, 0);
}

const moved = (shapes: readonly Shape[], lineFor: (line: number) => number, columns: number): Shape[] =>
  shapes.map(({ type, line, column, endLine, children }) => ({
    type,
    line: lineFor(line),
    column: column + columns,
    endLine: lineFor(endLine),
    children: children.length === 0 ? children : moved(children, lineFor, columns),
  }));

function toShape(node: Nodes, shadow: string): Shape {
  const { start, end } = node.position ?? { start: { line: 1, offset: 0 }, end: { line: 1, column: 1 } };
  const offset = start.offset ?? 0;
  return {
    type: node.type,
    line: start.line - 1,
    column: offset === 0 ? 0 : offset - shadow.lastIndexOf('\n', offset - 1) - 1,
    endLine: Math.max(start.line, end.column === 1 ? end.line - 1 : end.line) - 1,
    children: 'children' in node && CONTAINERS.has(node.type) ? node.children.map((n) => toShape(n, shadow)) : [],
  };
}

/** Cuts the shadow into top-level blocks and list items, and parses each. The parser confirms every cut. */
export function parseChunks(shadow: readonly string[]): Chunk[] {
  const { chunks, rest } = cut(shadow);
  const lines = chunkLines(shadow, rest, shadow.length);
  return [...chunks, { firstLine: rest, shapes: asContainer(lines) ?? byRemark(lines) }];
}

/** All chunks but the last, which starts at `rest`. */
function cut(shadow: readonly string[]): { chunks: Chunk[]; rest: number } {
  const chunks: Chunk[] = [];
  let from = 0;
  let notBefore = 0;
  for (let line = pastVerbatim(shadow, 0); line < shadow.length; line = pastVerbatim(shadow, line)) {
    if (line < notBefore || !mayStartChunk(shadow, line, from)) continue;
    const shapes = closedBefore(chunkLines(shadow, from, line), indentOf(shadow[line] ?? ''));
    if (shapes && (startsAnywhere(shadow, line) || shapes.at(-1)?.type === 'list')) {
      chunks.push({ firstLine: from, shapes });
      from = line;
    } else {
      // Still inside code or HTML. Doubling the distance keeps the total work linear.
      notBefore = line + (line - from);
    }
  }
  return { chunks, rest: from };
}

/** The shapes of some lines, if a heading with this indentation on the next line would stand outside them all. */
function closedBefore(lines: readonly string[], indent: number): readonly Shape[] | undefined {
  const container = indent < (OPENING.exec(lines[0] ?? '')?.[0].length ?? 0) ? asContainer(lines) : undefined;
  if (container) return container;
  const shapes = byRemark([...lines, `${' '.repeat(indent)}#`]);
  const probe = shapes.at(-1);
  return probe?.type === 'heading' && probe.line === lines.length ? shapes.slice(0, -1) : undefined;
}

/** The marker of a quote or an item. What follows is neither indented code nor the rest of a thematic break. */
const OPENING = /^(?:> | {0,3}(?:[-+*]|\d{1,9}[.)]) {1,4})(?=\S)(?![-*_ ]*$)/;

/**
 * A quote or an item whose every line is marked or indented holds a document of its own, which is cut in turn. remark
 * would take quadratic time for a long list inside it, and would seldom meet the same shadow twice.
 */
function asContainer(lines: readonly string[]): readonly Shape[] | undefined {
  const opening = OPENING.exec(lines[0] ?? '')?.[0];
  if (!opening) return undefined;
  const isQuote = opening === '> ';
  const [margin, blank] = isQuote ? [opening, '>'] : [' '.repeat(opening.length), ''];
  const isInside = (text: string, line: number): boolean =>
    (line === 0 || text === blank || text.startsWith(margin)) && !text.includes('\t');
  if (!lines.every(isInside)) return undefined;
  const inner = lines.map((text) => text.slice(opening.length));
  const { chunks, rest } = cut(inner);
  const last = closedBefore(chunkLines(inner, rest, inner.length), 0);
  if (!last) return undefined;
  const children = flatMap([...chunks, { firstLine: rest, shapes: last }], ({ firstLine, shapes }) =>
    moved(shapes, (line) => firstLine + line, opening.length),
  );
  const around = (type: Shape['type'], within: readonly Shape[]): Shape[] => [
    { type, line: 0, column: indentOf(opening), endLine: lines.length - 1, children: within },
  ];
  return isQuote ? around('blockquote', children) : around('list', around('listItem', children));
}

const ITEM = /^ {0,3}(?:[-+*]|\d+[.)])[ \t]+\S/;
const ALWAYS_STARTS = /^(?:#|```|~~~|\*\*\*$| {0,3}(?:[-+*]|1[.)])[ \t]+\S)/;

const indentOf = (text: string): number => Math.max(0, text.search(/[^ ]/));

function mayStartChunk(shadow: readonly string[], line: number, chunkStart: number): boolean {
  const text = shadow[line] ?? '';
  if (text === '' || text[0] === '\t') return false;
  const first = shadow[chunkStart] ?? '';
  if (text[0] === ' ' && (!ITEM.test(text) || (ITEM.test(first) && indentOf(first) !== indentOf(text)))) return false;
  return startsAnywhere(shadow, line) || (ITEM.test(text) && ITEM.test(first));
}

/** Otherwise the line would go on with a paragraph, and starts a block only as the next item of a list. */
function startsAnywhere(shadow: readonly string[], line: number): boolean {
  const previous = shadow[line - 1] ?? '';
  return previous === '' || previous[0] === '#' || ALWAYS_STARTS.test(shadow[line] ?? '');
}

/** The next line, or the line after the fenced code that opens at `line` in the first column. */
function pastVerbatim(shadow: readonly string[], line: number): number {
  const fence = /^(?:`{3,}|~{3,})/.exec(shadow[line] ?? '')?.[0];
  if (!fence) return line + 1;
  for (let next = line + 1; next < shadow.length; next++) {
    const text = shadow[next] ?? '';
    if (text.includes(fence) && /^ {0,3}(?:`+|~+)$/.test(text)) return next + 1;
  }
  return shadow.length + 1;
}

/** Blanks what cannot matter, so that more chunks look alike: trailing empty lines and the inside of a fence. */
function chunkLines(shadow: readonly string[], from: number, to: number): string[] {
  while (to > from + 1 && shadow[to - 1] === '') to--;
  const lines = shadow.slice(from, to);
  const afterFence = pastVerbatim(lines, 0);
  return afterFence > 2 && afterFence <= lines.length ? lines.fill('', 1, afterFence - 1) : lines;
}
