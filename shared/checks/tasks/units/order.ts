/** Looser ways to say that one task comes after another. They order the work; the rules on dependencies do not read them. */

import type { Plan } from '../../../document/model';
import { NUMBER, PREFIXED_ID } from '../facts/ids';

const ID = String.raw`(?:${PREFIXED_ID}|${NUMBER})`;
const NAME = String.raw`(?:(?:[Tt]ask|[Ss]tep)s? )?#?${ID}`;
const NAMES = String.raw`${NAME}(?:(?:,? and |, ?| [&+] )${NAME}){0,20}`;
const WAITS = String.raw`(?:[Dd]epends? on|[Bb]locked by|[Aa]fter|[Rr]equires?|[Nn]eeds?|[Ww]ait(?:s|ing) (?:for|on))`;
const IN_TITLE = new RegExp(String.raw`(?:[([]|[—–] ?| - )${WAITS}:? (${NAMES})(?=[)\];]|\.?$)`);
const SENTENCE = new RegExp(String.raw`^(${NAMES}):? (?:(blocks|before)|${WAITS}) (${NAMES})(?=\.?$| \(|;)`);

const idsIn = (names = ''): string[] => names.match(new RegExp(ID, 'g')) ?? [];

/** "Round the totals (after T002)". */
export const awaitedIn = (title: string): string[] => idsIn(IN_TITLE.exec(title.slice(0, 500))?.[1]);

/** From lines such as "T003 depends on T001" and "T001 blocks T003": what each id waits for. */
export function listedOrder(plan: Plan): Map<string, string[]> {
  const order = new Map<string, string[]>();
  for (const { inline, item } of plan.passages) {
    const [, subject, isReverse, object] = (!item?.box && SENTENCE.exec(inline.text.slice(0, 300))) || [];
    if (subject === undefined) continue;
    const [later, earlier] = isReverse ? [object, subject] : [subject, object];
    for (const id of idsIn(later)) order.set(id, [...(order.get(id) ?? []), ...idsIn(earlier)]);
  }
  return order;
}
