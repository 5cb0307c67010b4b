import type { Edit, Plan, Span } from '../../../document/model';
import { textAt } from '../../../base/spans';
import type { Citation } from '../../../checks/citations/facts';
import type { Rechecked } from './recheck';

/** The edits that make a citation name the lines to which its pinned text has moved. */
export function correctionOf(plan: Plan, { citation, verdict }: Rechecked): Edit[] {
  const { lines } = citation;
  if (verdict.state !== 'moved' || !verdict.now || !lines) return [];
  const shift = verdict.now.first - lines.first;
  return numberSpans(plan, citation, lines).map((span) => shifted(plan, span, shift));
}

const AFTER_PATH = /(?<=\w(?:#L|:))\d{1,7}(?:C\d{1,4})?(?:[-–]L?\d{1,7})?/;

/** A link may give its lines twice: in its words and in its address. */
function numberSpans(plan: Plan, citation: Citation, lines: Span): Span[] {
  if (citation.form !== 'link') return [lines];
  const address = { start: citation.pathSpan.end - 1, end: citation.pathSpan.end + 24 };
  return [lines, address].flatMap((span) => {
    const match = AFTER_PATH.exec(textAt(plan, span).replace(/\).*/s, ''));
    return match ? { start: span.start + match.index, end: span.start + match.index + match[0].length } : [];
  });
}

/** Columns, and further lines after a comma, stay as they are. */
function shifted(plan: Plan, span: Span, shift: number): Edit {
  const [range = '', ...others] = textAt(plan, span).split(',');
  const numbers = range.replace(/(?<![:C\d])\d+/g, (line) => String(Number(line) + shift));
  return { start: span.start, end: span.end, text: [numbers, ...others].join() };
}
