import { quote } from '../../../base/quote';
import type { PlanContext, Rule } from '../../../core/types';
import { cue } from '../../../document/points';
import { stancesOn } from '../../../language/denial';
import { anyOf } from '../../../language/words';
import { buildSequenceOf } from '../facts';
import { firstMention, wholeMention, type Mention } from '../facts/mentions';
import type { BuildStep } from '../facts/sequence';
import { sequenced } from './sample';

const breaking = stancesOn(
  anyOf(
    String.raw`irreversibl[ey]|destructive|(?<!(?:non|least|less)[ -])breaking(?! no)|(?:breaks|(?:cut|lock|shut)(?:s|t?ing) (?:off|out)) (?:all|every|current|existing|old)`,
    String.raw`(?<=^|[:—–] |\b(?:and|then) )(?:cut (?:\w+ ){0,4}over|(?:drop|delete|revoke|decommission) (?:the |all )?(?:old|legacy))`,
  ),
);
/** The step only tries the dangerous thing out, or says what it comes before. */
const prepares = cue(
  anyOf(
    String.raw`before|ahead|later|until|nothing|avoid\w*|additive|rehears\w+|dry|cop(?:y|ies)|spike|staging|bench|prepar\w+|unused|dead`,
  ),
);
const topRisk = cue(
  /(?:\b(?:top|biggest|main|number[ -]one|largest|greatest)|#1|\bno\. 1) (?:risk|unknown|assumption)|\brisk #1/i,
);
const triesOut = cue(anyOf('find out|validate|test|confirm|measure|check|try|verify|learn'));
const isSettled = cue(anyOf('already|again|earlier|was|by (?:now|then)|step \\d'));
const unordered = stancesOn(anyOf('big[ -]bang|(?:any|whatever|no particular) order|all at once'));

/** Where a step in the first half of the sequence says that it breaks things. */
export function earlyBreakOf(context: PlanContext): Mention | undefined {
  const ordered = buildSequenceOf(context).steps.filter(({ position }) => position !== undefined);
  const early = ordered.slice(0, ordered.length / 2).flatMap(({ words }) => words);
  const passage = early.find(({ inline }) => breaking.affirmed(inline) && !prepares(inline));
  return passage && wholeMention(passage);
}

export const riskyOrder: Rule = {
  id: 'ecosystem/risky-order',
  severity: 'warning',
  kinds: ['ecosystem'],
  wording: true,
  summary: 'The least breaking work comes first, and the top risk is tried early.',
  why: `What cannot be undone should rest on foundations that are in place, and a risk that is tried last can undo all the work before it.

Risk is not ranked from text. Reported only where the first step calls itself breaking or cuts over, where the last step is the first to try what it calls the top risk, or where the sequence says that it has no order.`,
  example: {
    bad: sequenced('WS2, a breaking change.', 'WS1, which is additive.'),
    good: sequenced('WS1, which is additive.', 'WS2, a breaking change.'),
  },
  *check(context) {
    const { steps, dependencies } = buildSequenceOf(context);
    const ordered = steps.filter(({ position }) => position !== undefined);
    const says = (step: BuildStep, find: typeof prepares): boolean => step.words.some(({ inline }) => find(inline));
    const [first, last] = [ordered[0], ordered.at(-1)];
    if (!first || !last) {
      const none =
        steps.length === 1 && dependencies.length === 0 && steps[0] && firstMention(steps[0].words, unordered.affirmed);
      if (none && !/\b(?:first|then|after|last)\b/i.test(steps[0]?.words[0]?.inline.prose ?? ''))
        yield { span: none, message: `${quote(none.text)} is no sequence. Order the work, the least breaking first.` };
      return;
    }
    const danger = first !== last && !says(first, prepares) && firstMention(first.words, breaking.affirmed);
    if (danger)
      yield {
        span: danger,
        message: 'The sequence opens with a step that breaks things. Put the work that breaks nothing before it.',
      };
    const isLate =
      ordered.length > 2 &&
      says(last, triesOut) &&
      !says(last, isSettled) &&
      !steps.some((step) => step !== last && says(step, topRisk));
    const risk = isLate && firstMention(last.words, topRisk);
    if (risk)
      yield {
        span: risk,
        message: 'The top risk is not tried until the last step. Try it early, before work is built on it.',
      };
  },
};
