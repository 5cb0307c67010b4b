import fs from 'node:fs';
import path from 'node:path';
import type { EcosystemMap } from '../../../shared/workflows/ecosystem/map/types';
import { listed } from '../../../shared/base/quote';
import type { PlanContext } from '../../../shared/core/types';
import { namedRepositories } from '../../../shared/workflows/ecosystem/map/named';
import { distinctPlans } from '../distinct-plans';
import type { Project } from '../project';
import type { Folder } from '../../../shared/workflows/ecosystem/survey';
import { checkoutAround, isCheckout } from '../git/checkouts';
import { DiskWorkspace } from '../disk/disk-workspace';
import { isInside, relativePath } from '../disk/paths';
import { causeOf } from '../disk/text-file';
import { walkFiles, type WalkOptions } from '../disk/walk';
import { gitStateOf, hasGit } from '../git/git-state';

/** As deep as `repos/team/name`. */
const SEARCH_DEPTH = 3;

export interface MapRequest {
  /** What the map's paths are relative to. */
  readonly root: string;
  /** Repositories, or folders that hold some, as absolute paths. */
  readonly folders: readonly string[];
  /** Plans under `root`. The repositories that they name are mapped too, or said to be missing. */
  readonly plans?: readonly PlanContext[];
  /** False in an untrusted workspace, whose git configuration can name programs. */
  readonly mayCallGit: boolean;
  readonly onProgress?: (progress: { done: number; total: number; message: string }) => void;
}

/** Writes nothing and runs nothing but git. */
export async function mapEcosystem({
  root,
  folders,
  plans = [],
  mayCallGit,
  onProgress,
}: MapRequest): Promise<EcosystemMap> {
  const { isSurveyed, survey } = await import('../../../shared/workflows/ecosystem/survey');
  const notes: string[] = [];
  const places = placesIn(folders.filter(isFolder));
  const named = plans.map(namedRepositories);
  for (const place of named.flatMap((each) => each.folders).map((folder) => path.resolve(root, folder))) {
    if (!places.has(place)) places.set(place, false);
    for (const folder of folders)
      if (folder !== place && isInside(folder, place) && !isCheckout(folder)) places.set(folder, true);
  }
  const mapped = new Set([...places.keys()].map((place) => path.basename(place).toLowerCase()));
  const missing = [...new Set(named.flatMap((each) => each.missing))].filter(
    (name) => !mapped.has(path.basename(name).toLowerCase()),
  );
  if (missing.length > 0) notes.push(howToAdd(missing));
  for (const folder of folders) if (!isFolder(folder)) notes.push(`${relativePath(root, folder)} is no folder.`);
  const callsGit = mayCallGit && (await hasGit(root));
  if (!callsGit) {
    const cause = mayCallGit
      ? 'Git is not installed or not on the PATH'
      : 'Git is not called in an untrusted workspace';
    notes.push(`${cause}, so branches, remotes and states are left out.`);
  }
  const all = [...places.keys()];
  const surveyed: Folder[] = [];
  for (const [place, isContainer] of places) {
    const location = relativePath(root, place) || '.';
    const hasNamesake = all.some((other) => other !== place && path.basename(other) === path.basename(place));
    const name = hasNamesake && place !== root ? location : path.basename(place);
    onProgress?.({ done: surveyed.length, total: places.size, message: name });
    const attempt = async <T>(what: string, read: () => T | Promise<T>): Promise<T | undefined> => {
      try {
        return await read();
      } catch (error) {
        notes.push(`The ${what} of ${name} could not be read: ${causeOf(error).replace(/\.$/, '')}.`);
        return undefined;
      }
    };
    const hasState = !isContainer && checkoutAround(place) !== undefined;
    if (!hasState && !isContainer) notes.push(`${name} is not a git repository and holds none.`);
    const git = hasState && callsGit ? await attempt('git state', () => gitStateOf(place)) : undefined;
    const files = (await attempt('files', () => ownFiles(place, all, { accept: isSurveyed, mayCallGit }))) ?? [];
    surveyed.push({ name, path: location, git, isContainer, files: files.map((file) => relativePath(root, file)) });
  }
  const readable = folders.some((folder) => isInside(folder, root)) ? [root, ...folders] : folders;
  return survey(new DiskWorkspace(root, readable), surveyed, notes);
}

function howToAdd(names: readonly string[]): string {
  const [first = ''] = names;
  const example = first.startsWith('../') ? first : `../${path.basename(first)}`;
  return `Not in the workspace, though the plan names ${names.length > 1 ? 'them' : 'it'}: ${listed(names)}. Check each out, and add its folder to the VS Code workspace or to "roots" in .planwarden.json, such as "roots": ["${example}"].`;
}

/** A file that cannot be read is passed over. */
export function ecosystemPlansIn(project: Project): PlanContext[] {
  const targets = project.markdownIn(project.root).map((file) => ({ file, named: false }));
  return distinctPlans(project, targets, () => undefined).filter(({ kind }) => kind === 'ecosystem');
}

/** A file belongs to the innermost of the mapped folders. */
function ownFiles(place: string, all: readonly string[], options: WalkOptions): string[] {
  const inner = all.filter((other) => other !== place && isInside(place, other));
  return walkFiles(place, options)
    .map((file) => path.join(place, file))
    .filter((file) => !inner.some((other) => isInside(other, file)));
}

const isFolder = (place: string): boolean => fs.statSync(place, { throwIfNoEntry: false })?.isDirectory() ?? false;

/** Each folder to map, with whether it merely holds repositories. */
function placesIn(folders: readonly string[]): Map<string, boolean> {
  return new Map(
    folders.flatMap((folder) => {
      const below = repositoriesBelow(folder, SEARCH_DEPTH);
      return [
        [folder, below.length > 0 && !isCheckout(folder)],
        ...below.map((each) => [each, false] as const),
      ] as const;
    }),
  );
}

/** Ignored folders count too, since a repository that gathers others usually ignores them. Links are not followed. */
function repositoriesBelow(folder: string, depth: number): string[] {
  let entries: fs.Dirent[];
  try {
    entries = depth === 0 ? [] : fs.readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
  return entries
    .filter((entry) => entry.isDirectory() && !/^\.|^(?:node_modules|vendor|target|build|_deps|venv)$/.test(entry.name))
    .map(({ name }) => path.join(folder, name))
    .sort()
    .flatMap((child) => (isCheckout(child) ? child : repositoriesBelow(child, depth - 1)));
}
