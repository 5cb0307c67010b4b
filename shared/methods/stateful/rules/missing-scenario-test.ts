import type { PlanContext, Problem, Rule } from '../../../core/types';
import type { TestKind } from '../facts';
import { affirmation, passagesFor } from '../facts/mentions';
import { anyOf } from '../../../language/words';
import { handover } from '../facts/writers';
import type { Span } from '../../../document/model';
import { missingTest, unplacedCount } from './test-kinds';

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
const isVisible = affirmation(
  anyOf(String.raw`screens?|displays?|UI|windows?|views?|users?|flicker\w*|visibl[ey]|sees?`),
);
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
  why: 'These paths run rarely, so their faults reach users first. A reconnect test is asked for when the plan replays, a stale-session test when it tells sessions apart, and a mode test when ownership changes by mode. A test that the rule cannot place may be any of them, so the rule gives advice where there are too few such tests and is silent where there are enough. A smoke test is advice, for a change that users can see.',
  example: { bad: PLAN, good: `${PLAN}- Reconnect: the basket arrives once.\n` },
  *check(context) {
    const lacks = SCENARIOS.flatMap(({ kind, message, reason }): Problem[] => {
      const lack = missingTest(context, kind, message);
      const cause = lack && reason(context);
      return lack && cause ? [{ ...lack, related: [{ span: cause, message: 'This calls for the test' }] }] : [];
    });
    // With a test that could not be placed for each that seems missing, they are most likely all there.
    if (lacks.length > unplacedCount(context)) yield* lacks;
    const message =
      'No test looks at the running system. If users can see this change, add a smoke test in the affected mode.';
    const lack = missingTest(context, 'smoke', message);
    if (lack?.severity === 'warning' && isVisible(passagesFor(context, 'summary', 'goal-scope')))
      yield { span: lack.span, severity: 'info', message };
  },
};
