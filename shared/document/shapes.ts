import type { Nodes } from 'mdast';
import remarkParse from 'remark-parse';
import { unified } from 'unified';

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

function shapesOf(shadow: string): readonly Shape[] {
  let shapes = remembered.get(shadow);
  if (!shapes) {
    shapes = remark.parse(shadow).children.map((node) => toShape(node, shadow));
    rememberedCharacters += shadow.length;
    if (rememberedCharacters > MAX_REMEMBERED_CHARACTERS) {
      remembered.clear();
      rememberedCharacters = shadow.length;
    }
    remembered.set(shadow, shapes);
  }
  return shapes;
}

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
  const chunks: Chunk[] = [];
  let from = 0;
  let notBefore = 0;
  for (let line = pastVerbatim(shadow, 0); line < shadow.length; line = pastVerbatim(shadow, line)) {
    if (line < notBefore || !mayStartChunk(shadow, line, from)) continue;
    const lines = chunkLines(shadow, from, line);
    const shapes = shapesOf(`${lines.join('\n')}\n#`);
    const probe = shapes.at(-1);
    if (probe?.type === 'heading' && probe.line === lines.length) {
      chunks.push({ firstLine: from, shapes: shapes.slice(0, -1) });
      from = line;
    } else {
      // Still inside code or HTML. Doubling the distance keeps the total work linear.
      notBefore = line + (line - from);
    }
  }
  chunks.push({ firstLine: from, shapes: shapesOf(chunkLines(shadow, from, shadow.length).join('\n')) });
  return chunks;
}

const ITEM = /^(?:[-+*]|\d+[.)])[ \t]+\S/;
const ALWAYS_STARTS = /^(?:#|```|~~~|\*\*\*$|[-+*][ \t]+\S)/;

function mayStartChunk(shadow: readonly string[], line: number, chunkStart: number): boolean {
  const text = shadow[line] ?? '';
  if (text === '' || text[0] === ' ' || text[0] === '\t') return false;
  const previous = shadow[line - 1] ?? '';
  if (previous === '' || previous[0] === '#' || ALWAYS_STARTS.test(text)) return true;
  return ITEM.test(text) && ITEM.test(shadow[chunkStart] ?? '');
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
