/** Where comments stand in a plan: when they are made, and now. */

import { replace } from '../../base/edits';
import { contains, textAt, trimmed, within } from '../../base/spans';
import { quoteOf } from '../../document/anchor';
import { follow, type Followed } from '../../document/follow';
import { wordsIn } from '../../document/likeness';
import { lineAt, lineSpan, positionAt } from '../../document/lines';
import type { Edit, Plan, Span } from '../../document/model';
import { anchorAt, pathAt, unitsOf } from '../../document/units';
import type { Thread } from './file';
import type { Placement } from './threads';

/** In characters, without spaces. */
const BESIDE = 10;
const SENTENCE_END = /[\n.!?。][*_)"']{0,3}$/;

export interface PlacedThread extends Omit<Thread, 'anchor' | 'words'>, Followed {
  /** From 1. Undefined if the passage is gone, or the comment is on the whole plan. */
  readonly line: number | undefined;
  readonly path: readonly string[];
  /** The passage as it was, and as it is if it has changed. */
  readonly quote: string;
  readonly now?: string;
  /** What was selected in the passage. `span` is its place while the passage still has it. */
  readonly words?: string;
  /** Carries out the suggestion. Left out unless the very words that it replaces are certainly there. */
  readonly edit?: Edit;
}

/** Undefined for a span that holds no words. */
export function placementAt(plan: Plan, selected: Span): Placement | undefined {
  const span = trimmed(plan.text, selected.start, selected.end);
  const found = span.end > span.start ? anchorAt(plan, span) : undefined;
  if (!found) return undefined;
  if (contains(span, found.span)) return { anchor: found.anchor };
  const start = Math.max(span.start, found.span.start);
  const text = quoteOf(textAt(plan, { start, end: Math.min(span.end, found.span.end) }));
  const skip = occurrences(plan, found.span, text).filter((each) => each.start < start).length;
  return { anchor: found.anchor, words: { text, skip } };
}

/** For writers who count lines from 1, and may name words on them. Throws a sentence for them. */
export function placementOnLines(plan: Plan, first: number, last = first, words?: string): Placement {
  const count = lineAt(plan, plan.text.length - 1) + 1;
  for (const line of [first, last]) {
    if (!Number.isInteger(line) || line < 1 || line > count)
      throw new Error(`There is no such line: the plan has lines 1 to ${count}.`);
  }
  if (last < first) throw new Error('The last line comes before the first.');
  const lines = { start: lineSpan(plan, first - 1).start, end: lineSpan(plan, last - 1).end };
  const [span] = words ? occurrences(plan, lines, quoteOf(words)) : [lines];
  const placement = span && placementAt(plan, span);
  if (!placement)
    throw new Error(`Line ${first} ${span ? 'has no words to comment on' : 'does not hold those words'}.`);
  return placement;
}

export function placeThread(plan: Plan, thread: Thread): PlacedThread {
  // By name, so that a stored field of another program is never taken for a place or an edit.
  const { id, state, author, role, time, text, replacement, replies, decidedBy, anchor, words } = thread;
  const plain = {
    id,
    state,
    author,
    role,
    time,
    text,
    replacement,
    replies,
    decidedBy,
    path: anchor?.path ?? [],
    quote: anchor?.quote ?? '',
    words: words?.text,
    line: undefined,
  };
  if (!anchor) return { ...plain, passage: 'unchanged', span: undefined };
  const followed = follow(plan, anchor);
  const { passage, span: whole, doubtful } = followed;
  if (passage === 'gone' || !whole) return { ...plain, ...followed };

  const units = within(unitsOf(plan).list, whole).filter((unit) => contains(whole, unit));
  const now = units.map(({ quote }) => quote).join('\n');
  const found = words ? occurrences(plan, whole, words.text) : [];
  const own = passage === 'changed' && !doubtful && words ? fateOfWords(anchor.quote, words.text, now) : undefined;
  const fate = own?.fate ?? passage;
  if (fate === 'gone') return { ...plain, ...sentenceElsewhere(plan, words?.text ?? '', whole) };

  const selected = passage === 'unchanged' ? found[words?.skip ?? 0] : found.length === 1 ? found[0] : undefined;
  const span = selected ?? whole;
  const isIntact = (passage === 'unchanged' || own?.isIntact) && !doubtful && (selected !== undefined || !words);
  return {
    ...plain,
    ...followed,
    span,
    line: positionAt(plan, (selected ?? likestLine(plan, whole, words?.text)).start).line,
    path: pathAt(plan, whole.start),
    ...(fate === 'unchanged' ? { passage: fate } : { now }),
    ...(isIntact && thread.replacement !== undefined && { edit: replace(plan, span, thread.replacement) }),
  };
}

