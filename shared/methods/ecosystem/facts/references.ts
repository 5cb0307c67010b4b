import { perInline } from '../../../document/inline';
import { flatMap } from '../../../document/lists';
import type { Located, Piece } from '../../../document/model';
import { baseName } from '../../../base/paths';
import { spanIn } from '../../../base/spans';
import { perText } from '../../../base/per-text';
import { ID_WORD, RANGE_MARK } from './ids';
import type { Reference, Workstream } from './types';
import { expandRange } from '../../../base/ordinals';

/** A reference with its place in `inline.text`. */
export interface Found extends Reference, Piece {
  readonly byName: boolean;
}

const TOKEN = new RegExp(
  String.raw`(?<![\w/]|[a-z][.-]|\d\.)(?:(?<word>${ID_WORD})[ #-]?(?:WS[ -]?|W(?=\d))?)?(?<letters>[A-Z]{1,4})?-?(?<digits>\d{1,2})?(?<=[A-Z\d])(?<part>\.\d{1,2}|(?<=\d)[a-z])?(?![\w%]|-[a-z]{2}|'[^s])`,
  'g',
);
const RANGE_GAP = new RegExp(`^(?:${RANGE_MARK})$`);
const LIST_GAP = /^(?:,? (?:and|or|&) |, ?| ?[+/] ?)$/;
const ENDS_ITEM = /^(?:$|[,.;:)/]| and | \()/;
const AFTER_ID_A =
  /^ (?:and|or|to|then|before|after|first|is|has|can|must|will|may|in|with|alone|through|(?:depend|need|require|goe|land|ship|come|start|follow|block|unblock|precede|wait|run|build)s)\b/;
