import fs from 'node:fs';
import path from 'node:path';
import type { Finding } from '../../../shared/core/types';
import { isMarkdownPath } from '../../../shared/base/paths';
import { counted } from '../../../shared/base/quote';
import { readTextFile } from '../../node/disk/text-file';
import { agentRoot } from '../agent-root';
import { MAX_REFUSALS, Refusals } from './refusals';
import type { Review } from './review';
import { markShown } from './shown';

/** What Claude Code sends, or another agent that runs its hooks. Nothing in it is taken on trust. */
export interface HookEvent {
  readonly hook_event_name?: unknown;
  readonly session_id?: unknown;
  readonly cwd?: unknown;
  readonly transcript_path?: unknown;
  readonly permission_mode?: unknown;
  readonly stop_hook_active?: unknown;
  /** Cursor's names. */
  readonly conversation_id?: unknown;
  readonly loop_count?: unknown;
  readonly status?: unknown;
  /** VS Code's names. */
  readonly hookEventName?: unknown;
  readonly sessionId?: unknown;
  readonly workspace_roots?: readonly unknown[];
  readonly tool_name?: unknown;
  readonly tool_input?: { readonly plan?: unknown; readonly planFilePath?: unknown; readonly file_path?: unknown };
}

/** Claude Code replaces a string of over 10,000 characters with a preview. */
const MAX_CHARACTERS = { faults: 4000, advice: 2000, doubts: 2500, skipped: 800 };

const textOf = (value: unknown): string | undefined => (typeof value === 'string' && value !== '' ? value : undefined);

/** The JSON to print, or undefined for no decision. It never allows: that would skip the user's own approval. */
export async function answer(event: HookEvent, givenRoot: string | undefined): Promise<object | undefined> {
  const name = event.hook_event_name;
  if (/^(?:stop|AfterAgent)$/i.test(String(name ?? event.hookEventName))) return beforeStop(event, givenRoot);
  if (event.tool_name === 'ExitPlanMode')
    return name === 'PreToolUse' || name === 'PermissionRequest' ? beforeApproval(event, givenRoot) : undefined;
  return name === 'PostToolUse' && /^(?:Write|Edit|MultiEdit)$/.test(String(event.tool_name))
    ? afterWrite(event, givenRoot)
    : undefined;
}

/** Cursor gives no `cwd`, and starts a user's hooks in its own settings folder. */
function folderOf(event: HookEvent, givenRoot: string | undefined): string {
  const told = textOf(event.cwd) ?? textOf(event.workspace_roots?.[0]);
  return path.resolve(told ?? givenRoot ?? textOf(process.env.CLAUDE_PROJECT_DIR) ?? '.');
}

async function beforeApproval(event: HookEvent, given: string | undefined): Promise<object | undefined> {
  const folder = folderOf(event, given);
  const named = textOf(event.tool_input?.planFilePath);
  const saved = named && path.resolve(folder, named);
  const place = agentRoot({ given, folder, file: saved });
  const file = saved ?? path.join(place.root ?? folder, '.claude/plans/plan.md');
  const inline = textOf(event.tool_input?.plan);
  // The copy in the event can be older than the file.
  const text = (saved && (!inline || fs.existsSync(saved)) && readTextFile(saved).text) || (inline ?? '');
  const found = await (await import('./review')).review(place, file, text);

  const hookEventName = event.hook_event_name;
  const refusals = new Refusals(event.session_id, place.root, file);
  if (found.faults.length === 0) {
    refusals.clear();
    const told = hookEventName === 'PreToolUse' ? newDoubts(event, file, found) : [];
    const remarks = remarksOn(found, 'Planwarden does not hold this plan back.', told);
    if (!remarks) return undefined;
    // Without a decision, PermissionRequest has no field that reaches the agent.
    return hookEventName === 'PreToolUse'
      ? { hookSpecificOutput: { hookEventName, additionalContext: remarks } }
      : { systemMessage: remarks };
  }

  const problems = counted(found.faults.length, 'problem');
  if (refusals.add() > MAX_REFUSALS) {
    const lead = `Planwarden still finds ${problems} in this plan and leaves the decision to you:`;
    return { systemMessage: remarksOn(found, lead) };
  }
  const reason = remarksOn(
    found,
    `Planwarden found ${problems} in the plan. Mend them, then present the plan again. If a finding is wrong, say so in the plan and put <!-- planwarden-disable-next-line RULE --> above its line.`,
    newDoubts(event, file, found),
  );
  return {
    hookSpecificOutput:
      hookEventName === 'PreToolUse'
        ? { hookEventName, permissionDecision: 'deny', permissionDecisionReason: reason }
        : { hookEventName, decision: { behavior: 'deny', message: reason } },
  };
}

