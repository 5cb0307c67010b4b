import type { Draft } from '../../../language/entries';
import {
  anyOf,
  cut,
  members,
  NEGATION,
  present,
  split,
  upTo,
  withoutArticle,
  type Words,
} from '../../../language/words';
import { actionKind } from './actions';
import type { ActionKind, Trigger, Verdict } from './types';

/** A trigger before its lists of signals and actions are taken apart. */
export interface Pairing {
  readonly verdict: Verdict;
  readonly signals: Words | undefined;
  readonly actions: Words | undefined;
  readonly source?: Words | undefined;
  readonly condition?: Words | undefined;
  readonly statement: Words;
  readonly isDoubtful?: boolean;
}

export const FORBIDS = new RegExp(
  `${NEGATION.source}|${anyOf('forbid\\w*|prohibited|disallowed|banned|denied|ignored').source}|[❌✗✘]|🚫`,
  'i',
);
export const ARROW = / ?(?:[→↛⇒⇏⟶➜]|[-=]{1,2}>) ?/;
const ALLOWS = /\b(?:allowed|permitted|may|yes)\b|[✅✓✔]/i;
const CONDITION = anyOf(
  'unless|except|other than|while|during|until|before|if|when|whenever|without|once(?= \\w+ )|in(?= .{0,30}mode)',
);
const LEFT_OUT = /(?:,| \(|, and) ?(?:no|not|never|nothing)\b| (?:rather than|instead of) /i;
const SOURCE =
  / \(?(?:(?:reported|sent|raised|emitted|published|coming|received|fired|issued) )?(?:from|by) | \(source: /i;

export function verdictNamed(text: string): Verdict | undefined {
  return FORBIDS.test(text) ? 'forbidden' : ALLOWS.test(text) ? 'allowed' : undefined;
}

/** An aside explains an action, and names it only if nothing else does. */
function kindOf(action: Words): ActionKind {
  const kind = actionKind(upTo(action, / \(/).text);
  return kind === 'other' ? actionKind(action.text) : kind;
}

/** One trigger for each signal and each action. */
export function expand(pairing: Pairing): Draft<Trigger<Words>>[] {
  const { verdict, signals, actions, source, condition, statement, isDoubtful } = pairing;
  const narrowed = actions && cut(actions, CONDITION);
  const whole = actions && upTo(present(narrowed?.before) ?? actions, LEFT_OUT);
  const deeds =
    whole && !(verdict === 'forbidden' && /^(?:no|any)thing$/i.test(whole.text))
      ? members(whole).filter((part, index) => index === 0 || actionKind(part.text) !== 'other')
      : [undefined];
  const causes =
    signals && !/\b(?:other than|except|but|unless|with|while|when|that|which)\b/i.test(signals.text)
      ? split(signals, /; /g)
          .flatMap(members)
          .filter(({ text }, index) => index === 0 || !(NEGATION.test(text) || /^(?:as|if) /.test(text)))
      : [signals];
  return causes.flatMap((cause) => {
    const origin = cause && cut(cause, SOURCE);
    const signal =
      cause && withoutArticle(cut(cause, /^(?:no|(?:only )?(?:on|upon|by|when|whenever)|only) /i)?.after ?? cause);
    return deeds.map((action) => ({
      verdict,
      signal: present(signal),
      source: source ?? (origin && withoutArticle(upTo(origin.after, /\)/))),
      action,
      kind: action ? kindOf(action) : verdict === 'forbidden' ? 'bootstrap' : 'other',
      condition: condition ?? narrowed?.rest,
      statement,
      isDoubtful,
    }));
  });
}
