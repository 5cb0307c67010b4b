import type { Edit, Plan } from '../../plan/model';
import { tidy } from '../../protocol/typed-text';
import { flatten, type Placed, type ViewNode } from '../node';
import { buildTree } from '../tree';
import type { ChangeOutcome, RowChange } from '../types';
import { insertRow } from './insert';
import { move } from './move';
import { remove } from './remove';
import { setDone } from './set-done';
import { setText } from './set-text';

const IMPOSSIBLE = 'That change cannot be made here. Make it in the text editor.';

/** Turns a change to a row into range edits that leave every other byte as it is. */
export function planChange(plan: Plan, change: RowChange): ChangeOutcome {
  const nodes = flatten(buildTree(plan));
  const target = nodes[change.row];
  const edits = target && editsFor(plan, target, change, (index) => nodes[index]?.node);
  return edits ? { edits } : { refusal: IMPOSSIBLE };
}

function editsFor(
  plan: Plan,
  target: Placed,
  change: RowChange,
  nodeAt: (index: number) => ViewNode | undefined,
): readonly Edit[] | undefined {
  const { node } = target;
  switch (change.op) {
    case 'setDone':
      return node.task && setDone(plan, node.task, change.done, change.mark);
    case 'setText':
      return setText(plan, target, tidy(node.content.kind, change.text));
    case 'insert':
      return insertRow(plan, node, change.place, change.kind, tidy(change.kind, change.text));
    case 'remove':
      return remove(plan, node);
    case 'move': {
      const sibling = nodeAt(change.sibling);
      return sibling && move(plan, target, change.side, sibling);
    }
  }
}
