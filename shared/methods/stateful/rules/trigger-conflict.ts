import { quote } from '../../../base/quote';
import type { Rule } from '../../../core/types';
import { triggersOf } from '../facts';
import { contradictionsOf, loopsExpected } from '../facts/contradictions';
import { unlessNoted } from '../facts/sections';
import { sureness } from './support';

const plan = (action: string): string =>
  `## Allowed Triggers\n\n- A printer heartbeat may ${action}.\n\n## Forbidden Triggers\n\n- Printer heartbeats must not reset the basket.\n`;

export const triggerConflict: Rule = {
  id: 'stateful/trigger-conflict',
  severity: 'error',
  kinds: ['stateful'],
  wording: unlessNoted('allowed-triggers', 'forbidden-triggers'),
  summary: 'No signal is both allowed and forbidden to cause one action.',
  why: 'Whoever implements the plan would have to choose which line to believe. The invariants, the cache section and the key changes count too: neither a trigger nor a change may do what a ban or a negative invariant rules out, and no test may expect a forbidden start-up. One signal may be allowed for one action and forbidden for another, and a ban that names an exception or a limit is no contradiction.',
  example: { bad: plan('reset the basket'), good: plan('refresh the cache') },
  *check(context) {
    const listed = new Set(triggersOf(context));
    for (const { allowed, forbidden } of contradictionsOf(context)) {
      yield {
        span: allowed,
        severity: listed.has(allowed) ? 'error' : 'warning',
        ...sureness(allowed, forbidden),
        message: `${quote(allowed.signal?.text ?? '')} is both allowed and forbidden to cause ${quote(allowed.action?.text ?? '')}. Remove one of the two statements, or say what tells the cases apart.`,
        related: [{ span: forbidden, message: 'Forbidden here' }],
      };
    }
    for (const { test, ban } of loopsExpected(context).filter(({ isSure }) => isSure))
      yield {
        span: test,
        severity: 'warning',
        message: `This test expects a start-up from ${quote(ban.signal?.text ?? '')}, which the plan forbids. Assert that none follows.`,
        related: [{ span: ban, message: 'Forbidden here' }],
      };
  },
};
