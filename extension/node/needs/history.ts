import path from 'node:path';
import { citationsOf } from '../../../shared/checks/citations/facts';
import type { History, Past } from '../../../shared/core/history';
import type { PlanContext, Workspace } from '../../../shared/core/types';
import { realLocation } from '../disk/paths';
import { isBlobOf } from '../git/blob';
import { checkoutAround } from '../git/checkouts';
import type { Commit } from '../git/log';
import { CommitInWorkspace, pathIn } from '../git/past';
import { Repository } from '../git/repository';
import type { Project } from '../project';
import type { Need } from '.';

/** A project does not outlive a commit. */
const repositories = new WeakMap<Project, Map<string, Repository>>();

/** Gathers a plan's age. What became of the code is asked of git only once a rule wants to know. */
export const gatherHistory: Need<History> = async (context, project) => {
  const history = context.workspace && historyOf(context, context.workspace, project);
  if (typeof history !== 'string') return history;
  // Age is in no doubt for a plan that has just been written, and of no account for one that cites nothing.
  return context.isFresh || citationsOf(context).length === 0
    ? undefined
    : { unknown: `the plan's age is unknown: ${history}` };
};

/** A string says why there is none. */
function historyOf(
  { path: name, plan, isFresh }: PlanContext,
  workspace: Workspace,
  project: Project,
): History | string {
  const file = path.resolve(project.root, name);
  if (!project.holds(file)) return { isLive: true, added: undefined, since: () => undefined };
  const top = checkoutAround(realLocation(file));
  if (top === undefined) return 'it is in no git repository';
  if (!project.mayCallGit) return 'git is not run in an untrusted folder';
  const repository = repositoryAt(project, top);
  const files = repository.files();
  if (!files) return 'git gave no history';

  const root = realLocation(project.root);
  const inner = pathIn(repository, root, name);
  const blob = files.blobOf(inner);
  const isClean = blob !== undefined && isBlobOf(plan.text, blob);
  const recent = blob ? (repository.recentRevisionsOf(inner)?.list ?? []) : [];
  if (recent.some(({ commit }) => repository.isCutOffAt(commit))) return 'the clone is shallow';

  const revisions = (): typeof recent => (blob && repository.revisionsOf(inner)?.list) || [];
  const pasts = new Map<Commit | undefined, Past>();
  return {
    isLive: !isClean || (recent.length > 0 && !isOnlyReformatted(repository, recent.at(-1)?.oldBlob, plan.text)),
    get added() {
      return revisions().at(-1)?.commit.id;
    },
    since(holdsPassage) {
      const list = revisions();
      const texts = isClean && list.length === 1 ? [plan.text] : repository.read(list.map((each) => each.blob));
      const lacking = texts.findIndex((text) => text === undefined || !holdsPassage(text));
      const commit = list[(lacking < 0 ? list.length : lacking) - 1]?.commit;
      // The work of a plan that is kept out of git may have been committed to its branch.
      const fallback = blob || isFresh ? undefined : repository.branchPoint();
      if (!pasts.has(commit)) pasts.set(commit, new CommitInWorkspace(repository, root, workspace, commit, fallback));
      return pasts.get(commit);
    },
  };
}

/** A formatter that is run over the repository does not bring every old plan back to life. */
function isOnlyReformatted(repository: Repository, oldBlob: string | undefined, text: string): boolean {
  const wording = (markdown: string): string => markdown.replace(/[^\p{L}\p{N}\p{Extended_Pictographic}]+/gu, '');
  const before = oldBlob && repository.read([oldBlob])[0];
  return before !== undefined && wording(before) === wording(text);
}

function repositoryAt(project: Project, top: string): Repository {
  const known = repositories.get(project) ?? new Map<string, Repository>();
  const repository = known.get(top) ?? new Repository(top);
  repositories.set(project, known.set(top, repository));
  return repository;
}
