// What the cells of the matrix say.
import { perText } from '../../../base/per-text';
import { clausesOf } from '../../../language/clauses';
import { ADVERBS, PREPOSITIONS, PRONOUNS, SUBORDINATORS } from '../../../language/grammar-words';
import { nameIn } from '../../../language/noun-phrases';
import { VERB_FORMS } from '../../../language/verbs';
import { anyOf, cut, NEGATION, opening, split, upTo, wordSet, wordsOf, type Words } from '../../../language/words';

const SEPARATOR = /\s*(?:[+&;,↔⇄·]|\s\/\s|\b(?:and|plus|vs\.?|versus|as well as)(?=\s))\s*/gi;
/** One slash between two words separates them. More make a path, unless each part is a layer. */
const SLASHED = /^[A-Z]\w+\/[A-Z]\w+$|^(?:(?:Engine|Store|UI|Controller|Host|Webview|View)(?:\/|$))+$/;
const READER = opening(
  String.raw`(?:only |as an? )?(?:read\w*|mirror\w*|passive|bucket|storage|replica|cache[sd]?|holds|stores|display\w*|renders|shows|subscribe\w*|observe\w*)\b(?!.*\bwrit)`,
);
const REMARK_OPENS = wordSet('one single sole one-way private internal see line via through but with since');
const SHARED = /^(?:(?:both|shared|split|between|by|also)[: ]+)+/i;
const WRITES = anyOf(String.raw`writ(?:es?|ers?)|sets|owns|updates|mutates`);
/** "Search and filter controller" is one owner; "Store and route controller" is two. */
const COMPOUND_NAME = /^(?!store|engine|host|server|view)[a-z]+ and [a-z]+ (?:controller|store|service|manager)$/i;

const opensRemark = (word: string): boolean =>
  [ADVERBS, PREPOSITIONS, PRONOUNS, SUBORDINATORS, REMARK_OPENS].some((set) => set.has(word));

/** Goes on about the owner before it: "pushed down on change", "exclusively", "player.ts:40". */
function isRemark({ text }: Words): boolean {
  const [first = '', second = ''] = text.split(' ');
  const isParticiple = VERB_FORMS.get(first)?.form === 'participle' || /^[a-z]{3,}(?:ed|ly)$|^set$/.test(first);
  return (
    (first !== 'also' && opensRemark(first)) ||
    (isParticiple && (second === '' || opensRemark(second) || /ly$|^(?:down|up|back)$/.test(second))) ||
    (/^[a-z]/.test(first) && /^(?:to|on|by|from|at)$/.test(second)) ||
    /\w\.[a-z]{1,5}(?::[\d-]+)?$/.test(first)
  );
}

/** The writers that a cell such as "Engine + Store" or "Controller (the UI reads it)" names. */
export const ownersIn: (cell: string) => readonly string[] = perText((cell) => {
  const text = cell
    .slice(0, 400)
    .replace(/^both \(([^()]*)\)$/i, '$1')
    .replace(/^([A-Z][^·]*) · [a-z][^·]*$/, '$1');
  const [list = wordsOf('')] = split(wordsOf(text), /(?<!both|shared|split)(?: [—–-] |: |\. )/gi);
  if (COMPOUND_NAME.test(list.text) && / and [a-z]/.test(list.text)) return [list.text];
  const parts = split(list, SEPARATOR).map((part) => cut(part, SHARED)?.after ?? part);
  const listsFiles = /\w\.[a-z]{1,5}\b/.test(upTo(parts[0] ?? list, / \(/).text);
  const end = parts.findIndex((part, index) => index > 0 && !listsFiles && isRemark(part));
  const owners = parts.slice(0, end < 0 ? undefined : end).flatMap((part, index) => {
    const body = upTo(part, / ?\(/);
    const [clause] = clausesOf(body);
    const acts = clause?.subject !== undefined || /^\S+ (?:\S+ )?[a-z]+s (?:it|them)\b/.test(body.text);
    const onlyReads = READER.test(cut(part, /\(/)?.after.text ?? '') || READER.test(body.text.replace(/^\S+ /, ''));
    if (index > 0 && (onlyReads || NEGATION.test(body.text) || (acts && !WRITES.test(body.text)))) return [];
    const name = (index === 0 && !acts ? body : nameIn(clause?.subject ?? body))?.text ?? '';
    const plain = name.replace(/^the |(?: (?:both|only|alone|too|also|each))+$/gi, '');
    return SLASHED.test(plain) ? plain.split('/') : /\p{L}/u.test(plain) ? plain : [];
  });
  return [...new Set(owners)];
});

const NO =
  /^(?:no(?! (?:single|clear))|none|n|false|not (?:redundant|duplicated)|single|unique|(?:one|1) (?:copy|writer|owner)|nein|non|nee|nej|não|nie|нет|否|いいえ)(?![\p{L}/])/iu;
const YES =
  /^(?:yes|y|true|both|partial(?:ly)?|partly|redundant|duplicated?|no (?:single|clear)|(?:two|three|four|[2-9]) (?:copies|writers|owners)|ja|oui|s[iíì]|sim|tak|да|是|はい)(?!\p{L})/iu;

/** Words decide before marks, since a cross may mean "no" or "bad". */
export function yesOrNo(answer: string): boolean | undefined {
  const words = answer.replace(/^[^\p{L}\p{N}]+/u, '');
  if (/^[02-9]$/.test(words)) return words !== '0';
  if (NO.test(words)) return false;
  if (YES.test(words)) return true;
  const marks = answer.slice(0, answer.length - words.length);
  return /[✓✔✅]/.test(marks) ? true : /[✗✘❌]/.test(marks) ? false : undefined;
}
