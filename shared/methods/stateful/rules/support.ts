import { grouped } from '../../../base/markdown';
import { spanIn, textAt, within } from '../../../base/spans';
import { finishedSections } from '../../../checks/structure/hollow-sections';
import { headingSpan } from '../../../core/sections';
import type { PlanContext, Problem } from '../../../core/types';
import { passagesUnder } from '../../../document/headings';
import { flatMap } from '../../../document/lists';
import type { Passage, Section, Span } from '../../../document/model';
import { stancesOn } from '../../../language/denial';
import { isStatement, type Fact } from '../../../language/entries';
import { withSubject, type Vocabulary } from '../../../language/own-names';
import { termSet } from '../../../language/terms';
import { ownershipOf, testsOf, type TestKind } from '../facts';
import { ANSWERS } from '../facts/answers';
import { entriesFor, statefulSections } from '../facts/sections';

const jargon = termSet(
  'owner ownership writer trigger signal event allowed forbidden cache reconnect invariant effect dependency positive negative regression loop restart',
);

export const vocabulary = (context: PlanContext, id: string): Vocabulary => ({
  jargon: id in ANSWERS && !ANSWERS[id as keyof typeof ANSWERS](context) ? withSubject(context, jargon) : jargon,
  names:
    id === 'ownership'
      ? []
      : [...new Set(flatMap(ownershipOf(context), ({ owner, domain }) => [owner.text, domain?.text ?? '']))],
});

export const passagesFor = (context: PlanContext, ...ids: readonly string[]): readonly Passage[] =>
  flatMap(statefulSections(context, ...ids), (section) => passagesUnder(context.plan, section));

const finished = finishedSections(vocabulary);

/** As `finishedSections` has it, if it holds anything that can be read. */
export const finishedSection = (context: PlanContext, id: string): Section | undefined =>
  entriesFor(context, id).length > 0 ? finished(context, id) : undefined;

/** Whether each statement under an id gave one of some facts. Only then can a rule say that something is absent. */
export const isReadAs = (context: PlanContext, id: string, facts: readonly Fact[]): boolean =>
  entriesFor(context, id).every((entry) => !isStatement(entry) || within(facts, entry.span).length > 0);

/** Finds the first place that speaks of something. "There is no cache" and "Replay: none" do not. */
export function affirmation(pattern: RegExp): (passages: readonly Passage[]) => Span | undefined {
  const { affirmed } = stancesOn(pattern);
  return (passages) => {
    const passage = passages.find(({ inline }) => affirmed(inline));
    const piece = passage && affirmed(passage.inline);
    return piece && spanIn(passage, piece);
  };
}

/** The first of each statement's facts, so that a list in one sentence brings one finding. */
export const oncePerStatement = <T>(items: readonly T[], statementOf: (item: T) => Fact): T[] =>
  grouped(items, (item) => statementOf(item).start).map(([first]) => first);

/** Lowers a finding that rests on a clause which was not read whole. */
export const sureness = (...facts: readonly { readonly isDoubtful?: boolean }[]): Pick<Problem, 'severity'> =>
  facts.some(({ isDoubtful }) => isDoubtful) ? { severity: 'info' } : {};

/** Test functions, scenarios, or a listing that is too long to be the commands that run them. */
const TESTS_IN_CODE = /\b(?:it|test)\(|\btest_|\bfn |\bfunc Test|\bScenario\b|\S\r?\n.+\r?\n.+\r?\n./;

/** The finding, if a finished test plan has no test that is of a kind, or might be. A test in code might be of any. */
export function missingTest(context: PlanContext, kind: TestKind, message: string): Problem[] {
  const { plan } = context;
  if (testsOf(context).some(({ kinds, possible }) => kinds.includes(kind) || possible.includes(kind))) return [];
  const section = finishedSection(context, 'test-plan');
  if (!section || within(plan.code, section).some(({ body }) => TESTS_IN_CODE.test(textAt(plan, body)))) return [];
  return [{ span: headingSpan(section), message }];
}
