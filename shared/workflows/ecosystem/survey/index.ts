/** Reads manifests. It brings a YAML and a TOML parser, so load it with `await import()`. */

import type { Workspace } from '../../../core/types';
import { baseName, folderOf } from '../../../base/paths';
import type { EcosystemMap, Package, Repository, Service } from '../map/types';
import { installedCopies } from './installed';
import { dependenciesAmong } from './links';
import { PACKAGE_READERS } from './packages';
import { declaresServices, readServices } from './services';

export interface Folder extends Pick<Repository, 'name' | 'path' | 'git'> {
  /** It is no repository and only holds some, so it is left out unless it declares something itself. */
  readonly isContainer: boolean;
  /** From the root, as `isSurveyed` chose them. */
  readonly files: readonly string[];
}

const NOT_ITS_OWN =
  /(?:^|\/)(?:_*(?:tests?|testdata|fixtures?|mocks)_*|examples?|samples?|templates?|vendor|third[-_]party|site-packages)\//;

/** Whether the survey wants a file, given by its path inside a repository. */
export function isSurveyed(path: string): boolean {
  const name = baseName(path);
  return (PACKAGE_READERS.has(name) || name === 'main.go' || declaresServices(path)) && !NOT_ITS_OWN.test(path);
}

export function survey(
  workspace: Workspace,
  folders: readonly Folder[],
  earlierNotes: readonly string[],
): EcosystemMap {
  const notes = [...earlierNotes];
  const repositories = folders.flatMap((folder): Repository | [] => {
    const { name, path, git, isContainer, files } = folder;
    const { packages, services } = readFiles(workspace, files, notes);
    return isContainer && packages.length + services.length === 0 ? [] : { name, path, git, packages, services };
  });
  return {
    repositories,
    dependencies: dependenciesAmong(repositories),
    installed: installedCopies(workspace, repositories),
    notes,
  };
}

function readFiles(
  workspace: Workspace,
  files: readonly string[],
  notes: string[],
): Pick<Repository, 'packages' | 'services'> {
  const packages: Package[] = [];
  const services: Service[] = [];
  const goPrograms = files.filter((file) => baseName(file) === 'main.go');
  for (const path of files.filter((file) => baseName(file) !== 'main.go')) {
    try {
      const text = workspace.read(path)?.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');
      if (text === undefined) throw new Error('unreadable');
      const declared = PACKAGE_READERS.get(baseName(path))?.({ path, text, workspace, goPrograms });
      if (declared) packages.push({ ...declared, manifest: path });
      if (declaresServices(path)) services.push(...readServices(path, text));
    } catch {
      // A parser's own message quotes the file, which may hold secrets.
      notes.push(`${path} cannot be read or parsed, so it is left out.`);
    }
  }
  return { packages: joinPythonManifests(packages), services };
}

/** One Python package may be spread over pyproject.toml, setup.py and requirements.txt. */
function joinPythonManifests(packages: readonly Package[]): Package[] {
  const joined = new Map<string, Package>();
  for (const each of packages) {
    const key = `${each.registry} ${folderOf(each.manifest)}`;
    const known = joined.get(key);
    const [main, other] = known?.name ? [known, each] : [each, known];
    const requires = [...new Set([...main.requires, ...(other?.requires ?? [])])];
    joined.set(key, { ...main, version: main.version ?? other?.version, requires });
  }
  return [...joined.values()];
}
