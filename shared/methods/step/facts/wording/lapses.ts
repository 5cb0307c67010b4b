import type { Piece } from '../../../../document/model';
import type { Statement } from '../../../../language/statements';

/**
 * Words that go against one of the method's demands. A sure one was read with its clause, and is a finding. Any other
 * only touches on the demand, and keeps its question from being met until a person has read it.
 */
export interface Lapse extends Piece {
  readonly isSure: boolean;
}

/** The sure lapses or, failing those, the statements that raise a doubt. */
export function lapses(sure: readonly Piece[], doubtful: () => readonly (Piece | Statement)[]): Lapse[] {
  const isSure = sure.length > 0;
  return (isSure ? sure : doubtful()).map((piece) => ({
    from: piece.from,
    to: piece.to,
    text: 'words' in piece ? (piece as Statement).words.text : piece.text,
    isSure,
  }));
}
