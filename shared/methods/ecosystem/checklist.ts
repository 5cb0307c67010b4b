import { counted, countOf, listed, quote } from '../../base/quote';
import { around } from '../../base/spans';
import { judge, notMet, unread, type ChecklistItem, type Evidence } from '../../core/checklist';
import { writtenPassages } from '../../core/sections';
import type { PlanContext } from '../../core/types';
import { namesSomething } from '../../language/own-names';
import { buildSequenceOf, lockedDecisionsOf, verifiedFactsOf, workstreamsOf, type Workstream } from './facts';
import { lessonOf } from './facts/background';
import { choreOf, invariantsOf } from './facts/cross-cutting';
import { clashOf } from './facts/limits';
import { leadsOf, wholeMention, type Mention } from './facts/mentions';
import { proofOf } from './facts/proof';
import { advisorReviewOf, approvalOf, waivedReviewOf } from './facts/review';
import { CHECK_LEVELS, checkOf } from './facts/verification';
import { repositoriesOf } from './facts/workstreams';
import { vocabulary } from './rules/hollow-section';
import { earlyBreakOf } from './rules/risky-order';
import { called, unplacedOf, writtenWorkstreams } from './rules/written';

const ids = (...names: readonly string[]): string[] => names.map((name) => `ecosystem/${name}`);

const shown = (mentions: readonly Mention[], noun: string): Evidence =>
  mentions[0] && `${counted(mentions.length, noun)}: ${quote(mentions[0].text, 80)}${mentions.length > 1 ? ' …' : ''}`;

const quoted = (mention: Mention | undefined): Evidence => mention && quote(mention.text, 100);

const unreadIn = (lacking: readonly Workstream[], what: string): Evidence =>
  unread(`Could not read ${what} of ${listed(lacking.slice(0, 6).map(called))}.`);

function everyWorkstream(has: (workstream: Workstream) => unknown, what: string): (context: PlanContext) => Evidence {
  return (context) => {
    const all = writtenWorkstreams(context);
    const lacking = all.filter((each) => !has(each));
    return lacking.length > 0
      ? unreadIn(lacking, `the ${what}`)
      : countOf(all, 'workstream', `, each with its ${what}`);
  };
}

const designed = everyWorkstream(
  ({ depth, tests }) => depth === 'roadmap' || (depth && tests.length > 0),
  'depth and, if deep, its tests',
);

function doubtOverLimits(context: PlanContext): Evidence {
  const clash = clashOf(context, writtenWorkstreams(context));
  return clash && judge(`Does ${quote(clash.work.text, 120)} agree with ${quote(clash.limit.text, 120)}?`);
}

