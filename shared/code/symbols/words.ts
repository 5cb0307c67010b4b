// Which files hold a word. It needs no grammar, so it serves every language, schemas and configuration included.
import { SOURCE_ENDING } from '../../base/extensions';
import type { Workspace } from '../../core/types';
import { passes, type Sieve, sieveOf } from './sieve';

const HOLDS_NAMES = new RegExp(
  String.raw`(?:${SOURCE_ENDING}|\.(?:sql|prisma|proto|graphql|ya?ml|toml|html|s?css|sh|example)|file|package\.json)$`,
);
const LOCK_FILE = /-lock\.yaml$/;
const holdsNames = (path: string): boolean => HOLDS_NAMES.test(path) && !LOCK_FILE.test(path);

/** Up to this many words are looked for in each text itself. For more, it pays to sift the texts once. */
const MOST_UNSIFTED = 4;

/** What is known of one listing of the workspace. Files that are edited later are searched apart. */
interface Searched {
  readonly paths: readonly string[];
  readonly sieves: Map<string, Sieve>;
  readonly known: Map<string, string[]>;
  words: number;
}

const searched = new WeakMap<readonly string[], Searched>();

const escaped = (word: string): string => word.replace(/\W/g, '\\$&');

/** Finds a name or a path as a whole word. */
export const wholeWord = (word: string): RegExp => new RegExp(String.raw`(?<![\w$])${escaped(word)}(?![\w$])`);

export const holdsWord = (text: string | undefined, word: string): boolean =>
  text !== undefined && text.includes(word) && wholeWord(word).test(text);

/**
 * For each word, the first `most` files that hold it. The first word that is nowhere costs a reading of the whole repository,
 * so ask for many at once, and only before a finding. Undefined where the files cannot be listed.
 */
export function filesWithEach(
  workspace: Workspace,
  words: readonly string[],
  most = 1,
): ReadonlyMap<string, readonly string[]> | undefined {
  const files = workspace.files();
  if (!files) return undefined;
  const state: Searched = searched.get(files) ?? {
    paths: files.filter(holdsNames),
    sieves: new Map(),
    known: new Map(),
    words: 0,
  };
  searched.set(files, state);
  const keyOf = (word: string): string => `${most} ${word}`;
  const holds = (word: string) => (path: string) => holdsWord(workspace.read(path), word);
  const open = [...new Set(words)].filter((word) => !state.known.get(keyOf(word))?.every(holds(word)));
  state.words += open.length;
  for (const word of open) state.known.set(keyOf(word), search(workspace, state, word, most));
  const filesOf = (word: string): string[] => {
    const found = state.known.get(keyOf(word)) ?? [];
    if (found.length === most) return found;
    const edited = [...(workspace.edited ?? [])].filter(holdsNames).filter(holds(word));
    return [...new Set([...found, ...edited])].slice(0, most);
  };
  return new Map(words.map((word) => [word, filesOf(word)]));
}

function search(workspace: Workspace, { paths, sieves, words }: Searched, word: string, most: number): string[] {
  const mayHold = passes(word);
  const found: string[] = [];
  for (const path of paths) {
    let sieve = sieves.get(path);
    if (!sieve && words > MOST_UNSIFTED) sieves.set(path, (sieve = sieveOf(workspace.read(path) ?? '')));
    if ((!sieve || mayHold(sieve)) && holdsWord(workspace.read(path), word) && found.push(path) === most) break;
  }
  return found;
}

export const filesWith = (workspace: Workspace, word: string, most = 1): readonly string[] | undefined =>
  filesWithEach(workspace, [word], most)?.get(word);

/** True where that cannot be told. */
export const isWritten = (workspace: Workspace | undefined, word: string): boolean =>
  !workspace || filesWith(workspace, word)?.length !== 0;
