/** The comments of the plan at an absolute path. The extension host loads this, so it must not import the parser. */

import fs from 'node:fs';
import path from 'node:path';
import {
  type Author,
  COMMENTS_SUFFIX,
  commentsFaultMessage,
  commentsPathOf,
  formatReview,
  NO_REVIEW,
  parseReview,
  type Review,
} from '../../../shared/records/comments/file';
import { kinship, type ReviewChange, withChange } from '../../../shared/records/comments/threads';
import { type Loaded, loadSidecar, locked, moveSidecar, saveSidecar } from '../disk/sidecar-file';

/** Plans from one template share some lines, but not half. */
const KIN = 0.5;

export interface PlanOnDisk {
  readonly file: string;
  /** As the writer sees it, saved or not. */
  readonly text: string;
}

/** Throws a sentence for the user if the file is damaged or newer. */
function reviewIn({ text, fault }: Loaded, planFile: string): Review {
  const parsed = fault ? { fault } : text === undefined ? { data: NO_REVIEW } : parseReview(text);
  if ('fault' in parsed) throw new Error(commentsFaultMessage(path.basename(planFile), parsed.fault));
  return parsed.data;
}

export async function readReview(planFile: string): Promise<Review> {
  return reviewIn(await loadSidecar(commentsPathOf(planFile)), planFile);
}

/** Makes all the changes or none, under a lock, so that editors and agents lose none of each other's comments. */
export function changeReview(plan: PlanOnDisk, by: Author, changes: readonly ReviewChange[]): Promise<Review> {
  const file = commentsPathOf(plan.file);
  return locked(file, 'Comments', async () => {
    const old = await loadSidecar(file);
    const time = new Date().toISOString();
    const review = changes.reduce(
      (sofar, each) => withChange(sofar, each, by, plan.text, time),
      reviewIn(old, plan.file),
    );
    await saveSidecar(file, 'Comments', formatReview(review), old);
    return review;
  });
}

function isOrphan(file: string): boolean {
  const stem = file.slice(0, -COMMENTS_SUFFIX.length);
  return ![stem, `${stem}.md`].some((each) => fs.existsSync(each) && fs.statSync(each).isFile());
}

/** The comments files in a plan's folder whose own plan is gone. */
export async function orphansBeside(planFile: string): Promise<string[]> {
  const folder = path.dirname(planFile);
  const names = await fs.promises.readdir(folder).catch(() => []);
  return names
    .filter((name) => name.endsWith(COMMENTS_SUFFIX))
    .map((name) => path.join(folder, name))
    .filter(isOrphan);
}

/**
 * Gives a plan without comments those that it left behind when it was renamed or moved by another program: a file
 * whose own plan is gone, and which was written about much the same text. `search` lists the project's comments files.
 */
export async function reclaimComments(
  plan: PlanOnDisk,
  search: () => readonly string[] | PromiseLike<readonly string[]>,
): Promise<boolean> {
  const own = commentsPathOf(plan.file);
  if (fs.lstatSync(own, { throwIfNoEntry: false })) return false;
  let best = { file: '', kinship: KIN };
  for (const file of new Set([...(await search()).filter(isOrphan), ...(await orphansBeside(plan.file))])) {
    const parsed = parseReview((await loadSidecar(file)).text ?? '');
    const share = 'data' in parsed ? kinship(parsed.data, plan.text) : 0;
    if (share >= best.kinship) best = { file, kinship: share };
  }
  return best.file !== '' && locked(own, 'Comments', () => moveSidecar(best.file, own, 'comments'));
}
