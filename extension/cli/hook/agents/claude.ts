import { type Agent, textOf, toUser } from '../event';

export const claude: Agent = ({ hook_event_name: hookEventName, tool_name, tool_input }) => {
  if (tool_name !== 'ExitPlanMode') return undefined;
  const plan = { agent: 'Claude Code', file: textOf(tool_input?.planFilePath), inline: textOf(tool_input?.plan) };
  const output = (fields: object): object => ({ hookSpecificOutput: { hookEventName, ...fields } });
  // An approval without the input is dropped.
  const input = (text: string): object => ({ ...tool_input, plan: text });
  if (hookEventName === 'PermissionRequest')
    return {
      ...plan,
      sendBack: (message) => output({ decision: { behavior: 'deny', message } }),
      leave: toUser,
      approve: (text, context) => ({
        ...output({ decision: { behavior: 'allow', updatedInput: input(text) } }),
        ...toUser(context, context && 'A PermissionRequest hook cannot pass this on to the agent:'),
      }),
    };
  if (hookEventName !== 'PreToolUse') return undefined;
  return {
    ...plan,
    takesContext: true,
    sendBack: (reason) => output({ permissionDecision: 'deny', permissionDecisionReason: reason }),
    leave: (additionalContext, notice) =>
      additionalContext
        ? { ...output({ additionalContext }), ...toUser(undefined, notice) }
        : toUser(undefined, notice),
    approve: (text, additionalContext) =>
      output({ permissionDecision: 'allow', updatedInput: input(text), additionalContext }),
  };
};
