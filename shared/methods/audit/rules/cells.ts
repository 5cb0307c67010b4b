import type { Column, MatrixRow } from '../facts';
import type { Span } from '../../../document/model';

const OPEN =
  /^(?:[^\p{L}\p{N}]*|\??(?:tb[dca]|todo|unknown|unclear|undecided|unassigned|undetermined|unspecified|unowned|(?:nobody|no one) knows|(?:various|several|multiple|many)(?: places| components| files)?|(?:some|every)(?:where|one)|(?:whoever|whichever) .{1,40}|needs? (?:more )?(?:investigation|checking|tracing)|not (?:yet )?(?:known|sure|clear|\w+ed)(?: yet)?|to be \w+)[.?]*)$/iu;
const UNSURE = /^(?:tb[dc]|unknown|unclear|not sure)\b[\w ,:;-]{0,40}[.?]?$/i;
const NONE = /^(?:none|nobody|no ?one|no owner|n\/?a|[—–-]+)\.?$/i;
const DITTO = /^["”″〃↑^]$/;

/** `none` is an answer in some columns; `open` (empty, "?", "TBD") is one in none. */
export function answerIn({ fields }: MatrixRow, column: Column): 'given' | 'none' | 'open' {
  const text = (fields[column]?.text ?? '').replace(/^\(([^()]*)\)$/, '$1');
  if (DITTO.test(text)) return 'given';
  return NONE.test(text) ? 'none' : OPEN.test(text) || UNSURE.test(text) ? 'open' : 'given';
}

/** An empty cell cannot be underlined, so its row's variable stands for it. */
export function cellSpan({ fields }: MatrixRow, column: Column): Span {
  const field = fields[column];
  return field?.text ? field : fields.variable;
}
