import type { PlanContext, Rule } from '../../../core/types';
import { perContext } from '../../../core/per-context';
import { ownershipOf, triggersOf, type Phrase } from '../facts';
import { restarts } from '../facts/actions';
import { contradictionsOf, isFeedbackSignal } from '../facts/contradictions';
import { termSet } from '../../../language/terms';
import { quote } from '../../../base/quote';

/** Clearing a timer or a "pending" mark on an acknowledgement restarts nothing. */
const BOOKKEEPING =
  /\b(?:clear\w*|timers?|timeouts?|watchdog|counters?|back-?off|complet\w+|finish\w*|end|mark\w*|confirm\w*|record\w*|inputs?)\b/i;
const RESETTING = termSet('reset wipe tear down teardown recreate rebuild remount reload cause trigger re');
const SHARED = termSet('session connection transport link socket channel stream state store everything');

const ownedTerms = perContext(
  (context) => new Set(ownershipOf(context).flatMap(({ owner, domain }) => [...owner.terms, ...(domain?.terms ?? [])])),
);

/** Whether a reset reaches the link, a party or its state, and not some detail such as a delay. */
function resetsState(context: PlanContext, { terms }: Phrase): boolean {
  const object = terms.filter((term) => !RESETTING.has(term));
  return object.length < 2 || object.some((term) => SHARED.has(term) || ownedTerms(context).has(term));
}

const plan = (action: string): string => `## Allowed Triggers\n\n- Mirrored status updates may ${action}.\n`;

export const feedbackTrigger: Rule = {
  id: 'stateful/feedback-trigger',
  severity: 'warning',
  kinds: ['stateful'],
  wording: true,
  summary: 'Status, telemetry and acknowledgements are not allowed to start or reset anything.',
  why: 'A start-up makes the owner report, so a report that causes a start-up closes a loop. The rule stays silent where the trigger is narrowed to one particular report or has a condition.',
  example: { bad: plan('send bootstrap'), good: plan('refresh the cache') },
  *check(context) {
    const reported = new Set(contradictionsOf(context).map(({ allowed }) => allowed.start));
    for (const trigger of triggersOf(context)) {
      const { verdict, kind, signal, action, condition, start } = trigger;
      if (verdict !== 'allowed' || !restarts(kind) || !signal || !action || condition || reported.has(start)) continue;
      if (!isFeedbackSignal(context, trigger) || BOOKKEEPING.test(action.text)) continue;
      if (kind === 'reset' && !resetsState(context, action)) continue;
      reported.add(start);
      yield {
        span: trigger,
        message: `${quote(signal.text)} comes back from the owner, so letting it cause ${quote(action.text)} makes a loop. Forbid it, and start up on entering the mode instead.`,
      };
    }
  },
};
