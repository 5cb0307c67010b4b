import { countOf } from '../../base/quote';
import type { ChecklistItem } from '../../core/checklist';
import { NEGATION } from '../../language/words';
import { advisorReviewOf, buildSequenceOf, lockedDecisionsOf, verifiedFactsOf, workstreamsOf } from './facts';

const ids = (...names: readonly string[]): string[] => names.map((name) => `ecosystem/${name}`);

/** The method's nine steps, each met by what it leaves behind in the plan. */
export const ecosystemChecklist: readonly ChecklistItem[] = [
  {
    id: 'anchor',
    question: 'Does the plan start from a real lesson and its root cause?',
    sections: ['context'],
    rules: ids('no-lesson', 'no-root-cause'),
  },
  {
    id: 'map',
    question: 'Are the repositories, packages and running services mapped?',
    sections: ['ecosystem-map'],
  },
  {
    id: 'decide',
    question: 'Are the decisions that shape the scope locked?',
    hint: { text: 'Record the locked decisions.', rules: ['ecosystem/no-locked-decisions'] },
    evidence: (context) => countOf(lockedDecisionsOf(context), 'statement', ' of locked decisions'),
  },
  {
    id: 'explore',
    question: 'Are the files and seams of every workstream found?',
    sections: ['workstreams'],
    rules: ids('deep-without-files', 'roadmap-without-seams'),
    hint: { text: 'Name the files that the workstreams change.' },
    evidence: (context) =>
      countOf(
        workstreamsOf(context).filter(({ files }) => files.length > 0),
        'workstream',
        ' with files',
      ),
  },
  {
    id: 'design',
    question: 'Does every workstream have a depth, one approach and its tests?',
    sections: ['workstreams'],
    rules: ids('no-depth', 'menu-of-options', 'deep-without-tests', 'duplicate-workstream'),
    hint: { text: 'Mark each workstream as deep or roadmap.' },
    evidence: (context) =>
      countOf(
        workstreamsOf(context).filter(({ depth }) => depth),
        'workstream',
        ' with a depth',
      ),
  },
  {
    id: 'verify',
    question: 'Was every fact that the plan rests on checked first-hand?',
    sections: ['verified-facts'],
    rules: [...ids('fact-without-evidence', 'hearsay'), 'pins/changed', 'pins/gone'],
    hint: { text: 'List the facts that you checked, each with its evidence.' },
    evidence: (context) =>
      countOf(
        verifiedFactsOf(context).filter(({ evidence }) => evidence.length > 0),
        'fact',
        ' with evidence',
      ),
  },
  {
    id: 'consolidate',
    question: 'Is it one plan, with invariants, a proof, an order, checks and risks?',
    sections: ['cross-cutting', 'definition-of-done', 'build-sequence', 'verification', 'risks'],
    rules: ids(
      'proof-without-command',
      'proof-without-budget',
      'dependency-cycle',
      'depends-on-later',
      'unknown-workstream',
      'forgotten-workstream',
      'no-risks',
    ),
    evidence: (context) => countOf(buildSequenceOf(context).steps, 'build step'),
  },
  {
    id: 'review',
    question: 'Has an independent advisor read the plan?',
    hint: { text: "Record what the advisor's review found.", rules: ['ecosystem/no-advisor-review'] },
    evidence: (context) => advisorReviewOf(context) && { verdict: 'judge', note: 'The plan speaks of a review.' },
  },
  {
    id: 'approve',
    question: 'Is the plan approved?',
    hint: { text: 'Once it is approved, write "Status: approved" at the top.' },
    evidence: ({ plan }) => {
      const status = plan.frontMatter?.fields.get('status')?.value;
      const lines = [`Status: ${status}`, ...plan.passages.slice(0, 12).map(({ inline }) => inline.text.slice(0, 300))];
      return lines.find(
        (line) => /\bstatus: ?(?:approved|accepted)\b|^approved (?:by|on)\b/i.test(line) && !NEGATION.test(line),
      );
    },
  },
];
