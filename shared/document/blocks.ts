import { lineSpan } from './lines';
import type { Block, Box, Code, Item, List, Passage, Quote, Row, Section, Span, Table } from './model';
import type { Chunk, Shape } from './shapes';
import type { Source } from './source';
import { trimmed } from '../base/spans';
import { findTableHeader, splitCells } from './table';
import { TAG_PATTERN } from './tag-names';

type Draft<T> = { -readonly [K in keyof T]: T[K] extends readonly (infer E)[] ? E[] : T[K] };

/** Where in the document a block stands. */
interface Place {
  /** The section, item or quote that takes it. */
  readonly holder: { blocks: Block[] };
  readonly item: Draft<Item> | undefined;
  readonly quoted: boolean;
}

/** A letter or digit in brackets is a label (`[P]`, `[1]`), not a mark. Kiro's star may be escaped. */
const BOX = /\[([xX]|[^\p{L}\p{N}[\]\r\n\u{10000}-\u{10FFFF}])\](\\?\*)?(?=\s|$)/uy;
const NUMBER_MARKER = /\d+[.)]/y;
const PLAN_TAG = new RegExp(TAG_PATTERN, 'iy');

/** Puts the words back into the shapes that remark found, and groups the blocks into sections. */
export class BlockBuilder {
  readonly root: Draft<Section>;
  readonly sections: Section[] = [];
  readonly passages: Passage[] = [];
  readonly items: Item[] = [];
  readonly tables: Table[] = [];
  readonly code: Code[] = [];
  private section: Draft<Section>;
  private firstLine = 0;

  constructor(
    private readonly source: Source,
    private readonly shadow: readonly string[],
    bodyStart: number,
  ) {
    this.root = this.section = this.newSection(0, 0, bodyStart, undefined);
  }

  addChunk({ firstLine, shapes }: Chunk): void {
    this.firstLine = firstLine;
    for (const shape of shapes) {
      if (shape.type === 'heading') this.addHeading(shape);
      else this.add(shape, this.topLevel());
    }
  }

  private topLevel(): Place {
    return { holder: this.section, item: undefined, quoted: false };
  }

  private add(shape: Shape, place: Place): void {
    if (shape.type === 'paragraph') {
      const isOneLine = shape.line === shape.endLine;
      return isOneLine ? this.addParagraph(this.spanOf(shape), place) : this.addText(this.linesOf(shape), place);
    }
    const span = this.spanOf(shape);
    const { start, end } = span;
    if (shape.type === 'list') this.addList(shape, span, place);
    else if (shape.type === 'code') this.addCode(shape, span, place);
    else if (shape.type === 'heading') this.addText(this.headingLines(shape), place);
    else if (shape.type === 'blockquote') {
      const holder: Draft<Quote> = { type: 'quote', start, end, blocks: [] };
      put(place, holder);
      for (const child of shape.children) this.add(child, { holder, item: place.item, quoted: true });
    } else if (this.source.text[start] !== '<') put(place, { type: 'break', start, end });
    else put(place, { type: this.match(PLAN_TAG, start) ? 'tag' : 'html', start, end });
  }

  private match(pattern: RegExp, offset: number): RegExpExecArray | null {
    pattern.lastIndex = offset;
    return pattern.exec(this.source.text);
  }

  private spanOf(shape: Shape): Span {
    const start = lineSpan(this.source, this.firstLine + shape.line).start + shape.column;
    return trimmed(this.source.text, start, lineSpan(this.source, this.firstLine + shape.endLine).end);
  }

  /** Each line of a leaf, without indentation or quote markers. */
  private linesOf(shape: Shape): Span[] {
    const { text } = this.source;
    const lines: Span[] = [];
    for (let line = shape.line; line <= shape.endLine; line++) {
      const { start, end } = lineSpan(this.source, this.firstLine + line);
      let from = line === shape.line ? start + shape.column : start;
      while (line > shape.line && from < end && ' \t>'.includes(text[from] ?? '')) from++;
      lines.push(trimmed(text, from, end));
    }
    return lines;
  }

  /** A heading's words, without `#` marks or underline. */
  private headingLines(shape: Shape): Span[] {
    if (shape.endLine > shape.line) return this.linesOf(shape).slice(0, -1);
    const { text } = this.source;
    let { start, end } = this.spanOf(shape);
    while (start < end && text[start] === '#') start++;
    let tail = end;
    while (tail > start && text[tail - 1] === '#') tail--;
    if (tail === start || /[ \t]/.test(text[tail - 1] ?? '')) end = tail;
    return [trimmed(text, start, end)];
  }

