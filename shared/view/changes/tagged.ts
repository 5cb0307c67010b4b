import {
  addStep,
  deleteStep,
  moveStep,
  renameStepId,
  type Authored,
  type PlanChange,
} from '../../methods/step/authoring';
import type { PlanContext } from '../../core/types';
import { applyEdits, replace } from '../../base/edits';
import type { Edit, Plan } from '../../document/model';
import { parsePlan } from '../../document/parse';
import { tidy } from '../protocol/typed-text';
import { stepId } from '../../methods/step/template';
import type { ViewNode } from '../node';
import { recordsOf, type BoxRecord } from '../records';
import { THIS_FILE, type Change, type ChangeOutcome, type RowChange } from '../types';
import { wholePlan } from '../../core/whole-plan';
import type { PlanStep } from '../../core/steps';

/** CVM drops a ticked criterion, so the only edit that a tick ever makes is to clear a box. */
export function recordTick(plan: Plan, { address, mark, tickedInPlan }: BoxRecord, done: boolean): Change {
  return { edits: tickedInPlan && !done ? [replace(plan, mark, ' ')] : [], progress: { tick: { ...address, done } } };
}

/** A tick is kept under its criterion's words, so it has to follow them. */
export function followRewording(plan: Plan, record: BoxRecord, edits: readonly Edit[]): Change {
  const after = parsePlan(applyEdits(plan.text, edits));
  const to = recordsOf({ plan: after, path: '', ownFiles: undefined }).byMark.get(record.mark.start)?.address;
  if (!to || edits.length === 0) return { edits };
  return { edits, progress: { moves: [{ path: THIS_FILE, moves: [{ from: record.address, to }] }] } };
}

export function changeSteps(
  context: PlanContext,
  change: RowChange,
  node: ViewNode,
  sibling: ViewNode | undefined,
): ChangeOutcome | undefined {
  const { ownSteps } = wholePlan(context);
  const stepOf = (at: ViewNode | undefined): PlanStep | undefined => ownSteps.find(({ block }) => block === at?.step);
  const step = stepOf(node);
  const other = stepOf(sibling);

  let authored: Authored | undefined;
  if (change.op === 'insert') {
    const side = change.place === 'before' ? 'before' : 'after';
    authored = addStep(context, { title: tidy('step', change.text) }, side, step ?? ownSteps.at(-1));
  } else if (change.op === 'remove' && step) authored = deleteStep(context, step);
  else if (change.op === 'move' && step && other) authored = moveStep(context, step, change.side, other);
  return !authored || 'refusal' in authored ? authored : fromHere(context, authored);
}

/** A step that was saved while its title was half typed takes its id from the whole title. */
export function nameAfterTitle(context: PlanContext, node: ViewNode, title: string, edits: readonly Edit[]): Change {
  const step = wholePlan(context).ownSteps.find(({ block }) => block === node.step);
  const renamed = step && renameStepId(context, step, stepId(step.number, title));
  if (!renamed || 'refusal' in renamed) return { edits };
  const change = fromHere(context, renamed);
  return { ...change, edits: [...change.edits, ...edits] };
}

function fromHere(context: PlanContext, { files, progress }: PlanChange): Change {
  return {
    edits: files.find(({ path }) => path === context.path)?.edits ?? [],
    others: files
      .filter(({ path }) => path !== context.path)
      .map(({ path, edits }) => ({ path, text: context.parseFile(path)?.text ?? '', edits })),
    progress: { moves: progress.map((moves) => (moves.path === context.path ? { ...moves, path: THIS_FILE } : moves)) },
  };
}
