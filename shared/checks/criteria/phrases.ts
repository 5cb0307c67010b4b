/**
 * Every wording that verification understands. A criterion is proved only if these account for all of its words,
 * so a missing phrase costs a tick by hand and never a wrong "verified".
 */

import type { Claim } from './types';

/** Stands for a code span, a quotation or a bare command; the digits are its index. */
export const TOKEN = String.raw`\uE000(\d+)\uE001`;
export const token = (index: number): string => `\uE000${index}\uE001`;

const NUMBER_WORDS = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const NUMBER = String.raw`(\d{1,9}|${NUMBER_WORDS.join('|')})`;
const COUNT = String.raw`(?:exactly |all )?(at least |≥ ?|>= ?)?${NUMBER}`;
const NONE = '(?:0|no|zero|without(?: any)?)';
const GIVES =
  '(?:(?:returns?|finds?|gives?|shows?|reports?|prints?|yields?|produces?|outputs?|has|have|lists?|emits?) )?';
const OUTPUT = '(?:the |its )?output';
const NOT = "(?:does not|doesn't|no longer)";
const PRINTS = `(?:prints?|outputs?|${OUTPUT} is)(?: exactly)?:?`;
const FOUND = '(?:match(?:es)?|hits?|results?|occurrences?|references?)(?: found| left)?';
const FAULT =
  '(?:type |lint |TypeScript |compil(?:e|ation) )?(errors?|warnings?|failures?|fail(?:ed)?|problems?|skipped(?: tests)?|skips)';

function numberOf(word = ''): number {
  return /\d/.test(word) ? Number(word) : NUMBER_WORDS.indexOf(word.toLowerCase());
}

function noneOf(word: string | undefined): Claim[] {
  if (word === undefined) return [];
  if (/^fail/i.test(word)) return [{ kind: 'succeeds' }];
  if (/^problem/i.test(word)) return CLEAN;
  return [{ kind: 'none', of: /^err/i.test(word) ? 'errors' : /^warn/i.test(word) ? 'warnings' : 'skipped' }];
}

const CLEAN: Claim[] = [
  { kind: 'none', of: 'errors' },
  { kind: 'none', of: 'warnings' },
];

export interface Phrase {
  readonly pattern: RegExp;
  /** `literal` gives the text behind a token's index. */
  claims(groups: readonly (string | undefined)[], literal: (index?: string) => string): Claim[];
}

/** Matches at one place, and only up to the end of a word or number. */
function sticky(source: string): RegExp {
  return new RegExp(String.raw`(?:${source})(?![\w%-]|[.,]\d)`, 'iy');
}

const phrase = (source: string, claims: Phrase['claims']): Phrase => ({ pattern: sticky(source), claims });

