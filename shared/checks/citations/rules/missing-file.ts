import type { Fix, PassedOver, PlanContext, Problem, Rule } from '../../../core/types';
import { fileHistory, surelyCreates, type FileUse } from '../facts/history';
import { nearestPaths } from '../facts/nearest';
import { isBefore } from '../facts/stages';
import { isNoClaim } from '../facts/territory';
import { folderOf, joinPath } from '../../../base/paths';
import { textAt } from '../../../base/spans';
import { weightOfAbsence } from './absence';
import { counterpart, didYouMean, DONE_WORK, quotePath } from './support';

export const missingFile: Rule = {
  id: 'workspace/missing-file',
  severity: 'warning',
  kinds: 'all',
  subject: 'code',
  summary: 'A file that the plan cites, edits or deletes exists, or an earlier step creates it.',
  why: 'A plan that rests on a file that is not there was written from memory or has gone stale, and whoever follows it must guess. Short, package-relative and plan-relative paths are resolved first. The rule is silent about files that the plan creates, examples, ignored and generated files, other repositories, done work and finished plans. A mere mention, which may be of a file yet to be written, is at most advice.',
  example: {
    bad: '- Modify: `src/cart/totals.ts`\n',
    good: '- Modify: `src/cart/total.ts`\n',
    files: { 'src/cart/total.ts': '' },
  },
  *check(context) {
    const { own, usesOf } = fileHistory(context);
    const missing = new Map<string, FileUse[]>();
    for (const use of own) {
      const passedOver = whyUnjudged(context, use);
      if (passedOver) yield { span: use.citation.pathSpan, passedOver };
      if (use.resolution.status !== 'missing' || use.done) continue;
      if (!missing.has(use.citation.path)) missing.set(use.citation.path, []);
      missing.get(use.citation.path)?.push(use);
    }
    for (const [path, uses] of missing) {
      if (uses.every(({ intent }) => intent === 'create')) continue;
      const creations = usesOf(path).filter(({ intent }) => intent === 'create');
      const problem = creations.length > 0 ? usedTooEarly(context, uses, creations) : notThere(context, path, uses);
      if (problem) yield problem;
    }
  },
};

/** Why it cannot be told whether a file that the plan counts on is there. */
function whyUnjudged(context: PlanContext, use: FileUse): string | undefined {
  const { citation, resolution, intent, evidence, done } = use;
  const { path, hedged, lines, form, certain } = citation;
  const { workspace } = context;
  if (!workspace || (resolution.status !== 'unknown' && !(resolution.status === 'missing' && done))) return undefined;
  if (hedged || isNoClaim(use) || fileHistory(context).usesOf(path).some(surelyCreates)) return undefined;
  const isClaim = lines !== undefined || evidence || form === 'link' || (intent === 'modify' && certain);
  if (done) return isClaim && resolution.status === 'missing' ? DONE_WORK : undefined;
  // What starts with a slash is as often a route.
  if (intent === 'create' || (path.startsWith('/') && !isClaim)) return undefined;
  if (
    path.startsWith('/') ||
    workspace.stat(joinPath(form === 'link' ? folderOf(context.path) : '', path)) === 'unknown'
  )
    return 'a cited file lies outside the folders that may be read';
  if (!workspace.files()) return 'the workspace has too many files to search';
  if (workspace.unreadRoots?.length && !workspace.isIgnored(path))
    return 'a cited file may lie in one of the configured roots, which are not read here';
  return isClaim ? 'git ignores a cited file, which is not there' : undefined;
}

function usedTooEarly(
  context: PlanContext,
  uses: readonly FileUse[],
  creations: readonly FileUse[],
): Problem | undefined {
  const [first] = creations.filter(({ stage }) => stage);
  const use = uses.find(
    ({ stage, intent, citation }) =>
      stage?.part && !citation.hedged && (intent === 'mention' ? citation.form === 'command' : intent !== 'create'),
  );
  if (!use || !first || !creations.some(surelyCreates) || !isBefore(use.stage, first.stage)) return undefined;
  return {
    span: use.citation.pathSpan,
    message: `${quotePath(use.citation.path)} does not exist until ${first.stage?.name} creates it. Create it first, or reorder the steps.`,
    related: [counterpart(context, first.file, first.citation, 'It is created here.')],
  };
}

function notThere(context: PlanContext, path: string, uses: readonly FileUse[]): Problem | PassedOver | undefined {
  const history = fileHistory(context).usesOf(path);
  if (history.some(({ citation }) => citation.absent)) return undefined;
  const graded = uses.flatMap((use) => {
    const weight = weightOfAbsence(context, use);
    return weight ? { use, weight } : [];
  });
  const { use, weight } =
    graded.find(({ weight }) => 'severity' in weight && weight.severity === 'warning') ??
    graded.find(({ weight }) => 'severity' in weight) ??
    graded[0] ??
    {};
  if (!use || !weight || !context.workspace) return undefined;
  const span = use.citation.pathSpan;
  if ('passedOver' in weight) return { span, ...weight };
  if (history.some(({ done }) => done)) return { span, passedOver: DONE_WORK };

  const nearest = nearestPaths(context.workspace, path);
  return {
    span,
    ...weight,
    message: `${quotePath(path)} is not in the workspace. ${didYouMean(nearest, 'Correct the path, or say that the plan creates it.')}`,
    related: uses
      .filter((other) => other !== use)
      .slice(0, 10)
      .map(({ citation }) => ({ span: citation.pathSpan, message: 'It is also cited here.' })),
    fixes: nearest.map((real) => changeTo(context, real, uses)),
  };
}

export function changeTo({ plan, path: planPath }: PlanContext, real: string, uses: readonly FileUse[]): Fix {
  const edits = uses.map(({ citation: { pathSpan, form } }) => {
    const text = form === 'link' ? encodeURI(relativeTo(folderOf(planPath), real)) : real;
    return { ...pathSpan, text: textAt(plan, pathSpan).includes('\\') ? text.replaceAll('/', '\\') : text };
  });
  return { title: `Change to ${quotePath(real)}`, edits };
}

function relativeTo(folder: string, path: string): string {
  if (!folder) return path;
  return path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : `../${relativeTo(folderOf(folder), path)}`;
}
