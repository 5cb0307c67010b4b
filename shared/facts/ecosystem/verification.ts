import type { PlanContext } from '../../engine/types';
import { passagesUnder } from '../../plan/headings';
import { isUnwritten } from '../../plan/placeholders';
import { anyOf, cue } from '../points';
import { writtenSections } from '../sections';

export type CheckLevel = 'unit' | 'in-the-loop' | 'cutover';

const CUES = [
  [
    'unit',
    cue(
      anyOf(
        String.raw`unit|offline|hermetic|(?:hardware|io|network)-free|without (?:\w+ ){0,2}(?:hardware|network)|no (?:hardware|network)|fakes?|mock\w*|ci|suites?|\w*tests?|automated`,
      ),
      'text',
    ),
  ],
  [
    'in-the-loop',
    cue(
      anyOf(
        String.raw`in[ -]the[ -]loop|staging|(?:pre-?)?prod(?:uction)?|real|live|end[ -]to[ -]end|e2e|integration|on[ -](?:device|site|the \w+)|manual\w*|by hand|smoke|canary|pilot|bench|rig|field|sandbox|running|deployed|physical|rehears\w+|drill|soak|runtime`,
      ),
      'text',
    ),
  ],
  [
    'cutover',
    cue(
      anyOf(
        String.raw`cut[ -]?over|gat(?:es?|ed|ing)|go[ /-]+no[ -]go|go-live|before|until|only (?:when|after|once|if)|roll[ -]?(?:out|back)|switch\w*|flip\w*|promot\w+|sign-?off|release|enforc\w+`,
      ),
      'text',
    ),
  ],
] as const;

/** The levels of checking of which the verification section says nothing. Empty while it is absent or unfinished. */
export function levelsLeftOut(context: PlanContext): CheckLevel[] {
  const passages = writtenSections(context, 'verification').flatMap((section) => passagesUnder(context.plan, section));
  if (passages.length === 0 || passages.some(({ inline }) => inline.text.includes('[TODO: '))) return [];
  const written = passages.filter(({ inline }) => !isUnwritten(inline));
  return CUES.filter(([, find]) => !written.some(({ inline }) => find(inline))).map(([level]) => level);
}
