import { perInline } from '../../../document/inline';
import type { Inline, Piece } from '../../../document/model';

/** A full stop, a semicolon, or the bullet of a list that runs on in a mission or an intro. */
const BOUNDARY = /(?<!\be\.g|\bi\.e|\betc|\bvs)[.!?]\)?(?= |$)|; | [-*] (?=[A-Z\uFFFC])/g;

/** The sentences of a run of text. Nothing inside a code span ends one. */
export const sentencesOf: (inline: Inline) => readonly Piece[] = perInline(({ text, prose }) => {
  const sentences: Piece[] = [];
  let from = 0;
  for (const { index, 0: boundary } of [...prose.matchAll(BOUNDARY), { index: text.length, 0: '' }]) {
    if (index > from) sentences.push({ text: text.slice(from, index), from, to: index });
    from = index + boundary.length;
  }
  return sentences;
});
