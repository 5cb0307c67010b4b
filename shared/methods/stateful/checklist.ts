import { quote } from '../../base/quote';
import type { ChecklistItem } from '../../core/checklist';
import { requiredSpecs, sectionsFor } from '../../core/sections';
import { ANSWERS } from './facts/answers';
import { openContradiction } from './facts/contradictions';
import { openClash } from './facts/writers';

export const statefulChecklist: readonly ChecklistItem[] = [
  { id: 'oriented', question: 'Is the plan based on the code as it is now, and not on memory?' },
  {
    id: 'phases-apart',
    question: 'Do start-up, steady state, reconnect and recovery each have their own triggers?',
    rules: ['stateful/missing-trigger', 'stateful/vague-trigger', 'stateful/feedback-trigger'],
    sections: ['allowed-triggers'],
    evidence: ANSWERS['allowed-triggers'],
  },
  {
    id: 'single-writer',
    question: 'Does each piece of state have exactly one writer?',
    rules: ['stateful/missing-role', 'stateful/two-owners', 'stateful/unclear-owner', 'stateful/mirror-writes'],
    sections: ['ownership'],
    evidence(context) {
      const { claim, other } = openClash(context) ?? {};
      if (!claim || !other) return ANSWERS.ownership(context);
      return {
        verdict: 'judge',
        note: `Can ${quote(other.owner.text)} and ${quote(claim.owner.text)} write ${quote(other.domain?.text ?? '')} at the same time?`,
      };
    },
  },
  {
    id: 'forbidden-trigger',
    question: 'Is some signal ruled out as a cause of start-up or reset?',
    rules: ['stateful/no-forbidden-trigger', 'stateful/trigger-conflict'],
    sections: ['forbidden-triggers'],
    evidence(context) {
      const { allowed, forbidden } = openContradiction(context) ?? {};
      if (!allowed?.signal || !forbidden?.signal) return ANSWERS['forbidden-triggers'](context);
      return {
        verdict: 'judge',
        note: `${quote(allowed.signal.text)} may do what ${quote(forbidden.signal.text)} must not. Are they one signal?`,
      };
    },
  },
  {
    id: 'cache-apart-from-send',
    question: 'Is updating the cache kept apart from sending?',
    rules: ['stateful/missing-cache-action', 'stateful/blurred-cache'],
    sections: ['cache-reconnect'],
    evidence: ANSWERS['cache-reconnect'],
  },
  {
    id: 'loop-test',
    question: 'Would a test fail if a loop came back?',
    rules: ['stateful/no-loop-test'],
    sections: ['test-plan'],
    evidence: ANSWERS['test-plan'],
  },
  {
    id: 'effects-audited',
    question: 'Is every effect that starts or resets something kept from mirrored state?',
    rules: ['stateful/incomplete-effect-audit', 'stateful/effect-on-mirror'],
    hint: {
      text: 'The plan mentions effects, so audit what each depends on.',
      section: 'effect-audit',
    },
    evidence(context) {
      const isOwed =
        sectionsFor(context, 'effect-audit').length > 0 ||
        requiredSpecs(context).some(({ id }) => id === 'effect-audit');
      return (
        ANSWERS['effect-audit'](context) ??
        (isOwed
          ? undefined
          : { verdict: 'judge', note: 'No effect was read in the plan. Whether the code has one is for you to say.' })
      );
    },
  },
];
