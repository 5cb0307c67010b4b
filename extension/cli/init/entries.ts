import { parseSettings, withValue } from './json-file';

/** How to start this installation, from the project's root. */
export interface Launch {
  readonly command: string;
  /** The script, where `command` is Node. */
  readonly script: string | undefined;
  readonly isInProject: boolean;
}

const HOOKS = { PreToolUse: 'ExitPlanMode', PostToolUse: 'Write|Edit' };
const TIMEOUT_SECONDS = 20;

function member(value: unknown, key: string, shape: 'object' | 'list'): unknown {
  const found = (value as Record<string, unknown> | undefined)?.[key];
  const fits =
    shape === 'list' ? Array.isArray(found) : typeof found === 'object' && found !== null && !Array.isArray(found);
  if (found !== undefined && !fits) throw new Error(`"${key}" is not a JSON ${shape}`);
  return found;
}

/** Adds our hooks to Claude Code's settings, beside any that are there. */
export function withHooks(text: string, { command, script, isInProject }: Launch): string {
  const hooks = member(parseSettings(text), 'hooks', 'object');
  // With `args` no shell is used, so a path may hold spaces; without it the shell finds the command on Windows too.
  const start = script
    ? { command, args: [isInProject ? `\${CLAUDE_PROJECT_DIR}/${script}` : script, 'hook'] }
    : { command: `${command} hook` };
  for (const [event, matcher] of Object.entries(HOOKS)) {
    const groups = (member(hooks, event, 'list') ?? []) as unknown[];
    if (groups.some((group) => /(?:planwarden|cli\.js)\W{1,6}hook\b/.test(JSON.stringify(group)))) continue;
    text = withValue(text, ['hooks', event, -1], {
      matcher,
      hooks: [{ type: 'command', ...start, timeout: TIMEOUT_SECONDS }],
    });
  }
  return text;
}

/** Adds our server to `.mcp.json`. An entry of that name is the user's, and stays as it is. */
export function withMcpServer(text: string, { command, script }: Launch): string {
  const servers = member(parseSettings(text), 'mcpServers', 'object') as object | undefined;
  if (servers && 'planwarden' in servers) return text;
  return withValue(text, ['mcpServers', 'planwarden'], {
    type: 'stdio',
    command,
    args: script ? [script, 'mcp'] : ['mcp'],
  });
}
