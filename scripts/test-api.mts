// Usage: npm run test:api -- [SUITE…] [--grep TEXT]
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { main } from './support/programs.mjs';
import { runInWindow, SUITES_FOLDER, type ApiRun, type Outcome } from './vscode/api-run.mjs';
import { findHost } from './vscode/host.mjs';
import type { SandboxOptions } from './vscode/sandbox.mjs';

const SUFFIX = '.suite.ts';

function chooseSuites(wanted: readonly string[]): string[] {
  const files = fs.readdirSync(SUITES_FOLDER).filter((file) => file.endsWith(SUFFIX));
  const all = files.map((file) => path.basename(file, SUFFIX));
  const names = wanted.map((name) => path.basename(name, SUFFIX));
  const unknown = names.find((name) => !all.includes(name));
  if (unknown) throw new Error(`There is no suite "${unknown}". The suites are: ${all.join(', ')}.`);
  return names.length > 0 ? names : all;
}

/** Starting VS Code is the slow part, so suites share a window unless NAME.window.json describes another. */
function groupByWindow(suites: readonly string[], filter: string): ApiRun[] {
  const groups = new Map<string, string[]>();
  for (const name of suites) {
    const file = path.join(SUITES_FOLDER, `${name}.window.json`);
    const window = fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : '{}';
    groups.set(window, [...(groups.get(window) ?? []), name]);
  }
  return [...groups].map(([window, names]) => ({
    suites: names,
    window: JSON.parse(window) as SandboxOptions,
    filter,
  }));
}

await main(async () => {
  const { positionals, values } = parseArgs({ allowPositionals: true, options: { grep: { type: 'string' } } });
  const runs = groupByWindow(chooseSuites(positionals), values.grep ?? '');
  const host = await findHost();
  let passed = 0;
  let failed = 0;
  const record = ({ name, failure }: Outcome): void => {
    if (failure === undefined) passed++;
    else failed++;
    console.log(failure === undefined ? `  ✓ ${name}` : `  ✗ ${name}\n${failure.replace(/^/gm, '      ')}`);
  };
  for (const run of runs) {
    await runInWindow(host, run, record).catch((error) =>
      record({ name: run.suites.join(', '), failure: String(error) }),
    );
  }
  console.log(`${passed} passed, ${failed} failed`);
  if (failed > 0 || passed === 0) process.exitCode = 1;
});
