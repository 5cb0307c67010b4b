import fs from 'node:fs';
import path from 'node:path';
import JSZip from 'jszip';
import { npm, PROJECT_ROOT } from '../support/programs.mjs';

export const VSIX = path.join(PROJECT_ROOT, 'planwarden.vsix');

const SOURCES = ['shared', 'extension', 'webview', 'media', 'docs/rules', 'package.json', 'scripts/build.mjs'];

function lastChange(file: string): number {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  return Math.max(stats.mtimeMs, ...fs.readdirSync(file).map((name) => lastChange(path.join(file, name))));
}

/** The package to test: the one named by PLANWARDEN_VSIX, or ours, rebuilt if a source is newer. */
export function freshVsix(): string {
  if (process.env.PLANWARDEN_VSIX) return path.resolve(process.env.PLANWARDEN_VSIX);
  const packaged = lastChange(VSIX);
  const isStale = SOURCES.some((source) => lastChange(path.join(PROJECT_ROOT, source)) >= packaged);
  if (isStale) npm(['run', 'package'], { stdio: 'pipe' });
  return VSIX;
}

/** Does what `--install-extension` does, without the cost of starting VS Code for it. */
export async function unpackVsix(vsix: string, target: string): Promise<void> {
  const zip = await JSZip.loadAsync(fs.readFileSync(vsix));
  for (const entry of zip.file(/^extension\//)) {
    const file = path.join(target, entry.name.slice('extension/'.length));
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, await entry.async('nodebuffer'));
  }
}
