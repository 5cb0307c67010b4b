import type { ChecklistItem } from '../../core/checklist';
import type { Method, PlanContext } from '../../core/types';
import { citationsOf } from '../../checks/citations/facts';
import { auditChecklist } from '../../methods/audit/checklist';
import { ecosystemChecklist } from '../../methods/ecosystem/checklist';
import { statefulChecklist } from '../../methods/stateful/checklist';
import { stepChecklist } from '../../methods/step/checklist';

export const METHOD_CHECKLISTS: Readonly<Record<Method, readonly ChecklistItem[]>> = {
  stateful: statefulChecklist,
  audit: auditChecklist,
  ecosystem: ecosystemChecklist,
  step: stepChecklist,
};

interface GenericItem extends ChecklistItem {
  /** A question about something that the plan does not have is left out, since "met" would be empty praise. */
  readonly askedIf?: (context: PlanContext) => boolean;
}

export const GENERIC_CHECKLIST: readonly GenericItem[] = [
  {
    id: 'filled-in',
    question: 'Is it free of placeholders and clarification markers?',
    rules: ['plan/placeholder', 'tasks/template-text', 'tasks/unresolved-clarification'],
  },
  {
    id: 'readable',
    question: 'Does every code fence end where it should?',
    rules: ['plan/unclosed-fence', 'tasks/hidden-by-fence'],
    askedIf: ({ plan }) => plan.code.length > 0,
  },
  {
    id: 'required-sections',
    question: 'Does it have the sections that your configuration requires?',
    rules: ['plan/required-section'],
    askedIf: ({ config }) => Boolean(config.requiredSections.all?.length || config.requiredSections.generic?.length),
  },
  {
    id: 'consistent',
    question: "Do the tasks' ids, dependencies, ticks and totals agree?",
    rules: [
      'tasks/duplicate-id',
      'tasks/unknown-dependency',
      'tasks/dependency-cycle',
      'tasks/unknown-requirement',
      'tasks/parallel-same-file',
      'tasks/done-with-open-subtasks',
      'tasks/wrong-total',
    ],
    askedIf: ({ plan }) => plan.tasks.length > 0,
  },
  {
    id: 'grounded',
    question: 'Is it free of files and scripts known to be missing?',
    rules: [
      'workspace/missing-file',
      'workspace/deleted-file',
      'workspace/line-out-of-range',
      'workspace/missing-symbol',
      'workspace/missing-script',
    ],
    askedIf: (context) => citationsOf(context).length > 0,
  },
  { id: 'provable', question: 'Does it say how to tell that the work is done?' },
];

/** `fired` holds the ids of the rules that have a finding, whose questions are always asked. */
export function checklistFor(context: PlanContext, fired: ReadonlySet<string>): readonly ChecklistItem[] {
  if (context.kind !== 'generic') return METHOD_CHECKLISTS[context.kind];
  return GENERIC_CHECKLIST.filter(
    ({ rules, askedIf }) => !askedIf || rules?.some((rule) => fired.has(rule)) || askedIf(context),
  );
}
