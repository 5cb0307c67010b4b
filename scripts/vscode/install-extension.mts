import fs from 'node:fs';
import path from 'node:path';
import { ASSETS, freshBuild } from '../support/products.mjs';
import { PROJECT_ROOT } from '../support/programs.mjs';

async function unpackVsix(vsix: string, target: string): Promise<void> {
  const { default: JSZip } = await import('jszip');
  const zip = await JSZip.loadAsync(fs.readFileSync(vsix));
  for (const entry of zip.file(/^extension\//)) {
    const file = path.join(target, entry.name.slice('extension/'.length));
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, await entry.async('nodebuffer'));
  }
}

/**
 * Does what `--install-extension` does, without the cost of starting VS Code for it. It installs the package that
 * PLANWARDEN_VSIX names, or else the checkout's build, which saves packaging.
 */
export async function installExtension(target: string): Promise<void> {
  if (process.env.PLANWARDEN_VSIX) return unpackVsix(process.env.PLANWARDEN_VSIX, target);
  freshBuild();
  for (const name of ['package.json', 'dist', ...ASSETS])
    fs.cpSync(path.join(PROJECT_ROOT, name), path.join(target, name), { recursive: true });
}
