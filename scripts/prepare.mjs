// Runs before the build that npm starts on install. Plain JavaScript, because nothing may be installed yet.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';

// For a global install from a git URL, which is how pre-commit installs, npm leaves out the packages that the build needs.
if (!fs.existsSync('node_modules')) {
  const command = 'npm ci --global=false --prefix=. --include=dev --ignore-scripts --no-audit --no-fund';
  process.exitCode = spawnSync(command, { shell: true, stdio: 'inherit' }).status ?? 1;
}