async function afterWrite(event: HookEvent, given: string | undefined): Promise<object | undefined> {
  const named = textOf(event.tool_input?.file_path);
  // Most events are about files that are no Markdown, and never start the engine.
  if (!named || !isMarkdownPath(named)) return undefined;
  const folder = folderOf(event, given);
  const file = path.resolve(folder, named);
  // An edit's input holds only a fragment.
  const { text } = readTextFile(file);
  const found = await (await import('./review')).review(agentRoot({ given, folder, file }), file, text);
  const count = found.faults.length;
  const lead = count > 0 ? `Planwarden found ${counted(count, 'problem')} in ${named}:` : `Planwarden read ${named}.`;
  const additionalContext = remarksOn(found, lead, newDoubts(event, file, found));
  return additionalContext ? { hookSpecificOutput: { hookEventName: 'PostToolUse', additionalContext } } : undefined;
}

async function beforeStop(event: HookEvent, given: string | undefined): Promise<object | undefined> {
  const isRepeat = event.stop_hook_active || Number(event.loop_count) > 0;
  if (isRepeat || event.permission_mode === 'plan' || (event.status ?? 'completed') !== 'completed') return undefined;
  const { root } = agentRoot({ given, folder: folderOf(event, given) });
  const session = event.session_id ?? event.sessionId ?? event.conversation_id;
  const found =
    root && (await (await import('./stop')).unshownDeviations(root, session, textOf(event.transcript_path)));
  if (!found) return undefined;
  const lines = found.findings.map(({ file, line, message, rule }) => `${file}:${line}: ${message} (${rule})`);
  const reason = [
    `Planwarden found ${counted(lines.length, 'deviation')} from ${found.plan}. Mend those that are yours and were not meant, and tell the user of the rest. Undo no change that you did not make. This is shown once.`,
    ...list(lines, MAX_CHARACTERS.faults, undefined, 'diff'),
  ].join('\n');
  if (event.hook_event_name === 'stop') return { followup_message: reason };
  if (event.hookEventName) return { hookSpecificOutput: { hookEventName: 'Stop', decision: 'block', reason } };
  return { decision: event.hook_event_name === 'AfterAgent' ? 'deny' : 'block', reason };
}

/** A doubt is for the agent, and is told once: it may have looked, and found the plan right. */
const newDoubts = ({ session_id }: HookEvent, file: string, { doubts }: Review): Finding[] =>
  markShown([session_id, file], doubts);

/** Undefined where there is nothing to say. */
function remarksOn(
  { faults, advice, skipped }: Review,
  lead: string,
  doubts: readonly Finding[] = [],
): string | undefined {
  const parts = [
    list(faults.map(findingLine), MAX_CHARACTERS.faults),
    list(
      advice.map(findingLine),
      MAX_CHARACTERS.advice,
      'Advice, from a reading of its wording. Follow what is right:',
    ),
    list(
      doubts.map(findingLine),
      MAX_CHARACTERS.doubts,
      'Doubts, shown once. Look each up in the code, and mend the plan where it is wrong:',
    ),
    list(
      skipped.map(
        ({ rules, reason }) => `${reason} (${rules.length > 6 ? counted(rules.length, 'rule') : rules.join(', ')})`,
      ),
      MAX_CHARACTERS.skipped,
      'Not checked:',
    ),
  ].flat();
  return parts.length > 0 ? [lead, ...parts].join('\n') : undefined;
}

function findingLine({ line, severity, message, rule, related }: Finding): string {
  const others = related.slice(0, 2).map((other) => ` See line ${other.line} of ${path.basename(other.file)}.`);
  return `Line ${line}, ${severity}: ${message}${others.join('')} (${rule})`;
}

function list(entries: readonly string[], room: number, title?: string, command = 'check'): string[] {
  const lines = title && entries.length > 0 ? [title] : [];
  for (const [index, entry] of entries.entries()) {
    room -= entry.length + 3;
    if (room < 0) return [...lines, `- ${entries.length - index} more; "planwarden ${command}" lists them.`];
    lines.push(`- ${entry}`);
  }
  return lines;
}
