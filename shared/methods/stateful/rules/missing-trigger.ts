import { listed } from '../../../base/quote';
import { headingSpan } from '../../../core/sections';
import type { Rule } from '../../../core/types';
import { anyOf } from '../../../language/words';
import { triggersOf, type TriggerFact } from '../facts';
import { unlessNoted } from '../facts/sections';
import { affirmation, finishedSection, isReadAs, passagesFor } from './support';

/** `used` finds the action in the rest of the plan, and `signs` anything like it among the allowed triggers. */
const ACTIONS = [
  {
    kind: 'bootstrap',
    name: 'start-up',
    used: affirmation(anyOf('bootstrap')),
    signs: anyOf(String.raw`enter\w*|entry|launch\w*|boots?|mount\w*|first|opening|joining`),
  },
  {
    kind: 'replay',
    name: 'a replay on reconnect',
    used: affirmation(anyOf('replay(?:s|ed|ing)?')),
    signs: anyOf(
      String.raw`re-?(?:connect|open|sen|sync)\w*(?! (?:cache|payload))|again|connect\w*|flush\w*|socket|link|hello`,
    ),
  },
];
const plan = (more: string): string =>
  `## Allowed Triggers\n\n- The cashier signing in may send bootstrap.\n${more}\n## Cache and Reconnect\n\n- Replay: the link replays the basket.\n`;

export const missingTrigger: Rule = {
  id: 'stateful/missing-trigger',
  severity: 'warning',
  kinds: ['stateful'],
  wording: unlessNoted('allowed-triggers'),
  summary: 'Each action that the plan relies on has an allowed trigger.',
  why: 'An action without a listed trigger gets wired to whatever is at hand. If the ownership model or the cache section speaks of a bootstrap or a replay, the allowed triggers must say what causes it. The rule speaks only where it has placed every trigger, since any other may be the missing one.',
  example: { bad: plan(''), good: plan('- A reconnect of the link may replay the basket.\n') },
  *check(context) {
    const section = finishedSection(context, 'allowed-triggers');
    if (!section) return;
    const triggers = triggersOf(context);
    const allowed = triggers.filter(({ verdict }) => verdict === 'allowed');
    const elsewhere = passagesFor(context, 'ownership', 'cache-reconnect');
    const lacking = ACTIONS.filter(({ kind, used, signs }) => {
      // A message that goes by its own name, and is not called a command, may be the bootstrap.
      const mayBeIt = (each: TriggerFact): boolean =>
        each.kind === kind ||
        each.kind === 'other' ||
        (signs.test(each.text) && each.kind !== 'replay') ||
        (kind === 'bootstrap' && /^(?:reset|send)$/.test(each.kind) && !/command/i.test(each.text + each.action?.text));
      return !allowed.some(mayBeIt) && used(elsewhere);
    });
    if (lacking.length === 0 || !isReadAs(context, 'allowed-triggers', triggers)) return;
    yield {
      span: headingSpan(section),
      message: `The plan relies on ${listed(lacking.map(({ name }) => name))}, but allows no trigger for that. Name the signal and its source.`,
    };
  },
};