const BEFORE_LONE_ID = /(?:^|[:,(→>] ?|\b(?:on|after|and|needs|requires|then|before|by) )$/;
const COMMON_WORDS = /^(?:the|an?|new|core|shared|add|make|move|update|use|build|deploy|test|roll|ship)$/;

const MOST_ALIASES_PER_WORD = 20;

const tokensIn = perInline(({ text }) =>
  [...text.replace(/(?<=[A-Z\d])\/(?=[A-Z\d])/g, '+').matchAll(TOKEN)].filter(({ 0: token }) => token !== ''),
);
const wordsIn = perInline(({ text }) => [...text.toLowerCase().matchAll(/[\p{L}\p{N}]+/gu)]);

function wordsOfName(name: string): string[] {
  return (
    name
      .toLowerCase()
      .replace(/^the /, '')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** Finds where a passage names workstreams: by id, in a range or list of ids, or by name or repository. */
export function referenceFinder(workstreams: readonly Workstream[]): (located: Located) => Found[] {
  const scheme = schemeOf(workstreams);
  const aliases = aliasesOf(workstreams);
  return (located) => [...idsIn(located, scheme), ...namesIn(located, aliases)].sort((a, b) => a.from - b.from);
}

function found(
  located: Located,
  from: number,
  to: number,
  { workstream, part, byName }: Pick<Found, 'workstream' | 'part' | 'byName'>,
): Found {
  const { start, end } = spanIn(located, { from, to });
  return { start, end, from, to, text: located.inline.text.slice(from, to), workstream, part, byName };
}

/** How a plan spells its ids. */
interface Scheme {
  readonly byKey: ReadonlyMap<string, Workstream>;
  /** `A1` and `A2` under `A`, `1a` and `1b` under `1`. */
  readonly families: ReadonlyMap<string, readonly Workstream[]>;
  /** `track` for "Track 1", `ws` for `WS1`. */
  readonly word: string;
  /** `S` for `S1`. */
  readonly prefix: string | undefined;
  readonly lettered: boolean;
}

function schemeOf(workstreams: readonly Workstream[]): Scheme {
  const { id = '', key = '' } = workstreams.find((each) => each.key) ?? {};
  const families = new Map<string, Workstream[]>();
  for (const each of workstreams) {
    const family = /^[A-Z](?=\d)|^\d+(?=[a-z])/.exec(each.key ?? '')?.[0];
    if (family) families.set(family, [...(families.get(family) ?? []).slice(0, MOST_ALIASES_PER_WORD), each]);
  }
  return {
    families,
    byKey: new Map(flatMap(workstreams.toReversed(), (each) => (each.key ? [[each.key, each] as const] : []))),
    word: wordsOfName(id.slice(0, id.length - key.length)).join(' '),
    prefix: /^[A-Z]+(?=\d)/.exec(key)?.[0],
    lettered: /^[A-Z]$/.test(key),
  };
}

/** Splits `A2` into workstream A and its part 2, and `WS1.2` likewise. */
function keyAndPart({ groups = {} }: RegExpExecArray, { byKey, lettered, word }: Scheme): [string, string | undefined] {
  const { letters = '', digits = '', part } = groups;
  if (lettered && letters.length === 1) return [letters, digits || undefined];
  // `L2` is short for "Layer 2".
  if (letters !== '' && letters.toLowerCase() === word[0] && byKey.has(digits)) return [digits, part];
  return part && byKey.has(digits + part) ? [digits + part, undefined] : [letters + digits, part];
}

function isId(token: RegExpExecArray, key: string, scheme: Scheme): boolean {
  const { index, input, 0: text, groups: { word, letters = '', digits } = {} } = token;
  const before = input.slice(Math.max(0, index - 12), index);
  // A short prefix has other uses too, as in "week W41" and "a backup to S3".
  const isStray =
    !scheme.byKey.has(key) && (Number(digits) > scheme.byKey.size + 9 || /\b(?:to|in|from|into) $/.test(before));
  if (isStray && (word ?? letters).length === 1) return false;
  // A word that the plan's own ids do not use, as in "layer 7" or "week W2", marks no id.
  if (word)
    return letters.length < 2 && (/^w(?:ork|s)/i.test(word) || word.toLowerCase().replace(/s$/, '') === scheme.word);
  if (scheme.byKey.has(key))
    return letters !== '' && !(text === 'A' && isArticle(before, input.slice(index + 1, index + 14)));
  if (digits) return letters === scheme.prefix;
  return scheme.lettered && letters.length === 1 && isNextLetter(letters, scheme.byKey) && BEFORE_LONE_ID.test(before);
}

function isArticle(before: string, after: string): boolean {
  return /(?:^|[.:] )$/.test(before) && /^ [a-z\d]/.test(after) && !AFTER_ID_A.test(after);
}

function idsIn(located: Located, scheme: Scheme): Found[] {
  if (scheme.byKey.size === 0) return [];
  const references: Found[] = [];
  let previous: { key: string; to: number; plural: boolean } | undefined;
  for (const token of tokensIn(located.inline)) {
    const [key, part] = keyAndPart(token, scheme);
    const to = token.index + token[0].length;
    const gap = previous ? located.inline.text.slice(previous.to, Math.min(token.index, previous.to + 12)) : '';
    const endsRange = RANGE_GAP.test(gap);
    // "Workstreams 3 and 4", or a bare number that can be nothing else, as in "WS1/2/3".
    const isLone = /^\d$/.test(key) && ENDS_ITEM.test(located.inline.text.slice(to, to + 6));
    const isKnown = scheme.byKey.has(key);
    const isListed = previous?.plural === true ? isKnown || isLone : isKnown && isLone;
    const continues = (isKnown && endsRange) || (isListed && LIST_GAP.test(gap));
    if (!continues && !isId(token, key, scheme)) continue;
    const add = (workstream: Workstream | undefined, own?: string): number =>
      references.push(found(located, token.index, to, { workstream, part: own, byName: false }));
    const between = previous && endsRange ? keysBetween(previous.key, key) : [];
    for (const inner of between.filter((each) => scheme.byKey.has(each))) add(scheme.byKey.get(inner));
    const members = isKnown ? [] : (scheme.families.get(key) ?? []);
    for (const member of members) add(member);
    // Number 0 is by custom the groundwork, which only the sequence describes.
    if (members.length === 0 && (isKnown || !/^\D*0$/.test(key))) add(scheme.byKey.get(key), part);
    const word = token.groups?.word;
    previous = { key, to, plural: word ? /[a-z]{2}s$/.test(word) : continues };
  }
  return references;
}

function keysBetween(first: string, last: string): string[] {
  const prefix = /^[A-Z]+(?=\d)/.exec(first)?.[0] ?? '';
  return expandRange(first.slice(prefix.length), last.replace(prefix, ''))
    .slice(1, -1)
    .map((each) => prefix + each);
}

/** A lone capital is taken for an unknown id only where it would continue the plan's own letters. */
function isNextLetter(letter: string, byKey: ReadonlyMap<string, Workstream>): boolean {
  return letter !== 'I' && letter !== 'A' && letter.charCodeAt(0) - 'A'.charCodeAt(0) < byKey.size + 3;
}

interface Alias {
  readonly words: readonly string[];
  readonly workstream: Workstream;
}

/** By first word, the longest first. An alias that two workstreams share names neither. */
function aliasesOf(workstreams: readonly Workstream[]): Map<string, Alias[]> {
  const owners = new Map<string, Alias | undefined>();
  for (const workstream of workstreams)
    for (const { phrase, words } of spellingsOf(`${workstream.name}\n${workstream.repo ?? ''}`))
      owners.set(phrase, owners.has(phrase) ? undefined : { words, workstream });
  const aliases = new Map<string, Alias[]>();
  for (const alias of owners.values()) {
    if (!alias) continue;
    const first = alias.words[0] ?? '';
    const rivals = aliases.get(first) ?? [];
    if (rivals.length < MOST_ALIASES_PER_WORD) aliases.set(first, [...rivals, alias].sort(byLength));
  }
  return aliases;
}

const byLength = (a: Alias, b: Alias): number => b.words.length - a.words.length;

/** For a name and a repository on two lines: the whole name, its first word, its first two, the second of two, and the repository. */
const spellingsOf = perText((lines) => {
  const [name = '', repo = ''] = lines.split('\n');
  const whole = wordsOfName(name);
  const opening = wordsOfName(name.replace(/^the /i, '').split(' ', 1)[0] ?? '');
  const phrases = [
    whole,
    opening,
    whole.slice(0, 2),
    whole.length === 2 ? whole.slice(1) : [],
    wordsOfName(baseName(repo)),
  ].map((words) => words.join(' '));
  return [...new Set(phrases)]
    .filter((phrase) => phrase.length > 2 && !COMMON_WORDS.test(phrase))
    .map((phrase) => ({ phrase, words: phrase.split(' ') }));
});

function namesIn(located: Located, aliases: ReadonlyMap<string, readonly Alias[]>): Found[] {
  const words = wordsIn(located.inline);
  const references: Found[] = [];
  for (let at = 0; at < words.length; at++) {
    const first = words[at];
    const alias = aliases
      .get(first?.[0] ?? '')
      ?.find((each) => each.words.every((word, step) => words[at + step]?.[0] === word));
    const last = alias && words[at + alias.words.length - 1];
    if (!first || !alias || !last) continue;
    references.push(
      found(located, first.index, last.index + last[0].length, {
        workstream: alias.workstream,
        part: undefined,
        byName: true,
      }),
    );
    at += alias.words.length - 1;
  }
  return references;
}
