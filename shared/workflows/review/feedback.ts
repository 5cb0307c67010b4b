/** What an agent is told of a review. The extension host loads this, so it must not import the parser. */

import { counted } from '../../base/quote';
import type { Finding } from '../../core/types';
import type { Message } from '../../records/comments/file';
import type { PlacedThread } from '../../records/comments/place';

const MAX_FINDINGS = 50;

/** Each line of what somebody else wrote is marked, so that none can pass for a part of the message. */
const marked = (mark: string, text: string): string => mark + text.split(/\r\n?|\n/).join(`\n${mark}`);

const said = ({ author, role, text }: Message): string =>
  `${author.replace(/\s+/g, ' ')} (${role}):${text && `\n${marked('  ', text)}`}`;

export function threadText(thread: PlacedThread): string {
  const { id, line, path, passage, doubtful, quote, now, words, replacement, replies, state } = thread;
  const place = !quote ? 'on the whole plan' : line ? `line ${line}` : 'on a passage that is gone';
  const notes = [path.join(' > '), doubtful && 'the place is a guess', state !== 'open' && state].filter(Boolean);
  return [
    `[${id}] ${place}${notes.length > 0 ? ` (${notes.join('; ')})` : ''}`,
    quote && marked('> ', quote),
    words && `About the words:\n${marked('> ', words)}`,
    passage === 'changed' && `It has changed since, and now reads:\n${marked('> ', now ?? '')}`,
    said(thread),
    replacement !== undefined &&
      (replacement ? `Suggested instead:\n${marked('> ', replacement)}` : 'Suggested: delete it.'),
    ...replies.map(said),
  ]
    .filter(Boolean)
    .join('\n');
}

/** One message with the open comments, their quotes, and the errors and warnings. Undefined if there are none. */
export function feedbackMessage(
  path: string,
  threads: readonly PlacedThread[],
  findings: readonly Pick<Finding, 'line' | 'severity' | 'rule' | 'message'>[],
): string | undefined {
  const open = threads.filter(({ state }) => state === 'open').sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  const serious = findings.filter(({ severity }) => severity !== 'info');
  if (open.length + serious.length === 0) return undefined;
  const listed = serious
    .slice(0, MAX_FINDINGS)
    .map(({ line, severity, rule, message }) => `- Line ${line}, ${severity}, ${rule}: ${message}`);
  if (serious.length > listed.length) listed.push(`- ${serious.length - listed.length} more: run planwarden check.`);
  const comments = [
    `## ${counted(open.length, 'open comment')}`,
    ...open.map(threadText),
    'Answer each comment, saying what you changed or why you did not: use the MCP tool answer_comment, or run\n' +
      'planwarden review PLAN --reply ID --comment TEXT --author NAME',
  ];
  return `${[
    `The plan ${path} was reviewed. Revise it in place, and present it again before you carry it out.`,
    ...(open.length > 0 ? comments : []),
    ...(serious.length > 0 ? [`## ${counted(serious.length, 'finding')} of Planwarden`, listed.join('\n')] : []),
  ].join('\n\n')}\n`;
}

/** The public shape of a comment. Fields may be added, never renamed or removed. */
export function threadJson(thread: PlacedThread): object {
  const { id, text, line = null, passage, doubtful = false, state, author, role, time } = thread;
  const { path: headings, quote, words, now, replacement, replies, decidedBy } = thread;
  const resolved = state === 'resolved' || state === 'dismissed';
  const about = { headings, quote, words, now, replacement };
  return { id, text, line, passage, doubtful, resolved, state, decidedBy, author, role, time, ...about, replies };
}
