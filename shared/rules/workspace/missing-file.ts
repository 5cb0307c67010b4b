import type { Fix, PlanContext, Problem, Rule } from '../../engine/types';
import { fileHistory, surelyCreates, type FileUse } from '../../facts/citations/history';
import { nearestPaths } from '../../facts/citations/nearest';
import { isBefore } from '../../facts/citations/stages';
import { isAboutOtherTree } from '../../facts/citations/territory';
import { folderOf } from '../../plan/paths';
import { textAt } from '../../plan/spans';
import { severityOfAbsence } from './absence';
import { counterpart, didYouMean, quotePath } from './support';

export const missingFile: Rule = {
  id: 'workspace/missing-file',
  severity: 'warning',
  kinds: 'all',
  summary: 'A file that the plan cites, edits or deletes exists, or an earlier step creates it.',
  why: 'A plan that rests on a file that is not there was written from memory or has gone stale, and whoever follows it must guess. Short, package-relative and plan-relative paths are resolved first. The rule is silent about files that the plan creates, examples, ignored and generated files, other repositories, done work and finished plans. A mere mention, which may be of a file yet to be written, is at most advice.',
  example: {
    bad: '- Modify: `src/cart/totals.ts`\n',
    good: '- Modify: `src/cart/total.ts`\n',
    files: { 'src/cart/total.ts': '' },
  },
  *check(context) {
    const { open, usesOf } = fileHistory(context);
    const missing = new Map<string, FileUse[]>();
    for (const use of open) {
      if (use.resolution.status !== 'missing') continue;
      if (!missing.has(use.citation.path)) missing.set(use.citation.path, []);
      missing.get(use.citation.path)?.push(use);
    }
    for (const [path, uses] of missing) {
      if (uses.every(({ intent }) => intent === 'create')) continue;
      if (isAboutOtherTree(context)) return;
      const creations = usesOf(path).filter(({ intent }) => intent === 'create');
      const problem = creations.length > 0 ? usedTooEarly(context, uses, creations) : notThere(context, path, uses);
      if (problem) yield problem;
    }
  },
};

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

function notThere(context: PlanContext, path: string, uses: readonly FileUse[]): Problem | undefined {
  const { usesOf } = fileHistory(context);
  if (usesOf(path).some(({ citation, done }) => citation.absent || done)) return undefined;
  const graded = uses.map((use) => ({
    use,
    severity: severityOfAbsence(context, use),
  }));
  const { use, severity } =
    graded.find((entry) => entry.severity === 'warning') ?? graded.find((entry) => entry.severity) ?? {};
  if (!use || !severity || !context.workspace) return undefined;

  const nearest = nearestPaths(context.workspace, path);
  return {
    span: use.citation.pathSpan,
    severity,
    message: `${quotePath(path)} is not in the workspace. ${didYouMean(nearest, 'Correct the path, or say that the plan creates it.')}`,
    related: uses
      .filter((other) => other !== use)
      .slice(0, 10)
      .map(({ citation }) => ({ span: citation.pathSpan, message: 'It is also cited here.' })),
    fixes: nearest.map((real) => changeTo(context, real, uses)),
  };
}

function changeTo({ plan, path: planPath }: PlanContext, real: string, uses: readonly FileUse[]): Fix {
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
