import type { Workspace } from '../../../core/types';
import { folderOf, joinPath } from '../../../base/paths';

export type PackageManager = 'npm' | 'pnpm' | 'yarn' | 'bun';

export interface PackageManifest {
  readonly path: string;
  readonly name: string | undefined;
  readonly scripts: ReadonlyMap<string, string>;
  readonly dependencies: readonly string[];
  readonly packageManager: string | undefined;
  readonly hasWorkspaces: boolean;
}

const entriesOf = (value: unknown): [string, unknown][] =>
  typeof value === 'object' && value !== null ? Object.entries(value) : [];
const asText = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

/** Undefined where a folder has no package.json, or one that is not JSON. */
export function readPackage(workspace: Workspace, folder: string): PackageManifest | undefined {
  const path = joinPath(folder, 'package.json');
  const text = workspace.read(path);
  if (text === undefined) return undefined;
  let fields: Map<string, unknown>;
  try {
    fields = new Map(entriesOf(JSON.parse(text.replace(/^\uFEFF/, ''))));
  } catch {
    return undefined;
  }
  return {
    path,
    name: asText(fields.get('name')),
    scripts: new Map(entriesOf(fields.get('scripts')).map(([name, body]) => [name, asText(body) ?? ''])),
    dependencies: ['dependencies', 'devDependencies'].flatMap((key) =>
      entriesOf(fields.get(key)).map(([name]) => name),
    ),
    packageManager: asText(fields.get('packageManager')),
    hasWorkspaces: fields.has('workspaces'),
  };
}

/** The folder at the top of the monorepo that holds a folder. */
export function monorepoOf(workspace: Workspace, folder: string): string {
  const isTop =
    !folder ||
    workspace.roots.includes(folder) ||
    readPackage(workspace, folder)?.hasWorkspaces ||
    ['pnpm-workspace.yaml', 'yarn.lock'].some((file) => workspace.stat(joinPath(folder, file)) === 'file');
  return isTop ? folder : monorepoOf(workspace, folderOf(folder));
}

const LOCK_FILES: readonly (readonly [string, PackageManager])[] = [
  ['pnpm-lock.yaml', 'pnpm'],
  ['pnpm-workspace.yaml', 'pnpm'],
  ['yarn.lock', 'yarn'],
  ['bun.lock', 'bun'],
  ['bun.lockb', 'bun'],
  ['package-lock.json', 'npm'],
];

/** By the `packageManager` field or the lock file, in this folder or the nearest above it. */
export function packageManagerOf(workspace: Workspace, folder: string): PackageManager {
  const declared = readPackage(workspace, folder)?.packageManager;
  const found =
    LOCK_FILES.find(([, manager]) => declared?.startsWith(`${manager}@`)) ??
    LOCK_FILES.find(([file]) => workspace.stat(joinPath(folder, file)) === 'file');
  return (
    found?.[1] ??
    (workspace.roots.includes(folder) ? 'npm' : folder ? packageManagerOf(workspace, folderOf(folder)) : 'npm')
  );
}