/** The method's steps, each met by what it leaves behind in the plan. Writing the plan has a question for each part. */
export const ecosystemChecklist: readonly ChecklistItem[] = [
  {
    id: 'anchor',
    question: 'Does the plan start from a real lesson and its root cause?',
    sections: ['context'],
    rules: ids('no-lesson', 'no-root-cause'),
    hint: { text: 'Could not read what broke and why. The labels "What broke:" and "Root cause:" are read exactly.' },
    evidence(context) {
      const { event, rootCause } = lessonOf(context);
      return event && rootCause && judge(`The plan gives the cause as ${quote(rootCause.text, 120)}.`);
    },
  },
  {
    id: 'urgency',
    question: 'Is it said why the work is due now?',
    sections: ['context'],
    hint: { text: 'Could not read why this is due now. The label "Why now:" is read exactly.' },
    evidence: (context) => quoted(lessonOf(context).urgency),
  },
  {
    id: 'map',
    question: 'Are the repositories, packages and running services mapped?',
    sections: ['ecosystem-map'],
    evidence: (context) => shown(repositoriesOf(context), 'part'),
  },
  {
    id: 'decide',
    question: 'Are the decisions that shape the scope locked?',
    hint: { text: 'Record the locked decisions.', rules: ['ecosystem/no-locked-decisions'] },
    evidence(context) {
      const decisions = lockedDecisionsOf(context);
      if (decisions.length === 0) return undefined;
      const passages = decisions.flatMap(({ start }) => around(context.plan.passages, start) ?? []);
      return namesSomething(context, passages, () => vocabulary(context, 'context'))
        ? shown(decisions, 'statement')
        : unread('The decisions name nothing that the plan works on.');
    },
  },
  {
    id: 'explore',
    question: 'Are the files and seams of every workstream found?',
    sections: ['workstreams'],
    rules: ids('deep-without-files', 'roadmap-without-seams'),
    hint: { text: 'Name the files that the workstreams change.' },
    evidence: everyWorkstream(
      ({ files, depth, seam }) => files.length > 0 || (depth === 'roadmap' && seam),
      'files or seams',
    ),
  },
  {
    id: 'design',
    question: 'Does every workstream have a depth, one approach and its tests?',
    sections: ['workstreams'],
    rules: ids(
      'no-depth',
      'menu-of-options',
      'no-rationale',
      'ruled-out',
      'assumed-owner',
      'deep-without-tests',
      'duplicate-workstream',
    ),
    hint: { text: 'Mark each workstream as deep or roadmap.' },
    evidence: (context) =>
      workstreamsOf(context).length > 0 && workstreamsOf(context).every(({ depth }) => depth === 'roadmap')
        ? notMet('No workstream is deep, so nothing is ready to build.')
        : (doubtOverLimits(context) ?? designed(context)),
  },
  {
    id: 'verify',
    question: 'Was every fact that the plan rests on checked first-hand?',
    sections: ['verified-facts'],
    rules: [...ids('fact-without-evidence', 'hearsay'), 'pins/changed', 'pins/gone'],
    hint: { text: 'List the facts that you checked, each with its evidence.' },
    evidence(context) {
      const facts = verifiedFactsOf(context);
      const bare = facts.filter(({ hasEvidence }) => !hasEvidence);
      return bare.length > 0
        ? unread(`Could not read the evidence of ${counted(bare.length, 'fact')}. "Evidence:" is read exactly.`)
        : countOf(facts, 'fact', ', each with its evidence');
    },
  },
  {
    id: 'consolidate',
    question: 'Is it stated what must hold in every layer?',
    sections: ['cross-cutting'],
    rules: ids('no-invariant'),
    evidence: (context) => shown(invariantsOf(context), 'rule'),
  },
  {
    id: 'operate',
    question: 'Is it stated what has to be redone after a change?',
    sections: ['cross-cutting'],
    hint: {
      text: 'Could not read a chore such as signing or redeploying. The label "After each change:" is read exactly.',
    },
    evidence: (context) => quoted(choreOf(context)),
  },
  {
    id: 'prove',
    question: 'Is there a proof that can be run again, with a budget?',
    sections: ['definition-of-done'],
    rules: ids('proof-without-command', 'proof-without-budget'),
    evidence(context) {
      const { commands, budget, emptyCondition } = proofOf(context);
      if (emptyCondition) return unread(`No result to check could be read in ${quote(emptyCondition.text, 120)}.`);
      return budget && countOf(commands, 'command', `, and the budget ${quote(budget.text)}`);
    },
  },
  {
    id: 'order',
    question: 'Is every workstream built, in an order that can be followed?',
    sections: ['build-sequence'],
    rules: ids('dependency-cycle', 'depends-on-later', 'unknown-workstream', 'forgotten-workstream'),
    evidence(context) {
      const unplaced = unplacedOf(context);
      if (unplaced.length > 0) return unreadIn(unplaced, 'the place');
      const early = earlyBreakOf(context);
      if (early) return judge(`Is everything in place that ${quote(early.text, 120)} needs?`);
      const stated = counted(buildSequenceOf(context).dependencies.length, 'stated precondition');
      return countOf(workstreamsOf(context), 'workstream', ` in the sequence, with ${stated}`);
    },
  },
  {
    id: 'real',
    question: 'Would the proof catch the failure, and does the order of work face the risks early?',
    sections: ['definition-of-done', 'build-sequence'],
    rules: ids('shallow-proof', 'risky-order'),
    evidence: () => judge('Hold the proof against the lesson, and the first steps against the risks.'),
  },
  {
    id: 'gate',
    question: 'Are there unit tests, a check on the real system and a cutover gate?',
    sections: ['verification'],
    rules: ids('thin-verification'),
    evidence(context) {
      const checks = CHECK_LEVELS.flatMap((level) => checkOf(context, level).given ?? []);
      return checks.length === CHECK_LEVELS.length ? listed(checks.map(({ text }) => quote(text, 30))) : undefined;
    },
  },
  {
    id: 'risks',
    question: 'Are the risks and open questions listed?',
    sections: ['risks'],
    rules: ids('no-risks'),
    evidence(context) {
      const passages = writtenPassages(context, 'risks');
      const { jargon } = vocabulary(context, 'risks');
      const isOwn = namesSomething(context, passages, () => ({ jargon, names: [] }));
      return isOwn ? shown(leadsOf(passages).map(wholeMention), 'point') : undefined;
    },
  },
  {
    id: 'review',
    question: "Is an independent advisor's review recorded?",
    hint: { text: "Record what the advisor's review found.", rules: ['ecosystem/no-advisor-review'] },
    evidence(context) {
      const waiver = waivedReviewOf(context);
      return waiver ? notMet(`The plan says ${quote(waiver.text, 100)}.`) : quoted(advisorReviewOf(context));
    },
  },
  {
    id: 'approve',
    question: 'Is the plan approved?',
    hint: { text: 'Once it is approved, write "Status: approved" at the top.' },
    evidence: approvalOf,
  },
];
