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
export const lapses = (sure: readonly Piece[], doubtful: () => readonly Statement[]): Lapse[] =>
  sure.length > 0
    ? sure.map(({ from, to, text }) => ({ from, to, text, isSure: true }))
    : doubtful().map(({ from, to, words }) => ({ from, to, text: words.text, isSure: false }));
