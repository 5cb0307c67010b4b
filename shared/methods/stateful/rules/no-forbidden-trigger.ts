import type { Rule } from '../../../core/types';
import { headingSpan } from '../../../core/sections';
import { triggersOf, type TriggerFact } from '../facts';
import { isStatement, perEntry, type Entry } from '../../../language/entries';
import { finishedSection, mention, passagesFor } from '../facts/mentions';
import { entriesFor, statefulSections } from '../facts/sections';
import { anyOf, opening } from '../../../language/words';
import { termSet, termsOf } from '../../../language/terms';
import { contains } from '../../../base/spans';
import { absence } from '../../../checks/structure/absence';

const NO_SIGNAL = opening(
  String.raw`none(?! of)|nothing|n/a|not applicable|there|we|you|developers?|implement\w+|care|be|avoid|try|use|keep|make sure|ensure|do not|don't|see`,
  String.raw`(?:any|every)thing|things?|(?:forbidden )?triggers?|(?:signals?|events?)(?:$| (?:is|are))`,
);
const HEDGE = anyOf(
  'unnecessar\\w+|needless\\w*|unwanted|unexpected\\w*|inappropriate\\w*|bad|too (?:often|many|much)|more often|take care|common sense|in particular|known|identified|so far',
);

const GENERALITIES =
  termSet(`none nothing n not applicable there no we you developers implementers care careful avoid try
  use keep make sure ensure do don t see anything everything things forbidden forbid triggers signals events else other
  listed list above allowed section should happen restart reset loops bootstrap reinitialize initialize re send cause
  yet here now needed needs take taken mind judgement good wrong time`);

const MAX_EVASION = 120;

function namesSignal({ verdict, signal, text }: TriggerFact): boolean {
  return (
    verdict === 'forbidden' &&
    signal !== undefined &&
    signal.terms.length > 0 &&
    !NO_SIGNAL.test(signal.text) &&
    !(HEDGE.test(text) && text.length < 80 && signal.terms.length < 2) &&
    !HEDGE.test(signal.text)
  );
}

/** Wording that bans something particular, in case no trigger could be read from it. */
const bansSomething = mention(
  anyOf(
    String.raw`status|telemetry|ack(?:s|nowledg\w+)?|mirror\w*|heartbeats?|derived|churn|echo\w*|cached`,
    String.raw`(?:not|never|don't|forbidden)(?: \S+){0,8} (?:on|when|because of|in response to|for an?|reason)(?! (?:it is )?(?:not )?(?:needed|necessary))`,
  ),
);

/** Says in so many words that it names nothing. Whatever else gave no trigger may still hold one. */
const read = perEntry(({ words: { text }, cells }) => {
  const isShort = cells.length === 0 && text.length < MAX_EVASION;
  const isParticular = !HEDGE.test(text) && termsOf(text).some((term) => !GENERALITIES.has(term));
  const opensVaguely = NO_SIGNAL.test(text);
  return {
    isEvasive: isShort && (HEDGE.test(text) || (opensVaguely && !isParticular)),
    isOpen: opensVaguely && isParticular,
  };
});

export const noForbiddenTrigger: Rule = {
  id: 'stateful/no-forbidden-trigger',
  severity: 'warning',
  kinds: ['stateful'],
  wording: true,
  summary: 'The plan names at least one signal that must not restart or reset anything.',
  why: 'Loops come from the signals that nobody thought to rule out. "None", "avoid needless restarts" and "anything not listed above" rule out nothing that a test could check. Start with whatever the owner reports back: status, telemetry and acknowledgements. A section that the rule cannot read gets advice.',
  example: {
    bad: '## Forbidden Triggers\n\nAvoid needless restarts.\n',
    good: '## Forbidden Triggers\n\n- A printer heartbeat must not reset the basket.\n',
  },
  *check(context) {
    const section = finishedSection(context, 'forbidden-triggers');
    if (!section) return;
    const sections = statefulSections(context, 'forbidden-triggers');
    const own = triggersOf(context).filter((trigger) => sections.some((outer) => contains(outer, trigger)));
    const isShared = statefulSections(context, 'allowed-triggers').includes(section);
    if (own.some(namesSignal) || (!isShared && bansSomething(passagesFor(context, 'forbidden-triggers')))) return;
    const statements = entriesFor(context, 'forbidden-triggers').filter(isStatement);
    if (!isShared && statements.some((entry) => read(entry).isOpen)) return;
    const isRead = (entry: Entry): boolean =>
      read(entry).isEvasive ||
      own.some(
        (trigger) => contains(entry.span, trigger) && (trigger.signal !== undefined || trigger.verdict === 'allowed'),
      );
    yield {
      span: headingSpan(section),
      ...absence(
        statements.every(isRead),
        'No signal is forbidden here. Name at least one, such as a status report, and the start-up or reset that it must not cause.',
      ),
    };
  },
};
