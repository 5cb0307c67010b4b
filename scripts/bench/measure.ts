import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { Worker } from 'node:worker_threads';
import { YOUNG_HEAP_MB } from '../../extension/node/process/worker-heap';
import type { DocumentRef, Environment, Reply } from '../../extension/worker/messages';

export interface Run {
  readonly ms: number;
  readonly megabytes: number;
}

const REPORT_MEMORY = path.resolve('scripts/bench/report-memory.cjs');
const TIME_CAP_MS = 300_000;

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ?? NaN;
}

/** Starts each command in turn, `rounds` times over, so that a busy spell hits them alike. Gives the medians. */
export function race(cwd: string, commands: readonly (readonly string[])[], rounds: number): Run[] {
  const runs = commands.map((): Run[] => []);
  for (let round = 0; round < rounds; round++)
    commands.forEach((command, index) => runs[index]?.push(start(cwd, command)));
  return runs.map((own) => ({
    ms: percentile(
      own.map(({ ms }) => ms),
      0.5,
    ),
    megabytes: Math.max(...own.map(({ megabytes }) => megabytes)),
  }));
}

function start(cwd: string, [program = '', ...args]: readonly string[]): Run {
  const began = performance.now();
  const all = program === process.execPath ? ['--require', REPORT_MEMORY, ...args] : args;
  const { status, stderr, error } = spawnSync(program, all, {
    cwd,
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
    timeout: TIME_CAP_MS,
  });
  // A refusal (2) is a result too; a crash or the time cap is not.
  if (error || status === null || status > 2)
    throw new Error(`${args.join(' ')} failed: ${error?.message ?? stderr.slice(0, 300)}`);
  return { ms: performance.now() - began, megabytes: Number(/maxRSS (\d+)/.exec(stderr)?.[1] ?? 0) / 1024 };
}

/** The texts while someone types a sentence at the end of a line in the middle of a plan. */
export function typing(text: string, keys: number): string[] {
  const middle = text.length >> 1;
  const at = middle + text.slice(middle).search(/[a-z.]$/m) + 1;
  const sentence = ' and then the next thing happens'.repeat(keys);
  return Array.from({ length: keys }, (_, key) => text.slice(0, at) + sentence.slice(0, key + 1) + text.slice(at));
}

/** From handing each text to the extension's real worker until its findings are back. */
export async function keystrokeTimes(root: string, texts: readonly string[]): Promise<number[]> {
  const worker = new Worker(path.resolve('dist/worker.js'), {
    workerData: { folders: [root], trusted: true } satisfies Environment,
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
  });
  const times: number[] = [];
  try {
    for (const [version, text] of texts.entries()) {
      const args: DocumentRef = {
        uri: 'file:plan.md',
        version,
        text,
        file: path.join(root, 'plan.md'),
        name: 'plan.md',
      };
      const began = performance.now();
      worker.postMessage({ id: version, method: 'check', args });
      const [reply] = (await once(worker, 'message')) as [Reply];
      if (reply.type === 'error') throw new Error(reply.message);
      times.push(performance.now() - began);
    }
  } finally {
    await worker.terminate();
  }
  return times;
}
