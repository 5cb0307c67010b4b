import type { EcosystemMap } from './types';
import { branchOf, comparisonOf, dependenciesOf, stateOf } from './words';
import { code, escaped, fenced, table } from '../../../base/markdown';

export const MAP_PARTS = ['repositories', 'diagram', 'packages', 'services', 'installed', 'notes'] as const;
export type MapPart = (typeof MAP_PARTS)[number];

const MAX_ENTRY_POINTS = 8;

export function mapMarkdown(map: EcosystemMap): string {
  const parts = mapParts(map);
  return `${['# Ecosystem Map', ...MAP_PARTS.map((part) => parts[part])].filter(Boolean).join('\n\n')}\n`;
}

/** Each part is one Markdown block, or empty. */
export function mapParts(map: EcosystemMap): Record<MapPart, string> {
  const optional = (text: string | undefined): string => (text ? code(text) : '');
  return {
    repositories: table(
      ['Repository', 'Folder', 'Branch', 'Remote', 'State', 'Uses'],
      map.repositories.map((repository) => {
        const { name, path, git } = repository;
        const uses = dependenciesOf(map, repository).map(({ to }) => escaped(to));
        const state = git ? [code(branchOf(git)), optional(git.remote) || 'none', stateOf(git)] : ['', '', ''];
        return [escaped(name), code(path), ...state, uses.join(', ')];
      }),
    ),
    diagram: diagram(map),
    packages: table(
      ['Package', 'Version', 'Manifest', 'Entry points'],
      map.repositories
        .flatMap(({ packages }) => packages)
        .map(({ name, version = '', manifest, entryPoints }) => {
          // Their targets are often files that a build has yet to make, which a plan must not cite as present.
          const names = entryPoints.slice(0, MAX_ENTRY_POINTS).map((entry) => escaped(entry.name));
          const more = entryPoints.length > names.length ? [`${entryPoints.length - names.length} more`] : [];
          return [optional(name), escaped(version), code(manifest), [...names, ...more].join(', ')];
        }),
    ),
    services: table(
      ['Service', 'Declared in', 'Runs', 'Needs'],
      map.repositories
        .flatMap(({ services }) => services)
        .map(({ name, file, runs, needs }) => [
          escaped(name),
          code(file),
          optional(runs),
          needs.map(escaped).join(', '),
        ]),
    ),
    installed: table(
      ['Installed copy', 'Where', 'Version'],
      map.installed.map((copy) => [
        code(copy.name),
        code(copy.location),
        escaped(`${copy.version}: ${comparisonOf(copy)}`),
      ]),
    ),
    notes: map.notes.map(escaped).join(' '),
  };
}

/** An arrow leads from a repository to one that it uses. It is dotted where an installed copy differs. */
function diagram({ repositories, dependencies, installed }: EcosystemMap): string {
  if (repositories.length < 2) return '';
  const ids = new Map(repositories.map(({ name }, index) => [name, `r${index + 1}`]));
  const arrows = dependencies.map(({ from, to, through }) => {
    const stale = installed.find(
      (copy) => copy.state === 'differs' && copy.repository === from && copy.sourceRepository === to,
    );
    const words = stale
      ? `${stale.name}: ${stale.version} installed, ${stale.sourceVersion} in source`
      : through.slice(0, 3).join(', ') + (through.length > 3 ? ', …' : '');
    return `${ids.get(from)} ${stale ? '-.->' : '-->'}|${label(words)}| ${ids.get(to)}`;
  });
  const nodes = [...ids].map(([name, id]) => `${id}[${label(name)}]`);
  return fenced(['flowchart LR', ...nodes, ...arrows].join('\n  '), 'mermaid');
}

/** Mermaid reads `#35;` as a character's number. */
function label(text: string): string {
  return `"${text.replace(/[^\p{L}\p{N} .,:/@_+…-]/gu, (character) => `#${character.codePointAt(0)};`)}"`;
}
