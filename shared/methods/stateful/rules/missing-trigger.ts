import type { PlanContext, Rule } from '../../../core/types';
import { headingSpan } from '../../../core/sections';
import { triggersOf } from '../facts';
import { BOOTSTRAP, RECONNECT, RECOVERY, REPLAY, SEND } from '../facts/actions';
import { isStatement } from '../../../language/entries';
import { affirmation, finishedSection, mention, passagesFor } from '../facts/mentions';
import { entriesFor } from '../facts/sections';
import { anyOf } from '../../../language/words';
import { within } from '../../../base/spans';
import { absence } from '../../../checks/structure/absence';
import { listed } from '../../../base/quote';

const NOT_A_REPLAY = String.raw`(?<!(?:cached|stored|saved|last|latest) )`;
/**
 * `used` finds the action in the rest of the plan, and `covered` finds anything like it among the allowed triggers. An
 * action that is required has an `occasion`: the wording of a signal on which it would be sent.
 */
const ACTIONS = [
  {
    name: 'start-up',
    occasion: /^/,
    used: affirmation(anyOf('bootstrap')),
    covered: mention(
      anyOf(
        `${NOT_A_REPLAY}${BOOTSTRAP.source}`,
        String.raw`enter\w*|entry|launch\w*|boots?|mount\w*|first|opening|joining`,
      ),
    ),
  },
  {
    name: 'a replay on reconnect',
    occasion: anyOf('socket|link|stream|channel|port|hello|ready|wak\\w+'),
    used: affirmation(anyOf('replay(?:s|ed|ing)?')),
    covered: mention(
      anyOf(
        REPLAY.source,
        `${RECONNECT.source}(?! (?:cache|payload))`,
        String.raw`re-?sen\w+|again|connect\w*|flush\w*|re-?sync\w*|sends? the (?:cached|stored|saved|latest|last)`,
      ),
    ),
  },
  {
    name: 'a cache refresh',
    used: affirmation(anyOf('cache[sd]?')),
    covered: mention(anyOf(String.raw`cache|refresh\w*|overwrit\w+|stor\w+|sav\w+|updat\w+`)),
  },
  {
    name: 'a command',
    used: affirmation(anyOf('commands?')),
    covered: mention(anyOf(SEND.source, String.raw`command\w*|press\w*|click\w*|tap\w*|request\w*|user|operator`)),
  },
  {
    name: 'recovery',
    used: affirmation(anyOf('recovery|repaints?')),
    covered: mention(anyOf(RECOVERY.source, String.raw`crash\w*|loss|lost|fail\w*|rebuil\w+`)),
  },
];

/** How many statements of the section allow an action of no known kind. Each might be a missing one. */
function unreadCount(context: PlanContext): number {
  const placed = triggersOf(context).filter(({ kind, verdict }) => kind !== 'other' || verdict === 'forbidden');
  const unplaced = triggersOf(context).filter(({ kind, verdict }) => kind === 'other' && verdict === 'allowed');
  const starts = new Set(placed.map(({ start }) => start));
  const doubtful = unplaced.filter(({ start }) => !starts.has(start));
  return entriesFor(context, 'allowed-triggers')
    .filter(isStatement)
    .reduce((sum, { span }) => sum + (within(doubtful, span).length || Number(within(placed, span).length === 0)), 0);
}

/** A message that goes by its own name, and is not called a command, may be the bootstrap or the replay. */
function sendsByName(context: PlanContext, occasion: RegExp): boolean {
  return triggersOf(context).some(
    ({ verdict, kind, text, action }) =>
      verdict === 'allowed' && kind === 'send' && occasion.test(text) && !/command/i.test(`${text} ${action?.text}`),
  );
}

const plan = (more: string): string =>
  `## Allowed Triggers\n\n- The cashier signing in may send bootstrap.\n${more}\n## Cache and Reconnect\n\n- Replay: the link replays the basket.\n`;

export const missingTrigger: Rule = {
  id: 'stateful/missing-trigger',
  severity: 'warning',
  kinds: ['stateful'],
  wording: true,
  summary: 'Each action that the plan relies on has an allowed trigger.',
  why: 'An action without a listed trigger gets wired to whatever is at hand. If the ownership model or the cache section speaks of a bootstrap or a replay, the allowed triggers must say what causes it. For a cache refresh, a command or recovery this is advice. An action that the rule cannot place may be the missing one, so it gives advice where there are too few such actions and is silent where there are enough.',
  example: { bad: plan(''), good: plan('- A reconnect of the link may replay the basket.\n') },
  *check(context) {
    const section = finishedSection(context, 'allowed-triggers');
    if (!section) return;
    const allowed = passagesFor(context, 'allowed-triggers');
    const elsewhere = passagesFor(context, 'ownership', 'cache-reconnect');
    const uncovered = ACTIONS.filter(({ used, covered }) => !covered(allowed) && used(elsewhere));
    const unread = uncovered.length > 0 ? unreadCount(context) : 0;
    if (uncovered.length <= unread) return;
    yield {
      span: headingSpan(section),
      ...absence(
        unread === 0 && uncovered.some(({ occasion }) => occasion && !sendsByName(context, occasion)),
        `The plan relies on ${listed(uncovered.map(({ name }) => name))}, but allows no trigger for that. Name the signal and its source.`,
      ),
    };
  },
};
