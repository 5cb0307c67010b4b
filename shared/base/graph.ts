/**
 * Cycles in a directed graph, each as the nodes along it. No node is in two of them, so one tangle is reported once.
 * The search keeps its own stack, because a plan can chain thousands of tasks.
 */
export function findCycles<T>(nodes: Iterable<T>, successors: (node: T) => Iterable<T>): T[][] {
  const cycles: T[][] = [];
  const seen = new Set<T>();
  for (const start of nodes) {
    if (seen.has(start)) continue;
    const path: { node: T; next: Iterator<T> }[] = [];
    const depthOf = new Map<T, number>();
    let reportedDepth = -1;
    const enter = (node: T): void => {
      seen.add(node);
      depthOf.set(node, path.push({ node, next: successors(node)[Symbol.iterator]() }) - 1);
    };
    enter(start);
    for (let top = path.at(-1); top; top = path.at(-1)) {
      const step = top.next.next();
      const depth = step.done ? undefined : depthOf.get(step.value);
      if (step.done) {
        depthOf.delete(top.node);
        path.pop();
        reportedDepth = Math.min(reportedDepth, path.length - 1);
      } else if (depth !== undefined && depth > reportedDepth) {
        cycles.push(path.slice(depth).map(({ node }) => node));
        reportedDepth = path.length - 1;
      } else if (!seen.has(step.value)) enter(step.value);
    }
  }
  return cycles;
}
