import fs from 'node:fs';
import path from 'node:path';
import type { CodeServer } from './host.mjs';
import { writeFiles, type Sandbox } from './sandbox.mjs';

/** The built-in extensions that tests meet. The rest would start language servers and load dozens of grammars. */
const NEEDED = [
  'git',
  'git-base',
  'javascript',
  'json',
  'json-language-features',
  'markdown-basics',
  'markdown-language-features',
  'merge-conflict',
  'theme-defaults',
  'theme-seti',
  'typescript-basics',
  'yaml',
];

/** Gives the sandbox only the built-in extensions that tests need, and returns the server's argument for that. */
export function fewBuiltIns(host: CodeServer, sandbox: Sandbox): string {
  const all = path.resolve(host.entry, '../../../lib/vscode/extensions');
  const few = path.join(sandbox.home, 'built-in');
  fs.mkdirSync(few);
  for (const folder of fs.readdirSync(all)) {
    const manifest = path.join(all, folder, 'package.json');
    if (NEEDED.includes(folder)) fs.symlinkSync(path.join(all, folder), path.join(few, folder));
    else if (fs.existsSync(manifest)) writeFiles(few, { [`${folder}/package.json`]: emptied(manifest) });
  }
  return `--builtin-extensions-dir=${few}`;
}

/** The same extension with nothing in it. Were it missing, the page would try to start a copy from a list of its own. */
function emptied(manifest: string): string {
  const { name, publisher, version, engines } = JSON.parse(fs.readFileSync(manifest, 'utf8'));
  return JSON.stringify({ name, publisher, version, engines });
}
