import { insert } from '../../base/edits';
import { lineAt, lineSpan } from '../../document/lines';
import type { Edit, Element, Item, Plan, Row, Span, TagName } from '../../document/model';
import { textAt } from '../../base/spans';
import type { NewRowKind, Place, Side } from '../protocol/messages';
import { marginAt, withMargin } from '../field';
import type { ViewNode } from '../node';
import { countsUp, leadOf, markerFor, renumber } from './lists';

const ENTRY_LEADS: Partial<Record<TagName, string>> = { actions: '- action: ', red: '- test: ', success: '- [ ] ' };

/** A new row is written in the manner of its neighbour. Undefined if that kind of row cannot stand there. */
export function insertRow(
  plan: Plan,
  anchor: ViewNode,
  place: Place,
  kind: NewRowKind,
  text: string,
): Edit[] | undefined {
  const neighbour = place === 'end' ? anchor.children.at(-1) : anchor;
  const side = place === 'before' ? 'before' : 'after';

  if (kind === 'tableRow') {
    const row = neighbour?.content.kind === 'tableRow' ? neighbour.tableRow : undefined;
    return row && insertTableRow(plan, row, side, text);
  }
  if (kind === 'entry') {
    const fits = anchor.content.kind === (place === 'end' ? 'part' : 'entry');
    return fits && anchor.element ? insertEntry(plan, anchor.element, neighbour?.span, side, text) : undefined;
  }
  const words = kind === 'task' ? `[ ] ${text}` : text;
  if (kind !== 'paragraph' && neighbour?.item) return insertItem(plan, neighbour.item, side, words);
  if (place !== 'end' || anchor.content.kind !== 'section' || neighbour?.content.kind === 'todo') return undefined;
  if (neighbour?.code?.closed === false) return undefined;
  return appendBlock(plan, anchor.span, kind === 'paragraph' ? text : `- ${withMargin(words, '  ')}`);
}

/** Adds lines before or after the lines of a span. `gap` stands between the old and the new. */
function addLines(plan: Plan, span: Span, side: Side, lines: string, gap = '\n'): Edit {
  return side === 'before'
    ? insert(plan, lineSpan(plan, lineAt(plan, span.start)).start, lines + gap)
    : insert(plan, lineSpan(plan, lineAt(plan, span.end)).end, gap + lines);
}

function insertItem(plan: Plan, item: Item, side: Side, words: string): Edit[] {
  const margin = marginAt(plan, item.start);
  const { items } = item.list;
  const marker = markerFor(item, side === 'after' && countsUp(item) ? 1 : 0);
  const lead = marker + (leadOf(plan, item).slice(item.marker.length) || ' ');
  const lines = margin + lead + withMargin(words, margin + lead.replace(/\S/g, ' '));
  const [first, second] = items;
  const isLoose = first && second && lineAt(plan, second.start) > lineAt(plan, first.end) + 1;
  const added = addLines(plan, item, side, lines, isLoose ? `\n${margin.trimEnd()}\n` : '\n');
  return [added, ...renumber(plan, item, items.indexOf(item) + (side === 'after' ? 1 : 0), 1)];
}

function insertEntry(plan: Plan, element: Element, neighbour: Span | undefined, side: Side, text: string): Edit[] {
  const beside = neighbour ?? element.open;
  const isInline = lineAt(plan, beside.start) === lineAt(plan, element.open.start);
  const line = `${isInline ? '' : marginAt(plan, beside.start)}${ENTRY_LEADS[element.name] ?? '- '}${text}`;
  if (side === 'before')
    return [isInline ? insert(plan, beside.start, `\n${line}\n`) : addLines(plan, beside, side, line)];
  const closesOnSameLine = element.close && lineAt(plan, element.close.start) === lineAt(plan, beside.end);
  return [closesOnSameLine ? insert(plan, beside.end, `\n${line}\n`) : addLines(plan, beside, side, line)];
}

function insertTableRow(plan: Plan, row: Row, side: Side, text: string): Edit[] | undefined {
  const { header } = row.table;
  if (row === header && side === 'before') return undefined;
  const cells = header.cells.map((_, column) => (column === 0 && text ? ` ${text} |` : '  |'));
  const beside = row === header ? lineSpan(plan, lineAt(plan, header.start) + 1) : row;
  return [addLines(plan, beside, side, `${marginAt(plan, row.start)}|${cells.join('')}`)];
}

function appendBlock(plan: Plan, section: Span, lines: string): Edit[] {
  // Only a document with nothing to show has an empty section. It may still have front matter.
  if (section.start === section.end) {
    return [insert(plan, plan.text.length, `${/\S$/.test(plan.text) ? '\n' : ''}${lines}\n`)];
  }
  const nextLine = textAt(plan, lineSpan(plan, lineAt(plan, section.end) + 1));
  return [addLines(plan, section, 'after', nextLine.trim() ? `${lines}\n` : lines, '\n\n')];
}
