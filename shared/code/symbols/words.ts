// Which files hold a word. It needs no grammar, so it serves every language, schemas and configuration included.
import { SOURCE_ENDING } from '../../base/extensions';
import type { Workspace } from '../../core/types';

const HOLDS_NAMES = new RegExp(
  String.raw`(?:${SOURCE_ENDING}|\.(?:sql|prisma|proto|graphql|ya?ml|toml|html|s?css|sh|example)|file|package\.json)$`,
);
const LOCK_FILE = /-lock\.yaml$/;
const holdsNames = (path: string): boolean => HOLDS_NAMES.test(path) && !LOCK_FILE.test(path);

const searched = new WeakMap<readonly string[], Map<string, string[]>>();

const escaped = (word: string): string => word.replace(/\W/g, '\\$&');

/** Finds a name or a path as a whole word. */
export const wholeWord = (word: string): RegExp => new RegExp(String.raw`(?<![\w$])${escaped(word)}(?![\w$])`);

export const holdsWord = (text: string | undefined, word: string): boolean =>
  text !== undefined && text.includes(word) && wholeWord(word).test(text);

/**
 * For each word, the first `most` files that hold it. A word that is nowhere costs a reading of the whole repository,
 * so ask for many at once, and only before a finding. Undefined where the files cannot be listed.
 */
export function filesWithEach(
  workspace: Workspace,
  words: readonly string[],
  most = 1,
): ReadonlyMap<string, readonly string[]> | undefined {
  const files = workspace.files();
  if (!files) return undefined;
  const known = searched.get(files) ?? new Map<string, string[]>();
  searched.set(files, known);
  const keyOf = (word: string): string => `${most} ${word}`;
  const holds = (word: string) => (path: string) => holdsWord(workspace.read(path), word);
  const open = new Set(words.filter((word) => !known.get(keyOf(word))?.every(holds(word))));
  for (const word of open) known.set(keyOf(word), []);
  const anyWord = new RegExp(String.raw`(?<![\w$])(?:${[...open].map(escaped).join('|')})(?![\w$])`, 'g');
  const [only] = open.size === 1 ? open : [];
  for (const path of files) {
    if (open.size === 0) break;
    const text = holdsNames(path) ? workspace.read(path) : undefined;
    if (!text || (only && !text.includes(only))) continue;
    for (const word of new Set(text.match(anyWord)))
      if (open.has(word) && known.get(keyOf(word))?.push(path) === most) open.delete(word);
  }
  const edited = [...(workspace.edited ?? [])].filter(holdsNames);
  const filesOf = (word: string): string[] =>
    [...new Set([...(known.get(keyOf(word)) ?? []), ...edited.filter(holds(word))])].slice(0, most);
  return new Map(words.map((word) => [word, filesOf(word)]));
}

export const filesWith = (workspace: Workspace, word: string, most = 1): readonly string[] | undefined =>
  filesWithEach(workspace, [word], most)?.get(word);

/** True where that cannot be told. */
export const isWritten = (workspace: Workspace | undefined, word: string): boolean =>
  !workspace || filesWith(workspace, word)?.length !== 0;
