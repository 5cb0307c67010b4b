// Runs inside VS Code's extension host. scripts/vscode/api-run.mts bundles it with the suites and reads its report.
import fs from 'node:fs';
import path from 'node:path';
import { format } from 'node:util';
import * as vscode from 'vscode';
import { until } from '../../../scripts/support/until.mjs';
import type { Report } from '../../../scripts/vscode/api-run.mjs';

interface Job {
  readonly filter: string;
  readonly reportFile: string;
  readonly workspace: string;
}

type Work = () => unknown;

const TEST_TIMEOUT_MS = 180_000;

let job: Job;
let declared: { name: string; body: Work }[] = [];
let cleanUps: Work[] = [];

/** Declares a test. Afterwards its editors are closed unsaved and what it made through the helpers is removed. */
export const test = (name: string, body: Work): void => void declared.push({ name, body });

/** Runs when the current test ends, pass or fail. */
export const onCleanUp = (work: Work): void => void cleanUps.unshift(work);

/** A path in the throwaway workspace. */
export const uriOf = (file: string): vscode.Uri => vscode.Uri.file(path.join(job.workspace, file));

const report = (line: Report): void => fs.appendFileSync(job.reportFile, `${JSON.stringify(line)}\n`);

/** Prints in the terminal; `console.log` goes to the window's own console. */
export const log = (...values: unknown[]): void => report({ log: format(...values) });

const openTabs = (): number => vscode.window.tabGroups.all.flatMap((group) => group.tabs).length;

async function cleanUp(): Promise<void> {
  await until(async () => {
    if (openTabs() > 0) await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
    return openTabs() === 0;
  }, 'the editors to close');
  const pending = cleanUps;
  cleanUps = [];
  for (const work of pending) await work();
}

/** Why the work failed, or undefined if it did not. */
async function failureOf(work: Work): Promise<string | undefined> {
  let timer: NodeJS.Timeout | undefined;
  const timeout = new Promise((_resolve, reject) => {
    timer = setTimeout(() => reject(new Error('The test did not end in time.')), TEST_TIMEOUT_MS);
  });
  try {
    await Promise.race([work(), timeout]);
    return undefined;
  } catch (error) {
    return error instanceof Error ? (error.stack ?? error.message) : String(error);
  } finally {
    clearTimeout(timer);
  }
}

export async function runSuites(suites: Record<string, Work>, given: Job): Promise<void> {
  job = given;
  for (const [suite, load] of Object.entries(suites)) {
    declared = [];
    const failure = await failureOf(load);
    if (failure) report({ name: `${suite}: loading`, failure });
    for (const { name, body } of declared.filter((each) => each.name.includes(job.filter))) {
      const started = Date.now();
      const failures = [await failureOf(body), await failureOf(cleanUp)];
      const seconds = ((Date.now() - started) / 1000).toFixed(1);
      report({ name: `${suite}: ${name} (${seconds} s)`, failure: failures.find(Boolean) });
    }
  }
  report({ finished: true });
}
