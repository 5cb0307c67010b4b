// The npm package as its users get it: installed in a throwaway project outside the checkout.
import { spawnSync, type SpawnSyncOptions, type SpawnSyncReturns } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { freshTarball } from '../../scripts/support/products.mjs';
import { npm } from '../../scripts/support/programs.mjs';
import { writeFiles, type Files } from '../../scripts/vscode/sandbox.mjs';

export interface Installed {
  /** The project that depends on the package. Its name has a space and an accent, as real ones do. */
  readonly project: string;
  /** node_modules/planwarden */
  readonly folder: string;
  /** The command as npm links it. */
  readonly bin: string;
  /** Runs the command, by default in the project. */
  run(args: readonly string[], options?: SpawnSyncOptions): SpawnSyncReturns<string>;
  writeFiles(files: Files): void;
  remove(): void;
}

/** Installs what `npm pack` makes, or what `source` returns, which gets a scratch folder to prepare it in. */
export function installPackage(source: (scratch: string) => string = freshTarball): Installed {
  const scratch = fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), 'planwarden-')));
  const project = path.join(scratch, 'my café');
  writeFiles(project, { 'package.json': '{ "private": true }' });
  npm(['install', '--no-audit', '--no-fund', '--prefer-offline', source(scratch)], { cwd: project, stdio: 'pipe' });

  const folder = path.join(project, 'node_modules/planwarden');
  const bin = path.join(project, 'node_modules/.bin/planwarden');
  // On Windows npm links a batch file, which cannot be started without a shell.
  const [program, ...lead] =
    process.platform === 'win32' ? [process.execPath, path.join(folder, 'dist/cli.js')] : [bin];
  return {
    project,
    folder,
    bin,
    run: (args, options) => spawnSync(program!, [...lead, ...args], { cwd: project, ...options, encoding: 'utf8' }),
    writeFiles: (files) => writeFiles(project, files),
    remove: () => fs.rmSync(scratch, { recursive: true, force: true }),
  };
}
