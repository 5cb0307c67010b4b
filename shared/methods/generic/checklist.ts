import { counted } from '../../base/quote';
import { citationsOf } from '../../checks/citations/facts';
import type { ChecklistItem } from '../../core/checklist';

export const genericChecklist: readonly ChecklistItem[] = [
  {
    id: 'filled-in',
    question: 'Is it free of placeholders and clarification markers?',
    rules: ['plan/placeholder', 'tasks/template-text', 'tasks/unresolved-clarification'],
    evidence: ({ plan }) => `none in ${counted(plan.passages.length, 'passage')}`,
  },
  {
    id: 'readable',
    question: 'Does every code fence end where it should?',
    rules: ['plan/unclosed-fence', 'tasks/hidden-by-fence'],
    evidence: ({ plan }) => counted(plan.code.length, 'code block'),
    askedIf: ({ plan }) => plan.code.length > 0,
  },
  {
    id: 'required-sections',
    question: 'Does it have the sections that your configuration requires?',
    rules: ['plan/required-section'],
    evidence: () => 'each has its heading',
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
    evidence: ({ plan }) => counted(plan.tasks.length, 'task'),
    askedIf: ({ plan }) => plan.tasks.length > 0,
  },
  {
    id: 'grounded',
    question: 'Is it free of files, names and scripts known to be missing?',
    rules: [
      'workspace/missing-file',
      'workspace/deleted-file',
      'workspace/line-out-of-range',
      'workspace/missing-symbol',
      'workspace/missing-script',
      'workspace/missing-target',
      'code/missing-module',
      'code/missing-export',
      'code/missing-member',
      'code/unknown-field',
    ],
    evidence: (context) => counted(citationsOf(context).length, 'citation'),
    askedIf: (context) => citationsOf(context).length > 0,
  },
  { id: 'provable', question: 'Does it say how to tell that the work is done?' },
];
