import fs from 'node:fs';
import path from 'node:path';
import type { Comparison, Deviation } from '../../../shared/engine/compare-work';
import { isMarkdownPath } from '../../../shared/base/paths';
import { isReallyInside, relativePath } from '../../node/disk/paths';
import { distinctPlans, planAt } from '../../node/distinct-plans';
import { fields, readOnlyGit } from '../../node/git/changes';
import { Project } from '../../node/project';
import { compareRecentWork } from '../../node/work';
import { markShown } from './shown';
import { endOf } from './transcript';

const MAX_PLANS = 4;
const RECENT_COMMITS = 30;
const RECENT_MS = 3 * 60 * 60 * 1000;
/** However many new deviations an agent makes in one session. */
const MAX_STOPS = 5;

export interface Unshown {
  readonly plan: string;
  readonly findings: readonly Deviation[];
}

/** The deviations from the plan that the agent is carrying out, but for those that this session has been shown. */
export async function unshownDeviations(
  root: string,
  session: unknown,
  transcript: string | undefined,
): Promise<Unshown | undefined> {
  const project = new Project(root, { confined: true });
  const told = transcript && fs.existsSync(transcript) ? endOf(transcript) : undefined;
  const files = (await recentMarkdown(root)).filter((file) => !told || told.includes(file));
  const written = [...(told ?? '').matchAll(/"(?:file_path|planFilePath)": ?"([^"]{1,500}\.md)"/g)].map(
    ([, file = '']) => path.resolve(root, file.replaceAll('\\\\', '/')),
  );
  // A plan of plan mode lies in the agent's own folder.
  const own = written
    .reverse()
    .filter((file) => fs.existsSync(file) && (isReallyInside(root, file) || /[\\/]\.\w+[\\/]plans[\\/]/.test(file)));
  const targets = [...new Set([...own, ...files.map((file) => path.join(root, file))])].map((file) => ({
    file,
    named: false,
  }));
  const comparisons: Comparison[] = [];
  for (const { path: plan } of distinctPlans(project, targets, () => undefined).slice(0, MAX_PLANS)) {
    const comparison = await compareRecentWork(project, planAt(project, path.resolve(root, plan)));
    if (comparison && Date.now() - lastWork(root, comparison) < RECENT_MS) comparisons.push(comparison);
  }
  const [current] = comparisons.sort((a, b) => lastWork(root, b) - lastWork(root, a));
  if (!current) return undefined;
  // One plan's work is a surprise to another.
  const planned = new Set(comparisons.flatMap(({ files }) => files.flatMap((file) => (file.planned ? file.path : []))));
  const serious = current.findings.filter(
    ({ severity, rule, file }) => severity !== 'info' && !(rule === 'work/unplanned-file' && planned.has(file)),
  );
  const findings = markShown([session, root], serious, MAX_STOPS);
  return findings.length > 0 ? { plan: relativePath(root, path.resolve(root, current.plan)), findings } : undefined;
}

/** When the plan or one of its changed files was last written. A plan that is only being written has no work yet. */
function lastWork(root: string, { plan, files }: Comparison): number {
  const worked = files.filter(({ planned, actual, state }) => planned && (actual || state === 'untouched'));
  const timeOf = (file: string): number =>
    fs.lstatSync(path.resolve(root, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  // Of a deleted file, only its folder tells.
  const places = worked.flatMap((file) =>
    file.actual === 'delete' ? path.dirname(file.path) : file.actual ? file.path : [],
  );
  return worked.length > 0 ? Math.max(...[plan, ...places].map(timeOf)) : 0;
}

/** Those that are not committed, then those of the last commits. Empty without git. */
async function recentMarkdown(root: string): Promise<string[]> {
  const ask = await readOnlyGit(root);
  const lists = await Promise.all(
    [
      ['ls-files', '-z', '--modified', '--others', '--exclude-standard'],
      ['diff-index', '--cached', '-z', '--name-only', '--relative', 'HEAD', '--'],
      ['log', `-${RECENT_COMMITS}`, '--root', '-z', '--format=', '--name-only', '--no-renames', '--relative'],
    ].map((args) => ask(args).then(fields, () => [])),
  );
  return [...new Set(lists.flat())].filter((file) => isMarkdownPath(file) && fs.existsSync(path.join(root, file)));
}
