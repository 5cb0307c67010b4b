import type { Rule } from '../../../core/types';
import { evaluationsOf, matrixOf } from '../facts';
import { headingSpan, writtenSections } from '../../../core/sections';
import { paraphraseTest } from '../facts/naming';
import { quote } from '../../../base/quote';
import { report } from './sample';

const evaluated = (variable: string): string =>
  `| Variable | Passive store? | Intent lock? |\n| --- | --- | --- |\n| ${variable} | Yes | No |`;

export const unlistedVariable: Rule = {
  id: 'audit/unlisted-variable',
  severity: 'warning',
  kinds: ['audit'],
  wording: true,
  summary: 'Every variable that the report evaluates has a row in the matrix.',
  why: 'The matrix is the list from which the rest of the report is checked. A variable that is put to the three tests but has no row has no recorded owner or risk.',
  example: {
    bad: report('Sovereignty Evaluation', evaluated('`muted`')),
    good: report('Sovereignty Evaluation', evaluated('`volume`')),
  },
  *check(context) {
    const [section] = writtenSections(context, 'conflict-matrix');
    const evaluations = evaluationsOf(context);
    const unlisted = evaluations.filter(({ rows }) => rows.length === 0);
    // A table whose rows are mostly not variables evaluates components or layers.
    if (!section || (evaluations.length > 1 && unlisted.length * 2 > evaluations.length)) return;
    const { rows } = matrixOf(context);
    const covered = new Set(evaluations.flatMap((evaluation) => evaluation.rows));
    const others = rows.filter((row) => !covered.has(row));
    for (const { variable } of rows.length > 0 ? unlisted : []) {
      if (
        /^(?:$|all\b|every|other|the (?:rest|other))|\[TODO: /i.test(variable.text) ||
        others.some(paraphraseTest([variable.passage]))
      )
        continue;
      yield {
        span: headingSpan(section),
        message: `The matrix has no row for ${quote(variable.text)}, which the report evaluates. Add one.`,
        related: [{ span: variable, message: 'It is evaluated here.' }],
      };
    }
  },
};
