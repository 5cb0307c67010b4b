import * as v from 'valibot';
import { WAIT_SECONDS } from '../hook/event';
import { parseStrict, type Reader, withMembers, withValue } from './json-file';

/** How to start this installation. */
export interface Launch {
  /** What Node runs, with `/`: relative to the root if it is in the project. Undefined for the command on the path. */
  readonly script: string | undefined;
  readonly isInProject: boolean;
}

/** One entry of ours. */
export interface HookSetUp {
  readonly event: string;
  /** Empty for an event that has no tool to match. */
  readonly tools: readonly string[];
  /** In the agent's own unit. */
  readonly timeout: number;
  readonly review: boolean;
  readonly command?: string;
  /** Changes the command of an entry that is already there. */
  readonly amend?: (command: string) => string;
}

export const INSTALLED_SCRIPT = 'node_modules/planwarden/dist/cli.js';
export const CHECK_SECONDS = 20;
/** A minute more than the hook waits, so that it can say why it gave up. */
export const REVIEW_SECONDS = WAIT_SECONDS + 60;
const WAITING = 'Planwarden: review the plan in VS Code, or close its tab';
const PROJECT_PREFIX = '${CLAUDE_PROJECT_DIR}/';

const NO_LIST = v.custom<unknown>((value) => !Array.isArray(value), 'expected an object, not a list');
const mapOf = <T extends v.GenericSchema>(value: T) => v.optional(v.pipe(NO_LIST, v.record(v.string(), value)));
const STRINGS = v.optional(v.array(v.string()));
const HOOK = v.pipe(
  v.object({
    type: v.string(),
    command: v.optional(v.string()),
    args: STRINGS,
    timeout: v.optional(v.number()),
    statusMessage: v.optional(v.unknown()),
  }),
  v.check(({ type, command }) => type !== 'command' || command !== undefined, 'it has no "command"'),
);
const GROUPS = v.optional(v.array(v.object({ matcher: v.optional(v.string()), hooks: v.array(HOOK) })));
/** One fault in these makes Claude Code skip the whole file, and our hook with it. */
const SETTINGS = v.object({
  hooks: mapOf(GROUPS),
  permissions: v.optional(v.pipe(NO_LIST, v.object({ allow: STRINGS, ask: STRINGS, deny: STRINGS }))),
  env: mapOf(v.unknown()),
});
/** Gemini CLI once kept switches among the events. */
const OTHER_SETTINGS = v.object({
  hooks: v.optional(v.pipe(NO_LIST, v.object({ BeforeTool: GROUPS, AfterAgent: GROUPS, Stop: GROUPS }))),
});
const SERVERS = v.object({ mcpServers: mapOf(v.unknown()) });

type Hook = v.InferOutput<typeof HOOK>;

/** Adds our hooks to settings in Claude Code's shape, beside any that are there. None loses its review. */
export function withHooks(text: string, launch: Launch, reader: Reader, wanted: readonly HookSetUp[]): string {
  const schema = reader === 'Claude Code' ? SETTINGS : OTHER_SETTINGS;
  const hooks: v.InferOutput<typeof SETTINGS>['hooks'] = parseStrict(text, schema, 'hooks', reader).hooks;
  for (const { event, tools, timeout, review, command = hookCommand(launch), amend } of wanted) {
    const flagged = (start: string): string => (review ? withFlag(start, '--review') : start);
    // Gemini CLI labels a hook with its name, and the others with this while it runs.
    const name = reader === 'Gemini CLI' ? 'planwarden' : undefined;
    const statusMessage = review && !name ? WAITING : undefined;
    let isSetUp = false;
    for (const [groupIndex, group] of (hooks?.[event] ?? []).entries()) {
      for (const [index, hook] of group.hooks.entries()) {
        if (!isOurs(hook, (group.matcher ?? '') === tools.join('|'), launch)) continue;
        const serves = tools.length === 0 || tools.some((tool) => matches(group.matcher, tool));
        isSetUp ||= serves;
        const change = (members: Readonly<Record<string, unknown>>): void =>
          void (text = withMembers(text, ['hooks', event, groupIndex, 'hooks', index], members));
        const joined = asOneString(hook);
        if (joined) change({ command: joined, args: undefined });
        if (!serves) continue;
        const args = joined ? undefined : hook.args;
        const start = joined ?? hook.command ?? '';
        const updated = args ? start : flagged(amend?.(start) ?? start);
        if (updated !== start) change({ command: updated });
        if (!review || [start, ...(args ?? [])].join(' ').includes(' --review')) continue;
        change({ timeout: Math.max(timeout, hook.timeout ?? 0), ...(args && { args: [...args, '--review'] }) });
        if (statusMessage && !hook.statusMessage)
          text = withValue(text, ['hooks', event, groupIndex, 'hooks', index, 'statusMessage'], statusMessage);
      }
    }
    if (isSetUp) continue;
    text = withValue(text, ['hooks', event, -1], {
      matcher: tools.join('|') || undefined,
      hooks: [{ type: 'command', name, command: flagged(command), timeout, statusMessage }],
    });
  }
  return text;
}

/** After the last `hook`, since a path may hold that word too. */
export const withFlag = (command: string, flag: string): string =>
  command.includes(` ${flag}`) ? command : command.replace(/^.* hook(?![\w-])/s, `$& ${flag}`);

/**
 * One string, because the other agents that read this file drop `args`. They may use PowerShell, or not set the
 * variable, so Node reads it rather than the shell.
 */
export function hookCommand({ script, isInProject }: Launch): string {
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
  if ((asOneString(hook) ?? hook.command)?.startsWith(hookCommand(launch))) return true;
  const written = [hook.command, ...(hook.args ?? [])].join(' ').replaceAll('\\', '/');
  if (/(?<![\w.-])planwarden(?:@\S+|\.cmd|\/dist\/cli\.js)?["']? +hook\b/.test(written)) return true;
  // A copy in a folder of another name is known only by the rest of what `init` writes.
  return (
    hasOurMatcher &&
    [CHECK_SECONDS, REVIEW_SECONDS].includes(hook.timeout ?? 0) &&
    /^node (?!.*node_modules\/).*\/cli\.js"? hook(?: --review)?$/.test(written)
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
  const { mcpServers = {} } = parseStrict(text, SERVERS, 'mcpServers', 'Claude Code');
  if ('planwarden' in mcpServers) return text;
  const start = script ? { command: 'node', args: [script, 'mcp'] } : { command: 'planwarden', args: ['mcp'] };
  return withValue(text, ['mcpServers', 'planwarden'], { type: 'stdio', ...start });
}
