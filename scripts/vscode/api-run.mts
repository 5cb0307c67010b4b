import fs from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';
import { PROJECT_ROOT } from '../support/programs.mjs';
import { until } from '../support/until.mjs';
import type { Host } from './host.mjs';
import { createSandbox, type Sandbox, type SandboxOptions } from './sandbox.mjs';
import { desktopArguments, openInBrowser, START_TIMEOUT_MS } from './window.mjs';

export const SUITES_FOLDER = path.join(PROJECT_ROOT, 'test/api');

export interface Outcome {
  readonly name: string;
  readonly failure?: string;
}

/** One line of the file through which the extension host reports. A file works alike in every host. */
export type Report = Outcome | { readonly log: string } | { readonly finished: true };

export interface ApiRun {
  readonly suites: readonly string[];
  readonly window: SandboxOptions;
  /** Only tests whose name holds this text run. */
  readonly filter: string;
}

/** The bundle goes inside the extension's folder, so that it gets the same `vscode` object as the extension. */
async function bundleSuites({ suites, filter }: ApiRun, sandbox: Sandbox, reportFile: string): Promise<string> {
  const loaders = suites.map((name) => `${JSON.stringify(name)}: () => require('./${name}.suite')`);
  const job = JSON.stringify({ filter, reportFile, workspace: sandbox.workspace });
  const outfile = path.join(sandbox.extension, 'suites.js');
  await build({
    stdin: {
      contents: `exports.run = () => require('./support/runner').runSuites({ ${loaders.join()} }, ${job});`,
      resolveDir: SUITES_FOLDER,
    },
    outfile,
    bundle: true,
    platform: 'node',
    mainFields: ['module', 'main'],
    external: ['vscode'],
    logLevel: 'silent',
  });
  return outfile;
}

async function followReport(reportFile: string, onOutcome: (outcome: Outcome) => void): Promise<void> {
  for (let index = 0; ; index++) {
    const nextLine = (): string | undefined => fs.readFileSync(reportFile, 'utf8').split('\n').slice(0, -1)[index];
    const report = JSON.parse(await until(nextLine, 'the extension host to report', START_TIMEOUT_MS)) as Report;
    if ('finished' in report) return;
    if ('log' in report) console.log(report.log);
    else onOutcome(report);
  }
}

/** Runs suites in one window of the packaged extension. */
export async function runInWindow(host: Host, run: ApiRun, onOutcome: (outcome: Outcome) => void): Promise<void> {
  const sandbox = await createSandbox(run.window);
  try {
    const reportFile = path.join(sandbox.home, 'report.jsonl');
    fs.writeFileSync(reportFile, '');
    const suite = await bundleSuites(run, sandbox, reportFile);
    if (host.kind === 'desktop') {
      const { runTests } = await import('@vscode/test-electron');
      const exited = runTests({
        vscodeExecutablePath: host.executable,
        extensionDevelopmentPath: sandbox.extension,
        extensionTestsPath: suite,
        launchArgs: desktopArguments(sandbox),
      });
      await Promise.all([exited, followReport(reportFile, onOutcome)]);
    } else {
      const window = await openInBrowser(host, sandbox, { suite });
      await followReport(reportFile, onOutcome).finally(window.close);
    }
  } finally {
    sandbox.remove();
  }
}
