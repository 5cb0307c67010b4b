import type { EcosystemMap, Repository } from './types';
import { branchOf, comparisonOf, dependenciesOf, stateOf } from './words';

/** For a terminal or a brief. */
export function mapText(map: EcosystemMap, repositories = map.repositories): string {
  const notes = map.notes.join('\n');
  return [...repositories.map((repository) => repositoryText(map, repository)), notes].filter(Boolean).join('\n\n');
}

function repositoryText(map: EcosystemMap, repository: Repository): string {
  const { name, path, git, packages, services } = repository;
  const words = (...parts: readonly (string | undefined)[]): string => parts.filter(Boolean).join(' ');
  const lines = [
    ...(git
      ? [
          ['branch', branchOf(git)],
          ['remote', git.remote ?? 'none'],
          ['state', stateOf(git)],
        ]
      : []),
    ...packages.flatMap((each) => [
      ['package', words(each.name, each.version, `(${each.registry}, ${each.manifest})`)],
      ...each.entryPoints.map((entry) => ['  entry', `${entry.name} → ${entry.target}`]),
    ]),
    ...services.map((each) => [
      'service',
      words(each.name, each.runs && `runs ${each.runs}`, `(${each.kind}, ${each.file})`),
    ]),
    ...dependenciesOf(map, repository).map(({ to, through }) => ['depends on', `${to}, through ${through.join(', ')}`]),
    ...map.installed
      .filter((copy) => copy.repository === name)
      .map((copy) => ['installed', `${copy.name} ${copy.version} in ${copy.location}: ${comparisonOf(copy)}`]),
  ];
  const title = name === path ? name : `${name} (${path})`;
  return [title, ...lines.map(([label = '', value]) => `  ${label.padEnd(12)}${value}`)].join('\n');
}
