/** Changes to a plan's review. The extension host loads this, so it must not import the parser. */

import { digestOf } from '../../base/digest';
import type { Author, Review, Thread, ThreadState } from './file';

export type Placement = Pick<Thread, 'anchor' | 'words'>;

export type ReviewChange =
  | ({ readonly type: 'add'; readonly text: string; readonly replacement?: string } & Placement)
  | { readonly type: 'reply'; readonly id: string; readonly text: string }
  | { readonly type: 'edit'; readonly id: string; readonly text: string }
  | { readonly type: 'setState'; readonly id: string; readonly state: ThreadState }
  | { readonly type: 'delete'; readonly id: string }
  | { readonly type: 'markReviewed' };

const SKETCH_SIZE = 40;
const TELLING_LENGTH = 12;
/** In telling lines. */
const SHORT_PLAN = 15;

/** Throws a sentence for the writer where the change cannot be made. */
export function withChange(review: Review, change: ReviewChange, by: Author, planText: string, time: string): Review {
  const reviewed = { time, lines: planText.split(/\r\n?|\n/) };
  const base = { ...review, sketch: sketchOf(planText) };
  if (change.type === 'markReviewed') return { ...base, reviewed };
  if ('text' in change && !change.text.trim() && !(change.type === 'add' && change.replacement !== undefined))
    throw new Error('A comment needs some text.');

  if (change.type === 'add') {
    const { text, replacement, words, anchor } = change;
    const last =
      review.comments.reduce((most, { id }) => Math.max(most, Number(/^c(\d{1,9})$/.exec(id)?.[1] ?? 0)), review.last) +
      1;
    const state = by.role === 'advisor' ? 'proposed' : 'open';
    const thread = {
      id: `c${last}`,
      state,
      ...by,
      time,
      text,
      replacement,
      replies: [],
      words,
      anchor,
    } satisfies Thread;
    // A person's first comment starts their review, however it later reaches the agent.
    return { ...(by.role === 'person' && { reviewed }), ...base, last, comments: [...review.comments, thread] };
  }

  const thread = review.comments.find(({ id }) => id === change.id);
  if (!thread) throw new Error(`The plan has no comment "${change.id}".`);
  const put = (...threads: Thread[]): Review => ({
    ...base,
    comments: review.comments.flatMap((each) => (each === thread ? threads : [each])),
  });
  switch (change.type) {
    case 'reply':
      return put({ ...thread, replies: [...thread.replies, { ...by, time, text: change.text }] });
    case 'edit':
      return put({ ...thread, text: change.text });
    case 'setState':
      return put({ ...thread, state: change.state, decidedBy: by.author });
    case 'delete':
      return put();
  }
}

function digestsOfLines(text: string): string[] {
  const lines = text.split(/[\r\n]+/).map((line) => line.replace(/^[\s#>*+\d.)-]*(?:\[.\])?/, '').trim());
  return [...new Set(lines.filter((line) => line.length >= TELLING_LENGTH).map(digestOf))].sort();
}

function digestsOfPairs(text: string): string[] {
  const words = text.toLowerCase().match(/(?!x\])\p{L}+/gu) ?? [];
  return [...new Set(words.slice(1).map((word, index) => digestOf(`${words[index]} ${word}`)))].sort();
}

/** One revision can touch every line of a short plan. Long plans of one project share too many pairs of words. */
function sketchOf(text: string): string {
  const lines = digestsOfLines(text);
  return (lines.length < SHORT_PLAN ? digestsOfPairs(text) : lines).slice(0, SKETCH_SIZE).join(' ');
}

/** The share of the reviewed plan that a text still has, from 0 to 1. */
export function kinship({ sketch }: Review, planText: string): number {
  const lines = digestsOfLines(planText);
  const digests = new Set([...lines, ...(lines.length < 4 * SHORT_PLAN ? digestsOfPairs(planText) : [])]);
  const sampled = sketch?.split(' ') ?? [];
  return sampled.filter((digest) => digests.has(digest)).length / Math.max(1, sampled.length);
}
