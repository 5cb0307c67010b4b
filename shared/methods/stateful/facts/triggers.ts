import type { PlanContext } from '../../../core/types';
import { flatMap } from '../../../document/lists';
import type { Section } from '../../../document/model';
import { perContext } from '../../../core/per-context';
import { factIn, isStatement, perEntry, phraseIn, type Draft, type Entry } from '../../../language/entries';
import { entriesIn, statefulSections } from './sections';
import { isUnderAction, triggersIn } from './trigger-text';
import type { Trigger, TriggerFact } from './types';
import type { Words } from '../../../language/words';

type Reader = (entry: Entry) => readonly Draft<Trigger<Words>>[];

const readAllowed: Reader = perEntry((content) => triggersIn(content, 'allowed'));
const readByAction: Reader = perEntry((content) => triggersIn(content, 'allowed', true));
const readForbidden: Reader = perEntry((content) => triggersIn(content, 'forbidden'));
const readStated: Reader = perEntry((content) => triggersIn(content, undefined));

function triggersUnder(context: PlanContext, section: Section, read: Reader): TriggerFact[] {
  const triggers: TriggerFact[] = [];
  for (const entry of entriesIn(context, section)) {
    if (entry.introduces) continue;
    for (const { statement, verdict, signal, source, action, kind, condition } of read(entry)) {
      const { start, end, text } = factIn(entry, statement);
      triggers.push({
        start,
        end,
        text,
        verdict,
        signal: signal && phraseIn(entry, signal),
        source: source && phraseIn(entry, source),
        action: action && phraseIn(entry, action),
        kind,
        condition: condition && phraseIn(entry, condition),
      });
    }
  }
  return triggers;
}

const headOf = perEntry((content) => ({ isAction: isUnderAction(content) }));

/** Whether a list is ordered by action, with the signals after each. */
function goesByAction(context: PlanContext, section: Section): boolean {
  const entries = entriesIn(context, section).filter(isStatement);
  const count = entries.filter((entry) => headOf(entry).isAction).length;
  return count >= 2 && count * 3 > entries.length;
}

/** What the two trigger sections allow and forbid, in document order. */
export const triggersOf: (context: PlanContext) => readonly TriggerFact[] = perContext((context) => {
  const allowed = statefulSections(context, 'allowed-triggers');
  const forbidden = statefulSections(context, 'forbidden-triggers').filter((section) => !allowed.includes(section));
  return [
    ...flatMap(allowed, (section) =>
      triggersUnder(context, section, goesByAction(context, section) ? readByAction : readAllowed),
    ),
    ...flatMap(forbidden, (section) => triggersUnder(context, section, readForbidden)),
  ].sort((a, b) => a.start - b.start);
});

/** What the cache section and the invariants say does or does not cause an action. */
export const impliedTriggersOf: (context: PlanContext) => readonly TriggerFact[] = perContext((context) => {
  const ids = ['cache-reconnect', 'positive-invariants', 'negative-invariants'];
  const sections = new Set(ids.flatMap((id) => statefulSections(context, id)));
  return flatMap([...sections], (section) => triggersUnder(context, section, readStated));
});
