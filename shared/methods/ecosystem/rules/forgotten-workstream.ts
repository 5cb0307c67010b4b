import type { Rule } from '../../../core/types';
import { buildSequenceOf, workstreamsOf, type BuildStep, type Reference, type Workstream } from '../facts';
import { headingSpan } from '../../../core/sections';
import { flatMap } from '../../../document/lists';
import { planWideSections } from '../facts/plan-wide';
import { wordsOfName } from '../facts/references';
import { clausesOf, cue } from '../../../document/points';
import { perInline } from '../../../document/inline';
import type { Located } from '../../../document/model';
import { spanIn, within } from '../../../base/spans';
import { absence } from '../../../checks/structure/absence';
import { sequenced } from './sample';
import { called, isParked } from './written';

const theRest = cue(
  /\b(?:everything else|(?:remaining|other) (?:work ?streams|tracks)|the rest(?! of (?!the work)))\b/i,
);
const theRoadmap = cue(/\b(?:road ?map|downstream|consumers)\b/i);

export const forgottenWorkstream: Rule = {
  id: 'ecosystem/forgotten-workstream',
  severity: 'warning',
  kinds: ['ecosystem'],
  wording: true,
  summary: 'Every workstream has a place in the build sequence.',
  why: `A workstream that the sequence leaves out is approved and then never built.

A step may name it by id, by name or by repository, and "the roadmap phases" or "the rest" covers several. A sequence that is written in terms of capabilities, not workstreams, is left alone. This is advice where a sentence that names no workstream uses words that only the missing one does.`,
  example: {
    bad: sequenced('WS1.'),
    good: sequenced('WS1.', 'WS2 depends on WS1.'),
  },
  *check(context) {
    const [section] = planWideSections(context, 'build-sequence');
    const workstreams = workstreamsOf(context);
    const { steps, references, dependencies } = buildSequenceOf(context);
    const words = flatMap(steps, (step) => step.words);
    if (!section || words.some(({ inline }) => theRest(inline) ?? inline.text.includes('[TODO: '))) return;

    // Being waited for gives a workstream no place, unless the sequence is prose or a drawing.
    const waitedFor = new Set(
      flatMap(dependencies, ({ step, prerequisite, start }) =>
        step?.position !== undefined && prerequisite.start === start ? [start] : [],
      ),
    );
    const placed = new Set(references.filter(({ start }) => !waitedFor.has(start)).map(({ workstream }) => workstream));
    // The workstreams of a range share their text, and count as one.
    const unplaced = [
      ...new Map(
        workstreams
          .filter((each) => !placed.has(each) && !isParked(each))
          .toReversed()
          .map((each) => [each.start, each]),
      ).values(),
    ];
    if (unplaced.length === 0 || unplaced.length * 2 > new Set(workstreams.map(({ start }) => start)).size) return;

    const loose = steps.filter(({ builds, position }) => builds.length === 0 || position === undefined);
    const isDescribed = describedBy(loose, workstreams);
    const coversRoadmap = loose.some((step) => step.words.some(({ inline }) => theRoadmap(inline)));
    const mayBeMeant = alludedToBy(
      loose.flatMap((step) => step.words),
      references,
      workstreams,
    );
    for (const workstream of unplaced) {
      if (isDescribed(workstream) || (coversRoadmap && workstream.depth === 'roadmap')) continue;
      yield {
        span: headingSpan(section),
        ...absence(
          !mayBeMeant(workstream),
          `The build sequence leaves out ${called(workstream)}. Give it a step, or say that it is not scheduled.`,
        ),
        related: [{ span: workstream.label, message: 'The workstream is described here.' }],
      };
    }
  },
};

/** The first letters of each longer word, so that "reflashed" meets "reflash". */
const rootsOf = (text: string): string[] =>
  wordsOfName(text).flatMap((word) => (word.length > 4 ? word.slice(0, 5) : []));
const rootsIn = perInline(({ text }) => rootsOf(text));
const rootsByClause = perInline((inline) =>
  clausesOf(inline).map((clause) => ({ clause, roots: rootsOf(inline.text.slice(clause.from, clause.to)) })),
);

/** Tells whether a sentence that names no workstream speaks of what only one workstream's text does. */
function alludedToBy(
  words: readonly Located[],
  references: readonly Reference[],
  workstreams: readonly Workstream[],
): (workstream: Workstream) => boolean {
  const spare = words.flatMap((located) =>
    rootsByClause(located.inline)
      .filter(({ clause }) => within(references, spanIn(located, clause)).length === 0)
      .flatMap(({ roots }) => roots),
  );
  // A root that several workstreams use has no user.
  const users = new Map<string, number | undefined>();
  for (const { start, passages } of workstreams)
    for (const root of passages.flatMap(({ inline }) => rootsIn(inline)))
      users.set(root, users.has(root) && users.get(root) !== start ? undefined : start);
  const meant = new Set(spare.map((root) => users.get(root)));
  return ({ start }) => meant.has(start);
}

/** Tells whether some steps use a word that only one workstream's name has. */
function describedBy(
  steps: readonly BuildStep[],
  workstreams: readonly Workstream[],
): (workstream: Workstream) => boolean {
  const vocabulary = new Set(steps.flatMap(({ words }) => words.flatMap(({ inline }) => wordsOfName(inline.text))));
  const ownWords = ({ name, repo = '' }: Workstream): string[] => [...new Set(wordsOfName(`${name} ${repo}`))];
  const uses = new Map<string, number>();
  for (const word of workstreams.flatMap(ownWords)) uses.set(word, (uses.get(word) ?? 0) + 1);
  return (workstream) =>
    ownWords(workstream).some(
      (word) => word.length > 2 && !/^(?:the|and|for|with)$/.test(word) && uses.get(word) === 1 && vocabulary.has(word),
    );
}
