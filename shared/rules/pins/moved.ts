import type { Rule } from '../../engine/types';
import type { Citation } from '../../facts/citations';
import { lineNumbers } from '../../facts/pins';
import type { Edit, Plan, Span } from '../../plan/model';
import { textAt } from '../../plan/spans';
import { exampleFacts, otherFacts, pinAgain, pinnedEvidence, pinnedExample } from './support';

export const moved: Rule = {
  id: 'pins/moved',
  severity: 'warning',
  kinds: ['ecosystem'],
  summary: 'A pinned fact cites the line on which its evidence now stands.',
  why: 'The pinned text is still in the file, so the fact holds, but a reader who follows the citation finds something else. The rule is silent until facts are pinned, and once the plan is finished.',
  example: {
    ...pinnedExample({ 'src/codes.js': "'use strict';\nconst LIFETIME = 60;\n" }),
    bad: exampleFacts('A code lives for one minute: `src/codes.js:1`.'),
    good: exampleFacts('A code lives for one minute: `src/codes.js:2`.'),
  },
  *check(context) {
    for (const evidence of pinnedEvidence(context)) {
      const { verdict, citation, pin } = evidence;
      const { lines } = citation;
      if (verdict.state !== 'moved' || !verdict.now || !lines) continue;
      const shift = verdict.now.first - lines.first;
      const now = lineNumbers({ first: verdict.now.first, last: lines.last + shift });
      const edits = numberSpans(context.plan, citation, lines).map((span) => shifted(context.plan, span, shift));
      // An author who has changed the number since may have meant to, and further lines after a comma were not pinned.
      const safe =
        typeof pin?.place === 'object' &&
        pin.place.first === lines.first &&
        !edits.some(({ text }) => text.includes(','));
      yield {
        span: lines,
        message: `The text that was pinned for this fact is now at line ${now}. Correct the line number.`,
        related: otherFacts(context, evidence),
        fixes: [
          ...(edits.length > 0 ? [{ title: `Change the line number to ${now}`, edits, safe }] : []),
          pinAgain(evidence),
        ],
      };
    }
  },
};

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
