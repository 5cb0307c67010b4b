import path from 'node:path';
import { type Agent, textOf, toUser } from '../event';

/** Approving would take a policy rule, under which a hook that fails lets the plan through. */
export const gemini: Agent = ({ hook_event_name, tool_name, tool_input }) => {
  if (hook_event_name !== 'BeforeTool' || tool_name !== 'exit_plan_mode') return undefined;
  const [folder, name] = [process.env.GEMINI_PLANS_DIR, textOf(tool_input?.plan_filename)];
  const file = folder && name ? path.resolve(folder, name) : textOf(tool_input?.plan_path);
  if (!file) throw new Error('Gemini CLI did not say where the plan is, so it was not checked');
  return { agent: 'Gemini CLI', file, sendBack: (reason) => ({ decision: 'deny', reason }), leave: toUser };
};
