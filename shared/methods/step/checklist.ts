import type { ChecklistItem } from '../../core/checklist';
import * as answers from './facts/answers';

const WRITE_WORK = { text: 'Write the actions or tests of every step.' };
const WRITE_INTROS = { text: 'Write an intro for every step.' };
const NAME_CHECKS = { text: "Name the project's checks in the mission, at 0 errors and 0 warnings." };

export const stepChecklist: readonly ChecklistItem[] = [
  {
    id: 'well-formed',
    question: 'Are the tags complete, and is each id well formed and unique?',
    rules: [
      'step/missing-tag',
      'step/empty-tag',
      'step/unclosed-tag',
      'step/misplaced-tag',
      'step/repeated-tag',
      'step/block-id',
      'step/duplicate-id',
      'step/item-format',
      'step/raw-tag-name',
      'step/missing-part',
      'step/file-list',
    ],
    evidence: answers.steps,
  },
  {
    id: 'read-as-written',
    question: 'Will CVM read the plan as it is written?',
    rules: [
      'cvm/live-example',
      'cvm/merged-blocks',
      'cvm/hidden-tag',
      'cvm/inline-tag',
      'cvm/dropped-criterion',
      'cvm/dropped-block',
      'cvm/colliding-keys',
    ],
    evidence: answers.steps,
  },
  {
    id: 'one-type',
    question: 'Does the plan hold either actions or tests, and not both?',
    rules: ['step/mixed-plan'],
    hint: WRITE_WORK,
    evidence: answers.oneType,
  },
  {
    id: 'context',
    question: 'Does the mission describe the project and the change?',
    hint: { text: 'Write the mission.' },
    evidence: answers.missionContext,
  },
  {
    id: 'introduced',
    question: 'Does each intro say what its step works on?',
    rules: ['step/hollow-section'],
    hint: WRITE_INTROS,
    evidence: answers.introduced,
  },
  {
    id: 'self-sufficient',
    question: 'Can each step be run from the mission and its own block alone?',
    rules: ['step/earlier-discussion', 'step/short-path'],
    hint: WRITE_WORK,
    evidence: answers.selfSufficient,
  },
  {
    id: 'concrete',
    question: 'Is each action concrete?',
    rules: ['step/vague-action'],
    hint: WRITE_WORK,
    evidence: answers.concrete,
  },
  {
    id: 'small',
    question: 'Does each step have at most five actions, one on a line?',
    rules: ['step/step-size', 'step/compound-action'],
    hint: WRITE_WORK,
    evidence: answers.small,
  },
  {
    id: 'focused',
    question: "Does each action bear on its step's subject?",
    hint: WRITE_WORK,
    evidence: answers.focused,
  },
  {
    id: 'verified',
    question: 'Does each step have criteria with a yes-or-no check?',
    rules: ['step/unverifiable-success'],
    hint: { text: 'Write the success criteria of every step.' },
    evidence: answers.verified,
  },
  {
    id: 'ordered',
    question: 'Does each step name the earlier steps that it needs?',
    rules: ['step/unstated-precondition', 'step/precondition-order', 'step/unknown-step'],
    hint: WRITE_INTROS,
    evidence: answers.ordered,
  },
  {
    id: 'clean-policy',
    question: "Does the mission demand the project's real checks at 0 errors and 0 warnings?",
    rules: ['step/clean-policy', 'step/unlisted-check', 'step/invented-check'],
    hint: NAME_CHECKS,
    evidence: answers.cleanPolicy,
  },
  {
    id: 'checks-repeated',
    question: 'Does every step end with those checks?',
    rules: ['step/success-omits-check'],
    hint: { text: "Name the project's checks in the mission and in each step's criteria." },
    evidence: answers.checksRepeated,
  },
  {
    id: 'no-excuses',
    question: 'Does every fault count, however old it is?',
    rules: ['step/excused-failure'],
    hint: NAME_CHECKS,
    evidence: answers.noExcuses,
  },
  {
    id: 'no-suppression',
    question: 'Is no check suppressed, skipped or loosened?',
    rules: ['step/suppressed-check'],
    hint: WRITE_WORK,
    evidence: answers.noSuppression,
  },
  {
    id: 'safe-to-commit',
    question: 'Does the system work after each step?',
    hint: NAME_CHECKS,
    evidence: answers.safeToCommit,
  },
  {
    id: 'revertible',
    question: 'Can each step be reverted?',
    rules: ['step/irreversible-step'],
    hint: WRITE_WORK,
    evidence: answers.revertible,
  },
  { id: 'atomic', question: 'Has each step one concern, and do its criteria prove that it is done?' },
];
