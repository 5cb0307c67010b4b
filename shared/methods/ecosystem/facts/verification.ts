import type { PlanContext } from '../../../core/types';
import { passagesUnder } from '../../../document/headings';
import { perInline } from '../../../document/inline';
import type { Inline } from '../../../document/model';
import { isUnwritten } from '../../../document/placeholders';
import { anyOf, clausesOf, cue } from '../../../document/points';
import { writtenSections } from '../../../core/sections';

export type CheckLevel = 'unit' | 'in-the-loop' | 'cutover';

const LEVELS = [
  [
    'unit',
    anyOf(
      String.raw`unit|offline|hermetic|(?:hardware|io|network)-free|without (?:\w+ ){0,2}(?:hardware|network)|no (?:hardware|network)|fakes?|mock\w*|ci|suites?|golden|vectors|\w*tests?|automated`,
    ),
  ],
  [
    'in-the-loop',
    anyOf(
      String.raw`in[ -]the[ -]loop|staging|(?:pre-?)?prod(?:uction)?|real|live|end[ -]to[ -]end|e2e|integration|on[ -](?:device|site|the \w+)|manual\w*|by hand|smoke|canary|pilot|bench|lab|rig|field|sandbox|running|deployed|physical|rehears\w+|drill|soak|runtime|shadow\w*|(?:dual|parallel)[ -]run\w*|dogfood\w*|beta|uat`,
    ),
  ],
  [
    'cutover',
    anyOf(
      String.raw`cut[ -]?over|gat(?:es?|ed|ing)|go[ /-]+no[ -]go|go-live|before|until|only (?:when|after|once|if)|roll[ -]?(?:out|back)|switch\w*|flip\w*|promot\w+|sign-?off|release|enforc\w+`,
    ),
  ],
] as const;
const CUES = LEVELS.map(([level, pattern]) => [level, cue(pattern, 'text')] as const);

/** Whether a statement is about none of the known levels, so that it might be about any. */
export const namesUnknownCheck: (inline: Inline) => boolean = perInline((inline) =>
  clausesOf(inline).some(({ from, to }) => {
    const text = inline.text.slice(from, to);
    return text.split(' ', 7).length > 6 && !LEVELS.some(([, pattern]) => pattern.test(text));
  }),
);

/** The levels of checking of which the verification section says nothing. Empty while it is absent or unfinished. */
export function levelsLeftOut(context: PlanContext): CheckLevel[] {
  const passages = writtenSections(context, 'verification').flatMap((section) => passagesUnder(context.plan, section));
  if (passages.length === 0 || passages.some(({ inline }) => inline.text.includes('[TODO: '))) return [];
  const written = passages.filter(({ inline }) => !isUnwritten(inline));
  const missing = CUES.filter(([, find]) => !written.some(({ inline }) => find(inline))).map(([level]) => level);
  // Of three or more checks, those in words of the author's own are most likely the levels that seem to be missing.
  const checks = missing.length > 0 ? written.flatMap(({ inline }) => checksIn(inline)) : [];
  const unknown = checks.filter((isKnown) => !isKnown).length;
  return checks.length > 2 && unknown >= missing.length && missing.length < LEVELS.length ? [] : missing;
}

/** For each check that a passage lists, whether it is of a known level. */
const checksIn = perInline(({ text }) =>
  text.split(/[.;] | → /, 50).map((check) => LEVELS.some(([, pattern]) => pattern.test(check))),
);
