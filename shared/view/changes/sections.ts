/** A section is moved and deleted together with its subsections. */

import { applyEdits } from '../../base/edits';
import { textAt } from '../../base/spans';
import { lineAt, lineSpan } from '../../document/lines';
import type { Edit, Plan, Span } from '../../document/model';
import { parsePlan } from '../../document/parse';
import type { Side } from '../protocol/messages';
import { branchAt, peerBranches } from '../protocol/sections';
import { flatten, type Placed, type ViewNode } from '../node';
import { buildTree } from '../tree';
import type { ChangeOutcome } from '../types';
import { rewrite } from './lists';
import { shifted } from './move';
import { removeLines } from './remove';

const DISTURBS = {
  refusal: 'That would change how the rest of the plan is read, so nothing was changed. Use the text editor.',
};

const topOf = ({ parent }: Placed): readonly ViewNode[] => (parent?.content.kind === 'root' ? parent.children : []);
const contentsOf = (nodes: readonly ViewNode[]): ViewNode['content'][] => nodes.map(({ content }) => content);

export function removeSection(plan: Plan, target: Placed): ChangeOutcome | undefined {
  const top = topOf(target);
  const branch = branchAt(contentsOf(top), top.indexOf(target.node));
  if (!branch) return undefined;
  const { from, to } = branch;
  const lines = linesOf(plan, target.node.span.start, top[to - 1]?.span.end ?? 0);
  return ifReadAs(plan, [removeLines(plan, lines)], top.toSpliced(from, to - from));
}

/** As with other rows, what stands between the sections stays where it is: blank lines, and a dividing rule. */
export function moveSection(plan: Plan, target: Placed, side: Side, sibling: ViewNode): ChangeOutcome | undefined {
  const top = topOf(target);
  const peers = peerBranches(contentsOf(top), top.indexOf(target.node));
  const [from, beside] = [target.node, sibling].map((node) => peers.findIndex((peer) => top[peer.from] === node));
  if (from === undefined || beside === undefined || from < 0 || beside < 0) return undefined;

  const { places, occupants } = shifted(peers, from, side, beside);
  const bodyOf = (branch: (typeof peers)[number]): Span => {
    const [head, last] = [top[branch.from], top[branch.to - 1]];
    const block = last?.children.findLast(({ content }) => content.kind !== 'break');
    const start = head?.span.start ?? 0;
    const end = block?.span.end ?? plan.sections.find((section) => section.start === last?.span.start)?.bodyStart;
    return linesOf(plan, start, end ?? start);
  };
  const edits = places.flatMap((place, at) =>
    rewrite(plan, bodyOf(place), textAt(plan, bodyOf(occupants[at] ?? place))),
  );
  const moved = occupants.flatMap((branch) => top.slice(branch.from, branch.to));
  return ifReadAs(plan, edits, top.toSpliced(places[0]?.from ?? 0, moved.length, ...moved));
}

/** Whole lines, without the last one's line end. */
function linesOf(plan: Plan, start: number, end: number): Span {
  const last = lineAt(plan, Math.max(start, end - 1));
  return { start: lineSpan(plan, lineAt(plan, start)).start, end: lineSpan(plan, last).end };
}

/** An open fence or a missing blank line can make a section swallow its new neighbour. */
function ifReadAs(plan: Plan, edits: readonly Edit[], expected: readonly ViewNode[]): ChangeOutcome {
  const read = (top: readonly ViewNode[]): string =>
    JSON.stringify(
      top
        .flatMap(flatten)
        .flatMap(({ node: { content } }) => (content.text ? [content.kind, content.level, content.text] : [])),
    );
  return read(buildTree(parsePlan(applyEdits(plan.text, edits))).children) === read(expected) ? { edits } : DISTURBS;
}
