import { contains } from '../../../base/spans';
import { absence } from '../../../checks/structure/absence';
import { headingSpan } from '../../../core/sections';
import type { Rule } from '../../../core/types';
import { cue } from '../../../document/points';
import { inEnglish } from '../../../language/english';
import { uncommonTerms } from '../../../language/statements';
import { termsOf } from '../../../language/terms';
import { buildSequenceOf, workstreamsOf, type Workstream } from '../facts';
import { firstMention, isUnfinished, planWideSections } from '../facts/mentions';
import { sequenced } from './sample';
import { called, unplacedOf } from './written';

const theRest = cue(
  /\b(?:everything else|(?:remaining|other) (?:work ?streams|tracks)|the rest(?! of (?!the work)))\b/i,
);
const theRoadmap = cue(/\b(?:road ?map|downstream|consumers)\b/i);

export const forgottenWorkstream: Rule = {
  id: 'ecosystem/forgotten-workstream',
  severity: 'warning',
  kinds: ['ecosystem'],
  summary: 'Every workstream has a place in the build sequence.',
  why: `A workstream that the sequence leaves out is approved and then never built.

A step may name it by id, by name or by repository, and "the roadmap phases" or "the rest" covers several. A sequence that is written in terms of capabilities, not workstreams, gets \`ecosystem/unread-section\`. This is advice where a step that names no workstream uses words that only the missing one does, or, in a sequence without ids, words from the plan's other sections.`,
  example: {
    bad: sequenced('WS1.'),
    good: sequenced('WS1.', 'WS2 depends on WS1.'),
  },
  *check(context) {
    const [section] = planWideSections(context, 'build-sequence');
    const workstreams = workstreamsOf(context);
    const { steps, usesIds } = buildSequenceOf(context);
    const unplaced = unplacedOf(context);
    if (!section || unplaced.length === 0 || unplaced.length * 2 > workstreams.length) return;
    if (isUnfinished(context, section) || steps.some(({ words }) => firstMention(words, theRest))) return;

    const loose = steps.filter(({ builds, position }) => builds.length === 0 || position === undefined);
    const said = new Set(loose.flatMap(({ words }) => words.flatMap(({ inline }) => termsOf(inline.text))));
    const unnamed = loose.filter(({ builds }) => builds.length === 0).flatMap(({ words }) => words);
    const alluded = new Set(unnamed.flatMap(({ inline }) => termsOf(inline.text)));
    const isNamed = usesOwnTerm(workstreams, withShortForms(said), ({ name, repo = '' }) => termsOf(`${name} ${repo}`));
    const mayBeMeant = usesOwnTerm(workstreams, alluded, ({ passages }) =>
      passages.flatMap(({ inline }) => uncommonTerms(inline.text)),
    );
    // Without ids, a step that speaks of something from elsewhere in the plan may mean the workstream by its role.
    const elsewhere = context.plan.passages.filter(
      (passage) => !contains(section, passage) && !workstreams.some((each) => contains(each, passage)),
    );
    const mayUseRole =
      !usesIds && elsewhere.some(({ inline }) => uncommonTerms(inline.text).some((term) => alluded.has(term)));
    const coversRoadmap = loose.some((step) => step.words.some(({ inline }) => theRoadmap(inline)));
    for (const workstream of unplaced) {
      if (isNamed(workstream) || (coversRoadmap && workstream.depth === 'roadmap')) continue;
      yield {
        span: headingSpan(section),
        ...absence(
          !mayBeMeant(workstream) && !mayUseRole && (unnamed.length === 0 || inEnglish(context)),
          `The build sequence leaves out ${called(workstream)}. Give it a step, or say that it is not scheduled.`,
        ),
        related: [{ span: workstream.label, message: 'The workstream is described here.' }],
      };
    }
  },
};

/** Repositories are named in short: "protocol" speaks of `wire-proto`, and "authentication" of `auth-api`. */
function withShortForms(terms: ReadonlySet<string>): Set<string> {
  return new Set([...terms].flatMap((term) => [term, term.slice(0, 4), term.slice(0, 5), term.slice(0, 6)]));
}

/** Tells whether a term was said that only one workstream has. */
function usesOwnTerm(
  workstreams: readonly Workstream[],
  said: ReadonlySet<string>,
  termsIn: (workstream: Workstream) => readonly string[],
): (workstream: Workstream) => boolean {
  const users = new Map<string, number | undefined>();
  for (const each of workstreams)
    for (const term of termsIn(each))
      users.set(term, users.has(term) && users.get(term) !== each.start ? undefined : each.start);
  const meant = new Set([...said].map((term) => users.get(term)));
  return ({ start }) => meant.has(start);
}
