import { decode } from '../../node/disk/encoding';
import { type Command, CommandError, type ExitCode } from '../command';
import { answer } from '../hook/answer';
import { type HookEvent, WAIT_SECONDS } from '../hook/event';
import { tuneForCheck } from '../short-run';
import { print, readStandardInput } from '../terminal';

/** A timer of much more would overflow, and fire at once. */
const MAX_WAIT_SECONDS = 2_000_000;

export const command: Command = {
  operands: '',
  description:
    'Answer an agent\'s hook event on standard input\n"planwarden init --hook" sets it up. It prints nothing for a clean plan, and always exits with 0.',
  options: {
    root: { value: 'DIR', description: "The workspace (default: the agent's project)" },
    review: { description: 'Open a plan that passes in the plan editor, and wait for Approve or Send Feedback' },
    wait: { value: 'SECONDS', description: `With --review: how long to wait (default: ${WAIT_SECONDS})` },
    'plans-only': { description: 'Show no deviations when a turn ends without a plan' },
  },
  // To Claude Code, exit code 2 means "block".
  failureCode: 0,

  async run(args): Promise<ExitCode> {
    if (process.stdin.isTTY)
      throw new CommandError('this command reads an event from an agent; see "planwarden hook --help"');
    const wait = Number(args.text('wait') ?? WAIT_SECONDS);
    if (!(wait > 0 && wait <= MAX_WAIT_SECONDS))
      throw new CommandError(`--wait must be up to ${MAX_WAIT_SECONDS} seconds, not "${args.text('wait')}"`);
    const event = parseEvent(await readStandardInput());
    tuneForCheck();
    const output = await answer(event, {
      root: args.text('root') === undefined ? undefined : args.root(),
      waitSeconds: args.flag('review') ? wait : undefined,
      plansOnly: args.flag('plans-only'),
    });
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
