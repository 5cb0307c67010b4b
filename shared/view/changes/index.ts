import type { PlanContext } from '../../core/types';
import type { Edit, Plan } from '../../document/model';
import { flatten, type Placed, type ViewNode } from '../node';
import { recordsOf } from '../records';
import { buildTree } from '../tree';
import type { ChangeOutcome, RowChange } from '../types';
import { addColumn } from './add-column';
import { addFile } from './add-file';
import { BREAKS_OUT, spellingsOf, staysInside } from './contain';
import { insertRow } from './insert';
import { move } from './move';
import { remove } from './remove';
import { moveSection, removeSection } from './sections';
import { setDone } from './set-done';
import { setText } from './set-text';
import { changeSteps, followRewording, nameAfterTitle, recordTick } from './tagged';

const IMPOSSIBLE = { refusal: 'That change cannot be made here. Make it in the text editor.' };

/**
 * Turns a change to a row into range edits that leave every other byte as it is. Steps can be added, moved and
 * deleted only with the plan's `context`, since that renumbers them in all of its files.
 */
export function planChange(plan: Plan, change: RowChange, context?: PlanContext): ChangeOutcome {
  const records = recordsOf({ plan, path: '', ownFiles: undefined });
  const nodes = flatten(buildTree(plan, records));
  const target = nodes[change.row];
  const sibling = change.op === 'move' ? nodes[change.sibling]?.node : undefined;
  if (!target) return IMPOSSIBLE;
  const { node } = target;

  const isAboutSteps = change.op === 'insert' ? change.kind === 'step' : node.step && change.op !== 'setText';
  if (isAboutSteps) return (context && changeSteps(context, change, node, sibling)) ?? IMPOSSIBLE;
  const record = records.byMark.get(node.entry?.box?.offset ?? node.task?.mark.start ?? -1);
  if (record && change.op === 'setDone') return recordTick(plan, record, change.done);

  if (node.content.kind === 'section' && change.op === 'remove') return removeSection(plan, target) ?? IMPOSSIBLE;
  if (node.content.kind === 'section' && change.op === 'move')
    return (sibling && moveSection(plan, target, change.side, sibling)) ?? IMPOSSIBLE;

  if (change.op !== 'setText' && change.op !== 'insert') {
    const edits = editsFor(plan, target, change, sibling);
    return edits ? { edits } : IMPOSSIBLE;
  }
  const written = change.op === 'setText' ? node : undefined;
  const all = nodes.map((placed) => placed.node);
  for (const text of spellingsOf(change.op === 'insert' ? change.kind : node.content.kind, change.text)) {
    const edits = editsFor(plan, target, { ...change, text }, sibling);
    if (!edits) return IMPOSSIBLE;
    if (!staysInside(plan, all, edits, written)) continue;
    if (context && change.op === 'setText' && change.isNew && node.step)
      return nameAfterTitle(context, node, text, edits);
    return record && written ? followRewording(plan, record, edits) : { edits };
  }
  return BREAKS_OUT;
}

function editsFor(plan: Plan, target: Placed, change: RowChange, sibling: ViewNode | undefined): Edit[] | undefined {
  const { node } = target;
  switch (change.op) {
    case 'setDone':
      return node.task && setDone(plan, node.task, change.done, change.mark);
    case 'setText':
      return setText(plan, target, change.text);
    case 'insert':
      if (change.kind === 'column') return addColumn(plan, target, change.place, change.text);
      return insertRow(plan, node, change.place, change.kind, change.text);
    case 'addFile':
      return addFile(plan, change.path, change.action);
    case 'remove':
      return remove(plan, node);
    case 'move':
      return sibling && move(plan, target, change.side, sibling);
  }
}
