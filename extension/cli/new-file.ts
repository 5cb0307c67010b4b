/** What the commands that make a plan have in common. */

import fs from 'node:fs';
import path from 'node:path';
import { assertStaysIn, createFile } from '../node/disk/write-file';
import { type Arguments, CommandError, type Option } from './command';
import { print, printable } from './terminal';

export const OUT_OPTION: Option = { value: 'FILE', description: 'Write it to this new file instead of printing it' };

/** Never replaces a file. */
export function deliver(args: Arguments, text: string): void {
  const given = args.text('out');
  if (given === undefined) return print(printable(text));
  const file = path.resolve(given);
  if (fs.lstatSync(file, { throwIfNoEntry: false }))
    throw new CommandError(`${given} exists already, and is left as it is.`);
  assertStaysIn(args.root(), file);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  createFile(file, Buffer.from(text));
  print(printable(`Wrote ${given}.`));
}

/** The absolute path of a file that an operand or option names. */
export function fileNamed(args: Arguments, given: string | undefined, what: string): string {
  if (given === undefined) throw new CommandError(`Name ${what}.`);
  const file = args.locate(given);
  if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile()) throw new CommandError(`${given}: no such file`);
  return file;
}

export function atMost(count: number, { operands }: Arguments): void {
  if (operands.length > count) throw new CommandError(`"${operands[count]}" is one operand too many. See --help.`);
}
