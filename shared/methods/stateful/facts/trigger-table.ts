import { actionKind } from './actions';
import type { Cell } from '../../../language/entries';
import { FORBIDS, verdictNamed, type Pairing } from './trigger-pairing';
import type { Verdict } from './types';
import { anyOf, isBlank, opening, present, split } from '../../../language/words';

const SIGNAL_COLUMN = anyOf('signals?|triggers?|triggered|events?|when|cause|caused|input|stimulus|condition|on|by');
const SOURCE_COLUMN = opening(
  '(?:trigger |signal )?(?:source|origin)|from|comes from|(?:raised|emitted|sent|produced|reported) by|sender|emitter|producer|who',
);
const ACTION_COLUMN = anyOf(
  String.raw`actions?|effects?|results?|response|outcome|behaviou?r|commands?|may|must|never|causes|does|what`,
);
const VERDICT_COLUMN = /^(?:allowed|permitted|verdict|status|rule|policy|allowed or forbidden)\??$/i;
const CONDITION_COLUMN = opening('modes?|guard|only (?:if|when)|unless|state|conditions?|limit');

/** Each column is taken for one purpose, in an order that goes from the plainest headings to the vaguest. */
export function inRow(cells: readonly Cell[], outer: Verdict): Pairing[] {
  const free = new Set(
    cells.filter(({ column }) => !/^(?:#|id|no|why|reason|rationale|notes?)\b|^#/i.test(column.text)),
  );
  const take = (pattern: RegExp): Cell | undefined => {
    const cell = [...free].find(({ column }) => pattern.test(column.text));
    if (cell) free.delete(cell);
    return cell;
  };
  const source = take(SOURCE_COLUMN);
  const plainAction = take(/^(?:actions?|purpose|operation)$/i);
  const signal = plainAction ? undefined : take(/^(?!may|must|never)(?:\w+ )?(?:signal|trigger|event)s?\b/i);
  const ruling = [...free].find(
    ({ column, words }) => VERDICT_COLUMN.test(column.text) && words.text.length < 16 && verdictNamed(words.text),
  );
  if (ruling) free.delete(ruling);
  const signals = signal ?? take(SIGNAL_COLUMN) ?? (plainAction && take(/^what\b/i)) ?? source ?? take(/^/);
  const condition = present(take(CONDITION_COLUMN)?.words);
  if (!signals || (isBlank(signals.words.text) && /\w/.test(signals.words.text))) return [];

  const base = {
    signals: present(signals.words),
    source: source === signals ? undefined : source?.words,
    condition,
    statement: signals.words,
  };
  const verdict = (ruling && verdictNamed(ruling.words.text)) ?? verdictNamed(signals.column.text) ?? outer;
  const results = plainAction
    ? [plainAction]
    : [...free].filter(
        ({ column }) =>
          ACTION_COLUMN.test(column.text) || verdictNamed(column.text) || actionKind(column.text) !== 'other',
      );
  if (results.length === 0) return [{ ...base, verdict, actions: [...free][0]?.words }];
  return results.flatMap(({ column, words }): Pairing[] => {
    const tick =
      /^(?:yes|no|never|allowed|forbidden|\W{1,2})$/i.test(words.text) && actionKind(column.text) !== 'other';
    const ticked = tick ? verdictNamed(words.text) : undefined;
    if (ticked) return [{ ...base, verdict: ticked, actions: column }];
    if (isBlank(words.text) && words.text.length < 9) return [];
    const ofColumn = /\b(?:instead|correct|expected|intended|handling)\b/i.test(column.text)
      ? 'allowed'
      : ruling
        ? verdict
        : (verdictNamed(column.text) ?? verdict);
    return split(words, /[;.] |,? but |, (?=never|not|no )/g).map((actions) => ({
      ...base,
      actions,
      verdict: FORBIDS.test(actions.text) ? 'forbidden' : ofColumn,
    }));
  });
}
