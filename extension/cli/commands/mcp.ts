import { runTool } from '../../node/agent-tools/run';
import { agentRoot } from '../agent-root';
import { type Command, type ExitCode, ROOT_OPTION } from '../command';

export const command: Command = {
  operands: '',
  description:
    'Serve the checks to agents over the Model Context Protocol (stdio)\nThe tools only read, and only inside the root and the other worktrees of its repository.',
  options: { root: ROOT_OPTION },

  async run(args): Promise<ExitCode> {
    const given = args.text('root') === undefined ? undefined : args.root();
    const { root = process.cwd(), siblings } = given
      ? { root: given, siblings: [] }
      : agentRoot({ folder: process.cwd() });
    const { serve } = await import('../mcp/server');
    await serve((name, input) => runTool(name, input, { root, siblings }));
    return 0;
  },
};
