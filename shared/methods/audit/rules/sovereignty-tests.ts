import type { Rule } from '../../../core/types';
import { evaluationsOf, matrixOf, testsLeftOut, type SovereigntyTest } from '../facts';
import { paraphraseTest } from '../facts/naming';
import { headingSpan, sectionsFor } from '../../../core/sections';
import { listed, quote } from '../../../base/quote';
import { CONTESTED, matrix, report } from './sample';

const QUESTIONS: Record<SovereigntyTest, string> = {
  'passive-store': 'whether the store only holds data',
  'intent-lock': 'whether a pending intent is locked against late syncs',
  'command-execution': 'whether the engine only executes commands',
};

export const sovereigntyTests: Rule = {
  id: 'audit/sovereignty-tests',
  severity: 'info',
  kinds: ['audit'],
  wording: true,
  summary: 'The report answers the three sovereignty tests for each contested variable.',
  why: 'Is the store passive? Does the controller protect a pending intent from a late sync? Does the engine carry out commands without judging the wider state? Each "no" is a step of the roadmap.',
  example: {
    bad: matrix(CONTESTED),
    good: report(
      'Sovereignty Evaluation',
      'The store is passive, there is no intent lock, and the engine only executes commands.',
    ),
  },
  *check(context) {
    const { rows } = matrixOf(context);
    const [section] = [...sectionsFor(context, 'sovereignty-evaluation'), ...sectionsFor(context, 'conflict-matrix')];
    if (!section || rows.length === 0) return;
    const missing = testsLeftOut(context);
    if (missing.length > 0) {
      yield {
        span: headingSpan(section),
        message: `The report does not say ${listed(
          missing.map((test) => QUESTIONS[test]),
          'or',
        )}. Answer this for each contested variable.`,
      };
    }
    const evaluations = evaluationsOf(context);
    const covered = new Set(evaluations.flatMap((evaluation) => evaluation.rows));
    const isMeant = paraphraseTest(
      evaluations.filter((each) => each.rows.length === 0).map(({ variable }) => variable.passage),
    );
    const skipped = covered.size > 0 ? rows.filter((row) => row.contested && !covered.has(row) && !isMeant(row)) : [];
    if (skipped.length > 0) {
      yield {
        span: headingSpan(section),
        message: `The three tests are not answered for ${listed(skipped.slice(0, 8).map(({ variable }) => quote(variable)))}. Add a row for each.`,
      };
    }
    for (const { variable, answers } of evaluations) {
      if (Object.values(answers).some(({ text }) => /^(?:\?*|tbd)$/i.test(text)))
        yield { span: variable, message: `A test is left unanswered for ${quote(variable.text)}. Answer yes or no.` };
    }
  },
};
