// What is made from the sources. Each is made again only when something that goes into it is newer.
import fs from 'node:fs';
import path from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { npm, PROJECT_ROOT } from './programs.mjs';

export const VSIX = path.join(PROJECT_ROOT, 'planwarden.vsix');
const TARBALL = path.join(PROJECT_ROOT, `${manifest.name}-${manifest.version}.tgz`);
/** The build writes this last, so a build that failed does not count. */
const LAST_BUILT = path.join(PROJECT_ROOT, 'dist/THIRD-PARTY-NOTICES.txt');

const CODE = [
  'shared',
  'extension',
  'webview',
  'package.json',
  'package-lock.json',
  'scripts/build.mts',
  'scripts/build',
];
/** What the packages hold besides the manifest and the bundles. */
export const ASSETS = ['media', 'docs', 'README.md', 'CHANGELOG.md', 'LICENSE'];

function lastChange(file: string): number {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  return Math.max(stats.mtimeMs, ...fs.readdirSync(file).map((name) => lastChange(path.join(file, name))));
}

function isStale(product: string, sources: readonly string[]): boolean {
  const made = lastChange(product);
  return sources.some((source) => lastChange(path.join(PROJECT_ROOT, source)) >= made);
}

/** Brings dist/ up to date. */
export function freshBuild(): void {
  if (isStale(LAST_BUILT, CODE)) npm(['run', 'build'], { stdio: 'pipe' });
}

/** The npm package to test: the one that PLANWARDEN_TARBALL names, or ours. */
export function freshTarball(): string {
  if (process.env.PLANWARDEN_TARBALL) return path.resolve(process.env.PLANWARDEN_TARBALL);
  if (isStale(TARBALL, [...CODE, ...ASSETS, '.npmignore'])) npm(['pack'], { stdio: 'pipe' });
  return TARBALL;
}
