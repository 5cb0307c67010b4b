import fs from 'node:fs';
import path from 'node:path';
import { listed } from '../../shared/base/quote';
import { rootAround } from '../node/git/checkouts';

/** 0: nothing at or above `--fail-on`. 1: findings, or a refused plan. 2: the command could not do its job. */
export type ExitCode = 0 | 1 | 2;

export interface Option {
  readonly description: string;
  /** The value's name in the help, such as `DIR`. An option with neither this nor `choices` is a flag. */
  readonly value?: string;
  readonly choices?: readonly string[];
}

export interface Command {
  /** What follows the command's name, such as `[paths…]`. */
  readonly operands: string;
  readonly description: string;
  readonly options: Readonly<Record<string, Option>>;
  /** The exit code when the command fails or is misused, if not 2. */
  readonly failureCode?: ExitCode;
  run(args: Arguments): ExitCode | Promise<ExitCode>;
}

/** Ends the command with exit code 2. Its message is shown as it is. */
export class CommandError extends Error {}

export const ROOT_OPTION: Option = {
  value: 'DIR',
  description: 'The workspace (default: the nearest folder with .planwarden.json or .git)',
};

export class Arguments {
  constructor(
    readonly operands: readonly string[],
    private readonly values: Readonly<Record<string, unknown>>,
  ) {}

  flag(name: string): boolean {
    return this.values[name] === true;
  }

  text(name: string): string | undefined {
    const value = this.values[name];
    return typeof value === 'string' ? value : undefined;
  }

  choice<T extends string>(name: string, choices: readonly T[]): T | undefined {
    const given = this.text(name);
    const chosen = choices.find((choice) => choice === given?.toLowerCase());
    if (given === undefined || chosen) return chosen;
    throw new CommandError(`--${name} must be ${listed(choices, 'or')}, not "${given}"`);
  }

  /** The absolute path of `--root`, or else of the project that the current folder is in. */
  root(): string {
    const given = this.text('root');
    if (given === undefined) return rootAround(process.cwd()) ?? process.cwd();
    if (!fs.existsSync(given) || !fs.statSync(given).isDirectory())
      throw new CommandError(`--root ${given}: no such folder`);
    return path.resolve(given);
  }

  /** An operand as an absolute path: from the current folder or, where nothing is there, from `--root`. */
  locate(operand: string): string {
    const places = [operand, operand.replaceAll('\\', '/')].flatMap((form) => [
      path.resolve(form),
      path.resolve(this.root(), form),
    ]);
    return places.find((place) => fs.existsSync(place)) ?? path.resolve(operand);
  }
}
