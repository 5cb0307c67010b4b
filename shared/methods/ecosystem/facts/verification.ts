import { perContext } from '../../../core/per-context';
import { writtenPassages } from '../../../core/sections';
import type { PlanContext } from '../../../core/types';
import { cue } from '../../../document/points';
import { anyOf } from '../../../language/words';
import { firstMention } from './mentions';
import { answersOf } from './notes';
import type { Mention } from './types';

const CUES = {
  unit: cue(
    anyOf(
      String.raw`unit|offline|\w+-free|(?:no|without an?) (?:hardware|network|database)|fakes?|mock\w*|ci|suites?|specs|golden|\w*tests?`,
    ),
    'text',
  ),
  loop: cue(
    anyOf(
      String.raw`in[ -](?:the[ -])?loop|staging|prod(?:uction)?|real|live|end[ -]to[ -]end|e2e|integration|on[ -](?:device|site)|manual\w*|by hand|smoke|canary|pilot|bench|lab|rig|sandbox|physical|rehears\w+|drill|soak|shadow\w*`,
    ),
  ),
  gate: cue(
    anyOf(
      String.raw`cut[ -]?over|gat(?:es?|ed)|go[ /-]+no[ -]go|go-live|before|until|only (?:when|after|once|if)|roll[ -]?(?:out|back)|switch\w*|flip\w*|promot\w+|enforc\w+`,
    ),
  ),
};

export type CheckLevel = keyof typeof CUES;
export const CHECK_LEVELS = Object.keys(CUES) as CheckLevel[];

/** Where the verification section speaks of each level of checking. */
export const checksOf: (context: PlanContext) => Partial<Record<CheckLevel, Mention>> = perContext((context) => {
  const passages = writtenPassages(context, 'verification');
  const find = (level: CheckLevel): Mention | undefined =>
    answersOf(context, 'verification', level)[0] ?? firstMention(passages, CUES[level]);
  return Object.fromEntries(CHECK_LEVELS.map((level) => [level, find(level)]));
});
