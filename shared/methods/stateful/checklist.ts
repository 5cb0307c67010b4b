import type { ChecklistItem } from '../../core/checklist';
import { requiredSpecs, writtenSections } from '../../core/sections';

export const statefulChecklist: readonly ChecklistItem[] = [
  { id: 'oriented', question: 'Is the plan based on the code as it is now, and not on memory?' },
  {
    id: 'phases-apart',
    question: 'Do start-up, steady state, reconnect and recovery each have their own triggers?',
    rules: ['stateful/missing-trigger', 'stateful/vague-trigger', 'stateful/feedback-trigger'],
    sections: ['allowed-triggers', 'cache-reconnect'],
  },
  {
    id: 'single-writer',
    question: 'Does each piece of state have exactly one writer?',
    rules: ['stateful/missing-role', 'stateful/two-owners', 'stateful/unclear-owner', 'stateful/mirror-writes'],
    sections: ['ownership'],
  },
  {
    id: 'forbidden-trigger',
    question: 'Is some signal ruled out as a cause of start-up or reset?',
    rules: ['stateful/no-forbidden-trigger', 'stateful/trigger-conflict'],
    sections: ['forbidden-triggers'],
  },
  {
    id: 'cache-apart-from-send',
    question: 'Is updating the cache kept apart from sending?',
    rules: ['stateful/missing-cache-action', 'stateful/blurred-cache'],
    sections: ['cache-reconnect'],
  },
  {
    id: 'loop-test',
    question: 'Would a test fail if a loop came back?',
    rules: ['stateful/no-loop-test'],
    sections: ['test-plan'],
  },
  {
    id: 'effects-audited',
    question: 'Is every effect that starts or resets something kept from mirrored state?',
    rules: ['stateful/incomplete-effect-audit', 'stateful/effect-on-mirror'],
    // A plan without effects needs no audit.
    hint: {
      text: 'The plan mentions effects, so audit what each depends on.',
      section: 'effect-audit',
    },
    evidence: (context) =>
      writtenSections(context, 'effect-audit').length > 0 ||
      !requiredSpecs(context).some(({ id }) => id === 'effect-audit'),
  },
];
