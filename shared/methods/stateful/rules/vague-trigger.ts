import type { Rule } from '../../../core/types';
import { triggersOf, type TriggerFact } from '../facts';
import { isBareEvent, partyTerms } from '../facts/names';
import { anyOf, hasWords } from '../../../language/words';
import { termSet } from '../../../language/terms';
import { around } from '../../../base/spans';
import { quote } from '../../../base/quote';

const WHENEVER = anyOf(
  String.raw`(?:as|when|whenever|if|where) (?:it is |it's |it seems |this is )?(?:deemed |thought |considered )?(?:needed|necessary|required|appropriate|useful|convenient|relevant)`,
  'whenever (?:it|they|we) (?:needs?|wants?|likes?|sees? fit|chooses?)|(?:as|when) things (?:happen|change)|sometimes|at the (?:appropriate|right) time|at any time(?<!\\bfrom .{1,80})|from time to time|now and then|(?:when|whenever|if) (?:some|any)thing',
);
const HEDGES =
  termSet(`when whenever if where deemed thought considered seems needed necessary required appropriate useful
  convenient relevant time now something anything things sometimes right changes happens want like see fit choose they we app client system`);
const ANYTHING =
  /^(?:(?:some|any)thing(?! else)|whatever|(?:various|certain|some|relevant|appropriate|other|important|significant|suitable) (?:\w+ )?(?:events?|signals?|changes?|updates?|conditions?|triggers?))\b/i;
const NO_SOURCE = /^(?:any(?:where|one|thing| source)?|various|unknown|tb[dc]|somewhere|n\/a)$/i;
const DITTO = /^["〃↑^]$/;
/** A dash is an answer, and a row that opens with an empty cell goes on from the one above. */
const FILLED_OTHERWISE = /[—–-] \||^ \|/;
const TIMER = anyOf('timer');
const RAISED_BY = anyOf('(?:raised|fired|emitted|sent|reported|dispatched|published) by|comes? from|, from');
/** "The user pressing Retry, as needed" has named its signal by then. */
const AFTERTHOUGHT = /\b(?:\w+ing|on|when|after)\b[^,]{1,80}, (?:as|if|when) \w+$/i;
const EVENT_NAME = /^(?:on[A-Z]\w+|[a-z]+[A-Z_:]\w+|[A-Z]{2,}_\w+)(?: events?)?$/;

function faultOf(
  { signal, source, action, kind, condition, text }: TriggerFact,
  parties: ReadonlySet<string>,
  passage: string,
): string | undefined {
  if (!action) return undefined;
  const isOpenEnded =
    WHENEVER.test(text) &&
    !AFTERTHOUGHT.test(text) &&
    (signal?.terms ?? []).every((term) => HEDGES.has(term) || parties.has(term));
  if (isOpenEnded || (signal && ANYTHING.test(signal.text))) return 'This trigger names no signal.';
  if (!signal) {
    const isAlone = kind !== 'other' && /^(?:\S+ ){1,3}(?:may|can) be \S+$/i.test(text);
    const isLeftBlank = source && !hasWords(source.text) && !FILLED_OTHERWISE.test(text);
    return isAlone || isLeftBlank ? 'This trigger names no signal.' : undefined;
  }
  const isUnsourced = source
    ? (!hasWords(source.text) && !DITTO.test(source.text) && !TIMER.test(signal.text)) || NO_SOURCE.test(source.text)
    : !condition && (isBareEvent(signal.terms) || (EVENT_NAME.test(signal.text) && !RAISED_BY.test(passage)));
  const refersBack = signal.terms.length === 0 || /^(?:that|this|those|these|such|its|their)\b/i.test(signal.text);
  return isUnsourced && !refersBack ? `${quote(signal.text)} has no source.` : undefined;
}

export const vagueTrigger: Rule = {
  id: 'stateful/vague-trigger',
  severity: 'warning',
  kinds: ['stateful'],
  wording: true,
  summary: 'An allowed trigger names its signal and where that comes from.',
  why: 'The same event name can come from the owner, from a mirror or from an echo of your own message, and only one of them should act. The rule reports "when needed", a bare "an update" or event name, and an empty source cell. A signal that carries its source in its name, such as "a scanner beep", passes.',
  example: {
    bad: '## Allowed Triggers\n\n- An update may refresh the cache.\n',
    good: '## Allowed Triggers\n\n- A basket update from the till may refresh the cache.\n',
  },
  *check(context) {
    const reported = new Set<number>();
    for (const trigger of triggersOf(context)) {
      const fault =
        trigger.verdict === 'allowed' &&
        !reported.has(trigger.start) &&
        faultOf(trigger, partyTerms(context), around(context.plan.passages, trigger.start)?.inline.text ?? '');
      if (!fault) continue;
      reported.add(trigger.start);
      yield {
        span: trigger.signal ?? trigger,
        message: `${fault} Say which event causes the action, and which party raises it.`,
      };
    }
  },
};
