import type { Cell } from '../../../language/entries';
import { anyOf, isBlank, opening, present, split } from '../../../language/words';
import { actionKind } from './actions';
import { FORBIDS, verdictNamed, type Pairing } from './trigger-pairing';
import type { Verdict } from './types';

const SIGNAL_COLUMN = anyOf('signals?|triggers?|triggered|events?|when|cause|caused|input|condition|on|by|^what');
const ACTION_COLUMN = anyOf('actions?|effects?|results?|response|outcome|behaviou?r|commands?|causes|does|what');
const VERDICT_COLUMN = /^(?:allowed|permitted|verdict|status|rule|policy)\b.{0,14}$/i;
const CONDITION_COLUMN = opening('modes?|guard|only (?:if|when)|unless|state|conditions?|limit');

/** Each column is taken for one purpose, in an order that goes from the notation's headings to the vaguest. */
export function inRow(cells: readonly Cell[], outer: Verdict): Pairing[] {
  const free = new Set(
    cells.filter(({ column }) => !/^(?:id|no|why|because|reason|rationale|notes?)\b|^#/i.test(column.text)),
  );
  const take = (test: string | RegExp, also: (cell: Cell) => unknown = () => true): Cell | undefined => {
    const cell = [...free].find(
      (each) => (typeof test === 'string' ? each.field === test : test.test(each.column.text)) && also(each),
    );
    if (cell) free.delete(cell);
    return cell;
  };
  const [source, action] = [take('source'), take('action')];
  const ruling = take(VERDICT_COLUMN, ({ words }) => words.text.length < 16 && verdictNamed(words.text));
  const signals =
    take('signal') ??
    take(/^(?!may|must|never)(?:\w+ )?(?:signal|trigger|event)s?\b/i) ??
    take(SIGNAL_COLUMN, ({ column }) => !/^(?:may|can|must|never)\b/i.test(column.text)) ??
    source ??
    take(/^/);
  if (!signals || (isBlank(signals.words.text) && /\w/.test(signals.words.text))) return [];

  const condition = present(take(CONDITION_COLUMN)?.words);
  const from = source === signals ? undefined : source?.words;
  const base = { signals: present(signals.words), source: from, condition, statement: signals.words };
  const verdict = (ruling && verdictNamed(ruling.words.text)) ?? verdictNamed(signals.column.text) ?? outer;
  const results = action
    ? [action]
    : [...free].filter(
        ({ column: { text } }) => ACTION_COLUMN.test(text) || verdictNamed(text) || actionKind(text) !== 'other',
      );
  if (results.length === 0) return [{ ...base, verdict, actions: [...free][0]?.words }];
  return results.flatMap(({ column, words }): Pairing[] => {
    const ticked =
      /^(?:yes|no|never|allowed|forbidden|\W{1,2})$/i.test(words.text) &&
      actionKind(column.text) !== 'other' &&
      verdictNamed(words.text);
    if (ticked) return [{ ...base, verdict: ticked, actions: column }];
    if (isBlank(words.text) && words.text.length < 9) return [];
    const isRemedy = /\b(?:instead|correct|expected|intended|handling)\b/i.test(column.text);
    const ofColumn = isRemedy ? 'allowed' : ((ruling ? undefined : verdictNamed(column.text)) ?? verdict);
    return split(words, /[;.] |,? but |, (?=never|not|no )/g).map((actions) => ({
      ...base,
      actions,
      verdict: FORBIDS.test(actions.text) ? 'forbidden' : ofColumn,
    }));
  });
}
