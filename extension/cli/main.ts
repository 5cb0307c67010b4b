#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { closest } from 'fastest-levenshtein';
import { version } from '../../package.json';
import { causeOf } from '../node/disk/text-file';
import { Arguments, type Command, CommandError, type ExitCode } from './command';
import { commandHelp, overview } from './help';
import { complain, print } from './terminal';

/** Each command is evaluated only when it is run, which keeps the hook's start quick. */
const COMMANDS = new Map<string, () => Promise<{ command: Command }>>([
  ['check', () => import('./commands/check')],
  ['review', () => import('./commands/review')],
  ['diff', () => import('./commands/diff')],
  ['next', () => import('./commands/next')],
  ['verify', () => import('./commands/verify')],
  ['status', () => import('./commands/status')],
  ['init', () => import('./commands/init')],
  ['hook', () => import('./commands/hook')],
  ['mcp', () => import('./commands/mcp')],
  ['new', () => import('./commands/new')],
  ['draft', () => import('./commands/draft')],
  ['compile', () => import('./commands/compile')],
  ['audit', () => import('./commands/audit')],
  ['map', () => import('./commands/map')],
  ['brief', () => import('./commands/brief')],
  ['pin', () => import('./commands/pin')],
  ['facts', () => import('./commands/facts')],
  ['handoff', () => import('./commands/handoff')],
]);

let failureCode: ExitCode = 2;
let isOutputCut = false;

async function main([name, ...rest]: readonly string[]): Promise<ExitCode> {
  if (name === '--version' || name === '-v') {
    print(version);
    return 0;
  }
  if (name === 'help' && rest[0]) return main([rest[0], '--help']);
  if (name === undefined || ['--help', '-h', 'help'].includes(name)) {
    const commands = await Promise.all(
      [...COMMANDS].map(async ([key, load]) => [key, (await load()).command] as const),
    );
    if (name) print(overview(commands));
    else process.stderr.write(overview(commands));
    return name ? 0 : 2;
  }
  const command = (await COMMANDS.get(name)?.())?.command;
  if (!command) {
    const guess = name.includes('.') ? `check ${name}` : closest(name, [...COMMANDS.keys()]);
    return fail(`"${name}" is no command. Did you mean "planwarden ${guess}"? See "planwarden --help".`);
  }
  failureCode = command.failureCode ?? failureCode;
  try {
    const args = parse(name, command, rest);
    if (args.flag('help')) {
      print(commandHelp(name, command));
      return 0;
    }
    // Either slip would otherwise make the command work on all of the current folder.
    if (args.operands.includes('')) throw new CommandError('A path is empty. Is a shell variable unset?');
    if (!command.operands && args.operands.length > 0)
      throw new CommandError(`${name} takes no path. To name a folder, use --root.`);
    return await command.run(args);
  } catch (error) {
    return fail(error instanceof CommandError ? error.message : causeOf(error));
  }
}

function fail(message: string): ExitCode {
  complain(message);
  return failureCode;
}

/** `--comment "- [ ] Add a test"` starts with a dash, but no option has a space in its name. */
function withSentencesJoined(args: readonly string[], options: Record<string, { type: string }>): string[] {
  const joins = (at: number): boolean =>
    options[/^--(.+)/.exec(args[at] ?? '')?.[1] ?? '']?.type === 'string' && /^-[^=]*\s/.test(args[at + 1] ?? '');
  return args.flatMap((arg, at) => (joins(at) ? `${arg}=${args[at + 1]}` : joins(at - 1) ? [] : arg));
}

function parse(name: string, command: Command, args: string[]): Arguments {
  const options = Object.fromEntries(
    Object.entries(command.options).map(([key, { value, choices }]) => [
      key,
      { type: value || choices ? 'string' : 'boolean' } as const,
    ]),
  );
  try {
    const { values, positionals } = parseArgs({
      args: withSentencesJoined(args, options),
      allowPositionals: true,
      options: { ...options, help: { type: 'boolean', short: 'h' } },
    });
    return new Arguments(positionals, values);
  } catch (error) {
    throw new CommandError(`${causeOf(error).replace(/\.(?: .*)?$/, '')}. See "planwarden ${name} --help".`);
  }
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may close the pipe early; that is no failure of ours.
  if (error.code === 'EPIPE' || isOutputCut) return;
  isOutputCut = true;
  process.exitCode = fail(`standard output is incomplete: ${causeOf(error)}`);
});
// There is nowhere to tell of this, and a crash would exit with 1, which means findings.
process.stderr.on('error', () => undefined);

void main(process.argv.slice(2)).then((code) => (process.exitCode = isOutputCut ? failureCode : code));
