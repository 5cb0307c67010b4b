import { headingSpan, writtenPassages, writtenSections } from '../../../core/sections';
import type { PlanContext, Rule } from '../../../core/types';
import { cue } from '../../../document/points';
import { stancesOn } from '../../../language/denial';
import { anyOf } from '../../../language/words';
import { lockedDecisionsOf } from '../facts';
import { firstMention, isUnfinished } from '../facts/mentions';
import { notesOf } from '../facts/notes';
import { addLabel } from './add-label';
import { isHollow } from './hollow-section';

const decision = stancesOn(anyOf('decisions?|decided|locked|agreed|settled'));
const scope = cue(
  anyOf(
    String.raw`deep\w*|depth|road ?map|scope|separate\w*|done|cho[os]+e\w*|operator|we (?:will|go|keep|take|want)|this plan`,
  ),
);

function isSurelyAbsent(context: PlanContext): boolean {
  const told = writtenPassages(context, 'context');
  const isOpen = notesOf(context, 'context', 'decisions').length > 0 || firstMention(told, decision.denied);
  const mayBeThere = firstMention(told, scope) ?? firstMention(context.plan.passages, decision.affirmed);
  return Boolean(isOpen) || (writtenPassages(context, 'workstreams').length > 0 && !mayBeThere);
}

export const noLockedDecisions: Rule = {
  id: 'ecosystem/no-locked-decisions',
  severity: 'warning',
  kinds: ['ecosystem'],
  wording: true,
  summary: 'The plan records the decisions that fix its scope.',
  why: 'Depth, architectural path, what is left separate and what counts as done are settled once. Written down, they are not reopened in every workstream. It is a warning where the plan says that they are open, or speaks of no decision anywhere and of no scope in its context; otherwise it is advice.',
  example: {
    bad: '## Context\n\nOn 3 May, 40 lockers stayed shut because their clocks had drifted.\n\nLocked decisions: none so far.\n',
    good: '## Context\n\nOn 3 May, 40 lockers stayed shut.\n\nLocked decisions: the key rotation is separate.\n',
  },
  *check(context) {
    const [section] = writtenSections(context, 'context');
    if (!section || isUnfinished(context, section) || lockedDecisionsOf(context).length > 0) return;
    yield {
      span: headingSpan(section),
      severity: isSurelyAbsent(context) && !isHollow(context, 'context') ? 'warning' : 'info',
      fixes: addLabel(context, 'context.decisions', 'depth, path, what is separate, and what counts as done', section),
      message:
        'No locked decisions are recorded. Say how deep the plan goes, which path it takes and what stays separate.',
    };
  },
};
