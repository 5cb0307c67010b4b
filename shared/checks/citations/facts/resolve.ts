import { distance } from 'fastest-levenshtein';
import type { PlanContext, Workspace } from '../../../core/types';
import { append } from '../../../base/group';
import { baseName, folderOf, joinPath } from '../../../base/paths';
import type { Citation } from './types';

export type Resolution =
  | { readonly status: 'found'; readonly path: string; readonly type: 'file' | 'folder'; readonly direct: boolean }
  /** A short path that several files end with. */
  | { readonly status: 'ambiguous'; readonly paths: readonly string[] }
  | { readonly status: 'missing' }
  /** Outside the roots, ignored by git, or in a workspace too large to list. */
  | { readonly status: 'unknown' };

type Cited = Pick<Citation, 'path'> & Partial<Pick<Citation, 'form' | 'base'>>;

/**
 * Finds a cited path: from the root, the plan's folder and those above it, and the other roots (`direct`);
 * failing that, as the end of a longer path.
 */
export function resolveCitation(
  { workspace, path: planPath }: Pick<PlanContext, 'workspace' | 'path'>,
  { path, form, base }: Cited,
): Resolution {
  if (!workspace) return { status: 'unknown' };
  const candidates = candidatesFor(workspace, planPath, path, form === 'link');
  for (const candidate of candidates) {
    const type = workspace.stat(candidate);
    if (type === 'file' || type === 'folder') return { status: 'found', path: candidate, type, direct: true };
  }
  // A tree diagram often starts with the name of the checkout.
  const [head = '', ...below] = path.split('/');
  // Outside a tree, "server/package.json" is a new package's, and not the root's.
  const type =
    form === 'listing' &&
    below.length > (base ? 0 : 1) &&
    workspace.stat(head) === 'missing' &&
    workspace.stat(below.join('/'));
  if (type === 'file' || type === 'folder') return { status: 'found', path: below.join('/'), type, direct: false };
  if (path.startsWith('/') || !indexOf(workspace)) return { status: 'unknown' };
  const paths = namesakesOf({ workspace }, path);
  const [only] = paths;
  if (paths.length > 1) return { status: 'ambiguous', paths };
  if (only)
    return { status: 'found', path: only, type: workspace.stat(only) === 'folder' ? 'folder' : 'file', direct: false };
  // Only the repository tells `@src/a.ts` from the package in `@scope/kit/a.ts`.
  if (form === 'at' && path.includes('/') && namesakesOf({ workspace }, path.split('/')[0] ?? '').length === 0)
    return { status: 'unknown' };
  const [first = path] = candidates;
  const isUnknown = workspace.stat(first) === 'unknown' || workspace.isIgnored(first) || mayLieUnread(workspace, first);
  return { status: isUnknown ? 'unknown' : 'missing' };
}

/** Any path may be meant from a root that is not read, unless it is a slip of the pen for a file that is here. */
function mayLieUnread(workspace: Workspace, path: string): boolean {
  if (!workspace.unreadRoots?.length) return false;
  const name = baseName(path);
  const slips = name.replace(/\.\w+$/, '').length > 6 ? 2 : 1;
  return !workspace.list(folderOf(path)).some((other) => distance(other, name) <= slips);
}

/** Every file or folder whose path ends with this one. It lists the whole workspace. */
export function namesakesOf({ workspace }: Pick<PlanContext, 'workspace'>, path: string): string[] {
  const tail = joinPath(path).replace(/^(?:\.\.\/)+/, '');
  const sameName = (workspace && indexOf(workspace)?.get(baseName(tail).toLowerCase())) ?? [];
  // .NET writers shorten the folder "Shop.Modules.Orders" to "Orders".
  return sameName.filter((known) => `/${known}`.endsWith(`/${tail}`) || known.endsWith(`.${tail}`));
}

/** The one file that a citation names, for opening or reading it. */
export function citedFile(context: Pick<PlanContext, 'workspace' | 'path'>, citation: Cited): string | undefined {
  const resolution = resolveCitation(context, citation);
  return resolution.status === 'found' && resolution.type === 'file' ? resolution.path : undefined;
}

function candidatesFor(workspace: Workspace, planPath: string, path: string, isLink: boolean): string[] {
  const { roots } = workspace;
  const above: string[] = [];
  for (let folder = folderOf(planPath); folder && !folder.endsWith('..'); folder = folderOf(folder)) above.push(folder);
  const bases = isLink && !path.startsWith('/') ? [...above, ...roots] : ['', ...above, ...roots];
  // "gateway/src/proxy.js" may start with the name of another root.
  const named = roots.filter((root) => root && path.startsWith(`${baseName(root)}/`)).map(folderOf);
  const candidates = [...bases, ...named].map((base) => joinPath(base, path));
  return [...new Set([...candidates, ...(isLink || named.length > 0 ? [] : withoutRootName(workspace, path))])];
}

/** A plan for several repositories names its own as well. Only that name leads back into the root from outside. */
function withoutRootName(workspace: Workspace, path: string): string[] {
  const slash = path.indexOf('/');
  const isOwnName = slash > 0 && path[0] !== '.' && workspace.stat(`../${path.slice(0, slash)}`) === 'folder';
  return isOwnName ? [joinPath(path.slice(slash + 1))] : [];
}

/** Files and folders by their name in lower case. */
export type NameIndex = ReadonlyMap<string, readonly string[]>;

const indexes = new WeakMap<readonly string[], NameIndex>();

/** Lists the whole workspace, so ask only after a direct look-up has failed. */
export function indexOf(workspace: Workspace): NameIndex | undefined {
  const files = workspace.files();
  if (!files) return undefined;
  let index = indexes.get(files);
  if (!index) indexes.set(files, (index = buildIndex(files)));
  return index;
}

function buildIndex(files: readonly string[]): NameIndex {
  const index = new Map<string, string[]>();
  const add = (path: string): void => append(index, baseName(path).toLowerCase(), path);
  const seen = new Set<string>();
  for (const file of files) {
    add(file);
    for (let folder = folderOf(file); folder && !seen.has(folder); folder = folderOf(folder)) {
      seen.add(folder);
      add(folder);
    }
  }
  return index;
}
