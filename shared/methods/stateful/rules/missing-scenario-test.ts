import type { PlanContext, Rule } from '../../../core/types';
import type { Span } from '../../../document/model';
import { anyOf } from '../../../language/words';
import type { TestKind } from '../facts';
import { handover } from '../facts/writers';
import { affirmation, missingTest, passagesFor } from './support';

interface Scenario {
  readonly kind: TestKind;
  readonly message: string;
  /** The place in the plan that makes the test relevant. */
  reason(context: PlanContext): Span | undefined;
}

const replays = affirmation(anyOf(String.raw`replay(?:s|ed|ing)?|re-?sen(?:ds|t)`));
const fencesSessions = affirmation(
  anyOf(
    String.raw`(?:stale|old(?:er)?|previous|earlier|expired|superseded) (?:session|epoch|generation|\w+ id)s?|session[- ]?(?:id|token|epoch)s?`,
  ),
);
const mentionsMode = affirmation(anyOf('modes?'));
const DESIGN = [
  'allowed-triggers',
  'forbidden-triggers',
  'cache-reconnect',
  'key-changes',
  'positive-invariants',
  'negative-invariants',
];

const SCENARIOS: readonly Scenario[] = [
  {
    kind: 'reconnect',
    message:
      'The plan replays on reconnect, but no test reconnects. Add one that drops the link and checks what is replayed.',
    reason: (context) => replays(passagesFor(context, 'cache-reconnect', 'allowed-triggers')),
  },
  {
    kind: 'stale-session',
    message:
      'The plan tells sessions apart, but no test uses a stale one. Add one in which a message from an old session is rejected.',
    reason: (context) => fencesSessions(passagesFor(context, ...DESIGN)),
  },
  {
    kind: 'mode-transition',
    message:
      'Ownership changes by mode, but no test changes the mode. Add one that switches and checks who writes afterwards.',
    reason: (context) => {
      const claim = handover(context);
      // "In rehearsal" is a mode if the scope speaks of modes, but "while the lease is held" is none.
      const places = /^in /i.test(claim?.mode?.text ?? '') ? ['ownership', 'summary', 'goal-scope'] : ['ownership'];
      return claim && mentionsMode(passagesFor(context, ...places)) ? claim.mode : undefined;
    },
  },
];

const PLAN =
  '## Cache and Reconnect\n\n- The link replays the basket on reconnect.\n\n## Test Plan\n\n- Smoke: sell one item at a real till.\n';

export const missingScenarioTest: Rule = {
  id: 'stateful/missing-scenario-test',
  severity: 'warning',
  kinds: ['stateful'],
  wording: true,
  summary: 'Reconnects, stale sessions and mode changes are tested where the plan has them.',
  why: "These paths run rarely, so their faults reach users first. A reconnect test is asked for when the plan replays, a stale-session test when it tells sessions apart, and a mode test when ownership changes by mode. A test may name its scenario in the plan's own terms, such as the signal of the replay or the name of the mode. The rule is silent where a test that it cannot place might be the one.",
  example: { bad: PLAN, good: `${PLAN}- Reconnect: the basket arrives once.\n` },
  check: (context) =>
    SCENARIOS.flatMap(({ kind, message, reason }) =>
      missingTest(context, kind, message).flatMap((lack) => {
        const span = reason(context);
        return span ? { ...lack, related: [{ span, message: 'This calls for the test' }] } : [];
      }),
    ),
};
