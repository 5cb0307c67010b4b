import * as v from 'valibot';
import {
  CHECK_SECONDS,
  REVIEW_SECONDS,
  hookCommand,
  type HookSetUp,
  INSTALLED_SCRIPT,
  type Launch,
  withFlag,
  withHooks,
} from './entries';
import { parseStrict, withMembers, withValue } from './json-file';

export interface Wanted {
  readonly plans: boolean;
  readonly review: boolean;
  readonly stop: boolean;
}

export interface AgentSetUp {
  readonly file: string;
  /** What the user must still do. */
  readonly next?: string;
  change(text: string, launch: Launch, wanted: Wanted): string;
}

/** These agents take a failure, such as a package that is not installed yet, for a denial. PowerShell reads this too. */
const NEVER_FAILS = '; exit 0';

const entry = (review: boolean, perSecond = 1): Pick<HookSetUp, 'review' | 'timeout'> => ({
  review,
  timeout: (review ? REVIEW_SECONDS : CHECK_SECONDS) * perSecond,
});

const claude: AgentSetUp = {
  file: '.claude/settings.json',
  change: (text, launch, { plans, review, stop }) =>
    withHooks(text, launch, 'Claude Code', [
      ...(plans ? [{ event: 'PreToolUse', tools: ['ExitPlanMode'], ...entry(review) }] : []),
      ...(plans ? [{ event: 'PostToolUse', tools: ['Write', 'Edit'], ...entry(false) }] : []),
      ...(stop ? [{ event: 'Stop', tools: [], ...entry(false) }] : []),
    ]),
};

/** One event serves both ends: a turn finishes with a plan, or with work. */
const codex: AgentSetUp = {
  file: '.codex/hooks.json',
  next: 'Codex skips the hook until you trust it with /hooks.',
  change(text, launch, { review, stop }) {
    // Codex starts a hook wherever it was started itself, and Node looks for a package upwards from there.
    const start =
      launch.script === INSTALLED_SCRIPT ? `node -e "require('planwarden/dist/cli.js')" planwarden hook` : undefined;
    const command = `${start ?? hookCommand(launch)}${stop ? '' : ' --plans-only'}`;
    const amend = (old: string): string => (stop ? old.replace(' --plans-only', '') : old);
    return withHooks(text, launch, 'Codex', [{ event: 'Stop', tools: [], command, amend, ...entry(review) }]);
  },
};

const gemini: AgentSetUp = {
  file: '.gemini/settings.json',
  next: 'Gemini CLI runs the hook only in a folder that you trust.',
  change(text, launch, { plans, review, stop }) {
    const command = hookCommand(launch) + NEVER_FAILS;
    return withHooks(text, launch, 'Gemini CLI', [
      ...(plans ? [{ event: 'BeforeTool', tools: ['exit_plan_mode'], command, ...entry(review, 1000) }] : []),
      ...(stop ? [{ event: 'AfterAgent', tools: [], command, ...entry(false, 1000) }] : []),
    ]);
  },
};

const COPILOT_HOOKS = v.object({
  version: v.optional(v.literal(1)),
  hooks: v.optional(
    v.record(v.string(), v.array(v.object({ bash: v.optional(v.string()), powershell: v.optional(v.string()) }))),
  ),
});

const copilot: AgentSetUp = {
  file: '.github/hooks/planwarden.json',
  next: 'Copilot CLI runs the hook only in a folder that you trust.',
  change(text, launch, { plans, review, stop }) {
    const { version, hooks = {} } = parseStrict(text, COPILOT_HOOKS, 'hooks', 'Copilot CLI');
    if (!version) text = withValue(text, ['version'], 1);
    const setUp = (event: string, matcher: string | undefined, waits: boolean): void => {
      const index = hooks[event]?.findIndex(({ bash = '' }) => / hook\b/.test(bash)) ?? -1;
      const fresh = hookCommand(launch) + NEVER_FAILS;
      const { bash = fresh, powershell = fresh } = hooks[event]?.[index] ?? {};
      const flagged = (command: string): string => (waits ? withFlag(command, '--review') : command);
      const members = { bash: flagged(bash), powershell: flagged(powershell), timeoutSec: entry(waits).timeout };
      if (index < 0) text = withValue(text, ['hooks', event, -1], { type: 'command', matcher, ...members });
      else if (members.bash !== bash) text = withMembers(text, ['hooks', event, index], members);
    };
    if (plans) setUp('preToolUse', 'exit_plan_mode', review);
    // Under this spelling, the event says what it is.
    if (stop) setUp('Stop', undefined, false);
    return text;
  },
};

export const AGENTS: Readonly<Record<string, AgentSetUp>> = { claude, codex, gemini, copilot };
