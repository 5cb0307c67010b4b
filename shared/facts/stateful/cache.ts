import type { PlanContext } from '../../engine/types';
import { perContext } from '../per-context';
import { actionsInLabel, actionsInText, AT_ONCE, type CacheAction } from './cache-actions';
import { blurIn, sendingCell, type Blur } from './cache-blur';
import { clausesOf } from './clauses';
import { perEntry, phraseIn, type Content } from './entries';
import { entriesFor } from './sections';
import type { Phrase } from './types';
import { NEGATION, type Words } from './words';

interface Labelled {
  readonly body: Words;
  /** The actions that the nearest label, column heading or lead-in names. */
  readonly label: readonly CacheAction[];
}

function labelledSentences({ sentences, cells, frames }: Content): Labelled[] {
  const key = cells[0]?.words;
  // An item that opens with "Updating the cache" is about that, label or not.
  const opening =
    /^(?:updating|refreshing) the cache/i.test(sentences[0]?.body.text ?? '') && sentences.length <= 2
      ? ['cache' as const]
      : [];
  return [
    ...sentences.map(({ label, body }) => ({ labels: [label, ...frames], body })),
    ...cells.flatMap(({ column, sentences: own }) =>
      own.map(({ body }) => ({ labels: [key, column, ...frames], body })),
    ),
  ].map(({ labels, body }) => ({
    body,
    label: labels.map((label) => actionsInLabel(label?.text ?? '')).find(({ length }) => length > 0) ?? opening,
  }));
}

function actionsIn({ body, label }: Labelled): CacheAction[] {
  // Under "Cache update:", "nothing is sent" does not say what is. Nor does a replay that "is sent".
  const clauses = clausesOf(body).filter(({ whole }) => label.length === 0 || !NEGATION.test(whole.text));
  const spoken = clauses.flatMap(({ opener, whole }) => actionsInText(`${opener?.text ?? ''} ${whole.text}`));
  const isReplay = label.join() === 'replay' && !AT_ONCE.test(body.text);
  return [...label, ...spoken.filter((action) => !isReplay || action !== 'send')];
}

function firstBlur(sentences: readonly Labelled[], { cells }: Content): { kind: Blur; words: Words } | undefined {
  let followsUpdate = false;
  for (const { body, label } of sentences) {
    const kind = blurIn(body, { label, followsUpdate });
    if (kind) return { kind, words: body };
    followsUpdate = actionsInText(body.text).join() === 'cache';
  }
  const words = sendingCell(cells);
  return words && { kind: 'sends-on-update', words };
}

const read = perEntry((content) => {
  const sentences = labelledSentences(content);
  return {
    actions: [...content.cells.flatMap(({ column }) => actionsInLabel(column.text)), ...sentences.flatMap(actionsIn)],
    blur: firstBlur(sentences, content),
  };
});

export interface CacheFacts {
  /** The actions of which the section speaks. */
  readonly actions: ReadonlySet<CacheAction>;
  readonly blurs: readonly { readonly kind: Blur; readonly phrase: Phrase }[];
}

export const cacheFactsOf: (context: PlanContext) => CacheFacts = perContext((context) => {
  const actions = new Set<CacheAction>();
  const blurs: { kind: Blur; phrase: Phrase }[] = [];
  for (const entry of entriesFor(context, 'cache-reconnect')) {
    if (entry.introduces) continue;
    const { actions: own, blur } = read(entry);
    for (const action of own) actions.add(action);
    if (blur) blurs.push({ kind: blur.kind, phrase: phraseIn(entry, blur.words) });
  }
  return { actions, blurs };
});
