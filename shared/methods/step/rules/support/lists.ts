import { ITEM } from '../../cvm/read';
import { replace } from '../../../../base/edits';
import { linesIn } from '../../../../document/lines';
import type { Edit, Element, Entry, Plan, Span } from '../../../../document/model';
import { around, textAt, trimmed } from '../../../../base/spans';
import { linesAfter, removal } from './tags';

export const hasWords = ({ words }: Entry): boolean => words.end > words.start;

/** The bullet with its box or label. */
export function leadOf(plan: Plan, entry: Entry): Span {
  return trimmed(plan.text, entry.start, entry.words.start);
}

const USUAL_LEADS: Partial<Record<keyof typeof ITEM, string>> = { actions: '- action: ', success: '- [ ] ' };

export function isReadByCvm(plan: Plan, entry: Entry, list: keyof typeof ITEM): boolean {
  const lead = plan.text.slice(entry.start, entry.words.start);
  return lead === USUAL_LEADS[list] || ITEM[list].test(`${lead}words`);
}

/** The second and later lines of a wrapped entry, and the edits that join them to the first. */
export function wrapping(plan: Plan, entry: Entry): { tail: Span; edits: Edit[] } {
  const lines = linesIn(plan, entry).map(({ start, end }) => trimmed(plan.text, start, end));
  const edits = lines
    .slice(1)
    .map((line, index) => replace(plan, { start: lines[index]?.end ?? 0, end: line.start }, ' '));
  return { tail: { start: lines[1]?.start ?? entry.end, end: entry.end }, edits };
}

/** The lines of a list that belong to no entry. A code fence or a comment counts as one. */
export function strayRuns(plan: Plan, { strayLines }: Element): { span: Span; type: 'text' | 'code' | 'comment' }[] {
  const runs: ReturnType<typeof strayRuns> = [];
  let previous: Span | undefined;
  for (const line of strayLines) {
    const code = around(plan.code, line.start);
    const holder = code?.fenced ? code : around(plan.comments, line.start);
    const start = holder && holder === previous ? (runs.pop()?.span.start ?? line.start) : line.start;
    runs.push({ span: { start, end: line.end }, type: !holder ? 'text' : holder === code ? 'code' : 'comment' });
    previous = holder;
  }
  return runs;
}

export function movingBelow(plan: Plan, element: Element, span: Span): Edit[] {
  return [removal(plan, span), linesAfter(plan, element.end, textAt(plan, span))];
}
