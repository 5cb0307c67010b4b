import { countOf } from '../../base/quote';
import type { ChecklistItem, Evidence } from '../../core/checklist';
import type { PlanContext } from '../../core/types';
import { missionChecks } from './facts';
import type { Entry, Step } from '../../document/model';
import { isUnwritten } from '../../document/placeholders';
import { wholePlan } from '../../core/whole-plan';

/** A rule is silent about what is not written yet, so silence alone does not answer a question. */
function everyStepHas(entriesOf: (block: Step) => readonly Entry[]): (context: PlanContext) => Evidence {
  return (context) => {
    const lists = wholePlan(context).steps.map(({ block }) => entriesOf(block));
    const isWritten = lists.every(
      (entries) => entries.length > 0 && entries.every(({ words }) => !isUnwritten(words.inline)),
    );
    return isWritten ? countOf(lists.flat(), 'line') : undefined;
  };
}

const stepCount = (context: PlanContext): Evidence => countOf(wholePlan(context).steps, 'step');

const hasIntros = (context: PlanContext): Evidence => {
  const { steps } = wholePlan(context);
  return steps.every(({ block }) => block.intro && !isUnwritten(block.intro.content.inline))
    ? countOf(steps, 'intro')
    : undefined;
};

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
    evidence: stepCount,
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
    evidence: stepCount,
  },
  {
    id: 'one-type',
    question: 'Does the plan hold either actions or tests, and not both?',
    rules: ['step/mixed-plan'],
    evidence: stepCount,
  },
  {
    id: 'self-sufficient',
    question: 'Can each step be run from the mission and its own block alone?',
    rules: ['step/earlier-discussion', 'step/short-path'],
    hint: { text: 'Write an intro for every step.' },
    evidence: hasIntros,
  },
  {
    id: 'concrete',
    question: 'Is each action one concrete instruction?',
    rules: ['step/vague-action', 'step/compound-action'],
    hint: { text: 'Write the actions or tests of every step.' },
    evidence: everyStepHas(({ work }) => work),
  },
  {
    id: 'verified',
    question: 'Does each step have criteria with a yes-or-no check?',
    rules: ['step/unverifiable-success'],
    hint: { text: 'Write the success criteria of every step.' },
    evidence: everyStepHas(({ criteria }) => criteria),
  },
  {
    id: 'ordered',
    question: 'Does each step name the earlier steps that it needs?',
    rules: ['step/unstated-precondition', 'step/precondition-order', 'step/unknown-step'],
    hint: { text: 'Write an intro for every step.' },
    evidence: hasIntros,
  },
  {
    id: 'clean-policy',
    question: "Do the mission and every step demand the project's real checks at 0 errors and 0 warnings?",
    rules: ['step/clean-policy', 'step/unlisted-check', 'step/success-omits-check'],
    hint: { text: "Name the project's checks in the mission." },
    evidence: (context) => countOf(missionChecks(context), 'check'),
  },
  {
    id: 'no-excuses',
    question: 'Is no check suppressed, skipped or excused?',
    rules: ['step/suppressed-check', 'step/excused-failure'],
    evidence: stepCount,
  },
  {
    id: 'small',
    question: 'Does each step have at most five actions?',
    rules: ['step/step-size'],
    evidence: stepCount,
  },
  { id: 'atomic', question: 'Has each step one concern, and can it be committed and reverted alone?' },
];
