import { quote } from '../../../base/quote';
import type { Rule } from '../../../core/types';
import { termSet } from '../../../language/terms';
import { anyOf, opening } from '../../../language/words';
import { triggersOf, type TriggerFact } from '../facts';
import { EVENT_WORDS, partyTerms } from '../facts/names';
import { unlessNoted } from '../facts/sections';
import { oncePerStatement, sureness } from './support';

/** A signal that is made of these and of parties' names alone is none. */
const VAGUE =
  termSet(`when whenever if where deemed thought considered seems needed necessary required appropriate useful
  convenient makes sense relevant time now something anything things sometimes right happens want like see fit choose they we
  various certain some other important significant suitable whatever changes events conditions triggers app client system`);
const OPEN_ENDED = anyOf(
  String.raw`needed|needs|necessary|required|appropriate|useful|convenient|makes sense|relevant|(?:some|any)thing|things|sometimes|whatever|various|certain|some|suitable`,
);
const MAY_BE_DONE = /^(?:\S+ ){1,3}(?:may|can) be \S+$/i;
const REFERS_BACK = opening('that|this|those|these|such|its|their');
const NO_SOURCE = /^(?:|any(?:where|one|thing| source)?|various|unknown|tb[dc]|somewhere)$/i;

function faultOf(trigger: TriggerFact, parties: ReadonlySet<string>): string | undefined {
  const { signal, source, action, kind, condition, text } = trigger;
  if (!action) return undefined;
  const terms = signal?.terms ?? [];
  const isOpenEnded = OPEN_ENDED.test(text) && !/\b(?:by|from) /.test(text);
  // A row that opens with an empty cell goes on from the one above.
  const isUnnamed = signal
    ? isOpenEnded && terms.every((term) => VAGUE.has(term) || parties.has(term))
    : kind !== 'other' && !text.startsWith(' |') && (isOpenEnded || source?.text === '' || MAY_BE_DONE.test(text));
  if (isUnnamed) return 'This trigger names no signal.';
  if (!signal || terms.length === 0 || REFERS_BACK.test(signal.text)) return undefined;
  const isBare = source
    ? NO_SOURCE.test(source.text) && !/\btimer\b/i.test(signal.text)
    : !condition && terms.every((term) => EVENT_WORDS.has(term) || term === 'status');
  return isBare ? `${quote(signal.text)} has no source.` : undefined;
}

export const vagueTrigger: Rule = {
  id: 'stateful/vague-trigger',
  severity: 'warning',
  kinds: ['stateful'],
  wording: unlessNoted('allowed-triggers'),
  summary: 'An allowed trigger names its signal and where that comes from.',
  why: 'The same event name can come from the owner, from a mirror or from an echo of your own message, and only one of them should act. The rule reports "when needed", a bare "an update", and an empty source cell. A signal that carries its source in its name, such as "a scanner beep", passes.',
  example: {
    bad: '## Allowed Triggers\n\n- An update may refresh the cache.\n',
    good: '## Allowed Triggers\n\n- A basket update from the till may refresh the cache.\n',
  },
  check(context) {
    const parties = partyTerms(context);
    const statuses = triggersOf(context).filter(({ signal }) => signal?.terms.includes('status'));
    // "Status" may be short for the status whose source the plan gives elsewhere.
    const isSourced = statuses.some(({ signal }) => signal?.terms.some((term) => parties.has(term)));
    const known = new Set(isSourced ? statuses.filter(({ source }) => !source) : []);
    const vague = triggersOf(context).filter(
      (each) => each.verdict === 'allowed' && !known.has(each) && faultOf(each, parties),
    );
    return oncePerStatement(vague, (trigger) => trigger).map((trigger) => ({
      span: trigger.signal ?? trigger,
      ...sureness(trigger),
      message: `${faultOf(trigger, parties)} Say which event causes the action, and which party raises it.`,
    }));
  },
};
