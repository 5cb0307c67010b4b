import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { structuredPatch } from 'diff';
import { counted } from '../../../shared/base/quote';
import { causeOf, readTextFile } from '../../node/disk/text-file';
import { writeTextFile } from '../../node/disk/write-file';
import { readReview } from '../../node/review/comments-file';
import { present, type Verdict } from '../../node/review/socket';
import { makeOwnFolder, windowsHolding } from '../../node/review/windows';
import { complain } from '../terminal';
import type { Presented } from './event';

/** Of Claude Code's 10,000 characters, this leaves most to the comments. */
const MAX_EDITS_LENGTH = 4000;

export interface HandOver {
  readonly root: string;
  readonly session: string;
  /** Undefined where no file holds the plan. */
  readonly file: string | undefined;
  readonly text: string;
  readonly waitSeconds: number;
  /** What the checks have to tell the agent, and the user, if the agent asks for approval after all. */
  readonly context: string | undefined;
  readonly notice: string | undefined;
  /** The part of `context` that feedback lacks, and that will not be told again. */
  readonly doubted: string | undefined;
}

const joined = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join('\n\n');
const plain = (text: string): string => text.replace(/\r\n?/g, '\n');

/** Waits for the person at the window that holds the project. Whatever goes wrong, the agent asks them itself. */
export async function handOver(plan: Presented, given: HandOver): Promise<object | undefined> {
  const { root, session, text, context, notice } = given;
  const undecided = (reason: string, edits?: string, kept?: string): object | undefined =>
    plan.leave(
      joined(edits, context) || undefined,
      joined(`Planwarden's review ended without a verdict: ${reason}.`, kept, notice),
    );
  // Whoever works without an editor is not told so at every plan.
  const unseen = (): object | undefined => {
    complain(`no VS Code window with Planwarden holds ${root}, so ${plan.agent} asks for approval itself`);
    return plan.leave(context, notice);
  };
  try {
    if (windowsHolding(root).length === 0) return unseen();
    const file = given.file ?? copyOf(text, [plan.agent, session, root]);
    const verdict = await whileAgentLives(
      present({ file, root, session, agent: plan.agent, approves: 'approve' in plan }, given.waitSeconds * 1000),
    );
    if (!verdict) return unseen();

    const now = fs.existsSync(file) ? readTextFile(file).text : text;
    const edits = editsBetween(text, now, file);
    const copy = !given.file && `${file} is only a copy, which the next plan that you present replaces.`;
    if (verdict.type === 'feedback')
      return plan.sendBack(
        joined(verdict.message ?? 'The plan was reviewed. Present it again.', edits, copy, given.doubted),
      );
    const isSeen = verdict.type === 'approved' && plain(verdict.text) === plain(now);
    if (isSeen && plan.approve) {
      const { comments } = verdict;
      const lead =
        comments.length > 0 && 'The user approved the plan with these comments open. Take them into account.';
      return plan.approve(now, joined(edits, lead, ...comments, context) || undefined);
    }
    // The agent's own dialog would show the plan without them.
    if (edits && copy) return plan.sendBack(joined(edits, copy));
    if (isSeen) return plan.leave(joined(edits, context) || undefined, notice);
    const reason = verdict.type === 'undecided' ? verdict.reason : 'the plan changed as it was approved';
    return undecided(reason, edits, await keptComments(file));
  } catch (error) {
    return undecided(causeOf(error).replace(/\.$/, ''));
  }
}

/** One for each session, so that comments follow the plan from round to round. */
function copyOf(text: string, identity: readonly string[]): string {
  const name = createHash('sha256').update(JSON.stringify(identity)).digest('hex').slice(0, 12);
  const file = path.join(makeOwnFolder('plans'), `plan-${name}.md`);
  writeTextFile(file, text);
  return file;
}

/** If the agent has crashed, the window must not go on saying that it waits. */
function whileAgentLives(verdict: Promise<Verdict | undefined>): typeof verdict {
  const parent = process.ppid;
  const watch = setInterval(() => process.ppid === parent || process.exit(0), 1000);
  return verdict.finally(() => clearInterval(watch));
}

function editsBetween(before: string, after: string, file: string): string | undefined {
  if (plain(before) === plain(after)) return undefined;
  const patch = structuredPatch('', '', plain(before), plain(after), '', '', { context: 1, maxEditLength: 200 });
  const lines = patch?.hunks.flatMap((hunk) => [`@@ line ${hunk.newStart}`, ...hunk.lines]).join('\n');
  const lead = `The plan was edited during the review. Keep these edits, and read ${file} again.`;
  return lines && lines.length <= MAX_EDITS_LENGTH ? `${lead}\n${lines}` : lead;
}

async function keptComments(file: string): Promise<string | undefined> {
  const review = await readReview(file).catch(() => undefined);
  const open = review?.comments.filter(({ state }) => state === 'open').length;
  return open ? `It keeps ${counted(open, 'open comment')} on ${file}. Send Feedback there copies them.` : undefined;
}
