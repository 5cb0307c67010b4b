import { difference, insert, replace } from '../../base/edits';
import { lineAt, lineSpan, linesIn } from '../../document/lines';
import type { Edit, Item, Plan, Span } from '../../document/model';
import { textAt } from '../../base/spans';

/** The column at which an item's content starts, to which its further lines are indented. */
export function contentColumn(plan: Plan, item: Item): number {
  return item.start - lineSpan(plan, lineAt(plan, item.start)).start + leadOf(plan, item).length;
}

/** An item's marker with the space after it. */
export function leadOf(plan: Plan, item: Item): string {
  const afterMarker = item.start + item.marker.length;
  return item.marker + (/^[ \t]{1,4}/.exec(plan.text.slice(afterMarker, afterMarker + 4))?.[0] ?? '');
}

export function markerFor(item: Item, offset: number): string {
  return item.list.ordered ? `${Number.parseInt(item.marker, 10) + offset}${item.marker.at(-1)}` : item.marker;
}

/** Whether the list counts 1, 2, 3 and not 1, 1, 1. */
export function countsUp({ list }: Item): boolean {
  const [first] = list.items;
  return !!first && list.ordered && list.items.every((item, at) => item.marker === markerFor(first, at));
}

/** Keeps a list counting up when the items from `from` onward shift by one place. */
export function renumber(plan: Plan, item: Item, from: number, by: 1 | -1): Edit[] {
  if (!countsUp(item)) return [];
  return item.list.items.slice(from).flatMap((later) => {
    const marker = markerFor(later, by);
    const rewritten = replace(plan, { start: later.start, end: later.start + later.marker.length }, marker);
    // `9.` becoming `10.` moves the column that the item's further lines must reach.
    const growth = marker.length - later.marker.length;
    const further = growth > 0 ? linesIn(plan, later).slice(1) : [];
    const indented = further.filter((line) => /^[ \t]+\S/.test(textAt(plan, line)));
    return [rewritten, ...indented.map((line) => insert(plan, line.start, ' '.repeat(growth)))];
  });
}

/** Shifts every line but the first to the right or left. */
export function reindent(text: string, by: number): string {
  if (by >= 0) return text.replace(/(\n[ \t>]*)(?=[^\s>])/g, `$1${' '.repeat(by)}`);
  return text.replace(new RegExp(`(\\n[ \\t>]*?) {1,${-by}}(?=[^\\s>])`, 'g'), '$1');
}

/** The smallest edit that makes a span hold a text whose line ends are the plan's already. */
export function rewrite(plan: Plan, span: Span, text: string): Edit[] {
  const change = difference(textAt(plan, span), text);
  if (change.start === change.end && change.text === '') return [];
  return [{ start: span.start + change.start, end: span.start + change.end, text: change.text }];
}
