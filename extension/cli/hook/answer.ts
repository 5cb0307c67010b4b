import fs from 'node:fs';
import path from 'node:path';
import type { Finding } from '../../../shared/core/types';
import { isMarkdownPath } from '../../../shared/base/paths';
import { counted } from '../../../shared/base/quote';
import { causeOf, readTextFile } from '../../node/disk/text-file';
import { agentRoot } from '../agent-root';
import { claude } from './agents/claude';
import { codex } from './agents/codex';
import { copilot } from './agents/copilot';
import { gemini } from './agents/gemini';
import { type HookEvent, type Presented, textOf } from './event';
import { MAX_REFUSALS, Refusals } from './refusals';
import type { Review } from './review';
import { markShown } from './shown';

export interface HookOptions {
  readonly root?: string | undefined;
  /** How long a plan may wait in the plan editor. Without it, none goes there. */
  readonly waitSeconds?: number | undefined;
  /** A turn that ends without a plan is let go. */
  readonly plansOnly?: boolean;
}

const AGENTS = [claude, codex, gemini, copilot];

/** Claude Code replaces a string of over 10,000 characters with a preview. */
const MAX_CHARACTERS = { faults: 4000, advice: 2000, doubts: 2500, skipped: 800 };

/** The JSON to print, or undefined for no decision. It allows nothing but what a person approved in the plan editor. */
export async function answer(event: HookEvent, options: HookOptions = {}): Promise<object | undefined> {
  const name = event.hook_event_name;
  const [presented] = AGENTS.flatMap((agent) => agent(event) ?? []);
  if (presented) return beforeApproval(event, presented, options);
  if (/^(?:stop|AfterAgent)$/i.test(String(name ?? event.hookEventName)))
    return options.plansOnly ? undefined : beforeStop(event, options.root);
  return name === 'PostToolUse' && /^(?:Write|Edit|MultiEdit)$/.test(String(event.tool_name))
    ? afterWrite(event, options.root)
    : undefined;
}

/** Cursor gives no `cwd`, and starts a user's hooks in its own settings folder. */
function folderOf(event: HookEvent, givenRoot: string | undefined): string {
  const told = textOf(event.cwd) ?? textOf(event.workspace_roots?.[0]);
  return path.resolve(told ?? givenRoot ?? textOf(process.env.CLAUDE_PROJECT_DIR) ?? '.');
}

async function beforeApproval(event: HookEvent, plan: Presented, options: HookOptions): Promise<object | undefined> {
  const { root: given, waitSeconds } = options;
  const folder = folderOf(event, given);
  const saved = plan.file && path.resolve(folder, plan.file);
  const place = agentRoot({ given, folder, file: saved });
  const file = saved ?? path.join(place.root ?? folder, '.claude/plans/plan.md');
  // The copy in the event can be older than the file.
  const stored = saved && (!plan.inline || fs.existsSync(saved)) && planAt(saved);
  const text = stored || (plan.inline ?? '');
  const found = await (await import('./review')).review(place, file, text);

  const session = textOf(event.session_id ?? event.sessionId) ?? '';
  const refusals = new Refusals(session, place.root, file);
  const problems = counted(found.faults.length, 'problem');
  let context: string | undefined;
  let notice: string | undefined;
  let doubts: Finding[] = [];
  if (found.faults.length === 0) {
    refusals.clear();
    if (plan.takesContext) doubts = newDoubts(event, file, found);
    context = remarksOn(found, 'Planwarden does not hold this plan back.', doubts);
  } else if (refusals.add() > MAX_REFUSALS) {
    notice = remarksOn(found, `Planwarden still finds ${problems} in this plan and leaves the decision to you:`);
  } else {
    const lead = `Planwarden found ${problems} in the plan. Mend them, then present the plan again. If a finding is wrong, say so in the plan and put <!-- planwarden-disable-next-line RULE --> above its line.`;
    return plan.sendBack(remarksOn(found, lead, newDoubts(event, file, found)) ?? lead);
  }
  if (waitSeconds === undefined || !text.trim()) return plan.leave(context, notice);
  const { handOver } = await import('./hand-over');
  const root = place.root ?? folder;
  const doubted = remarksOn({ ...found, faults: [], advice: [], skipped: [] }, 'From Planwarden:', doubts);
  return handOver(plan, {
    doubted,
    root,
    session,
    file: stored ? saved : undefined,
    text,
    waitSeconds,
    context,
    notice,
  });
}

function planAt(file: string): string {
  try {
    return readTextFile(file).text;
  } catch (error) {
    throw new Error(`${file} was not checked: ${causeOf(error)}`, { cause: error });
  }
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
  if (event.hook_event_name === 'AfterAgent') return { decision: 'deny', reason };
  const block = { decision: 'block', reason };
  const nested = { hookSpecificOutput: { hookEventName: 'Stop', ...block } };
  if (event.hookEventName) return nested;
  // Copilot's two hosts can send the same event. VS Code reads the nested answer, and the command line the plain one.
  return event.timestamp ? { ...block, ...nested } : block;
}

/** A doubt is for the agent, and is told once: it may have looked, and found the plan right. */
const newDoubts = ({ session_id, sessionId }: HookEvent, file: string, { doubts }: Review): Finding[] =>
  markShown([session_id ?? sessionId, file], doubts);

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
