/** Tells the changes that came from the main branch from the work on a plan. */

import { fields, readOnlyGit } from './changes';

const MAIN = '(?:main|master|trunk|develop)';
const MAIN_REF = new RegExp(`^refs/(?:heads/${MAIN}|remotes/[^/]+/${MAIN}|remotes/origin/HEAD)$`);
/** Git's own message, which outlasts the branches. */
const MERGES_MAIN = new RegExp(`^Merge (?:remote-tracking )?branch '(?:origin/|upstream/)?${MAIN}'`);

export interface MergedIn {
  /** The newest commit of the main branch that the work has taken in. */
  readonly commit: string;
  /** What the main branch has changed, up to that commit, since the work's start. */
  readonly paths: ReadonlySet<string>;
  /** It has the plan, so some of its changes may be earlier work on it. */
  readonly hasPlan: boolean;
}

/** `added` is the commit that added the plan. `isWork` tells whether changes to some files carry out the plan. */
export async function mergedIn(
  root: string,
  added: string,
  isWork: (paths: readonly string[]) => boolean,
): Promise<MergedIn | undefined> {
  const ask = await readOnlyGit(root);
  const lines = async (...args: string[]): Promise<string[]> => (await ask(args)).split('\n').filter(Boolean);
  // These answer "none" by their exit status.
  const one = (...args: string[]): Promise<string | undefined> =>
    lines(...args).then(
      ([line]) => line,
      () => undefined,
    );
  const [log, refs, branch, merging] = await Promise.all([
    lines('log', '--topo-order', '--format=%H%x00%P%x00%s', `${added}..HEAD`, '--'),
    lines('for-each-ref', '--format=%(refname)%00%(symref)', 'refs/heads', 'refs/remotes'),
    one('symbolic-ref', '--quiet', 'HEAD'),
    one('rev-parse', '--verify', '--quiet', 'MERGE_HEAD'),
  ]);
  if (log.length === 0 && !merging) return undefined;
  const mains = refs.map(fields).flatMap(([name = '', target = name]) => (MAIN_REF.test(name) ? target : []));
  const commits = new Map(
    log.map(fields).map(([hash = '', parents = '', subject = '']) => [hash, { parents: parents.split(' '), subject }]),
  );
  const withPlan = new Set([added]);
  for (const [hash, { parents }] of [...commits].reverse())
    if (parents.some((parent) => withPlan.has(parent))) withPlan.add(hash);

  const own: string[] = [];
  const found = new Set<string>();
  for (let [hash = ''] = commits.keys(); commits.has(hash);) {
    const { parents = [], subject = '' } = commits.get(hash) ?? {};
    const [first = '', second] = parents;
    own.push(hash);
    if (second && MERGES_MAIN.test(subject)) found.add(second);
    // The plan's branch was merged into another, as in the checkout of a pull request.
    else if (second && withPlan.has(hash) && !withPlan.has(first)) found.add(first);
    hash = first;
  }

  const sharedWithMain = async (tip: string): Promise<string | undefined> =>
    mains.length > 0 ? one('merge-base', tip, ...mains) : undefined;
  const base = await sharedWithMain('HEAD');
  const isOnMain = branch
    ? MAIN_REF.test(branch) || mains.includes(branch.replace('/heads/', '/remotes/origin/'))
    : base === own[0];
  if (base && !own.includes(base)) found.add(base);
  else if (base && !isOnMain) {
    // The branch was cut or rebased after the plan. Main's commits are not its work until one carries it out.
    const format = ['--format=%x01%H', '--name-only', '-z', '--relative', '--no-renames'];
    const earlier = await ask(['log', '--first-parent', '-m', '--reverse', ...format, `${added}..${base}`, '--']);
    for (const entry of earlier.split('\x01').slice(1)) {
      const [hash = '', ...paths] = fields(entry.replace('\0\n', '\0'));
      if (isWork(paths)) break;
      found.add(hash);
    }
  }

  const isMergingMain = merging !== undefined && (await sharedWithMain(merging)) === merging;
  const commit = isMergingMain ? merging : [...commits.keys()].find((hash) => found.has(hash));
  const fork = commit && (await one('merge-base', added, commit));
  if (!commit || !fork) return undefined;
  const paths = await ask(['diff-tree', '-r', '-z', '--name-only', '--relative', '--no-renames', fork, commit]);
  return { commit, paths: new Set(fields(paths)), hasPlan: fork === added };
}
