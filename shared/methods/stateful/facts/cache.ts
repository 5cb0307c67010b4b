import type { PlanContext } from '../../../core/types';
import { perContext } from '../../../core/per-context';
import { actionsInLabel, actionsInText, ALL_ACTIONS, AT_ONCE, hintsInText, type CacheAction } from './cache-actions';
import { blurIn, sendingCell, type Blur } from './cache-blur';
import { clausesOf } from '../../../language/clauses';
import { isStatement, perEntry, phraseIn, type Content } from '../../../language/entries';
import { entriesFor } from './sections';
import type { Phrase } from './types';
import { NEGATION, opening, type Words } from '../../../language/words';

interface Labelled {
  readonly body: Words;
  /** The words of its labels, column heading and lead-ins. */
  readonly title: string;
  /** The actions that the nearest label, column heading or lead-in names. */
  readonly label: readonly CacheAction[];
}

/** "Caching, sending and replay are separate" names all three and answers none. */
const PREAMBLE = /^.{0,80}\b(?:are|stay|remain) (?:\w+ ){0,2}(?:separate|distinct|different|apart)\b[^:;]{0,60}$/i;
const GOES_ON = opening('no|nothing|never|that|this|these|they|it|I');

function labelledSentences({ sentences, cells, frames }: Content): Labelled[] {
  const key = cells[0]?.words;
  // An item that opens with "Updating the cache" is about that, label or not.
  const subject =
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
    title: labels.map((label) => label?.text ?? '').join(' '),
    label: labels.map((label) => actionsInLabel(label?.text ?? '')).find(({ length }) => length > 0) ?? subject,
  }));
}

function actionsIn({ body, label }: Labelled): CacheAction[] {
  // Under "Cache update:", "nothing is sent" does not say what is. Nor does a replay that "is sent".
  const clauses = clausesOf(body).filter(({ whole }) => label.length === 0 || !NEGATION.test(whole.text));
  const spoken = clauses.flatMap(({ opener, whole, verb }) =>
    actionsInText(`${opener?.text ?? ''} ${whole.text}`).filter(
      // Under another label, "kept for reconnects" does not say what is replayed.
      (action) =>
        action !== 'replay' ||
        label.length === 0 ||
        verb === 'send' ||
        verb === 'replay' ||
        opener !== undefined ||
        /\bonly\b/.test(whole.text),
    ),
  );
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

/** A label that names an action settles its sentence, but may itself have been misread. */
const hintsIn = ({ title, label, body }: Labelled): CacheAction[] =>
  hintsInText(label.length > 0 ? title : `${title} ${body.text}`);

/** A sentence that speaks of no action may be any, unless it only denies something or goes on from the one before. */
function unreadIn(sentences: readonly Labelled[], { cells, frames }: Content): number {
  const isUnread = (sentence: Labelled): boolean =>
    actionsIn(sentence).length + hintsIn(sentence).length === 0 &&
    !GOES_ON.test(sentence.body.text) &&
    !/\bnever\b/.test(sentence.body.text);
  if (cells.length === 0 && frames.length === 0) return sentences.filter(isUnread).length;
  return Number(sentences.length > 0 && sentences.every(isUnread));
}

const read = perEntry((content) => {
  const sentences = labelledSentences(content);
  const answers = sentences.filter(({ body, label }) => label.length > 0 || !PREAMBLE.test(body.text));
  return {
    actions: [...content.cells.flatMap(({ column }) => actionsInLabel(column.text)), ...answers.flatMap(actionsIn)],
    unread: unreadIn(answers, content),
    hinted: answers.flatMap(hintsIn),
    isAnswer: answers.length > 0,
    isLabelled: sentences.some(({ label }) => label.length > 0),
    blur: firstBlur(sentences, content),
  };
});

export interface CacheFacts {
  /** The actions of which the section speaks. */
  readonly actions: ReadonlySet<CacheAction>;
  /** Those for which it has a word that often, but not always, stands for them. */
  readonly hinted: ReadonlySet<CacheAction>;
  /** How many of its statements could not be placed. */
  readonly unread: number;
  readonly blurs: readonly { readonly kind: Blur; readonly phrase: Phrase }[];
}

export const cacheFactsOf: (context: PlanContext) => CacheFacts = perContext((context) => {
  const actions = new Set<CacheAction>();
  const hinted = new Set<CacheAction>();
  const blurs: { kind: Blur; phrase: Phrase }[] = [];
  const entries = entriesFor(context, 'cache-reconnect');
  for (const entry of entries) {
    if (entry.introduces) continue;
    const { blur, ...own } = read(entry);
    for (const action of own.actions) actions.add(action);
    for (const action of own.hinted) hinted.add(action);
    if (blur) blurs.push({ kind: blur.kind, phrase: phraseIn(entry, blur.words) });
  }
  // Three items or paragraphs for three questions answer one each, unless their labels say otherwise.
  const items = entries.filter((entry) => isStatement(entry) && entry.passages.length === 1 && read(entry).isAnswer);
  const isMisread = items.length >= ALL_ACTIONS.length && items.every((entry) => !read(entry).isLabelled);
  const unread = entries.filter(isStatement).reduce((sum, entry) => sum + read(entry).unread, 0);
  return { actions, hinted, unread: isMisread ? Math.max(unread, 1) : unread, blurs };
});
