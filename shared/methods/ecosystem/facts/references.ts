import { groupBy } from '../../../base/group';
import { expandRange } from '../../../base/ordinals';
import { baseName } from '../../../base/paths';
import { perText } from '../../../base/per-text';
import { perInline } from '../../../document/inline';
import { flatMap } from '../../../document/lists';
import type { Located, Piece } from '../../../document/model';
import { piecesIn, WORD } from '../../../language/words';
import { ID_WORD, RANGE_MARK } from './ids';
import { mentionOf, type Mention } from './mentions';
import type { Workstream } from './workstreams';

/** A place where the plan names a workstream, or seems to. */
export interface Reference extends Mention {
  /** Undefined if the plan has no such workstream. */
  readonly workstream: Workstream | undefined;
  /** The `2` of `A2` or `WS1.2`. */
  readonly part?: string | undefined;
}

/** A reference with its place in `inline.text`. */
export interface Found extends Reference, Piece {
  readonly byName?: boolean;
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

const MOST_WORDS = 8;
const MOST_IN_FAMILY = 20;

const tokensIn = perInline(({ text }) =>
  [...text.replace(/(?<=[A-Z\d])\/(?=[A-Z\d])/g, '+').matchAll(TOKEN)].filter(({ 0: token }) => token !== ''),
);
const wordsIn = perInline(({ text }) => piecesIn(text.toLowerCase(), WORD));
const wordsOfName = (name: string): string[] => name.toLowerCase().replace(/^the /, '').match(WORD) ?? [];

/** Finds where a passage names workstreams: by id, in a range or list of ids, or by name or repository. */
export function referenceFinder(workstreams: readonly Workstream[]): (located: Located) => Found[] {
  const scheme = schemeOf(workstreams);
  const aliases = aliasesOf(workstreams);
  const firsts = new Set([...aliases.keys()].map((phrase) => phrase.split(' ', 1)[0]));
  return (located) => [...idsIn(located, scheme), ...namesIn(located, aliases, firsts)].sort((a, b) => a.from - b.from);
}

function found(located: Located, from: number, to: number, workstream: Workstream | undefined): Found {
  return Object.assign(mentionOf(located, { from, to }), { from, to, workstream });
}

/** How a plan spells its ids. */
interface Scheme {
  readonly byKey: ReadonlyMap<string, Workstream>;
  /** `A1` and `A2` under `A`, `1a` and `1b` under `1`. */
  readonly families: ReadonlyMap<string | undefined, readonly Workstream[]>;
  /** `track` for "Track 1", `ws` for `WS1`. */
  readonly word: string;
  /** `S` for `S1`. */
  readonly prefix: string | undefined;
  readonly lettered: boolean;
}

function schemeOf(workstreams: readonly Workstream[]): Scheme {
  const { id = '', key = '' } = workstreams.find((each) => each.key) ?? {};
  return {
    families: groupBy(workstreams, (each) => /^[A-Z](?=\d)|^\d+(?=[a-z])/.exec(each.key ?? '')?.[0]),
    byKey: new Map(flatMap(workstreams.toReversed(), (each) => (each.key ? [[each.key, each] as const] : []))),
    word: wordsOfName(id.slice(0, id.length - key.length)).join(' '),
    prefix: /^[A-Z]+(?=\d)/.exec(key)?.[0],
    lettered: /^[A-Z]$/.test(key),
  };
}

/** Splits `A2` into workstream A and its part 2, and `WS1.2` likewise. */
function keyAndPart({ groups = {} }: RegExpExecArray, { byKey, lettered }: Scheme): [string, string | undefined] {
  const { letters = '', digits = '', part } = groups;
  if (lettered && letters.length === 1) return [letters, digits || undefined];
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
  const after = input.slice(index + 1, index + 14);
  const isArticle = text === 'A' && /(?:^|[.:] )$/.test(before) && /^ [a-z\d]/.test(after) && !AFTER_ID_A.test(after);
  if (scheme.byKey.has(key)) return letters !== '' && !isArticle;
  if (digits) return letters === scheme.prefix;
  // A lone capital is taken for an unknown id only where it would continue the plan's own letters.
  const isNext = /^[B-HJ-Z]$/.test(letters) && letters.charCodeAt(0) - 'A'.charCodeAt(0) < scheme.byKey.size + 3;
  return scheme.lettered && isNext && BEFORE_LONE_ID.test(before);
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
      references.push(Object.assign(found(located, token.index, to, workstream), { part: own }));
    const between = previous && endsRange ? keysBetween(previous.key, key) : [];
    for (const inner of between.filter((each) => scheme.byKey.has(each))) add(scheme.byKey.get(inner));
    const members = isKnown ? [] : (scheme.families.get(key)?.slice(0, MOST_IN_FAMILY) ?? []);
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

/** By phrase. One that two workstreams share names neither. */
function aliasesOf(workstreams: readonly Workstream[]): Map<string, Workstream | undefined> {
  const aliases = new Map<string, Workstream | undefined>();
  for (const workstream of workstreams)
    for (const phrase of spellingsOf(`${workstream.name}\n${workstream.repo ?? ''}`))
      aliases.set(phrase, aliases.has(phrase) ? undefined : workstream);
  return aliases;
}

/** For a name and a repository on two lines: the whole name, its first word, its first two, the second of two, and the repository. */
const spellingsOf = perText((lines) => {
  const [name = '', repo = ''] = lines.split('\n');
  const whole = wordsOfName(name).slice(0, MOST_WORDS);
  const opening = wordsOfName(name.replace(/^the /i, '').split(' ', 1)[0] ?? '');
  const ways = [
    whole,
    opening,
    whole.slice(0, 2),
    whole.length === 2 ? whole.slice(1) : [],
    wordsOfName(baseName(repo)),
  ];
  return [...new Set(ways.map((words) => words.join(' ')))].filter(
    (phrase) => phrase.length > 2 && !COMMON_WORDS.test(phrase),
  );
});

/** At each word, the longest name that starts there. */
function namesIn(
  located: Located,
  aliases: ReadonlyMap<string, Workstream | undefined>,
  firsts: ReadonlySet<string | undefined>,
): Found[] {
  const words = wordsIn(located.inline);
  const references: Found[] = [];
  for (const [at, { text, from }] of words.entries()) {
    if (!firsts.has(text) || from < (references.at(-1)?.to ?? 0)) continue;
    const run = words.slice(at, at + MOST_WORDS);
    const named = run.map((_, last) =>
      aliases.get(
        run
          .slice(0, last + 1)
          .map((word) => word.text)
          .join(' '),
      ),
    );
    const last = named.findLastIndex(Boolean);
    if (run[last]) references.push(Object.assign(found(located, from, run[last].to, named[last]), { byName: true }));
  }
  return references;
}
