import type { Fix, PlanContext, Problem, Rule, Severity } from '../../engine/types';
import { fileHistory, surelyCreates, type FileUse } from '../../facts/citations/history';
import { nearestPaths } from '../../facts/citations/nearest';
import { isBefore } from '../../facts/citations/stages';
import { hasHome, isAboutOtherTree, liesElsewhere } from '../../facts/citations/territory';
import { perContext } from '../../facts/per-context';
import { isEnglish } from '../../plan/language';
import { baseName, folderOf } from '../../plan/paths';
import { textAt } from '../../plan/spans';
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
    if (missing.size === 0 || isAboutOtherTree(context)) return;
    for (const [path, uses] of missing) {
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
    severity: liesElsewhere(context, use) ? undefined : severityOf(context, use),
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

const SOURCE_FILE = /\.(?:[cm]?[jt]sx?|vue|svelte|py|rb|go|rs|java|kt|swift|cs|cpp|php|exs?|lua|dart)$/;
const TEST_FILE = /(?:^|\/)(?:tests?|__tests__|specs?|e2e)\/|[._-](?:test|spec)s?\.|(?:^|\/)test_|Tests?\./;

/** How firmly the plan says that the file exists now. */
function severityOf(context: PlanContext, use: FileUse): Severity | undefined {
  const { citation, intent, evidence, stage } = use;
  const { path, folder, lines, form, hedged, certain } = citation;
  const isBareName = !path.includes('/');
  if (lines) return fileHistory(context).underWay ? 'info' : 'warning';
  if (path.includes(' ') && form !== 'link') return undefined;
  if (evidence) return folder || (isBareName && !SOURCE_FILE.test(path)) ? 'info' : 'warning';
  if (hedged || isPlanned(context, path)) return undefined;
  if (fileHistory(context).underWay) return undefined;
  if (form === 'link') return 'warning';
  const isMethod = context.kind !== 'generic' && english(context);
  const isAction = isMethod && stage?.part === 'work' && context.dialect !== 'tddab';
  if (folder) return isAction && (intent === 'delete' || intent === 'move') ? 'warning' : undefined;
  if (intent !== 'mention' && (certain || isMethod))
    return isBareName && !isAction && !SOURCE_FILE.test(path) ? 'info' : 'warning';
  if (isBareName || (TEST_FILE.test(path) && !isAction)) return undefined;
  if (isAction || (isMethod && form === 'command')) return 'warning';
  return isMethod || (hasHome(context, path) && SOURCE_FILE.test(path)) ? 'info' : undefined;
}

const english = perContext(({ plan }) => isEnglish(plan));

/** The plan creates the path's folder, or shows the file in a tree or listing of what it will build. */
function isPlanned(context: PlanContext, path: string): boolean {
  const { usesOf } = fileHistory(context);
  for (let folder = folderOf(path); folder; folder = folderOf(folder)) {
    if (usesOf(folder).some(({ intent, resolution }) => intent === 'create' && resolution.status === 'missing'))
      return true;
  }
  return namesInListings(context).has(baseName(path));
}

const namesInListings = perContext(({ plan }) => {
  const listings = plan.code.filter(({ language }) => !/^(?:sh|bash|zsh|shell|console)$/.test(language));
  return new Set(listings.flatMap((code) => textAt(plan, code.body).split(/[^\w.-]+/)));
});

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
