import { countOf } from '../../base/quote';
import type { ChecklistItem } from '../../core/checklist';
import { matrixOf, roadmapOf, testsLeftOut } from './facts';

const ids = (...names: readonly string[]): string[] => names.map((name) => `audit/${name}`);

/** The audit's three phases and three conclusions, in the order of the work. */
export const auditChecklist: readonly ChecklistItem[] = [
  { id: 'containers', question: 'Are the stores, controllers and engines listed?', sections: ['discovery'] },
  { id: 'availability', question: 'Does each component work while what it depends on is still loading?' },
  {
    id: 'matrix',
    question: 'Does every state variable have a full row with its owner?',
    sections: ['conflict-matrix'],
    rules: ids(
      'no-matrix',
      'missing-column',
      'row-without-owner',
      'incomplete-row',
      'duplicate-row',
      'unlisted-variable',
    ),
    evidence: (context) => countOf(matrixOf(context).rows, 'row'),
  },
  {
    id: 'agreement',
    question: 'Do the owners and the Redundancy column agree?',
    sections: ['conflict-matrix'],
    rules: ids('redundancy-mismatch'),
    hint: { text: 'Fill in the Redundancy column of the conflict matrix.' },
    evidence: (context) =>
      countOf(
        matrixOf(context).rows.filter(({ redundant }) => redundant !== undefined),
        'row',
      ),
  },
  {
    id: 'tests',
    question: 'Are the three sovereignty tests answered?',
    rules: ids('sovereignty-tests'),
    hint: { text: 'Answer each of the three sovereignty tests.', section: 'sovereignty-evaluation' },
    evidence: (context) => (testsLeftOut(context).length === 0 ? 'each of the three has an answer' : undefined),
  },
  {
    id: 'fragility',
    question: 'Does the report say where a race is most likely?',
    sections: ['systemic-fragility'],
    rules: ids('vague-fragility'),
  },
  {
    id: 'redundancy',
    question: 'Does it say which copies to merge or derive?',
    sections: ['redundancy-analysis'],
    rules: ids('unanalysed-redundancy'),
  },
  {
    id: 'resolution',
    question: 'Does the roadmap give every contested variable one owner?',
    sections: ['conflict-matrix', 'sovereignty-roadmap'],
    rules: ids('conflict-not-in-roadmap', 'roadmap-two-owners'),
    evidence: (context) =>
      countOf(
        roadmapOf(context).filter(({ rows }) => rows.length > 0),
        'step',
        ' naming a variable',
      ),
  },
  {
    id: 'controllers',
    question: 'Does the roadmap move logic to controllers and guard pending intents?',
    sections: ['sovereignty-roadmap'],
    rules: ids('logic-into-store', 'no-intent-lock'),
  },
];
