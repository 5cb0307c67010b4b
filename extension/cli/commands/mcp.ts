import { runTool } from '../../node/agent-tools/run';
import { Project } from '../../node/project';
import { type Command, type ExitCode, ROOT_OPTION } from '../command';

export const command: Command = {
  operands: '',
  description:
    'Serve the checks to agents over the Model Context Protocol (stdio)\nThe tools only read, and only inside the root.',
  options: { root: ROOT_OPTION },

  async run(args): Promise<ExitCode> {
    const root = args.root();
    const { serve } = await import('../mcp/server');
    // The agent changes files between calls, so each call looks at the disk afresh.
    await serve((name, input) =>
      runTool(name, input, { project: new Project(root, { confined: true }), mayCallGit: true }),
    );
    return 0;
  },
};
