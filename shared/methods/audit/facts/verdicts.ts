// Whether each variable passes a test, as the evaluation has it.
import { perContext } from '../../../core/per-context';
import { writtenPassages } from '../../../core/sections';
import type { PlanContext } from '../../../core/types';
import { assertionsIn, type Assertion } from '../../../language/assertions';
import { spanOf, type Fact } from '../../../language/entries';
import { entriesFor } from '../../../language/sections';
import { statementsIn } from '../../../language/statements';
import { mentions } from '../../../language/terms';
import { anyOf, NEGATION } from '../../../language/words';
import { TESTS } from '../outline';
import { evaluationsOf } from './evaluation';
import { DECIDES } from './leaks';
import { matrixOf } from './matrix';
import { rowsIn } from './naming';
import { yesOrNo } from './owners';
import type { MatrixRow, SovereigntyTest } from './types';

/** What the report finds of one variable in one test. */
export interface Verdict extends Fact {
  readonly row: MatrixRow;
  readonly test: SovereigntyTest;
  readonly passes: boolean;
}

const FAILS = anyOf(NEGATION.source, String.raw`fail\w*|missing|absent|lacks?|without|partly|partial\w*`);
const WORDED = [
  ['passive', /\bpassive\b/i],
  ['lock', /\b(?:intent[- ]lock|latch)/i],
] as const;

/** From tables, and from sentences, which are about the variable that was last named. */
export const verdictsOf: (context: PlanContext) => readonly Verdict[] = perContext((context) => {
  const verdicts: Verdict[] = [];
  const note = (rows: readonly MatrixRow[], test: SovereigntyTest, fact: Fact, answer: string): void => {
    const passes = yesOrNo(answer) ?? !FAILS.test(answer);
    if (!/\bn\/a\b|\bnot (?:applic|needed|user)|^\W?$/i.test(answer))
      for (const row of rows) verdicts.push({ ...fact, row, test, passes });
  };
  for (const { rows, answers } of evaluationsOf(context))
    for (const { id } of TESTS) if (answers[id]) note(rows, id, answers[id], answers[id].text);
  let topic: readonly MatrixRow[] = [];
  for (const passage of writtenPassages(context, 'sovereignty-evaluation').filter(({ row }) => !row))
    for (const { words } of statementsIn(passage.inline)) {
      const named = rowsIn(context, words.text);
      if (named.length > 0 || passage.type === 'heading') topic = named;
      for (const [test, name] of WORDED) {
        const part = words.text.split(/,? (?:and|but) |, /).find((each) => name.test(each));
        // A question is answered by the next sentence, and a bare label by its list.
        if (part && !passage.inline.text.includes('?'))
          note(topic, test, { ...spanOf(passage, words), text: words.text }, part.split(': ').at(-1) ?? '');
      }
    }
  return verdicts;
});

/** Bounds the comparisons of statements with rows. */
const MOST_LEAKS = 60;

/** A store that is called passive for a variable, with the statement of the discovery that has it decide that variable. */
export function deniedLeaks(context: PlanContext): { verdict: Verdict; leak: Assertion; isSure: boolean }[] {
  const passive = verdictsOf(context).filter(({ test }) => test === 'passive');
  const isNamed = ({ under, said }: Assertion): boolean => /\bleak/i.test(`${under} ${said}`);
  const leaks = assertionsIn(entriesFor(context, 'discovery')).filter(
    (each) => /store|reducer/i.test(each.text) && (isNamed(each) || DECIDES.test(each.said)),
  );
  return leaks.slice(0, MOST_LEAKS).flatMap((leak) => {
    // What follows "from" or "when" is only read.
    const named = rowsIn(context, leak.said.split(/ (?:from|when|if|on|using|against) /)[0] ?? '');
    const isThere = ({ fields: { location } }: MatrixRow): boolean =>
      location?.passage.inline.code.some(({ text }) => /^\w+(?:\(\))?$/.test(text) && mentions(leak.said, text)) ===
      true;
    const rows = named.length > 0 ? named : matrixOf(context).rows.filter(isThere);
    const own = passive.filter(({ row }) => rows.includes(row));
    const [verdict] = own.every(({ passes }) => passes) ? own : [];
    return verdict ? { verdict, leak, isSure: isNamed(leak) && rows.length === 1 && !NEGATION.test(leak.text) } : [];
  });
}
