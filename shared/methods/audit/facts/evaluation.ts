import type { PlanContext } from '../../../core/types';
import { perInline } from '../../../document/inline';
import { within } from '../../../base/spans';
import { perContext } from '../../../core/per-context';
import { cellsUnder } from '../../../document/points';
import { sectionsFor } from '../../../core/sections';
import { fieldOf } from './matrix';
import { rowsNamedIn } from './naming';
import type { Evaluation, SovereigntyTest } from './types';

const TEST_WORDS: Readonly<Record<SovereigntyTest, RegExp>> = {
  'passive-store': /\b(?:passive|bucket|logic leaks?|(?:only|just) hold(?:s|ing)? data|holds? (?:only )?data)\b/i,
  'intent-lock':
    /\b(?:intent[ -]?(?:lock|latch|id|guard|protect)\w*|pending (?:user )?intents?|latch\w*|lock(?:ed|s)?)\b/i,
  'command-execution':
    /\b(?:commands?[ -](?:execution|only|driven)|execut\w+ (?:\w+ )?commands?|(?:only|just|simply) execut\w+|exec(?:ution)?|world state|obeys?|blind\w*)\b/i,
};

export const SOVEREIGNTY_TESTS: readonly SovereigntyTest[] = ['passive-store', 'intent-lock', 'command-execution'];

const LAYERS = [/store\b/i, /controller\b/i, /engine\b/i];
const BY_NUMBER = ['first', 'second', 'third'].map(
  (place, index) =>
    new RegExp(String.raw`\b(?:${place} test|(?:pass|fail)\w* (?:the ${place}|all three)|test ${index + 1})\b`, 'i'),
);

const testsIn = perInline(({ prose }) =>
  SOVEREIGNTY_TESTS.filter((test, index) => TEST_WORDS[test].test(prose) || BY_NUMBER[index]?.test(prose)),
);

/** The rows of every table that has a column for at least two of the tests. */
export const evaluationsOf: (context: PlanContext) => readonly Evaluation[] = perContext((context) =>
  context.plan.tables.flatMap(({ header, rows }) => {
    const tests = SOVEREIGNTY_TESTS.filter((test) => cellsUnder(header, TEST_WORDS[test]).length > 0);
    if (tests.length < 2) return [];
    return rows.flatMap((row): Evaluation[] => {
      const variable = row.cells.find(({ inline }) => !/^\d*$/.test(inline.text));
      const answers = tests.flatMap((test) =>
        cellsUnder(row, TEST_WORDS[test]).map((cell) => [test, fieldOf(cell)] as const),
      );
      return variable
        ? [
            {
              variable: fieldOf(variable),
              rows: rowsNamedIn(context, [variable]),
              answers: Object.fromEntries(answers),
            },
          ]
        : [];
    });
  }),
);

/** The tests of which the evaluation says nothing. A report without that section may answer them anywhere. */
export function testsLeftOut(context: PlanContext): SovereigntyTest[] {
  const sections = sectionsFor(context, 'sovereignty-evaluation');
  const all = context.plan.passages;
  const passages = sections.length === 0 ? all : sections.flatMap((section) => within(all, section));
  const answered = new Set<SovereigntyTest>();
  for (const { inline } of passages) for (const test of testsIn(inline)) answered.add(test);
  // An evaluation that goes layer by layer answers the tests in words of its own.
  const leads = sections.length === 0 ? [] : passages.map(({ inline }) => inline.text.slice(0, 40));
  if (LAYERS.every((layer) => leads.some((lead) => layer.test(lead)))) return [];
  return SOVEREIGNTY_TESTS.filter((test) => !answered.has(test));
}
