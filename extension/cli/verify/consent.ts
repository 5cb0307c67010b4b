import { createInterface } from 'node:readline';
import { counted } from '../../../shared/base/quote';
import { commandsOf, nameOfStep, visible } from '../../../shared/checks/criteria/report';
import type { PreparedStep } from '../../../shared/checks/criteria/types';
import type { RunOptions } from '../../node/process/run-criterion';
import { DEFAULT_TIME_LIMIT_SECONDS } from '../../node/process/run-command';
import { type Arguments, CommandError, type Option } from '../command';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export const RUN_OPTIONS: Readonly<Record<string, Option>> = {
  yes: { description: 'Run the commands without asking' },
  timeout: { value: 'SECONDS', description: `For each command (default: ${DEFAULT_TIME_LIMIT_SECONDS})` },
};

export function timeLimitOf(args: Arguments): number {
  const seconds = Number(args.text('timeout') ?? DEFAULT_TIME_LIMIT_SECONDS);
  if (seconds > 0) return seconds;
  throw new CommandError('--timeout must be a number of seconds above 0');
}

/** Shows the commands, and throws unless the user agrees to them. */
export async function agreedRun(
  steps: readonly PreparedStep[],
  root: string,
  args: Arguments,
): Promise<RunOptions & { signal: AbortSignal }> {
  const running = steps.filter((step) => commandsOf(step).length > 0);
  for (const step of running) {
    const commands = commandsOf(step);
    const heading = `${nameOfStep(step)} of ${step.path} has ${counted(commands.length, 'command')} to run in ${root}:`;
    process.stderr.write(`${[heading, ...commands.map((line) => `  $ ${line}`)].map(visible).join('\n')}\n\n`);
  }
  if (running.length > 0 && !args.flag('yes')) {
    if (!process.stdin.isTTY) throw new CommandError('Nothing was run. Read the commands above, then add --yes.');
    if (!(await confirms('Run them?'))) throw new CommandError('Nothing was run.');
  }
  const stop = new AbortController();
  for (const signal of STOP_SIGNALS) process.on(signal, () => stop.abort());
  return { root, timeLimitSeconds: timeLimitOf(args), signal: stop.signal };
}

export async function confirms(question: string): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await new Promise<string>((resolve) => {
    terminal.on('close', () => resolve('')).question(`${question} [y/N] `, resolve);
  });
  terminal.close();
  return /^y(?:es)?$/i.test(answer.trim());
}
