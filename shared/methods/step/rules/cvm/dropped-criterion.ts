import type { Problem, Rule } from '../../../../core/types';
import { replace } from '../../../../base/edits';
import type { Element, Entry, Plan } from '../../../../document/model';
import { textAt } from '../../../../base/spans';
import { isTicked } from '../../../../document/tasks';
import { hasWords, isReadByCvm, leadOf, movingBelow, strayRuns, wrapping } from '../support/lists';
import { samplePlan } from '../support/samples';
import { indentAt, partsNamed } from '../support/tags';

export const droppedCriterion: Rule = {
  id: 'cvm/dropped-criterion',
  severity: 'error',
  kinds: ['step'],
  summary: 'Each criterion is one line that starts with `- [ ]`.',
  why: 'CVM silently drops every other line of `<success>`: a plain or numbered bullet, `* [ ]`, another mark in the box, a code fence, and the tail of a wrapped criterion. What it drops is never verified. Headings, labels that end in a colon and comments lose nothing and are accepted.',
  example: {
    bad: samplePlan({ success: '- [ ] `npm test` ends with\n  0 errors and 0 warnings' }),
    good: samplePlan({ success: '- [ ] `npm test` ends with 0 errors and 0 warnings' }),
  },
  *check({ plan }) {
    for (const block of plan.tagged.steps) {
      for (const list of partsNamed(block, 'success')) {
        for (const entry of list.entries) if (hasWords(entry)) yield* faultsOf(plan, entry);
        if (list.strayLines.length > 0) yield* strayLines(plan, list);
      }
    }
  },
};

function* faultsOf(plan: Plan, entry: Entry): Iterable<Problem> {
  if (!isReadByCvm(plan, entry, 'success')) {
    const lead = isTicked(entry.box) ? '- [x] ' : '- [ ] ';
    const keepsMark = isTicked(entry.box) || (entry.box?.mark.trim() ?? '') === '';
    // An indented bullet may only explain the criterion above it.
    const isSubItem = !entry.box && indentAt(plan, entry.start) !== '';
    const edits = [replace(plan, { start: entry.start, end: entry.words.start }, lead)];
    yield {
      span: leadOf(plan, entry),
      message: 'CVM would drop this criterion and never verify it. Start it with "- [ ]".',
      fixes: [{ title: `Start the line with "${lead.trim()}"`, edits, safe: keepsMark && !isSubItem }],
    };
  }
  if (entry.wrapped) {
    const { tail, edits } = wrapping(plan, entry);
    const isIndented = plan.text[tail.start - 1] === ' ' || plan.text[tail.start - 1] === '\t';
    const opensBlock = /^[ \t]{0,80}[>|#]/m.test(textAt(plan, tail));
    yield {
      span: tail,
      message: 'CVM would drop this part of the criterion, since it reads the first line alone. Keep it on one line.',
      fixes: [{ title: 'Join the lines', edits, safe: isIndented && !opensBlock }],
    };
  }
}

const LOSES_NOTHING = /^#{1,6} |^[-*_]{3,}$|:[*_]{0,2}$/;

function* strayLines(plan: Plan, list: Element): Iterable<Problem> {
  for (const { span, type } of strayRuns(plan, list)) {
    const text = textAt(plan, span);
    const move = list.close ? [{ title: 'Move it below </success>', edits: movingBelow(plan, list, span) }] : [];
    if (type === 'comment' && /^[ \t]{0,80}-[ \t]{0,8}\[[ xX]?\]/m.test(text)) {
      const message = 'CVM would still verify the criteria in this comment. Remove it or move it out of <success>.';
      yield { span, message, fixes: move };
    } else if (type === 'code') {
      yield {
        span,
        message: 'CVM would drop this code. Put the command into its criterion, in backticks.',
        fixes: move,
      };
    } else if (type === 'text' && !LOSES_NOTHING.test(text)) {
      const edit = replace(plan, { ...span, end: span.start }, /^\[[ xX]?\]/.test(text) ? '- ' : '- [ ] ');
      const message =
        'CVM would drop this line and never verify it. Start it with "- [ ]", or move it out of <success>.';
      yield { span, message, fixes: [{ title: 'Make it a criterion', edits: [edit] }, ...move] };
    }
  }
}
