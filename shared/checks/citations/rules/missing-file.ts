import { distance } from 'fastest-levenshtein';
import type { Fix, PassedOver, PlanContext, Problem, Rule } from '../../../core/types';
import { fileHistory, surelyCreates, type FileUse } from '../facts/history';
import { nearMissOf } from '../facts/near-miss';
import { nearestPaths } from '../facts/nearest';
import { isBefore } from '../facts/stages';
import { resolveCitation } from '../facts/resolve';
import { isNoClaim, spansRepositories } from '../facts/territory';
import { baseName, folderOf, joinPath } from '../../../base/paths';
import { listed, quote } from '../../../base/quote';
import { textAt } from '../../../base/spans';
import { weightOfAbsence } from './absence';
import { counterpart, didYouMean, DONE_WORK, quotePath, SEVERAL_REPOSITORIES } from './support';

export const missingFile: Rule = {
  id: 'workspace/missing-file',
  severity: 'warning',
  kinds: 'all',
  subject: 'code',
  summary: 'A file that the plan cites, edits or deletes exists, or an earlier step creates it.',
  why: 'A plan that rests on a file that is not there was written from memory or has gone stale, and whoever follows it must guess. Short, package-relative and plan-relative paths are resolved first. The rule is silent about files that the plan creates, examples, ignored and generated files, other repositories, done work and finished plans. A plan whose imports end in `.js` may mention a TypeScript module with that ending. A mere mention or a row of a tree diagram may be of a file yet to be written, so it is advice unless the repository shows which file is meant. A generic plan hears of a mere mention only if a like file is at hand; the same holds for any path if the plan was committed after its new files. Writing `(new)` after a path settles it.',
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
    /** A file that is reported by its long path is not reported again by a short one. */
    const told = new Set<FileUse>();
    for (const [path, uses] of [...missing].sort(([a], [b]) => b.length - a.length)) {
      if (uses.every((use) => told.has(use))) continue;
      const creations = usesOf(path).filter(({ intent }) => intent === 'create');
      const problem =
        creations.length > 0
          ? (usedTooEarly(context, uses, creations) ?? unlikelyNew(context, uses, creations))
          : notThere(context, path, uses);
      if (problem) yield problem;
      if (problem && 'message' in problem) for (const use of usesOf(path)) told.add(use);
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
      (context.method.isTagged ? stage?.part : stage && citation.certain && !citation.folder) &&
      !citation.hedged &&
      (intent === 'mention' ? citation.form === 'command' : intent !== 'create'),
  );
  if (!use?.stage || !first || !creations.some(surelyCreates) || !isBefore(use.stage, first.stage)) return undefined;
  const { isTagged } = context.method;
  // A phase may list what its own tasks create, and a short path may mean another file.
  if (
    !isTagged &&
    (first.citation.start < use.stage.task.end || first.citation.path !== use.citation.path || !surelyCreates(first))
  )
    return undefined;
  const creator = first.stage?.name ?? quote(first.stage?.task.title ?? '');
  return {
    span: use.citation.pathSpan,
    severity: isTagged || use.citation.present || use.citation.form === 'command' ? 'warning' : 'info',
    ...(!isTagged && spansRepositories(context) && { excuse: SEVERAL_REPOSITORIES }),
    message: `${quotePath(use.citation.path)} does not exist until ${creator} creates it. Create it first, or reorder the steps.`,
    related: [counterpart(context, first.file, first.citation, 'It is created here.')],
  };
}

/** "Implement it in x" may make a new file, but hardly one whose name is a slip away from a file that is there. */
function unlikelyNew(
  context: PlanContext,
  uses: readonly FileUse[],
  creations: readonly FileUse[],
): Problem | undefined {
  const [first] = uses;
  if (
    !first ||
    first.citation.folder ||
    creations.some(
      (use) =>
        surelyCreates(use) ||
        use.citation.form === 'listing' ||
        (use.citation.hedged && use.citation.form !== 'command'),
    )
  )
    return undefined;
  const { path, pathSpan } = first.citation;
  const near = isNoClaim(first) ? undefined : nearMissOf(context, path);
  return near && { span: pathSpan, severity: 'info', ...absent(context, path, [near.real], first, uses) };
}

/** To weigh one use of a path is to look at all the others. */
const MOST_WEIGHED = 500;

function notThere(context: PlanContext, path: string, uses: readonly FileUse[]): Problem | PassedOver | undefined {
  const history = fileHistory(context).usesOf(path);
  if (history.some(({ citation }) => citation.absent)) return undefined;
  const graded = uses.slice(0, MOST_WEIGHED).flatMap((use) => {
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
  const meant = nearMissOf(context, path)?.real;
  return {
    span,
    ...weight,
    ...absent(context, path, meant ? [meant] : nearestPaths(context.workspace, path), use, uses),
  };
}

function absent(
  context: PlanContext,
  path: string,
  nearest: readonly string[],
  use: FileUse,
  uses: readonly FileUse[],
): Pick<Problem, 'message' | 'related' | 'fixes'> {
  const instead = nearest.length > 0 ? didYouMean(nearest, '') : whatIsThere(context, path);
  return {
    message: `${quotePath(path)} is not in the workspace. ${instead}${instead && ' '}Correct the path, or write "(new)" after it if the plan creates it.`,
    related: uses
      .filter((other) => other !== use)
      .slice(0, 10)
      .map(({ citation }) => ({ span: citation.pathSpan, message: 'It is also cited here.' })),
    fixes: nearest.map((real) => changeTo(context, real, uses)).filter(({ edits }) => edits.length > 0),
  };
}

const MAX_LISTED = 5;

/** The files of its kind in its folder, those with the most like names first. */
function whatIsThere(context: PlanContext, path: string): string {
  const [folder, name] = [folderOf(path), baseName(path)];
  const home = folder ? resolveCitation(context, { path: folder }) : undefined;
  if (home?.status !== 'found') return home?.status === 'missing' ? 'Nor is its folder.' : '';
  const ending = name.slice(name.lastIndexOf('.'));
  const kin = (context.workspace?.list(home.path) ?? []).filter((other) => other.endsWith(ending));
  const shown = kin
    .map((other) => ({ other, cost: distance(name, other) }))
    .sort((a, b) => a.cost - b.cost)
    .slice(0, MAX_LISTED)
    .map(({ other }) => other);
  return shown.length > 0
    ? `Its folder has ${listed([...shown, ...(kin.length > MAX_LISTED ? [`${kin.length - MAX_LISTED} more`] : [])])}.`
    : '';
}

export function changeTo({ plan, path: planPath }: PlanContext, real: string, uses: readonly FileUse[]): Fix {
  const edits = uses.flatMap(({ citation: { pathSpan, form, base } }) => {
    // A row of a tree diagram can only name what lies under the rows above it.
    const at = base ? `/${real}`.indexOf(`/${base}/`) : 0;
    if (at < 0) return [];
    const text =
      form === 'link'
        ? encodeURI(relativeTo(folderOf(planPath), real))
        : base
          ? real.slice(at + base.length + 1)
          : real;
    return { ...pathSpan, text: textAt(plan, pathSpan).includes('\\') ? text.replaceAll('/', '\\') : text };
  });
  return { title: `Change to ${quotePath(real)}`, edits };
}

function relativeTo(folder: string, path: string): string {
  if (!folder) return path;
  return path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : `../${relativeTo(folderOf(folder), path)}`;
}
