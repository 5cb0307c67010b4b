import { listed, quote } from '../../../base/quote';
import { absence } from '../../../checks/structure/absence';
import { addTable } from '../../../checks/structure/add-table';
import { headingSpan, sectionsFor, writtenSections } from '../../../core/sections';
import type { Rule } from '../../../core/types';
import { passagesUnder } from '../../../document/headings';
import { specOf } from '../../../language/sections';
import { evaluationsOf, matrixOf, testsLeftOut, type SovereigntyTest } from '../facts';
import { blocksOf, untestedOf } from '../facts/evaluation';
import { rowsNamedIn } from '../facts/naming';
import { deniedLeaks } from '../facts/verdicts';
import { unlessNoted } from './hollow-section';
import { report } from './sample';

const QUESTIONS: Record<SovereigntyTest, string> = {
  passive: 'whether the store only holds data',
  lock: 'whether a pending intent is locked against late syncs',
  commands: 'whether the engine only executes commands',
};

const UNANSWERED = /^(?:\?*|tb[dc]|unknown|not (?:yet )?(?:checked|assessed|evaluated|tested))$/i;

const questions = (tests: readonly SovereigntyTest[]): string =>
  listed(
    tests.map((test) => QUESTIONS[test]),
    'or',
  );

export const sovereigntyTests: Rule = {
  id: 'audit/sovereignty-tests',
  severity: 'warning',
  kinds: ['audit'],
  wording: unlessNoted('sovereignty-evaluation'),
  summary: 'The report answers the three sovereignty tests for each contested variable.',
  why: 'Is the store passive? Does the controller protect a pending intent from a late sync? Does the engine carry out commands without judging the wider state? Each "no" is a step of the roadmap. It is a warning where the evaluation goes variable by variable and leaves a test or a contested variable out, answers no test at all, or calls a store passive in which the discovery found a leak. A report without that section gets advice.',
  example: {
    bad: report('Sovereignty Evaluation', 'All three layers were looked at.'),
    good: report(
      'Sovereignty Evaluation',
      'The store is passive, there is no intent lock, and the engine only executes commands.',
    ),
  },
  *check(context) {
    const { rows } = matrixOf(context);
    const [own] = writtenSections(context, 'sovereignty-evaluation');
    const section = own ?? sectionsFor(context, 'conflict-matrix')[0];
    const spec = specOf(context, 'sovereignty-evaluation');
    if (!section || !spec || rows.length === 0) return;
    const [missing, evaluations] = [testsLeftOut(context), evaluationsOf(context)];
    if (missing.length > 0) {
      const isEmpty =
        own && missing.length === 3 && rowsNamedIn(context, passagesUnder(context.plan, own)).length === 0;
      const contested = rows.filter((row) => row.contested).map(({ variable }) => ({ variable }));
      yield {
        span: headingSpan(section),
        severity: isEmpty || evaluations.some(({ hasOtherColumn }) => !hasOtherColumn) ? 'warning' : 'info',
        message: `The report does not say ${questions(missing)}. Answer this for each contested variable.`,
        fixes: own && evaluations.length === 0 ? [addTable(context, spec, own, contested)] : [],
      };
    }
    const skipped = untestedOf(context);
    if (skipped.length > 0) {
      yield {
        span: headingSpan(section),
        severity: skipped.some(({ uptake }) => uptake === 'no') ? 'warning' : 'info',
        message: `The three tests are not answered for ${listed(skipped.slice(0, 8).map(({ row }) => quote(row.variable)))}. Answer them for each.`,
      };
    }
    // Only beside one that answers all three does a block show that the report goes test by test.
    const isThorough = evaluations.length === 0 && blocksOf(context).some(({ lacks }) => lacks.length === 0);
    for (const { title, rows: named, lacks, isLabelled } of isThorough ? blocksOf(context) : []) {
      if (lacks.length === 0 || lacks.length === 3 || !named.some(({ contested }) => contested)) continue;
      yield {
        span: title,
        ...absence(isLabelled, `For ${quote(title.text)}, the report does not say ${questions(lacks)}.`),
      };
    }
    for (const { verdict, leak } of deniedLeaks(context).filter(({ isSure }) => isSure))
      yield {
        span: verdict,
        message: `The store is called passive for ${quote(verdict.row.variable)}, but the discovery reports a logic leak there. Correct one of the two.`,
        related: [{ span: leak, message: 'The leak is reported here.' }],
      };
    for (const { variable, answers } of evaluations) {
      if (Object.values(answers).some(({ text }) => UNANSWERED.test(text)))
        yield { span: variable, message: `A test is left unanswered for ${quote(variable.text)}. Answer yes or no.` };
    }
  },
};