  private addHeading(shape: Shape): void {
    const lines = this.headingLines(shape);
    const underlined = shape.endLine > shape.line;
    // To remark, which sees no tables, a rule directly below one is an underline.
    if (underlined && findTableHeader(this.source.text, lines) >= 0) return this.addText(lines, this.topLevel());
    const marks = (this.shadow[this.firstLine + shape.endLine] ?? '').trim();
    const level = underlined ? (marks[0] === '=' ? 1 : 2) : (/^#+/.exec(marks)?.[0].length ?? 1);
    const { start } = lineSpan(this.source, this.firstLine + shape.line);
    while (this.section.level >= level) {
      this.section.end = start;
      this.section = this.section.parent as Draft<Section>;
    }
    const bodyStart = lineSpan(this.source, this.firstLine + shape.endLine + 1).start;
    const section = this.newSection(level, start, bodyStart, this.section);
    section.underlined = underlined;
    this.section.children.push(section);
    this.sections.push(section);
    this.section = section;
    section.heading = this.newPassage('heading', hull(lines), this.topLevel(), undefined);
  }

  private newSection(level: number, start: number, bodyStart: number, parent: Section | undefined): Draft<Section> {
    const end = this.source.text.length;
    return { level, start, end, heading: undefined, underlined: false, bodyStart, blocks: [], parent, children: [] };
  }

  private newPassage(type: Passage['type'], span: Span, { item, quoted }: Place, row: Row | undefined): Passage {
    const inline = this.source.inlineAt(span);
    const passage = { type, start: span.start, end: span.end, inline, section: this.section, item, row, quoted };
    this.passages.push(passage);
    return passage;
  }

  private addText(lines: readonly Span[], place: Place): void {
    const header = lines.length > 1 ? findTableHeader(this.source.text, lines) : -1;
    if (header !== 0) this.addParagraph(hull(header < 0 ? lines : lines.slice(0, header)), place);
    if (header >= 0) this.addTable(lines.slice(header), place);
  }

  private addParagraph(span: Span, place: Place): void {
    const { item, holder } = place;
    const isLead = holder === item && item.blocks.length === 0;
    const box = isLead && this.source.text[span.start] === '[' ? this.match(BOX, span.start) : null;
    const words = box ? trimmed(this.source.text, span.start + box[0].length, span.end) : span;
    const passage = this.newPassage('paragraph', words, place, undefined);
    put(place, passage);
    if (!isLead) return;
    item.lead = passage;
    item.box = box ? ({ offset: span.start + 1, mark: box[1] ?? ' ', optional: !!box[2] } satisfies Box) : undefined;
  }

  private addTable(lines: readonly Span[], place: Place): void {
    // The header is filled in below: each row points back at its table.
    const { start, end } = hull(lines);
    const table = { type: 'table', start, end, rows: [], section: this.section } as unknown as Draft<Table>;
    lines.forEach((line, index) => {
      if (index === 1) return;
      const row: Draft<Row> = { start: line.start, end: line.end, cells: [], table };
      row.cells = splitCells(this.source.text, line).map((cell) => this.newPassage('cell', cell, place, row));
      if (index === 0) table.header = row;
      else table.rows.push(row);
    });
    this.tables.push(table);
    put(place, table);
  }

  private markerAt(offset: number): string {
    const first = this.source.text[offset];
    return first === '-' || first === '*' || first === '+' ? first : (this.match(NUMBER_MARKER, offset)?.[0] ?? '-');
  }

  private addList(shape: Shape, span: Span, place: Place): void {
    const marker = this.markerAt(span.start);
    const last = place.holder.blocks.at(-1);
    // Top-level items are parsed one by one, so a list continues across chunks.
    const continues = last?.type === 'list' && last.items[0]?.marker.slice(-1) === marker.slice(-1);
    const list = (
      continues ? last : { type: 'list', start: span.start, end: span.end, ordered: marker.length > 1, items: [] }
    ) as Draft<List>;
    if (!continues) put(place, list);
    list.end = span.end;
    for (const child of shape.children) {
      const { start, end } = this.spanOf(child);
      const item: Draft<Item> = {
        start,
        end,
        marker: start === span.start ? marker : this.markerAt(start),
        box: undefined,
        lead: undefined,
        blocks: [],
        list,
        parent: place.item,
        children: [],
        section: this.section,
      };
      list.items.push(item);
      place.item?.children.push(item);
      this.items.push(item);
      for (const block of child.children) this.add(block, { holder: item, item, quoted: place.quoted });
    }
  }

  private addCode(shape: Shape, span: Span, place: Place): void {
    const first = this.firstLine + shape.line;
    const last = this.firstLine + shape.endLine;
    const fence = /^(?:`{3,}|~{3,})/.exec(this.shadow[first]?.slice(shape.column) ?? '')?.[0];
    const closing = /^[ \t>]*(`+|~+)$/.exec(this.shadow[last] ?? '')?.[1];
    const closed = !fence || (last > first && closing?.startsWith(fence) === true);
    const info = fence ? this.source.text.slice(span.start + fence.length, lineSpan(this.source, first).end) : '';
    const { start } = lineSpan(this.source, fence ? first + 1 : first);
    const end = Math.max(start, lineSpan(this.source, fence && closed ? last - 1 : last).end);
    const code: Code = {
      type: 'code',
      start: span.start,
      end: span.end,
      fenced: fence !== undefined,
      closed,
      language: /^\s*([\w+#-]*)/.exec(info)?.[1]?.toLowerCase() ?? '',
      body: { start, end },
      section: this.section,
      item: place.item,
    };
    this.code.push(code);
    put(place, code);
  }
}

/** Most holders get one block, and a first `push` would reserve room for seventeen. */
function put({ holder }: Place, block: Block): void {
  if (holder.blocks.length === 0) holder.blocks = [block];
  else holder.blocks.push(block);
}

function hull(lines: readonly Span[]): Span {
  return { start: lines[0]?.start ?? 0, end: lines.at(-1)?.end ?? 0 };
}
