import type { Command } from '../../../shell/shell';
import { bun } from './bun';
import { just } from './just';
import { make } from './make';
import { npm } from './npm';
import { pnpm } from './pnpm';
import type { Request, Tool } from './tool';
import { yarn } from './yarn';

const TOOLS = new Map([bun, just, make, npm, pnpm, yarn].map((tool) => [tool.program, tool]));

/** A command that runs a package script, a make target or a just recipe. */
export interface ScriptCall extends Request {
  readonly tool: Tool;
}

/** A command outlives the keystroke, with the passage that holds it. */
const known = new WeakMap<Command, readonly ScriptCall[]>();

/** What a command asks its tool to run. */
export function scriptCalls(command: Command): readonly ScriptCall[] {
  const tool = TOOLS.get(command.program);
  if (!tool) return [];
  let calls = known.get(command);
  if (!calls) known.set(command, (calls = tool.requests(command.args).map((request) => ({ ...request, tool }))));
  return calls;
}
