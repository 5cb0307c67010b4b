import type { Workspace } from '../../../core/types';
import { folderOf, joinPath } from '../../../base/paths';
import type { InstalledCopy, Repository } from '../map/types';
import { packageKey, type Source, sourceFor, sourcesOf } from './links';
import { at, textOf } from './data';

interface Found {
  readonly key: string;
  readonly location: string;
  readonly version: string;
  readonly editable: boolean;
}

/** The copies of mapped packages that lie beside each manifest, and at the top of each repository. */
export function installedCopies(workspace: Workspace, repositories: readonly Repository[]): InstalledCopy[] {
  const sources = sourcesOf(repositories);
  const npmNames = [...sources.values()].flatMap(
    ([source]) => (source?.declared.registry === 'npm' && source.declared.name) || [],
  );
  return repositories.flatMap((repository) => {
    const folders = new Set([
      joinPath(repository.path),
      ...repository.packages.map(({ manifest }) => folderOf(manifest)),
    ]);
    return [...folders]
      .flatMap((folder) => [...inNodeModules(workspace, folder, npmNames), ...inEnvironments(workspace, folder)])
      .flatMap((found) => {
        const source = sourceFor(sources.get(found.key), repository);
        const copy = source && compare(found, source, repository);
        // A monorepo's links to its own packages tell nothing.
        return copy && (source.repository !== repository || copy.state === 'differs') ? copy : [];
      });
  });
}

function compare({ location, version, editable }: Found, source: Source, user: Repository): InstalledCopy {
  const { name = '', version: sourceVersion, registry } = source.declared;
  const plain = (text: string): string => (registry === 'python' ? plainPythonVersion(text) : text);
  const isKnown = sourceVersion !== undefined && !/^0\.0\.0(?:$|-)/.test(sourceVersion);
  const state = editable
    ? 'editable'
    : !isKnown
      ? 'unknown'
      : plain(version) === plain(sourceVersion)
        ? 'same'
        : 'differs';
  return {
    name,
    repository: user.name,
    location,
    version,
    sourceRepository: source.repository.name,
    sourceVersion,
    state,
  };
}

/** `1.0.0-rc.1` is installed as `1.0.0rc1`, and equals `1.0rc1`. */
function plainPythonVersion(version: string): string {
  const [, release = '', suffix = ''] = /^v?([\d.]*\d)?(.*)$/s.exec(version.toLowerCase().slice(0, 100)) ?? [];
  return release.replace(/(?:\.0)+$/, '') + suffix.replace(/[-_.]|(?<=a)lpha|(?<=b)eta/g, '');
}

function readJson(workspace: Workspace, file: string): unknown {
  try {
    return JSON.parse(workspace.read(file) ?? 'null');
  } catch {
    return undefined;
  }
}

function inNodeModules(workspace: Workspace, folder: string, names: readonly string[]): Found[] {
  const location = joinPath(folder, 'node_modules');
  const present = new Set(workspace.list(location));
  return names
    .filter((name) => present.has(name.split('/')[0] ?? ''))
    .flatMap((name) => {
      const version = textOf(at(readJson(workspace, joinPath(location, name, 'package.json')), 'version'));
      return version ? { key: packageKey('npm', name), location, version, editable: false } : [];
    });
}

function inEnvironments(workspace: Workspace, folder: string): Found[] {
  const inside = (parent: string): string[] => workspace.list(parent).map((name) => joinPath(parent, name));
  return inside(folder)
    .filter((location) => workspace.stat(`${location}/pyvenv.cfg`) === 'file')
    .flatMap((location) => {
      const libraries = [...inside(`${location}/lib`), `${location}/Lib`];
      return libraries
        .flatMap((library) => inside(`${library}/site-packages`))
        .flatMap((record) => {
          const [, name, version] = /\/([\w.]+)-(\d[^-/]*)(?:-py[\d.]+)?\.(?:dist|egg)-info$/.exec(record) ?? [];
          if (!name || !version) return [];
          const editable = at(readJson(workspace, `${record}/direct_url.json`), 'dir_info', 'editable') === true;
          return { key: packageKey('python', name), location, version, editable };
        });
    });
}
