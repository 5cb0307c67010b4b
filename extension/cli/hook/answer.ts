import path from 'node:path';
import type { Finding } from '../../../shared/engine/types';
import { isMarkdownPath } from '../../../shared/plan/paths';
import { counted } from '../../../shared/rules/quote';
import { readTextFile } from '../../node/text-file';
import { MAX_REFUSALS, Refusals } from './refusals';

/** What Claude Code sends. Nothing in it is taken on trust. */
export interface HookEvent {
  readonly hook_event_name?: unknown;
  readonly session_id?: unknown;
  readonly cwd?: unknown;
  readonly tool_name?: unknown;
  readonly tool_input?: { readonly plan?: unknown; readonly planFilePath?: unknown; readonly file_path?: unknown };
}

/** Claude Code replaces a string of over 10,000 characters with a preview. */
const MAX_LIST_CHARACTERS = 8000;

export const textOf = (value: unknown): string | undefined =>
  typeof value === 'string' && value !== '' ? value : undefined;

/** The JSON to print, or undefined for no decision. It never allows: that would skip the user's own approval. */
export async function answer(event: HookEvent, root: string): Promise<object | undefined> {
  const name = event.hook_event_name;
  if (event.tool_name === 'ExitPlanMode')
    return name === 'PreToolUse' || name === 'PermissionRequest' ? beforeApproval(event, root) : undefined;
  return name === 'PostToolUse' && /^(?:Write|Edit|MultiEdit)$/.test(String(event.tool_name))
    ? afterWrite(event, root)
    : undefined;
}

async function beforeApproval(event: HookEvent, root: string): Promise<object | undefined> {
  const given = textOf(event.tool_input?.planFilePath);
  const file = path.resolve(root, given ?? '.claude/plans/plan.md');
  const text = textOf(event.tool_input?.plan) ?? (given ? readTextFile(file).text : '');
  const findings = await seriousFindings(root, file, text);
  const refusals = new Refusals(event.session_id, root, file);
  if (findings.length === 0) return void refusals.clear();

  const problems = counted(findings.length, 'problem');
  if (refusals.add() > MAX_REFUSALS) {
    return {
      systemMessage: `Planwarden still finds ${problems} in this plan and leaves the decision to you:\n${list(findings)}`,
    };
  }
  const reason = `Planwarden found ${problems} in the plan. Mend them, then present the plan again. If a finding is wrong, say so in the plan and put <!-- planwarden-disable-next-line RULE --> above its line.\n${list(findings)}`;
  const hookEventName = event.hook_event_name;
  return {
    hookSpecificOutput:
      hookEventName === 'PreToolUse'
        ? { hookEventName, permissionDecision: 'deny', permissionDecisionReason: reason }
        : { hookEventName, decision: { behavior: 'deny', message: reason } },
  };
}

async function afterWrite(event: HookEvent, root: string): Promise<object | undefined> {
  const given = textOf(event.tool_input?.file_path);
  if (!given || !isMarkdownPath(given)) return undefined;
  // An edit's input holds only a fragment.
  const file = path.resolve(root, given);
  const findings = await seriousFindings(root, file, readTextFile(file).text);
  if (findings.length === 0) return undefined;
  const additionalContext = `Planwarden found ${counted(findings.length, 'problem')} in ${given}:\n${list(findings)}`;
  return { hookSpecificOutput: { hookEventName: 'PostToolUse', additionalContext } };
}

/** Most events are about files that are no Markdown, and never start the engine. */
async function seriousFindings(root: string, file: string, text: string): Promise<Finding[]> {
  const { checkOnce } = await import('../../../shared/engine/check-once');
  const { Project } = await import('../../node/project');
  const { findings } = await checkOnce({ ...new Project(root).inputFor(file, text), isFresh: true });
  return findings.filter(({ severity }) => severity !== 'info');
}

function list(findings: readonly Finding[]): string {
  let text = '';
  for (const [index, { line, severity, message, rule, related }] of findings.entries()) {
    const others = related.slice(0, 2).map((other) => ` See line ${other.line} of ${path.basename(other.file)}.`);
    const entry = `- Line ${line}, ${severity}: ${message}${others.join('')} (${rule})\n`;
    if (text.length + entry.length > MAX_LIST_CHARACTERS)
      return `${text}- ${findings.length - index} more; "planwarden check" lists them.`;
    text += entry;
  }
  return text.trimEnd();
}