export const PHRASES: readonly Phrase[] = [
  phrase(
    String.raw`(?:exits?(?: with)?(?: an?)?(?: exit)?(?: code| status)?(?: is| =|:)?|${GIVES}(?:an? )?(?:exit|return) (?:code|status)(?: is| of| =|:)?) (?:${NUMBER}|non-?zero(?: exit)?(?: code| status)?)`,
    ([code]) => [{ kind: 'exit', code: code === undefined ? 'nonzero' : numberOf(code) }],
  ),
  phrase(String.raw`${GIVES}${NONE} ${FOUND}|(?:finds?|match(?:es)?) nothing`, () => [{ kind: 'matches', count: 0 }]),
  phrase(String.raw`${GIVES}${COUNT} ${FOUND}`, ([orMore, count]) => [
    { kind: 'matches', count: numberOf(count), orMore: orMore !== undefined },
  ]),
  phrase('(?:finds?|has|returns?) a match', () => [{ kind: 'matches', count: 1, orMore: true }]),
  phrase(String.raw`${GIVES}(?:nothing|no output|empty output)|output is empty`, () => [{ kind: 'silent' }]),
  phrase('(?:is |returns? |comes back )?empty', () => [{ kind: 'silent', loose: true }]),
  phrase(String.raw`${GIVES}${NONE} ${FAULT}(?: (?:or|nor|and) ${FAULT})?`, (words) => words.flatMap(noneOf)),
  phrase('(?:none|no tests?) (?:is |are )?skipped', () => noneOf('skipped')),
  phrase(
    String.raw`(?:at )?0/0|(?:(?:is|are|runs?|stays?|exits?) )?(?:compiles |builds )?clean(?:ly)?(?: build| compile)?`,
    () => CLEAN,
  ),
  phrase(
    String.raw`${GIVES}${COUNT} (?:(?:tests? )?(?:still )?pass(?:es|ed|ing)?(?: tests?)?)|pass(?:es)? ${COUNT} tests?`,
    ([orMore, count, laterOrMore, laterCount]) => [
      { kind: 'tests', count: numberOf(count ?? laterCount), orMore: (orMore ?? laterOrMore) !== undefined },
    ],
  ),
  phrase(
    '(?:all (?:the )?(?:(?!new |other )[a-z-]{2,30} ){0,2}|existing )?tests? (?:still |should )?(?:pass(?:e[sd]|ing)?|(?:are )?green)',
    () => [{ kind: 'tests' }],
  ),
  phrase(
    String.raw`(?:all (?:pass(?:ed|ing)?|green)|pass(?:e[sd])?|(?:build )?succeeds?|success|(?:is |are |stays? )?green|(?:completes?|finish(?:es)?|runs?|exits?|builds?|compiles?) successfully)|(?:completes?|finish(?:es)?|runs?|builds?|compiles?)(?= with(?:out)? )`,
    () => [{ kind: 'succeeds' }],
  ),
  phrase(
    String.raw`(?<=pass(?:es|ed)? \()(?:all )?(\d{1,9}) tests?(?=\))|(\d{1,9})/\2 (?:tests )?pass(?:ed|ing)?`,
    ([count, all]) => [{ kind: 'tests', count: numberOf(count ?? all) }],
  ),
  phrase('fails?', () => [{ kind: 'exit', code: 'nonzero' }]),
  phrase(
    String.raw`(?:${NOT} (?:print|list)|${OUTPUT} ${NOT} (?:contain|include|mention|list|show))s? ${TOKEN}`,
    ([index], literal) => [{ kind: 'lacks', text: literal(index) }],
  ),
  phrase(
    String.raw`(?:${OUTPUT} (?:contains|includes|mentions)|prints? a line (?:containing|with)) ${TOKEN}`,
    ([index], literal) => [{ kind: 'contains', text: literal(index) }],
  ),
  phrase(`${PRINTS} ${TOKEN}`, ([index], literal) => [{ kind: 'prints', text: literal(index) }]),
  phrase(`(?<=(?:→|->|=>) )${TOKEN}`, ([index], literal) => [{ kind: 'prints', text: literal(index), loose: true }]),
  phrase(String.raw`${PRINTS} (\d[\d.]{0,30}\d|\d|true|false)`, ([text = '']) => [{ kind: 'prints', text }]),
];

/** "→ 0" and "returns 0" may mean the output or the exit status, unless the command counts. */
export const BARE_NUMBER = sticky(String.raw`(?:(?:returns?|gives?|shows?|is) |(?<=(?:→|->|=>) ))(\d{1,9})`);

/** Words between a command and its claims, and between claims, that add nothing. */
export const FILLER = new RegExp(
  String.raw`[ ,;:/()—–&+✓✅]|→|->|=>|-(?= )|\.(?= |$)|(?:and|with|still|now|must|should|both|each|before (?:the )?(?:next task|task \d+)|after (?:this step|the (?:change|deletion|removal|edit|move|rename)))(?![\w-])`,
  'iy',
);
export const BEFORE_COMMAND = /(?:run(?:ning)?|the command):? /iy;
export const BETWEEN_COMMANDS = /,? and |, /iy;

/** "Tests pass: `npm test`": the words before the command only say that it succeeds. */
export const CHECK_LABEL = new RegExp(
  String.raw`^(?:the |all )?(?:full )?(test|build|lint|type[ -]?check)(?:s| suite|er|ing)?(?: (?:still )?(pass(?:es)?|succeeds?|(?:is |are )?(?:green|clean)))? ?(?::|\(|—|–|-(?= )|with|via) ?(?=\uE000)`,
  'i',
);
