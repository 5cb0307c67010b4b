import type { Located, Piece, Span } from '../../../document/model';
import { spanIn } from '../../../base/spans';

export interface Mention extends Span {
  readonly id: string;
}

/** `T012`, `T045a`, `TASK-001`, `WP2.1`. */
export const PREFIXED_ID = String.raw`[A-Z][A-Za-z]{0,9}[-_]?\d{1,4}[a-z]?(?:[.-]\d{1,3}[a-z]?){0,3}`;
export const NUMBER = String.raw`\d{1,3}[a-z]?(?:\.\d{1,3}[a-z]?){0,4}`;

/** The letters before the number, in capitals. Ids with one prefix are one series. */
export const prefixOf = (id: string): string => id.replace(/[-_]?\d.*/, '').toUpperCase();

export function mention(located: Located, piece: Piece): Mention {
  const { start, end } = spanIn(located, piece);
  return { start, end, id: piece.text };
}
