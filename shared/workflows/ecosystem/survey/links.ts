import type { Dependency, Package, Registry, Repository, Service } from '../map/types';

export interface Source {
  readonly repository: Repository;
  readonly declared: Package;
}

/** Python and Cargo ignore letter case and the difference between `-` and `_`. */
export function packageKey(registry: Registry, name: string): string {
  return `${registry} ${registry === 'npm' || registry === 'go' ? name : name.toLowerCase().replace(/[-_.]+/g, '-')}`;
}

/** The packages that the repositories declare, by `packageKey`. */
export function sourcesOf(repositories: readonly Repository[]): Map<string, Source[]> {
  const sources = new Map<string, Source[]>();
  for (const repository of repositories) {
    for (const declared of repository.packages) {
      const key = declared.name && packageKey(declared.registry, declared.name);
      if (key) sources.set(key, [...(sources.get(key) ?? []), { repository, declared }]);
    }
  }
  return sources;
}

/** Of several packages with one name, a repository means its own. */
export function sourceFor(candidates: readonly Source[] = [], user: Repository): Source | undefined {
  return candidates.find(({ repository }) => repository === user) ?? candidates[0];
}

/** The innermost one that holds a path. */
function holderOf(repositories: readonly Repository[], path: string): Repository | undefined {
  return repositories
    .filter((each) => (each.path === '.' ? !/^\.\.(?:\/|$)/.test(path) : `${path}/`.startsWith(`${each.path}/`)))
    .sort(
      (a, b) => b.path.split('/').length - a.path.split('/').length || Number(a.path === '.') - Number(b.path === '.'),
    )[0];
}

type Link = readonly [from: Repository, to: Repository | undefined, through: string];

export function dependenciesAmong(repositories: readonly Repository[]): Dependency[] {
  const dependencies = new Map<string, Dependency>();
  for (const [from, to, name] of [...packageLinks(repositories), ...serviceLinks(repositories)]) {
    if (!to || to === from) continue;
    const key = `${from.name}\n${to.name}`;
    const through = [...new Set([...(dependencies.get(key)?.through ?? []), name])];
    dependencies.set(key, { from: from.name, to: to.name, through });
  }
  return [...dependencies.values()];
}

function packageLinks(repositories: readonly Repository[]): Link[] {
  const sources = sourcesOf(repositories);
  return repositories.flatMap((user) =>
    user.packages.flatMap(({ registry, requires }) =>
      requires.map((name): Link => [user, sourceFor(sources.get(packageKey(registry, name)), user)?.repository, name]),
    ),
  );
}

/** A service belongs to the repository that it is built from, or else to the one that declares it. */
function serviceLinks(repositories: readonly Repository[]): Link[] {
  const all = repositories.flatMap((declarer) =>
    declarer.services.map((service) => {
      const builtFrom = service.source === undefined ? undefined : holderOf(repositories, service.source);
      return { service, declarer, owner: builtFrom ?? declarer, isImage: service.kind === 'compose' && !builtFrom };
    }),
  );
  const ownerOfNeeded = ({ kind, file }: Service, name: string): Repository | undefined => {
    const found = all.find(({ service }) => service.name === name && (kind === 'systemd' || service.file === file));
    // A stock image, such as a database, is no part of the repository that lists it.
    return found?.isImage ? undefined : found?.owner;
  };
  return all.flatMap(({ service, declarer, owner }): Link[] => [
    [declarer, owner, `service ${service.name}`],
    ...service.needs.map((name): Link => [owner, ownerOfNeeded(service, name), `service ${name}`]),
  ]);
}
