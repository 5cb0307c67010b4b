/** The comments file's name and format. The extension host loads this, so it must not import the parser. */

import * as v from 'valibot';
import { parseSidecar, type Unusable, unusableMessage } from '../sidecar';

const VERSION = 1;
export const COMMENTS_SUFFIX = '.comments.json';

/** `plans/a.md` keeps its comments in `plans/a.comments.json`. */
export function commentsPathOf(planPath: string): string {
  return planPath.replace(/\.md$/, '') + COMMENTS_SUFFIX;
}

/** A comments file or its lock. */
export function isCommentsPath(path: string): boolean {
  return /\.comments\.json(?:\.lock)?$/.test(path);
}

/** An advisor's remark is `proposed` until a person accepts or dismisses it. Only `open` ones go to the agent. */
export const THREAD_STATES = ['open', 'resolved', 'proposed', 'dismissed'] as const;

/** A field that another program added survives a rewrite. The types leave it out, since nothing here may read it. */
const keepingOthers = v.looseObject as unknown as typeof v.object;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const strings = v.pipe(v.array(v.string()), v.readonly());

const message = {
  author: v.string(),
  role: v.picklist(['person', 'agent', 'advisor']),
  /** ISO 8601. */
  time: v.string(),
  text: v.string(),
};

const messageSchema = keepingOthers(message);

const threadSchema = keepingOthers({
  id: v.string(),
  state: v.picklist(THREAD_STATES),
  ...message,
  /** What should stand in place of the words, or else of the whole quote. */
  replacement: v.optional(v.string()),
  replies: v.array(messageSchema),
  /** Who last changed its state. */
  decidedBy: v.optional(v.string()),
  /** The part of the quote that was selected, and how often the same words came before it there. */
  words: v.optional(v.object({ text: v.string(), skip: count })),
  /** A comment on the whole plan has none. */
  anchor: v.optional(
    v.object({
      path: strings,
      quote: v.string(),
      context: v.optional(
        v.object({ digests: v.string(), at: count, before: strings, after: strings, rivals: v.string() }),
      ),
    }),
  ),
});

const fileSchema = keepingOthers({
  version: v.literal(VERSION),
  /** The number in the latest id, so that none is given out twice. */
  last: v.optional(count, 0),
  comments: v.pipe(
    v.array(threadSchema),
    v.check((threads) => new Set(threads.map(({ id }) => id)).size === threads.length),
  ),
  /** Digests of some of the plan's lines, or of a short plan's pairs of words, by which it is known under another name. */
  sketch: v.optional(v.string()),
  /** The plan as a person last reviewed it. */
  reviewed: v.optional(v.object({ time: v.string(), lines: strings })),
});

export type Message = v.InferOutput<typeof messageSchema>;
export type Author = Pick<Message, 'author' | 'role'>;
export type Thread = v.InferOutput<typeof threadSchema>;
export type ThreadState = Thread['state'];
export type Review = v.InferOutput<typeof fileSchema>;

export const NO_REVIEW: Review = { version: VERSION, last: 0, comments: [] };

export function parseReview(text: string): { data: Review } | Unusable {
  return parseSidecar(text, { noun: 'comments file', version: VERSION, schema: fileSchema });
}

export function formatReview(review: Review): string {
  return `${JSON.stringify(review, undefined, 2)}\n`;
}

export function commentsFaultMessage(planName: string, fault: string): string {
  return unusableMessage(commentsPathOf(planName), fault, 'no comment is shown or added');
}
