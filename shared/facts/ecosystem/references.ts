import { perInline } from '../../plan/inline';
import type { Located, Piece } from '../../plan/model';
import { baseName } from '../../plan/paths';
import { spanIn } from '../../plan/spans';
import { expandRange, ID_WORD, RANGE_MARK } from './ids';
import type { Reference, Workstream } from './types';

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
const AFTER_ID_A =
  /^ (?:and|or|to|then|before|after|first|is|has|can|must|will|may|in|with|alone|through|(?:depend|need|require|goe|land|ship|come|start|follow|block|unblock|precede|wait|run|build)s)\b/;
const BEFORE_LONE_ID = /(?:^|[:,(→>] ?|\b(?:on|after|and|needs|requires|then|before|by) )$/;
const COMMON_WORDS = /^(?:the|an?|new|core|shared|add|make|move|update|use|build|deploy|test|roll|ship)$/;

const tokensIn = perInline(({ text }) =>
  [...text.replace(/(?<=[A-Z\d])\/(?=[A-Z\d])/g, '+').matchAll(TOKEN)].filter(({ 0: token }) => token !== ''),
);
const wordsIn = perInline(({ text }) => [...text.toLowerCase().matchAll(/[\p{L}\p{N}]+/gu)]);

export function wordsOfName(name: string): string[] {
  return (
    name
      .toLowerCase()
      .replace(/^the /, '')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** Finds where a passage names workstreams: by id, in a range or list of ids, or by name or repository. */
export function referenceFinder(workstreams: readonly Workstream[]): (located: Located) => Found[] {
  const byKey = new Map(workstreams.toReversed().flatMap((each) => (each.key ? [[each.key, each] as const] : [])));
  const aliases = aliasesOf(workstreams);
  return (located) => [...idsIn(located, byKey), ...namesIn(located, aliases)].sort((a, b) => a.from - b.from);
}

function found(located: Located, from: number, to: number, rest: Pick<Found, 'workstream' | 'part' | 'byName'>): Found {
  return { ...spanIn(located, { from, to }), from, to, text: located.inline.text.slice(from, to), ...rest };
}

function idsIn(located: Located, byKey: ReadonlyMap<string, Workstream>): Found[] {
  const [sample] = byKey.values();
  if (!sample?.key) return [];
  const { text } = located.inline;
  const usesLetters = /^[A-Z]$/.test(sample.key);
  const ownPrefix = /^[A-Z]+(?=\d)/.exec(sample.key)?.[0];
  const references: Found[] = [];
  let previous: { key: string; to: number; plural: boolean } | undefined;
  for (const { index, 0: token, groups = {} } of tokensIn(located.inline)) {
    const { word, letters = '', digits = '' } = groups;
    const to = index + token.length;
    const gap = previous ? text.slice(previous.to, index) : '';
    const isLettered = usesLetters && letters.length === 1;
    const key = isLettered ? letters : byKey.has(digits + groups.part) ? digits + groups.part : letters + digits;
    const workstream = byKey.get(key);
    const continues = previous !== undefined && (RANGE_GAP.test(gap) || (previous.plural && LIST_GAP.test(gap)));
    const isArticle =
      token === 'A' && /^ [a-z]/.test(text.slice(to, to + 2)) && !AFTER_ID_A.test(text.slice(to, to + 12));
    // A word that the plan's own ids do not use, as in "layer 7" or "week W2", proves nothing about an unknown id.
    const isOwnWord =
      word !== undefined &&
      (/^w(?:ork|s)/i.test(word) || sample.id.toLowerCase().startsWith(word.toLowerCase().replace(/s$/, '')));
    const isId = workstream
      ? isOwnWord ||
        continues ||
        (letters !== '' && !(isArticle && /(?:^|[.:] )$/.test(text.slice(Math.max(0, index - 2), index))))
      : (isOwnWord && letters.length < 2) ||
        (letters === ownPrefix && digits !== '') ||
        (isLettered &&
          digits === '' &&
          isNextLetter(letters, byKey) &&
          BEFORE_LONE_ID.test(text.slice(Math.max(0, index - 12), index)));
    if (!isId) continue;
    const part = isLettered ? digits || undefined : key.endsWith(groups.part ?? '') ? undefined : groups.part;
    const between = previous && RANGE_GAP.test(gap) ? expandRange(previous.key, key).slice(1, -1) : [];
    for (const inner of between.map((each) => byKey.get(each)))
      if (inner) references.push(found(located, index, to, { workstream: inner, part: undefined, byName: false }));
    references.push(found(located, index, to, { workstream, part, byName: false }));
    previous = { key, to, plural: word ? /[a-z]{2}s$/.test(word) : continues };
  }
  return references;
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
  const owners = new Map<string, Workstream | undefined>();
  for (const workstream of workstreams) {
    const name = wordsOfName(workstream.name);
    const opening = wordsOfName(workstream.name.replace(/^the /i, '').split(' ', 1)[0] ?? '');
    const phrases = [name, opening, name.slice(0, 2), wordsOfName(baseName(workstream.repo ?? ''))].map((words) =>
      words.join(' '),
    );
    for (const phrase of new Set(phrases))
      if (phrase.length > 2 && !COMMON_WORDS.test(phrase))
        owners.set(phrase, owners.has(phrase) ? undefined : workstream);
  }
  const aliases = new Map<string, Alias[]>();
  for (const [phrase, workstream] of [...owners].sort(([a], [b]) => b.length - a.length)) {
    const words = phrase.split(' ');
    const [first = ''] = words;
    if (workstream) aliases.set(first, [...(aliases.get(first) ?? []).slice(0, 20), { words, workstream }]);
  }
  return aliases;
}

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
