import { actionKind } from './actions';
import { FORBIDS, type Pairing } from './trigger-pairing';
import type { Verdict } from './types';
import { VERB_FORMS } from '../../../language/verbs';
import { cut, upTo, type Words } from '../../../language/words';

const BARE_VERB = / (?=(?:cause|trigger|send|reset|restart|re-?initiali[sz]e|replay|lead|start) )/i;
const OCCURS =
  / (?:(?:may|must|shall|will|does|can) )?(?:also |only |not |never )?(?:runs?|happens?|occurs?|fires?|go(?:es)? out) (?:only |once )?(?:on|upon|when|whenever|after|in response to) /i;
const INVERTED =
  /^(?:nor|neither|under no circumstances|in no case|at no (?:point|time)) (?:may|must|can|should|shall|does|do) /i;
const TERSE_CAUSE = / (?:only |once )?(?:on|upon|after|from|(?=(?:when|whenever|as|if) ))/i;
const IS_NO_TRIGGER = / (?:is|are) (?:not|never|no) (?:a )?(?:trigger|reason|cause)s? (?:for|to|of) /i;
const ARROW = / ?(?:[→↛⇒⇏⟶➜]|[-=]{1,2}>) ?|(?<=[\w)]) [✗✘] /;
const BACK_ARROW = / ?(?:[←⇐⟵]|<-{1,2}) ?/;

/** "Nor may a resize reset it", "The same goes for telemetry", "Bootstrap runs on sign-in". */
export function inIdiom(body: Words, verdict: Verdict | undefined): Pairing[] | undefined {
  const inverted = cut(body, INVERTED)?.after;
  const deed = inverted && cut(inverted, BARE_VERB);
  if (deed) return [{ verdict: 'forbidden', signals: deed.before, actions: deed.rest, statement: body }];
  const likewise = cut(body, /^(?:the same (?:goes|holds|is true|applies) (?:for|of|to)|likewise,?|so (?:is|are)) /i);
  if (likewise && verdict === 'forbidden')
    return [{ verdict, signals: likewise.after, actions: undefined, statement: body }];
  const denial = cut(body, IS_NO_TRIGGER);
  if (denial) return [{ verdict: 'forbidden', signals: denial.before, actions: denial.after, statement: body }];
  const occurs = cut(body, OCCURS);
  if (occurs && verdict && isShortAction(occurs.before) && !FORBIDS.test(occurs.after.text)) {
    const isDenied = FORBIDS.test(body.text);
    if (isDenied || verdict === 'allowed')
      return [
        { verdict: isDenied ? 'forbidden' : verdict, signals: occurs.after, actions: occurs.before, statement: body },
      ];
  }
  return undefined;
}

/** "Reconnect → replay", "Replay ← reconnect". */
export function inArrow(body: Words, verdict: Verdict): Pairing | undefined {
  const back = cut(body, BACK_ARROW);
  if (back) return { verdict, signals: back.after, actions: back.before, statement: body };
  const arrow = cut(body, ARROW);
  if (!arrow) return undefined;
  const isDenied = FORBIDS.test(upTo(arrow.after, /[(,;]/).text) || /[↛⇏✗✘]/.test(body.text);
  return { verdict: isDenied ? 'forbidden' : verdict, signals: arrow.before, actions: arrow.after, statement: body };
}

/** "Bootstrap on sign-in", "No reset on resize". */
export function inTerse(body: Words, verdict: Verdict): Pairing | undefined {
  const terse = cut(body, TERSE_CAUSE);
  if (!terse || terse.before.text.split(' ').length > 3 || FORBIDS.test(terse.after.text)) return undefined;
  const denied = cut(terse.before, /^(?:no|never) /i)?.after;
  const actions = denied ?? terse.before;
  // "A restart request from the hub" is a signal.
  const [head = '', next] = actions.text.toLowerCase().split(' ');
  const isOrder = next === 'the' && VERB_FORMS.get(head)?.form === 'base';
  const isDeed =
    isOrder || (actionKind(head) !== 'other' && (denied !== undefined || !terse.rest.text.startsWith('from ')));
  return isDeed && !/^cached? (?!refresh|update)/i.test(actions.text)
    ? { verdict: denied ? 'forbidden' : verdict, signals: terse.after, actions, statement: body }
    : undefined;
}

const isShortAction = ({ text }: Words): boolean => text.split(' ').length <= 3 && actionKind(text) !== 'other';
