import { writtenPassages } from '../../../core/sections';
import type { PlanContext } from '../../../core/types';
import { cue } from '../../../document/points';
import { stancesOn } from '../../../language/denial';
import { anyOf } from '../../../language/words';
import { firstMention, type Mention } from './mentions';
import { notesOf } from './notes';

const ID = 'verification';
export const ISOLATED = String.raw`unit|offline|\w+-free|(?:no|without an?) (?:hardware|network|database)|fakes?|mock\w*|stub\w*|golden`;
const NAMES = {
  unit: stancesOn(anyOf(ISOLATED, String.raw`ci|suites?|specs|\w*tests?`)),
  loop: stancesOn(
    anyOf(
      String.raw`in[ -](?:the[ -])?loop|staging|prod(?:uction)?|real|live|end[ -]to[ -]end|e2e|integration|on[ -](?:device|site)|manual\w*|by hand|smoke|canary|pilot|bench|lab|rig|sandbox|physical|rehears\w+|drills?|soak|shadow\w*`,
    ),
  ),
  gate: stancesOn(
    anyOf(
      String.raw`cut[ -]?over|gat(?:es?|ed)|go[ /-]+no[ -]go|go-live|roll[ -]?(?:out|back)|switch\w*|flip\w*|promot\w+|enforc\w+`,
    ),
  ),
};
const precondition = cue(anyOf('before|until|unless|only (?:when|after|once|if)'));

export type CheckLevel = keyof typeof NAMES;
export const CHECK_LEVELS = Object.keys(NAMES) as CheckLevel[];

/** What the verification section says of a level of checking: the check, or else that there is none. */
export function checkOf(context: PlanContext, level: CheckLevel): Record<'given' | 'waived', Mention | undefined> {
  const all = writtenPassages(context, ID);
  const notes = notesOf(context, ID, level);
  const nil = notes.find(({ isNil }) => isNil);
  const passages = all.filter((passage) => passage !== nil?.passage);
  const given =
    notes.find(({ isNil }) => !isNil) ??
    firstMention(passages, NAMES[level].affirmed) ??
    (level === 'gate' ? firstMention(all, precondition) : undefined);
  return { given, waived: given ? undefined : (firstMention(all, NAMES[level].denied) ?? nil) };
}
