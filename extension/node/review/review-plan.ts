import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { isMarkdownPath } from '../../../shared/base/paths';
import { parsePlan } from '../../../shared/document/parse';
import { type Author, COMMENTS_SUFFIX, commentsPathOf } from '../../../shared/records/comments/file';
import { type PlacedThread, placementOnLines, placeThread } from '../../../shared/records/comments/place';
import type { ReviewChange } from '../../../shared/records/comments/threads';
import { isReallyInside } from '../disk/paths';
import { walkFiles } from '../disk/walk';
import { assertStaysIn } from '../disk/write-file';
import type { Project } from '../project';
import { changeReview, type PlanOnDisk, readReview, reclaimComments } from './comments-file';
import { ownFolder } from './windows';

export type Request =
  | Exclude<ReviewChange, { type: 'add' }>
  | {
      readonly type: 'add';
      readonly text: string;
      readonly replacement?: string;
      readonly line: number;
      readonly endLine?: number;
      readonly words?: string;
    };

/** Agents keep their plans outside the project, and must be able to answer the comments that a person made there. */
export function isCommentedAgentPlan(file: string): boolean {
  const folders = ['.claude/plans', '.gemini/tmp', '.copilot/session-state'].map((each) =>
    path.join(os.homedir(), each),
  );
  return (
    path.isAbsolute(file) &&
    [...folders, ownFolder('plans')].some((folder) => isReallyInside(folder, file)) &&
    fs.existsSync(commentsPathOf(file))
  );
}

/** What the command line and the agents' tools do: make any changes, then give all comments as they now stand. */
export async function reviewPlan(
  { root, mayCallGit }: Pick<Project, 'root' | 'mayCallGit'>,
  onDisk: PlanOnDisk,
  by: Author,
  requests: readonly Request[],
): Promise<PlacedThread[]> {
  if (!isMarkdownPath(onDisk.file)) throw new Error(`${path.basename(onDisk.file)} is not a Markdown file.`);
  const plan = parsePlan(onDisk.text);
  const changes = requests.map((request): ReviewChange => {
    if (request.type !== 'add') return request;
    const { type, text, replacement, line, endLine, words } = request;
    return { type, text, replacement, ...placementOnLines(plan, line, endLine, words) };
  });
  if (changes.length > 0) assertStaysIn(root, path.dirname(onDisk.file));
  await reclaimComments(onDisk, () => {
    try {
      const accept = (file: string): boolean => file.endsWith(COMMENTS_SUFFIX);
      return walkFiles(root, { accept, mayCallGit }).map((file) => path.join(root, file));
    } catch {
      // In a folder too large to walk, the plan's own folder is still searched.
      return [];
    }
  });
  const review = await (changes.length > 0 ? changeReview(onDisk, by, changes) : readReview(onDisk.file));
  return review.comments.map((thread) => placeThread(plan, thread));
}
