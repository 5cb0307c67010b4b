/** Holds the work in a repository against a plan. Nothing is written, and none of the plan's commands is run. */

import fs from 'node:fs';
import path from 'node:path';
import { endOf } from '../../shared/checks/lifecycle/lifecycle';
import { compareWork, type Comparison, type Deviation, deviationsOf } from '../../shared/engine/compare-work';
import { isProse } from '../../shared/checks/work/facts/kinds';
import { plannedFiles } from '../../shared/checks/work/facts/planned';
import { isRecord } from '../../shared/checks/work/facts/surprises';
import { evasionRules } from '../../shared/checks/work/rules';
import type { PlanContext } from '../../shared/core/types';
import { Checker } from './checker';
import { changesSince, fields, readOnlyGit, textAt } from './git/changes';
import { type Start, startOfWork } from './git/start-of-work';
import type { Project } from './project';

const RECENT_COMMITS = 50;

/** `since` is any name of a commit. What it throws is written for the user. */
export async function compareWithPlan(project: Project, context: PlanContext, since?: string): Promise<Comparison> {
  if (!project.mayCallGit)
    throw new Error('The work is read with git, which is not run in a folder that you have not trusted.');
  return compared(project, context, await startOf(project.root, context, since));
}

/** For a comparison that nobody asked for. Undefined for a plan that is shelved, or whose work began long ago. */
export async function compareRecentWork(project: Project, context: PlanContext): Promise<Comparison | undefined> {
  if (!project.mayCallGit || endOf(context)?.ending === 'archived') return undefined;
  const { root } = project;
  const start = await startOf(root, context, undefined);
  const theirs = start.merged ? [`^${start.merged.commit}`] : [];
  const later = await (await readOnlyGit(root))(['rev-list', '--count', `${start.since}..HEAD`, ...theirs]);
  return Number(later) > RECENT_COMMITS ? undefined : compared(project, context, start);
}

async function compared(project: Project, context: PlanContext, start: Start): Promise<Comparison> {
  return compareWork(await new Checker(project).gather(await withWork(project.root, context, start)));
}

/**
 * The new suppressions, skipped or deleted tests and loosened checks that the plan does not ask for. Advice is left
 * out. It throws where the work cannot be read, as without git.
 */
export async function evasionsSince(root: string, context: PlanContext, since?: string): Promise<Deviation[]> {
  const { findings } = deviationsOf(await withWork(root, context, await startOf(root, context, since)), evasionRules);
  return findings.filter(({ severity }) => severity !== 'info');
}

const startOf = (root: string, context: PlanContext, given: string | undefined): Promise<Start> =>
  startOfWork(root, context.path, given, (files) => carriesOut(context, files));

async function withWork(
  root: string,
  context: PlanContext,
  { since, isCommitted, merged }: Start,
): Promise<PlanContext> {
  const [{ changes, unseen }, planBefore] = await Promise.all([
    changesSince(root, since, merged),
    textAt(root, since, context.path),
  ]);
  for (const file of isCommitted ? [] : await committedAfter(root, context.path))
    unseen.set(file, 'a file was committed since the plan was written; name an earlier commit with --since');
  // Without the plan, the main branch has done none of its work.
  const landed = merged?.hasPlan ? [...merged.paths].filter((file) => !isRecord(context, file)) : [];
  const leftOut = `changes that came from the main branch are left out; --since ${since.slice(0, 7)} includes them`;
  for (const file of landed) unseen.set(file, leftOut);
  return { ...context, work: { since, changes, unseen, planBefore, ...(landed.length > 0 && { leftOut }) } };
}

/** A plan often comes with a note in an index or a roadmap, which is not yet its work unless it changes only documents. */
function carriesOut(context: PlanContext, files: readonly string[]): boolean {
  const changes = files.map((file) => ({ path: file, action: 'edit' as const }));
  const planned = plannedFiles({ ...context, work: { since: '', changes } }).filter(
    (file) => !isRecord(context, file.path),
  );
  const hasCode = planned.some((file) => !isProse(file.path));
  return planned.some((file) => file.change && !(hasCode && isProse(file.path)));
}

/** A plan that git does not hold, as agents' plans often are, may be older than the last commits. */
async function committedAfter(root: string, plan: string): Promise<string[]> {
  const born = fs.statSync(path.resolve(root, plan), { throwIfNoEntry: false })?.birthtimeMs;
  if (!born) return [];
  const ask = await readOnlyGit(root);
  return fields(
    await ask([
      'log',
      `--max-age=${Math.ceil(born / 1000)}`,
      '-z',
      '--format=',
      '--name-only',
      '--no-renames',
      '--relative',
    ]),
  );
}
