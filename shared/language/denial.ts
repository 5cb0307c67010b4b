// Whether a statement says that a thing is not there, not done or put off.
import { perInline } from '../document/inline';
import type { Inline, Piece } from '../document/model';
import { statementsIn } from './statements';

const NOT = String.raw`(?:\b(?:no|not|never|nobody|nothing|neither|nor|cannot|without|skip(?:s|ped|ping)?)|n't)`;
/** A negation reaches forward over a few words, up to a comma or a word that opens another clause. */
const BEFORE = new RegExp(
  String.raw`${NOT}(?: (?!(?:but|and|because|since|so|until|unless|before|when|if|only|just|that|which)\b)[^ ,;:()—–]+){0,5} $`,
  'i',
);
const LEFT_OUT = String.raw`skipped|waived|omitted|unnecessary|overkill|unknown|undecided|deferred|postponed|tb[dc]|n/a|none(?=$|[,.;]| (?:so far|yet|needed|planned|required))|(?:to be|will be) (?:decided|determined|identified|defined|settled|worked out)|to follow`;
const WANTED =
  'needed|necessary|required|planned|run|done|held|sought|decided|settled|agreed|known|identified|defined|set|applicable';
const AFTER = new RegExp(
  String.raw`^[\w-]*(?: (?!(?:that|which|if|when)\b)[\w-]+){0,3}?(?::| [—–-])? (?:${LEFT_OUT}|\w*(?:not|n't|never) (?:yet |been |be )*(?:${WANTED}))(?![\w-])`,
  'i',
);

/** For the words from `from` to `to` of one statement: "no real check", "the review was skipped", "Gate: none". */
export function isDenied(text: string, from: number, to: number): boolean {
  return BEFORE.test(text.slice(Math.max(0, from - 80), from)) || AFTER.test(text.slice(to, to + 80));
}

export interface Stances {
  /** The first place at which a passage names the thing and does not deny it. */
  readonly affirmed: (inline: Inline) => Piece | undefined;
  /** The first statement that denies it. */
  readonly denied: (inline: Inline) => Piece | undefined;
}

const MOST_PER_STATEMENT = 12;

/** Like `cue`, but it tells "a gate" from "no gate". It looks into code too. */
export function stancesOn(thing: RegExp): Stances {
  const pattern = new RegExp(thing.source, 'gi');
  const read = perInline((inline) => {
    const found: { affirmed?: Piece; denied?: Piece } = {};
    for (const { words, from, to } of statementsIn(inline)) {
      const { text } = words;
      for (const { index, 0: name } of [...text.matchAll(pattern)].slice(0, MOST_PER_STATEMENT)) {
        if (isDenied(text, index, index + name.length)) found.denied ??= { text, from, to };
        else found.affirmed ??= { text: name, from: from + index, to: from + index + name.length };
      }
    }
    return found;
  });
  return { affirmed: (inline) => read(inline).affirmed, denied: (inline) => read(inline).denied };
}
