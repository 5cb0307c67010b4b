import { fields, readOnlyGit } from './changes';
import { type MergedIn, mergedIn } from './merged-in';

const DEEPEN = 'Fetch more of it ("git fetch --unshallow", or "fetch-depth: 0" in GitHub Actions)';
const MAX_RENAMES = 20;

export interface Start {
  readonly since: string;
  /** False for a plan that no commit holds. */
  readonly isCommitted: boolean;
  /** Never for a start that the user named. */
  readonly merged?: MergedIn | undefined;
}

/**
 * The commit that `given` names, or else the tree as it was before the work on a plan began. `isWork` tells whether
 * changes to some files carry out the plan. What it throws is written for the user.
 */
export async function startOfWork(
  root: string,
  planPath: string,
  given: string | undefined,
  isWork: (paths: readonly string[]) => boolean,
): Promise<Start> {
  const ask = await readOnlyGit(root);
  const isShallow = (await ask(['rev-parse', '--is-shallow-repository']).catch(explain)).trim() === 'true';
  const commitOf = async (name: string): Promise<string | undefined> =>
    (
      await ask(['rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`]).catch(() => undefined)
    )?.trim();

  if (given !== undefined) {
    const since = await commitOf(given);
    if (since) return { since, isCommitted: true };
    throw new Error(`Git knows no commit "${given}".${isShallow ? ` The history is shallow. ${DEEPEN}.` : ''}`);
  }
  const head = await commitOf('HEAD');
  if (!head) throw new Error('The repository has no commit yet, so there is nothing to compare the work with.');

  let added: string | undefined;
  let touched: string[][] = [];
  let name: string | undefined = planPath.startsWith('../') ? undefined : planPath;
  // `--follow` would also follow a copy, and so lead from a plan to its template.
  for (let renames = 0; name && renames < MAX_RENAMES; renames++) {
    const log = [
      'log',
      '-1',
      '--root',
      '--format=%H',
      '--no-renames',
      '--no-follow',
      '--diff-filter=A',
      added ? `${added}^` : head,
    ];
    const commit: string = (await ask([...log, '--', name])).trim();
    if (!commit) break;
    added = commit;
    const listing = ['diff-tree', '-r', '-z', '--relative', '--no-commit-id', '--name-status'];
    // A partial clone may lack the contents by which a rename is told.
    const output = await ask([...listing, '-M', commit]).catch(() => ask([...listing, '-M100%', commit]));
    touched = [...output.matchAll(/R\d+\0[^\0]+\0[^\0]+\0|\w\0[^\0]+\0/gy)].map(([entry]) => fields(entry).slice(1));
    name = touched.find(([, to]) => to === name)?.[0];
  }
  if (!added) return { since: head, isCommitted: false, merged: await mergedIn(root, head, isWork) };
  const parent = await commitOf(`${added}^`);
  if (!parent && isShallow && /^parent /m.test((await ask(['cat-file', 'commit', added])).split('\n\n')[0] ?? ''))
    throw new Error(
      `The history is shallow and does not show when ${planPath} was added. ${DEEPEN}, or name a commit with --since.`,
    );
  const since = parent && isWork(touched.flat()) ? parent : added;
  return { since, isCommitted: true, merged: await mergedIn(root, added, isWork) };
}

function explain(error: Error): never {
  if (/ENOENT/.test(error.message)) throw new Error('Git is not installed, and the work is read from it.');
  if (/not a git repository/i.test(error.message))
    throw new Error('This is no git repository, so there is nothing to compare the work with.');
  throw new Error(`Git cannot read this repository: ${error.message}`);
}
