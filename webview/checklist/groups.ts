import {
  childrenOf,
  ROOT,
  subtree,
  type Key,
  type Progress,
  type Row,
  type Rows,
} from '../../shared/view/protocol/rows';

/** A heading or step with the tasks under it. The progress includes that of the groups inside. */
export interface Group extends Progress {
  /** Those to show. */
  readonly tasks: readonly Key[];
  readonly groups: readonly Key[];
}

export type Groups = ReadonlyMap<Key, Group>;

interface Branch {
  readonly row: Row | undefined;
  readonly branches: Branch[];
}

/**
 * The tasks by section and step, starting at `ROOT`. Given `spared`, what is done is left out, unless it is among
 * those keys or has something under it that stays.
 */
export function groupTasks(rows: Rows, spared?: ReadonlySet<Key>): Groups {
  const groups = new Map<Key, Group>();
  const visit = ({ row, branches }: Branch): Group => {
    const own = row ? subtree(rows, row.key).filter(({ task }) => task) : [];
    const inner = branches.map((branch) => ({ key: branch.row?.key ?? ROOT, ...visit(branch) }));
    const group = {
      done: inner.reduce((sum, { done }) => sum + done, own.filter(({ task }) => task?.done).length),
      total: inner.reduce((sum, { total }) => sum + total, own.length),
      tasks: (spared ? unfinished(own, spared, row) : own).map(({ key }) => key),
      groups: inner.filter((each) => each.tasks.length + each.groups.length > 0).map(({ key }) => key),
    };
    groups.set(row?.key ?? ROOT, group);
    return group;
  };
  visit(nest(childrenOf(rows, ROOT)));
  return groups;
}

/** Every criterion holds, or CVM has run the step to its end and none has failed. */
export function isStepDone(rows: Rows, step: Row): boolean {
  const tasks = subtree(rows, step.key).flatMap(({ task }) => task ?? []);
  if (step.finishedByCvm) return tasks.every(({ evidence }) => evidence?.state !== 'failed');
  return tasks.length > 0 && tasks.every(({ done }) => done);
}

/** Sections lie side by side in the rows. A plan's title encloses everything, so it gets no level of its own. */
function nest(top: readonly Row[]): Branch {
  const root: Branch = { row: undefined, branches: [] };
  const hasOneTitle = top.filter(({ level }) => level === 1).length === 1;
  let open: Branch[] = [];
  for (const row of top) {
    const level = row.level ?? 0;
    open = open.filter((outer) => (outer.row?.level ?? 0) < level);
    const branch = { row, branches: [] };
    (open.at(-1) ?? root).branches.push(branch);
    if (level > (hasOneTitle ? 1 : 0)) open.push(branch);
  }
  return root;
}

function unfinished(tasks: readonly Row[], spared: ReadonlySet<Key>, group: Row | undefined): Row[] {
  const hasFailure = tasks.some(({ task }) => task?.evidence?.state === 'failed');
  const isFinished = group?.finishedByCvm && !hasFailure;
  const kept: Row[] = [];
  // Read backwards, a task's parent is the next one that lies less deep.
  let keptDepth = 0;
  for (const row of tasks.toReversed()) {
    const { done = false, depth = 0, evidence } = row.task ?? {};
    const needsWork = evidence?.state === 'stale' || (!done && !isFinished);
    if (!needsWork && !spared.has(row.key) && depth >= keptDepth) continue;
    kept.push(row);
    keptDepth = depth;
  }
  return kept.reverse();
}
