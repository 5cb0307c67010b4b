/** Reads what differs between a commit and the work tree. It writes nothing, and starts no filter or diff driver. */

import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { withMoves } from '../../../shared/checks/work/facts/moves';
import type { Action, Change } from '../../../shared/core/work';
import { guardedStart } from './ask';
import { git } from './git';

const MAX_TEXT_BYTES = 1_000_000;
/** Of old texts in all; the files past it are listed, but not read. */
const MAX_TOTAL_BYTES = 150_000_000;
const SUBMODULE_MODE = '160000';
const LINK_MODE = '120000';

type Ask = (args: readonly string[], input?: string) => Promise<string>;

interface Entry {
  readonly path: string;
  readonly action: Action;
  /** The old content. */
  readonly blob?: string | undefined;
  /** Only the file's times say that it changed. */
  readonly isSuspect?: boolean;
}

export const fields = (output: string): string[] => output.split('\0').filter(Boolean);

/** Git without the programs that a repository's configuration names, and without fetching for a partial clone. */
export async function readOnlyGit(root: string): Promise<Ask> {
  const { cwd, env } = guardedStart();
  const run: Ask = (args, input) => git(cwd, ['-C', root, '--literal-pathspecs', ...args], input, env);
  const keys = fields(await run(['config', '-z', '--name-only', '--get-regexp', '^filter\\.']).catch(() => ''));
  if (keys.some((key) => key.includes('=')))
    throw new Error('git has a filter with "=" in its name, which cannot be turned off');
  const guards = [...keys.map((key) => `${key}=`), 'log.showSignature=false', 'core.safecrlf=false'];
  return (args, input) => run([...guards.flatMap((each) => ['-c', each]), ...args], input);
}

/** The changes below `root`, committed or not, with untracked files. What was `merged` is compared with its commit. */
export async function changesSince(
  root: string,
  since: string,
  merged?: { readonly commit: string; readonly paths: ReadonlySet<string> },
): Promise<{ changes: Change[]; unseen: Map<string, string> }> {
  const ask = await readOnlyGit(root);
  const unseen = new Map<string, string>();
  const isMerged = (entry: Entry): boolean => merged?.paths.has(entry.path) === true;
  const listed = [
    ...(await entriesSince(ask, since, unseen)).filter((entry) => !isMerged(entry)),
    ...(merged ? (await entriesSince(ask, merged.commit, unseen)).filter(isMerged) : []),
  ];
  const attributes = await attributesOf(ask, listed);
  const suspects = listed.filter(({ isSuspect, path: file }) => isSuspect && isRegular(path.join(root, file)));
  const quoted = suspects.map(
    (each) => `"${path.join(root, each.path).replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"\n`,
  );
  const hashes = (await ask(['hash-object', '--stdin-paths'], quoted.join(''))).split('\n');
  const same = new Set(suspects.filter(({ blob }, index) => blob === hashes[index]));
  for (const entry of suspects) {
    if (same.has(entry) || !attributes.has(`${entry.path}\0filter`)) continue;
    unseen.set(entry.path, 'git would have to run a filter to compare a file');
    same.add(entry);
  }
  const entries = listed.filter((entry) => !same.has(entry));
  const texts = await blobTexts(
    ask,
    entries.flatMap(({ blob }) => blob ?? []),
  );
  const changes = entries.flatMap(({ path: file, action, blob, isSuspect }): Change | [] => {
    const before = blob && texts.get(blob);
    // Without the old text, all of the new one would pass for added.
    const after = action === 'delete' || (blob && before === undefined) ? undefined : textOnDisk(path.join(root, file));
    const isGenerated = ['generated', 'vendored'].some((name) => attributes.has(`${file}\0linguist-${name}`));
    return isSuspect && before !== undefined && before === after
      ? []
      : { path: file, action, before, after, isGenerated };
  });
  return { changes: withMoves(changes).sort((a, b) => (a.path < b.path ? -1 : 1)), unseen };
}

