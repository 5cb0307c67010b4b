import type { Inline, Located, Piece } from '../../plan/model';
import { spanIn } from '../../plan/spans';
import type { Mention } from './types';

export function mentionOf(located: Located, piece: Piece): Mention {
  const { start, end } = spanIn(located, piece);
  return { start, end, text: piece.text };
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
  return passages.flatMap((passage) => find(passage.inline).map((piece) => mentionOf(passage, piece)));
}
