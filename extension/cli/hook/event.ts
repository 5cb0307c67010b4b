/** What an agent sends, in Claude Code's names unless noted. Nothing in it is taken on trust. */
export interface HookEvent {
  readonly hook_event_name?: unknown;
  readonly session_id?: unknown;
  readonly cwd?: unknown;
  readonly transcript_path?: unknown;
  readonly permission_mode?: unknown;
  readonly stop_hook_active?: unknown;
  readonly tool_name?: unknown;
  readonly tool_input?: Readonly<Record<string, unknown>>;
  /** Codex. */
  readonly turn_id?: unknown;
  readonly last_assistant_message?: unknown;
  /** Cursor. */
  readonly conversation_id?: unknown;
  readonly loop_count?: unknown;
  readonly status?: unknown;
  readonly workspace_roots?: readonly unknown[];
  /** Copilot, in VS Code and on the command line. */
  readonly hookEventName?: unknown;
  readonly timestamp?: unknown;
  readonly sessionId?: unknown;
  readonly toolName?: unknown;
}

/** How long a plan waits in the plan editor by default. */
export const WAIT_SECONDS = 4 * 60 * 60;

export const textOf = (value: unknown): string | undefined =>
  typeof value === 'string' && value !== '' ? value : undefined;

/** A plan that an agent puts before its user, and that agent's words for each answer. */
export interface Presented {
  readonly agent: string;
  /** Absolute, or relative to the agent's folder. */
  readonly file?: string | undefined;
  /** The copy in the event, which can be older than the file. */
  readonly inline?: string | undefined;
  /** Whether context reaches the agent without a denial. */
  readonly takesContext?: boolean;
  sendBack(reason: string): object;
  /** No decision: the agent asks the user. `context` is meant for the agent, and `notice` for the user. */
  leave(context: string | undefined, notice: string | undefined): object | undefined;
  /** Only where the agent then asks no more, and a hook that fails lets nothing through. */
  approve?(plan: string, context: string | undefined): object;
}

/** Gives nothing for any other agent's event, or one that presents no plan. */
export type Agent = (event: HookEvent) => Presented | undefined;

/** For an agent that takes no context without a decision. Its user is shown both. */
export function toUser(context: string | undefined, notice: string | undefined): object | undefined {
  return (context ?? notice) ? { systemMessage: [notice, context].filter(Boolean).join('\n') } : undefined;
}
