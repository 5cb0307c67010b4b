import { perContext } from '../../../core/per-context';
import type { PlanContext } from '../../../core/types';
import { spacedOut } from '../../../language/assertions';
import { clausesOf, type Clause } from '../../../language/clauses';
import { isStatement, perEntry, phraseIn } from '../../../language/entries';
import { NEGATION, opening } from '../../../language/words';
import { AGAIN, AT_ONCE, CACHE_ACTIONS, RECONNECT, SEND, STORE, UPDATE, type CacheAction } from './actions';
import { blurIn, deedIn, type Blur } from './cache-blur';
import { entriesFor, statementsOf, type Statement } from './sections';
import type { Phrase } from './types';

function actionsInLabel(label: string): CacheAction[] {
  if (label.length > 60) return [];
  const text = spacedOut(label);
  const isReplay = AGAIN.test(text) || RECONNECT.test(text);
  const found: Record<CacheAction, boolean> = {
    update:
      /^(?:update|refresh|write)$/i.test(text) ||
      (STORE.test(text) && (!isReplay || UPDATE.test(text) || text.includes(','))),
    send:
      (SEND.test(text) && (!isReplay || /,| and /.test(text))) ||
      AT_ONCE.test(text) ||
      /^(?:commands?|network)\b/i.test(text),
    replay: isReplay && (AGAIN.test(text) || !STORE.test(text)),
  };
  return CACHE_ACTIONS.filter((action) => found[action]);
}

const labelOf = ({ field, labels }: Statement): CacheAction[] =>
  field
    ? [field as CacheAction]
    : (labels.map(({ text }) => actionsInLabel(text)).find(({ length }) => length > 0) ?? []);

function actionsIn({ opener, whole, verb, negated }: Clause): CacheAction[] {
  const text = `${opener?.text ?? ''} ${whole.text}`;
  if (negated) return [];
  if (AGAIN.test(text) || (RECONNECT.test(text) && verb !== 'keep' && verb !== 'write'))
    return AT_ONCE.test(text) ? ['replay', 'send'] : ['replay'];
  const keeps = verb === 'keep' || verb === 'write' || UPDATE.test(text);
  return [...(keeps ? ['update' as const] : []), ...(AT_ONCE.test(text) || SEND.test(text) ? ['send' as const] : [])];
}

/** Only denies something, goes on from the sentence before, or announces the three. */
const ANSWERS_NOTHING = opening(String.raw`that|this|these|they|it|.{0,80}\b(?:separate|distinct|apart)`);

const read = perEntry((content) => {
  const statements = statementsOf(content).map((statement) => {
    const label = labelOf(statement);
    const spoken = /\b(?:separate|distinct|apart)\b[^:;]{0,60}$/.test(statement.body.text)
      ? []
      : clausesOf(statement.body).map(actionsIn);
    // Under another label, "kept for reconnects" does not say what is replayed, nor a replay that "is sent" what goes at once.
    const isAtOnce = AT_ONCE.test(statement.body.text.replace(/goes? out/, ''));
    const actions = label.length === 0 ? spoken.flat() : isAtOnce ? [...label, 'send' as const] : label;
    return { ...statement, label, actions, spoken };
  });
  const blurs = statements.flatMap(({ body, label, labels }, index) => {
    const column = content.cells.length > 0 ? labels.slice(1, 2).flatMap(({ text }) => actionsInLabel(text)) : [];
    // The "yes" under "Sends?" in the row of a cache update.
    const isTicked =
      label.join() === 'update' &&
      (column.join() === 'send' || SEND.test(body.text)) &&
      /^yes\b|^[✅✓✔]/i.test(body.text);
    const kind = isTicked ? 'sends-on-update' : blurIn(body, label, statements[index - 1]?.actions.join() === 'update');
    const isDoubtful = clausesOf(deedIn(body)).some(
      ({ verb, isWhole }) => (verb === 'send' || verb === 'replay') && !isWhole,
    );
    return kind ? { kind, body, isDoubtful } : [];
  });
  const headed = content.cells.flatMap(({ column }) => actionsInLabel(column.text));
  return {
    actions: [...headed, ...statements.flatMap(({ actions }) => actions)],
    isLabelled: statements.some(({ label }) => label.length > 0),
    /** How many answers it has room for. */
    room: statements
      .filter(({ body }) => !ANSWERS_NOTHING.test(body.text) && !NEGATION.test(body.text.slice(0, 12)))
      .flatMap(({ spoken }) => spoken).length,
    blur: blurs[0],
  };
});

export interface CacheFacts {
  /** The actions of which the section speaks. */
  readonly actions: ReadonlySet<CacheAction>;
  /** It has too few labels and clauses to speak of all three, in whatever words. */
  readonly isTooShort: boolean;
  readonly blurs: readonly { readonly kind: Blur; readonly isDoubtful: boolean; readonly phrase: Phrase }[];
}

export const cacheFactsOf: (context: PlanContext) => CacheFacts = perContext((context) => {
  const entries = entriesFor(context, 'cache-reconnect').filter(({ introduces }) => !introduces);
  const readings = entries.filter(isStatement).map(read);
  const actions = new Set(entries.flatMap((entry) => read(entry).actions));
  const room = readings.reduce((sum, each) => sum + (each.isLabelled ? new Set(each.actions).size : each.room), 0);
  const blurs = entries.flatMap((entry) => {
    const { blur } = read(entry);
    return blur ? { kind: blur.kind, isDoubtful: blur.isDoubtful, phrase: phraseIn(entry, blur.body) } : [];
  });
  return { actions, isTooShort: room < CACHE_ACTIONS.length, blurs };
});
