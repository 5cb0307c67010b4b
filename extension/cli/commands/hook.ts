import { decode } from '../../node/disk/encoding';
import { type Command, CommandError, type ExitCode } from '../command';
import { answer, type HookEvent } from '../hook/answer';
import { tuneForCheck } from '../short-run';
import { print, readStandardInput } from '../terminal';

export const command: Command = {
  operands: '',
  description:
    'Answer a Claude Code hook event on standard input\n"planwarden init --hook" sets it up. It prints nothing for a clean plan, and always exits with 0.',
  options: { root: { value: 'DIR', description: "The workspace (default: the agent's project)" } },
  // To Claude Code, exit code 2 means "block".
  failureCode: 0,

  async run(args): Promise<ExitCode> {
    if (process.stdin.isTTY)
      throw new CommandError('this command reads an event from Claude Code; see "planwarden hook --help"');
    const event = parseEvent(await readStandardInput());
    tuneForCheck();
    const output = await answer(event, args.text('root') === undefined ? undefined : args.root());
    if (output) print(JSON.stringify(output));
    return 0;
  },
};

function parseEvent(input: Buffer): HookEvent {
  try {
    return (JSON.parse(decode(input).text) ?? {}) as HookEvent;
  } catch {
    throw new CommandError('standard input is not a hook event in JSON, so nothing was checked');
  }
}
