import { quote } from '../../../base/quote';
import type { PlanContext, Rule } from '../../../core/types';
import { termSet } from '../../../language/terms';
import { anyOf } from '../../../language/words';
import { triggersOf, type Phrase } from '../facts';
import { restarts } from '../facts/actions';
import { contradictionsOf } from '../facts/contradictions';
import { isFeedback, partyTerms, stateTerms } from '../facts/names';
import { unlessNoted } from '../facts/sections';
import { sureness } from './support';

/** Noting that a start-up is over restarts nothing. */
const BOOKKEEPING = anyOf(
  String.raw`clear\w*|complet\w+|finish\w*|end|mark\w*|confirm\w*|record\w*|inputs?|timers?|timeouts?`,
);

const SHARED = termSet('session connection transport link socket channel stream state store everything');

/** Whether a reset reaches the link, a party or its state, and not some detail such as a delay. */
const resetsState = (context: PlanContext, { terms }: Phrase): boolean =>
  terms.length < 3 ||
  terms.some((term) => SHARED.has(term) || partyTerms(context).has(term) || stateTerms(context).has(term));
const plan = (action: string): string => `## Allowed Triggers\n\n- Mirrored status updates may ${action}.\n`;

export const feedbackTrigger: Rule = {
  id: 'stateful/feedback-trigger',
  severity: 'warning',
  kinds: ['stateful'],
  wording: unlessNoted('allowed-triggers'),
  summary: 'Status, telemetry and acknowledgements are not allowed to start or reset anything.',
  why: 'A start-up makes the owner report, so a report that causes a start-up closes a loop. The rule stays silent where the trigger is narrowed to one particular report or has a condition.',
  example: { bad: plan('send bootstrap'), good: plan('refresh the cache') },
  *check(context) {
    const reported = new Set(contradictionsOf(context).map(({ allowed }) => allowed.start));
    for (const trigger of triggersOf(context)) {
      const { verdict, kind, signal, action, condition, start } = trigger;
      if (verdict !== 'allowed' || !restarts(kind) || !signal || !action || condition || reported.has(start)) continue;
      if (!isFeedback(signal.terms, partyTerms(context)) || BOOKKEEPING.test(action.text)) continue;
      if (kind === 'reset' && !resetsState(context, action)) continue;
      reported.add(start);
      yield {
        span: trigger,
        ...sureness(trigger),
        message: `${quote(signal.text)} comes back from the owner, so letting it cause ${quote(action.text)} makes a loop. Forbid it, and start up on entering the mode instead.`,
      };
    }
  },
};
