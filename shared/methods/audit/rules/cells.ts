import type { Column, MatrixRow } from '../facts';
import { anyOf } from '../../../document/points';
import type { Span } from '../../../document/model';

const OPEN =
  /^(?:[^\p{L}\p{N}]*|\??(?:tb[dca]|todo|unknown|unclear|undecided|unassigned|undetermined|unspecified|unowned|(?:nobody|no one) knows|various|needs? (?:more )?(?:investigation|checking|tracing)|not (?:yet )?(?:known|sure|clear|\w+ed)(?: yet)?|to be \w+)[.?]*)$/iu;
const UNSURE = /^(?:tb[dc]|unknown|unclear|not sure)\b[\w ,:;-]{0,40}[.?]?$/i;
const NONE = /^(?:none|nobody|no ?one|no owner|n\/?a|[—–-]+)\.?$/i;
const DITTO = /^["”″〃↑^]$/;

/** Words with which a report keeps a second copy. */
export const ON_PURPOSE: RegExp = anyOf(
  String.raw`(?<!\b(?:not|never) (?:\w+ )?)(?:on purpose|deliberate(?:ly)?|intentional(?:ly)?|by design|(?<=\(|, )intended|benign|harmless|cache only|read-only (?:mirror|copy|cache|replica)(?= \||$)|we accept|accepted (?:for now|risk)|won't fix|is accept(?:ed|able)|no (?:change|action) (?:is )?(?:needed|planned|required)|(?:leave|left) (?:it )?(?:alone|as it is|as is))`,
);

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

/** All that a row says. */
export function rowText({ fields }: MatrixRow): string {
  return Object.values(fields)
    .map(({ text }) => text.slice(0, 400))
    .join(' | ');
}