async function entriesSince(ask: Ask, since: string, unseen: Map<string, string>): Promise<Entry[]> {
  const [raw, untracked, staged] = await Promise.all([
    ask(['diff-index', '--raw', '-z', '--relative', '--no-renames', '--ignore-submodules=dirty', since, '--']),
    ask(['ls-files', '-z', '--others', '--exclude-standard']),
    ask(['ls-files', '-z', '--stage']),
  ]);
  const entries = new Map<string, Entry>();
  for (const [, oldMode, newMode, blob, hash = '', status, file = ''] of raw.matchAll(
    /:(\d+) (\d+) (\w+) (\w+) (\w)\0([^\0]+)\0/g,
  )) {
    const action = status === 'A' ? 'create' : status === 'D' ? 'delete' : 'edit';
    const hasBlob = action !== 'create' && oldMode !== SUBMODULE_MODE;
    const isSuspect =
      action === 'edit' && hasBlob && /^0+$/.test(hash) && (oldMode === newMode || newMode !== LINK_MODE);
    entries.set(file, { path: file, action, blob: hasBlob ? blob : undefined, isSuspect });
  }
  const elsewhere = 'a file lies in a submodule or another repository';
  for (const file of fields(untracked)) {
    const blob = entries.get(file)?.blob;
    if (file.endsWith('/')) unseen.set(file.slice(0, -1), elsewhere);
    else entries.set(file, { path: file, action: blob ? 'edit' : 'create', blob, isSuspect: blob !== undefined });
  }
  for (const line of fields(staged))
    if (line.startsWith(SUBMODULE_MODE)) unseen.set(line.slice(line.indexOf('\t') + 1), elsewhere);
  return [...entries.values()];
}

/** "PATH\0ATTRIBUTE" for each that is set. */
async function attributesOf(ask: Ask, entries: readonly Entry[]): Promise<Set<string>> {
  const names = ['filter', 'linguist-generated', 'linguist-vendored'];
  const output = await ask(['check-attr', '-z', '--stdin', ...names], entries.map((each) => `${each.path}\0`).join(''));
  const answers = [...output.matchAll(/([^\0]+\0[^\0]+)\0([^\0]*)\0/g)];
  return new Set(
    answers.flatMap(([, key = '', value = '']) => (/^(?:unspecified|unset|false)$/.test(value) ? [] : key)),
  );
}

async function blobTexts(ask: Ask, blobs: readonly string[]): Promise<Map<string, string | undefined>> {
  const lines = (names: Iterable<string>): string => [...names].map((name) => `${name}\n`).join('');
  let room = MAX_TOTAL_BYTES;
  const sizes = await ask(['cat-file', '--batch-check'], lines(new Set(blobs)));
  const wanted = [...sizes.matchAll(/^(\w+) blob (\d+)$/gm)].flatMap(([, blob = '', size]) =>
    Number(size) <= MAX_TEXT_BYTES && (room -= Number(size)) >= 0 ? blob : [],
  );
  const boundary = randomUUID();
  const parts = (await ask(['cat-file', `--batch=${boundary}`], lines(wanted))).split(`${boundary}\n`);
  return new Map(wanted.map((blob, index) => [blob, asText(parts[index + 1]?.slice(0, -1) ?? '')]));
}

const isRegular = (file: string): boolean => fs.lstatSync(file, { throwIfNoEntry: false })?.isFile() === true;

/** A link is never followed: its text is its target, as in git. */
function textOnDisk(file: string): string | undefined {
  const stats = fs.lstatSync(file, { throwIfNoEntry: false });
  if (stats?.isSymbolicLink()) return fs.readlinkSync(file);
  return stats?.isFile() && stats.size <= MAX_TEXT_BYTES ? asText(fs.readFileSync(file, 'utf8')) : undefined;
}

const asText = (text: string): string | undefined =>
  text.includes('\0') ? undefined : text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');

/** A file's text in a commit. Undefined if it was not there or is binary. */
export async function textAt(root: string, commit: string, file: string): Promise<string | undefined> {
  const ask = await readOnlyGit(root);
  return ask(['cat-file', 'blob', `${commit}:./${file}`]).then(asText, () => undefined);
}
