// Where a phrase occurs, and whether its clause asserts it.
import type { Piece } from '../document/model';
import type { Clause } from './clauses';
import { clausesIn, type Statement } from './statements';
import { anyOf, NEGATION } from './words';

export interface Occurrence extends Piece {
  readonly statement: Statement;
  readonly clause: Clause;
  /** The words of its clause on either side, with the conjunction or phrase that opens it. */
  readonly before: string;
  readonly after: string;
  /** `supposed` stands under "if", "otherwise" or "would". */
  readonly stance: 'asserted' | 'denied' | 'supposed' | 'quoted';
}

const MAX_LENGTH = 600;
/** Before a thing, rules it out. */
export const REJECTS = anyOf(
  NEGATION.source,
  String.raw`without|rather than|instead of|free of|avoid\w*|refuses?|bans?|banned|forbid\w*|prohibit\w*|disallow\w*|prevents?|keeps? .{1,40} from`,
);
/** After a thing, rules it out. */
export const CONDEMNED = anyOf(
  'forbidden|banned|prohibited|(?:not|never) (?:be )?(?:allowed|permitted|accept\\w+|tolerated|used|an option)|off[- ]limits|0 (?:matches|hits)',
  'fail(?:s|ed) (?:the |a )?(?:step|block)|(?:step|block) (?:has )?fail\\w*|(?:must|should|has to) (?:go|be (?:removed|deleted|avoided))',
);
/** A denial that ends before the phrase: "files that you did not touch", "no errors and …". */
const CLOSED =
  /(?<=\w )(?:that|which|you|we) (?:\w+ )?(?:not|never|\w+n't) \w+|\bno (?:errors|warnings|failures)(?:,| and| \/)? $|\bno-/gi;
const SUPPOSES = anyOf('if|unless|whether|otherwise|or else|would|even when|in case');

/** Each match of a global pattern that lies within one clause. Code is searched only if `inCode` is set. */
export function occurrencesIn(statements: readonly Statement[], pattern: RegExp, inCode = false): Occurrence[] {
  return statements.flatMap((statement) => {
    const { text } = statement.words;
    const source = inCode ? text : statement.text;
    if (text.length > MAX_LENGTH || source.search(pattern) < 0) return [];
    const endOf = ({ whole }: Clause): number => whole.from + whole.text.length - statement.from;
    let end = 0;
    // The colon of a setting such as `"strict": false` ends no clause.
    const clauses = clausesIn(statement).filter((clause) => !text.startsWith('": ', endOf(clause) - 1));
    return clauses.flatMap((clause, place, all) => {
      const start = end;
      end = place === all.length - 1 ? text.length : endOf(clause);
      return [...source.slice(start, end).matchAll(pattern)].map(({ index, 0: { length } }): Occurrence => {
        const [from, to] = [start + index, start + index + length];
        const lead = statement.text.slice(start, from);
        const isQuoted = statement.text.slice(0, from).split('"').length % 2 === 0;
        const isSupposed = SUPPOSES.test(`${clause.opener?.text ?? ''} ${lead} ${statement.text.slice(to, end)}`);
        const isDenied = REJECTS.test(lead.replace(CLOSED, ''));
        return {
          text: text.slice(from, to),
          from: statement.from + from,
          to: statement.from + to,
          statement,
          clause,
          before: text.slice(start, from),
          after: text.slice(to, end),
          stance: isDenied ? 'denied' : isQuoted ? 'quoted' : isSupposed ? 'supposed' : 'asserted',
        };
      });
    });
  });
}

/** Like `anyOf`, for `occurrencesIn`. */
export const everyOf = (...alternatives: readonly string[]): RegExp => new RegExp(anyOf(...alternatives), 'gi');

/** What follows the last word of a noun phrase: "the test in", but not "the test account". */
export const NOUN_ENDS = String.raw`(?=$|[,;:)]|\.(?!\w)| [(\uFFFC]| (?:in|on|of|for|from|to|at|with|about|under|by|so|and|or|that|which|until|if|since|because|as|is|are|was|were|\w+ly|earlier|yesterday|above)\b)`;
