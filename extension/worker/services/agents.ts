import path from 'node:path';
import type { ToolInput, ToolName } from '../../node/agent-tools/definitions';
import { runTool } from '../../node/agent-tools/run';
import type { Service, Session } from '../session';

export interface ToolCall {
  readonly name: ToolName;
  readonly input: ToolInput;
  /** Unsaved plans by absolute path: an agent in chat edits documents, not files. */
  readonly unsaved: Readonly<Record<string, string>>;
}

export const agentsServices = {
  runAgentTool(session: Session, { name, input, unsaved }: ToolCall): Promise<string> {
    const { folders, trusted } = session.environment;
    const root =
      (input.path && path.isAbsolute(input.path) ? session.projectFor(input.path)?.root : undefined) ?? folders[0];
    if (root === undefined)
      throw new Error("No folder is open. Planwarden's tools work on a workspace folder on disk.");
    return runTool(name, input, { root, siblings: folders, mayCallGit: trusted, overlay: (file) => unsaved[file] });
  },
} satisfies Record<string, Service>;
