import os from 'node:os';
import path from 'node:path';
import { type Agent, textOf } from '../event';

export const copilot: Agent = (event) => {
  const isBefore = (event.hook_event_name ?? 'PreToolUse') === 'PreToolUse';
  if (!isBefore || (event.toolName ?? event.tool_name) !== 'exit_plan_mode') return undefined;
  const session = textOf(event.sessionId ?? event.session_id);
  if (!session || !/^[\w-]+$/.test(session))
    throw new Error('Copilot CLI did not name its session, so the plan was not checked');
  const home = process.env.COPILOT_HOME || path.join(os.homedir(), '.copilot');
  return {
    agent: 'Copilot CLI',
    file: path.join(home, 'session-state', session, 'plan.md'),
    sendBack: (reason) => ({ permissionDecision: 'deny', permissionDecisionReason: reason }),
    leave: (context, notice) =>
      (context ?? notice) ? { additionalContext: [notice, context].filter(Boolean).join('\n') } : undefined,
  };
};
