import * as v from 'valibot';
import { parseStrict, withMembers, withValue } from './json-file';

/** How to start this installation. */
export interface Launch {
  /** What Node runs, with `/`: relative to the root if it is in the project. Undefined for the command on the path. */
  readonly script: string | undefined;
  readonly isInProject: boolean;
}

export const PLAN_HOOKS = { PreToolUse: ['ExitPlanMode'], PostToolUse: ['Write', 'Edit'] };
/** This event has no tool to match. */
export const STOP_HOOK = { Stop: [] };
const TIMEOUT_SECONDS = 20;
const PROJECT_PREFIX = '${CLAUDE_PROJECT_DIR}/';

const NO_LIST = v.custom<unknown>((value) => !Array.isArray(value), 'expected an object, not a list');
const mapOf = <T extends v.GenericSchema>(value: T) => v.optional(v.pipe(NO_LIST, v.record(v.string(), value)));
const STRINGS = v.optional(v.array(v.string()));
const HOOK = v.pipe(
  v.object({ type: v.string(), command: v.optional(v.string()), args: STRINGS, timeout: v.optional(v.number()) }),
  v.check(({ type, command }) => type !== 'command' || command !== undefined, 'it has no "command"'),
);
/** One fault in these makes Claude Code skip the whole file, and our hook with it. */
const SETTINGS = v.object({
  hooks: mapOf(v.array(v.object({ matcher: v.optional(v.string()), hooks: v.array(HOOK) }))),
  permissions: v.optional(v.pipe(NO_LIST, v.object({ allow: STRINGS, ask: STRINGS, deny: STRINGS }))),
  env: mapOf(v.unknown()),
});
const SERVERS = v.object({ mcpServers: mapOf(v.unknown()) });

type Hook = v.InferOutput<typeof HOOK>;

/** Adds our hooks to Claude Code's settings, beside any that are there. */
export function withHooks(
  text: string,
  launch: Launch,
  events: Readonly<Record<string, readonly string[]>> = PLAN_HOOKS,
): string {
  const { hooks = {} } = parseStrict(text, SETTINGS, 'hooks');
  const command = hookCommand(launch);
  for (const [event, tools] of Object.entries(events)) {
    let isSetUp = false;
    for (const [groupIndex, group] of (hooks[event] ?? []).entries()) {
      for (const [index, hook] of group.hooks.entries()) {
        if (!isOurs(hook, (group.matcher ?? '') === tools.join('|'), launch)) continue;
        isSetUp ||= tools.length === 0 || tools.some((tool) => matches(group.matcher, tool));
        const joined = asOneString(hook);
        if (joined)
          text = withMembers(text, ['hooks', event, groupIndex, 'hooks', index], { command: joined, args: undefined });
      }
    }
    if (isSetUp) continue;
    text = withValue(text, ['hooks', event, -1], {
      matcher: tools.join('|') || undefined,
      hooks: [{ type: 'command', command, timeout: TIMEOUT_SECONDS }],
    });
  }
  return text;
}

/**
 * One string, because the other agents that read this file drop `args`. They may use PowerShell, or not set the
 * variable, so Node reads it rather than the shell.
 */
function hookCommand({ script, isInProject }: Launch): string {
  if (!script) return 'planwarden hook';
  if (!isInProject) return `node "${script.replace(/["$`\\]/g, '\\$&')}" hook`;
  const literal = script.replace(/["$`\\'%!]/g, (character) => `\\x${character.charCodeAt(0).toString(16)}`);
  // The first operand stands where a script's name would.
  return `node -e "require(path.resolve(process.env.CLAUDE_PROJECT_DIR||'.','${literal}'))" planwarden hook`;
}

/** The same start as an entry that gives its script in `args`. */
function asOneString({ command, args: [script, ...rest] = [] }: Hook): string | undefined {
  if (command !== 'node' || !script || rest.join(' ') !== 'hook') return undefined;
  const isInProject = script.startsWith(PROJECT_PREFIX);
  const path = isInProject ? script.slice(PROJECT_PREFIX.length) : script;
  return hookCommand({ script: /^[a-z]:\\/i.test(path) ? path.replaceAll('\\', '/') : path, isInProject });
}

function isOurs(hook: Hook, hasOurMatcher: boolean, launch: Launch): boolean {
  if ((asOneString(hook) ?? hook.command) === hookCommand(launch)) return true;
  const written = [hook.command, ...(hook.args ?? [])].join(' ').replaceAll('\\', '/');
  if (/(?<![\w.-])planwarden(?:@\S+|\.cmd|\/dist\/cli\.js)?["']? +hook\b/.test(written)) return true;
  // A copy in a folder of another name is known only by the rest of what `init` writes.
  return (
    hasOurMatcher && hook.timeout === TIMEOUT_SECONDS && /^node (?!.*node_modules\/).*\/cli\.js"? hook$/.test(written)
  );
}

function matches(matcher: string | undefined, tool: string): boolean {
  try {
    return !matcher || matcher === '*' || new RegExp(matcher).test(tool);
  } catch {
    return false;
  }
}

/** Adds our server to `.mcp.json`. An entry of that name is the user's, and stays as it is. */
export function withMcpServer(text: string, { script }: Launch): string {
  const { mcpServers = {} } = parseStrict(text, SERVERS, 'mcpServers');
  if ('planwarden' in mcpServers) return text;
  const start = script ? { command: 'node', args: [script, 'mcp'] } : { command: 'planwarden', args: ['mcp'] };
  return withValue(text, ['mcpServers', 'planwarden'], { type: 'stdio', ...start });
}
