import { baseName, folderOf, joinPath } from '../../base/paths';
import type { Workspace } from '../../core/types';

/** The folder of a file, then each one above it. */
export function foldersAbove(path: string): string[] {
  const folder = folderOf(path);
  return folder === '' || baseName(folder) === '..' ? [folder] : [folder, ...foldersAbove(folder)];
}

export const isFile = (workspace: Workspace, path: string): boolean => workspace.stat(path) === 'file';

/** The files of this name in the folders above a file, nearest first. */
export const filesAbove = (workspace: Workspace, path: string, name: string): string[] =>
  foldersAbove(path)
    .map((folder) => joinPath(folder, name))
    .filter((file) => isFile(workspace, file));

const NOT_OWN = /(?:^|\/)(?:node_modules|vendor|third_party|testdata|(?:__)?fixtures(?:__)?|site-packages)\//;
const byName = new WeakMap<readonly string[], Map<string, string[]>>();

export const isOwnCode = (path: string): boolean => !NOT_OWN.test(path);

/** Every file of this name, such as a manifest, leaving out copies of other projects. */
export function filesNamed(workspace: Workspace, name: string): readonly string[] {
  const files = workspace.files() ?? [];
  const known = byName.get(files) ?? new Map<string, string[]>();
  byName.set(files, known);
  const tail = `/${name}`;
  const found = known.get(name) ?? files.filter((file) => (file === name || file.endsWith(tail)) && isOwnCode(file));
  known.set(name, found);
  return found;
}

const GENERATED = /(?:^|[/._-])(?:generated|__generated__|gen|dist|build|pb|pb2|pb2_grpc)(?:$|[/.])/;

export const isGenerated = (path: string): boolean => GENERATED.test(path);

/** Whether the lack of a file there shows that the code has none: a build may write it, or git may leave it out. */
export const isSurelyAbsent = (workspace: Workspace, path: string): boolean =>
  workspace.stat(path) === 'missing' && !isGenerated(path) && !workspace.isIgnored(path);
