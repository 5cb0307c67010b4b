import { hollowSection } from '../../../checks/structure/hollow-sections';
import { flatMap } from '../../../document/lists';
import { perContext } from '../../../core/per-context';
import { headingSpan } from '../../../core/sections';
import type { PlanContext, Problem } from '../../../core/types';
import { passagesUnder } from '../../../document/headings';
import { perInline } from '../../../document/inline';
import type { Passage, Section, Span } from '../../../document/model';
import { placeholdersIn } from '../../../document/placeholders';
import { clausesOf } from '../../../language/clauses';
import { spanOf } from '../../../language/entries';
import type { Vocabulary } from '../../../language/own-names';
import { sentencesIn } from '../../../language/sentences';
import { termSet } from '../../../language/terms';
import { isBlank, NEGATION } from '../../../language/words';
import { inEnglish } from '../../../language/english';
import { ownershipOf, testsOf, type TestKind } from '../facts';
import { entriesFor, statefulSections } from '../facts/sections';

const jargon = termSet(
  'owner ownership writer trigger signal event allowed forbidden cache reconnect invariant effect dependency positive negative regression loop restart',
);

export const vocabulary = (context: PlanContext, id: string): Vocabulary => ({
  jargon,
  names:
    id === 'ownership'
      ? []
      : [...new Set(flatMap(ownershipOf(context), ({ owner, domain }) => [owner.text, domain?.text ?? '']))],
});

export const passagesFor = (context: PlanContext, ...ids: readonly string[]): readonly Passage[] =>
  flatMap(statefulSections(context, ...ids), (section) => passagesUnder(context.plan, section));

const finished = perContext(() => new Map<string, Section | undefined>());

/**
 * The section in which to report that something is left unsaid. There is none while it is absent, empty or hollow, or
 * still holds a placeholder: other rules report those.
 */
export function finishedSection(context: PlanContext, id: string): Section | undefined {
  const known = finished(context);
  if (!known.has(id)) {
    const isOpen =
      entriesFor(context, id).length === 0 ||
      passagesFor(context, id).some(({ inline }) => placeholdersIn(inline).length > 0) ||
      (inEnglish(context) && hollowSection(context, id, () => vocabulary(context, id)));
    known.set(id, isOpen ? undefined : statefulSections(context, id)[0]);
  }
  return known.get(id);
}

/** Finds the first clause that speaks of something. "There is no cache" and "Replay: none" do not. */
export function affirmation(pattern: RegExp): (passages: readonly Passage[]) => Span | undefined {
  const wordsIn = perInline((inline) => {
    if (!pattern.test(inline.text)) return undefined;
    const said = sentencesIn(inline).filter(({ body }) => !isBlank(body.text));
    return said
      .flatMap(({ label, body }) => [
        ...(label ? [label] : []),
        ...clausesOf(body).flatMap(({ opener, whole }) => (opener ? [opener, whole] : whole)),
      ])
      .find(({ text }) => {
        const index = text.search(pattern);
        return index >= 0 && !NEGATION.test(text.slice(0, index));
      });
  });
  return (passages) => {
    const passage = passages.find(({ inline }) => wordsIn(inline));
    const words = passage && wordsIn(passage.inline);
    return words && spanOf(passage, words);
  };
}

/** Lowers a finding that rests on a clause which was not read whole. */
export const sureness = (...facts: readonly { readonly isDoubtful?: boolean }[]): Pick<Problem, 'severity'> =>
  facts.some(({ isDoubtful }) => isDoubtful) ? { severity: 'info' } : {};

/** The finding, if a finished test plan has no test that is of a kind, or might be. */
export function missingTest(context: PlanContext, kind: TestKind, message: string): Problem[] {
  const section = testsOf(context).some(({ kinds, possible }) => kinds.includes(kind) || possible.includes(kind))
    ? undefined
    : finishedSection(context, 'test-plan');
  return section ? [{ span: headingSpan(section), message }] : [];
}