const squeeze = (text: string): string => quoteOf(text).replace(/\s/g, '');

/**
 * What became of the selected words of a passage that has changed. Only whole sentences have a fate of their own. Words
 * are intact only with what stood on both sides, since they may now be part of their own replacement.
 */
function fateOfWords(quote: string, words: string, now: string): { fate: Followed['passage']; isIntact?: boolean } {
  const sides = (text: string): string[] => `\n${squeeze(text)}\n`.split(squeeze(words));
  const [[before = '', after, again], [left = '', right, twice]] = [sides(quote), sides(now)];
  if (after === undefined || again !== undefined || twice !== undefined) return { fate: 'changed' };
  const isSentence = SENTENCE_END.test(before) && SENTENCE_END.test(words) && /\s/.test(words);
  if (right === undefined) return { fate: isSentence && isLeftOut(quote, words, now) ? 'gone' : 'changed' };
  // A sentence that is put right after it may well be the answer.
  const isContinued = right !== after && right.endsWith(after);
  return {
    fate: isSentence && SENTENCE_END.test(left) && !isContinued ? 'unchanged' : 'changed',
    isIntact: left.endsWith(before.slice(-BESIDE)) && right.startsWith(after.slice(0, BESIDE)),
  };
}

/** The passage is the shorter for it, and has hardly any of the words that only this sentence had. */
function isLeftOut(quote: string, sentence: string, now: string): boolean {
  const [others, present] = [wordsIn(quote.replace(sentence, ' ')), wordsIn(now)];
  const own = [...wordsIn(sentence)].filter((word) => !others.has(word));
  return (
    now.length < quote.length - sentence.length / 2 && own.filter((word) => present.has(word)).length * 4 <= own.length
  );
}

/** A sentence that has left its passage may stand in another, where it may also have stood before. */
function sentenceElsewhere(plan: Plan, sentence: string, { end }: Span): Followed & Partial<PlacedThread> {
  const [span, another] = occurrences(plan, { start: 0, end: plan.text.length }, sentence);
  const alone = { quote: sentence, words: undefined };
  if (!span || another) return { ...alone, passage: 'gone', span: { start: end, end } };
  const place = { span, line: positionAt(plan, span.start).line, path: pathAt(plan, span.start) };
  return { ...alone, ...place, passage: 'unchanged', doubtful: true };
}

/** The line of a wrapped passage that has most of some words. */
function likestLine(plan: Plan, passage: Span, words = ''): Span {
  const wanted = wordsIn(words);
  let best = { span: passage, shared: 0 };
  for (let line = lineAt(plan, passage.start); wanted.size > 0 && line <= lineAt(plan, passage.end); line++) {
    const span = lineSpan(plan, line);
    const shared = [...wordsIn(textAt(plan, span))].filter((word) => wanted.has(word)).length;
    if (shared > best.shared) best = { span, shared };
  }
  return best.span;
}

/** Whatever the wrapping and the kind of quotation marks. */
function occurrences(plan: Plan, inside: Span, words: string): Span[] {
  const offsets: number[] = [];
  for (const { index } of textAt(plan, inside).matchAll(/\S/g)) offsets.push(inside.start + index);
  const [text, wanted] = [squeeze(textAt(plan, inside)), squeeze(words)];
  const spans: Span[] = [];
  for (let at = text.indexOf(wanted); wanted && at >= 0; at = text.indexOf(wanted, at + 1))
    spans.push({ start: offsets[at] ?? 0, end: (offsets[at + wanted.length - 1] ?? 0) + 1 });
  return spans;
}
