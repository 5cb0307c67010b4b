import { spawn } from 'node:child_process';
import { once } from 'node:events';
import os from 'node:os';
import { stripVTControlCharacters } from 'node:util';
import { freshTarball, VSIX } from './support/products.mjs';
import { main, PROJECT_ROOT } from './support/programs.mjs';
import { findHeadlessChromium, findHost } from './vscode/host.mjs';

interface Result {
  readonly stage: string;
  readonly passed: boolean;
  readonly output: string;
}

/** How many stages run at once, and then how many windows. */
const LANES = Math.min(os.availableParallelism(), 4);
/** The last line of Vitest's report, or of the API suites'. */
const COUNT = /^\s*(?:Tests\s+)?(\d+ (?:passed|failed).*)$/gm;

/** Runs a script of package.json. Its output is held until it ends, unless it runs `alone`. */
async function runStage(command: string, alone = false): Promise<Result> {
  const [stage = command] = command.split(' ');
  const began = performance.now();
  console.log(`Starting ${stage}…`);
  // The shell finds npm.cmd on Windows.
  const child = spawn(`npm run --silent ${command}`, {
    cwd: PROJECT_ROOT,
    shell: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text: string) => (output += text));
    if (alone) stream.pipe(process.stdout);
  }
  const [status] = await once(child, 'close');
  const seconds = Math.round((performance.now() - began) / 1000);
  console.log(`${alone ? '' : output}${stage} ${status === 0 ? 'passed' : 'failed'} in ${seconds} s.\n`);
  return { stage, passed: status === 0, output };
}

async function sideBySide(commands: readonly string[]): Promise<Result[]> {
  const waiting = commands.values();
  const results: Result[] = [];
  const lane = async (): Promise<void> => {
    for (const command of waiting) results.push(await runStage(command));
  };
  await Promise.all(Array.from({ length: LANES }, lane));
  return results;
}

// Every stage runs, so that one run shows all that is wrong.
await main(async () => {
  const host = await findHost();
  console.log(`Testing in ${host.kind === 'desktop' ? 'desktop VS Code' : 'code-server'}.`);
  if (host.kind === 'code-server') findHeadlessChromium();

  // Both packages are made first, so that nothing writes dist/ while tests read it.
  const packaged = await runStage('package', true);
  if (packaged.passed) {
    process.env.PLANWARDEN_VSIX ||= VSIX;
    process.env.PLANWARDEN_TARBALL = freshTarball();
  }
  // Desktop windows would take the keyboard from each other.
  if (host.kind === 'code-server' && packaged.passed) process.env.PLANWARDEN_WINDOWS ||= String(LANES);
  const results = [
    packaged,
    ...(await sideBySide(['test:api', 'lint', 'generate -- --check', 'typecheck', 'test:unit'])),
    await runStage('test:e2e', true),
  ];

  for (const { stage, output } of results.filter((result) => result.stage.startsWith('test:'))) {
    const count = [...stripVTControlCharacters(output).matchAll(COUNT)].at(-1)?.[1];
    console.log(`${stage}: ${count ?? 'no tests were counted'}`);
  }
  const failed = results.filter(({ passed }) => !passed).map(({ stage }) => stage);
  if (failed.length > 0) throw new Error(`Failed: ${failed.join(', ')}.`);
  console.log(`All ${results.length} stages passed.`);
});
