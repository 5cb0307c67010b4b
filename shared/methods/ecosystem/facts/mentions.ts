import type { Inline, Located, Passage, Piece } from '../../../document/model';
import { spanIn } from '../../../base/spans';
import type { Mention } from './types';

export function mentionOf(located: Located, piece: Piece): Mention {
  const { start, end } = spanIn(located, piece);
  return { start, end, text: located.inline.text.slice(piece.from, piece.to) };
}

export function wholeMention({ start, end, inline }: Located): Mention {
  return { start, end, text: inline.text };
}

/** The first place in some passages at which `find` finds something. */
export function firstMention(
  passages: readonly Located[],
  find: (inline: Inline) => Piece | undefined,
): Mention | undefined {
  for (const passage of passages) {
    const piece = find(passage.inline);
    if (piece) return mentionOf(passage, piece);
  }
  return undefined;
}

export function allMentions(passages: readonly Located[], find: (inline: Inline) => readonly Piece[]): Mention[] {
  const mentions: Mention[] = [];
  for (const passage of passages) for (const piece of find(passage.inline)) mentions.push(mentionOf(passage, piece));
  return mentions;
}

/** One passage for each paragraph, item and row. */
export const leadsOf = (passages: readonly Passage[]): Passage[] =>
  passages.filter(
    (each) =>
      each.type !== 'heading' && (!each.row || (each.row !== each.row.table.header && each.row.cells[0] === each)),
  );
