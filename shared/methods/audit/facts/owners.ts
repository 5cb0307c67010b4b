import { perText } from '../../../base/per-text';

const SEPARATOR =
  /\s*(?:[+&;,↔⇄·]|\s\/\s|(?<=^[^./]{2,40})\/(?=[^./]{1,40}$)|\b(?:and|plus|vs\.?|versus|as well as)(?=\s))\s*/i;
const READS_ONLY =
  /\b(?:read(?:s|ers?|ing)?|mirror(?:s|ed)?|subscribe[sd]?|render(?:s|ed)|displays|shows|observes|listens|passive(?:ly)?|holds|via|through|derive[sd]|asks?|requests?|sends?|dispatch(?:es)?|calls|uses|gets|applies|executes|receives|consum(?:es|ers?)|follows|every\w*|others?|never|not|no|nobody|nothing)\b/i;
const IS_READER =
  /^(?:only )?(?:read(?:[ -]?only|s|er)?|mirrors?|passive|(?:as an? )?(?:bucket|storage|replica)|holds|stores it|display(?:s| only)|renders|shows|subscribe[sr]|observe[sr])\b(?!.*\bwrit)/i;
const REMARK =
  /^(?:only|alone|sole|single|one|[a-z]{3,}ly$|which|who|with|in|on|at|from|by|for|since|but|set|written|stored|held|kept|patched|persisted|\w+(?:ed|ing) (?:in|into|by|to|from|at|on)|\w+s (?:on|to|it|the|an?|when|after|at|itself)|line \d+|see|it|then|as)\b/i;
const FILLER =
  /^(?:(?:both|shared|split|between|by|the|also|a|an)[: ]+)+|(?: (?:both|only|alone|too|also|each|writes?|it))+$|\.$/gi;

/** "Search and filter controller" is one owner; "Store and route controller" is two. */
const COMPOUND_NAME = /^[A-Z]?[a-z]+ and [a-z]+ (?:controller|store|service|manager|panel)$/;
const COMPONENT =
  /^(?:store|engine|controller|host|server|client|view|panel|toolbar|worker|webview|extension|component) /i;

const FILE = /\w\.[a-z]{1,5}(?::[\d-]+)?$/;
/** In "Player, player.ts:40" the file is where the owner lives. */
const isPlaceOf = (owner = '', part: string): boolean => !FILE.test(owner) && /:\d/.test(part) && FILE.test(part);

const COMPONENT_NOUN =
  /\b(?:store|engine|controller|host|server|client|view|panel|worker|component|service|cache|hook|effect|state|handler|storage|[\w.]*[a-z][A-Z.]\w+)s?$/;
const DESCRIBES = /^(?:[a-z]+ed|private|internal|local|immutable|static|constant)\b|^[a-z](?:\S* ){2}/;

/** In "Host, pushed down on change" the words after the comma name no component, and describe the one before it. */
function withoutDescription(text: string): string {
  const [first = '', ...others] = text.split(/(?=[,;] )/);
  const isOwner = (part: string): boolean =>
    !DESCRIBES.test(part) || COMPONENT_NOUN.test(part) || /^(?:and|plus|also|the) |\bwrit/.test(part);
  return first + others.filter((part) => isOwner(part.slice(2))).join('');
}

/** The writers that a cell such as "Engine + Store" or "Controller (the UI reads it)" names. */
export const ownersIn: (cell: string) => readonly string[] = perText((cell) => {
  const text = cell
    .slice(0, 400)
    .replace(/^[A-Z]\w+(?:\/[A-Z]\w+){2,}$/, (names) => names.replaceAll('/', ' + '))
    .replace(/^([A-Z][^·]*) · [a-z][^·]*$/, '$1')
    .replace(/^both \(([^()]*)\)$/i, '$1')
    .replace(/ ?\(([^()]*)\)/g, (_, remark: string) => (IS_READER.test(remark) ? ' reads' : ''))
    .replace(/(?<!both|shared|split)(?: [—–-] |: |\. ).*/i, '');
  if (COMPOUND_NAME.test(text) && !COMPONENT.test(text)) return [text];
  const parts = withoutDescription(text)
    .split(SEPARATOR)
    .map((part) => part.replace(FILLER, '').trim());
  const remarkAt = parts.findIndex((part, index) => index > 0 && (REMARK.test(part) || isPlaceOf(parts[0], part)));
  const owners = parts
    .slice(0, remarkAt < 0 ? undefined : remarkAt)
    .filter((part, index) => /\p{L}/u.test(part) && (index === 0 || !READS_ONLY.test(part)));
  return [...new Set(owners)];
});

const NO =
  /^(?:no(?! (?:single|clear))|none|n|false|not (?:redundant|duplicated)|single|unique|(?:one|1) (?:copy|writer|owner))(?![\w/])/i;
const YES =
  /^(?:yes|y|true|both|redundant|duplicated?|no (?:single|clear)|(?:two|three|four|[2-9]) (?:copies|writers|owners))\b/i;

/** Reads the Redundancy column. Words decide before marks, since a cross may mean "no" or "bad". */
export function yesOrNo(answer: string): boolean | undefined {
  const words = answer.replace(/^[^\p{L}\p{N}]+/u, '');
  if (/^[02-9]$/.test(words)) return words !== '0';
  if (NO.test(words)) return false;
  if (YES.test(words)) return true;
  const marks = answer.slice(0, answer.length - words.length);
  return /[✓✔✅]/.test(marks) ? true : /[✗✘❌]/.test(marks) ? false : undefined;
}
