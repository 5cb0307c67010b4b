// Plain JavaScript with no imports from packages, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';

const examine = (file) => fs.lstatSync(file, { throwIfNoEntry: false });

function needsInstall() {
  // A linked node_modules belongs to another checkout, and `npm ci` would empty it.
  if (examine('node_modules')?.isSymbolicLink()) return false;
  const installed = examine('node_modules/.package-lock.json');
  return !installed || installed.mtimeMs < fs.statSync('package-lock.json').mtimeMs;
}

if (needsInstall()) {
  // The shell finds npm.cmd on Windows.
  const { status } = spawnSync('npm ci --include=dev --no-audit --no-fund', { shell: true, stdio: 'inherit' });
  process.exitCode = status ?? 1;
}
