import type { PlanContext } from '../../../core/types';
import { applyEdits } from '../../../base/edits';
import type { Span } from '../../../document/model';
import { contains, textAt } from '../../../base/spans';
import { blockKeys } from '../../../records/ticks/addresses';
import type { Move } from '../../../records/ticks/types';
import { type FileEdit, firstNumber, type Labels } from './numbering';
import type { FileMoves, PlanChange } from './types';
import { type PlanFile, type PlanStep, stepName } from '../../../core/steps';
import { wholePlan } from '../../../core/whole-plan';

const HIGHEST_NUMBER = 99;

/** Why the steps of a plan cannot be rearranged safely, if there is a reason. */
export function obstacleIn(context: PlanContext, added = 0): { refusal: string } | undefined {
  const { parts, steps } = wholePlan(context);
  const missing = parts.find(({ file }) => !file);
  if (missing) return { refusal: `${missing.name} cannot be read, so its steps would be left out. Restore it first.` };
  const unclosed = steps.find(({ block }) => !block.close || block.parts.some((part) => !part.close));
  if (unclosed) return { refusal: `A tag in ${stepName(unclosed)} is never closed. Close it first.` };
  if (firstNumber(steps) + steps.length + added - 1 > HIGHEST_NUMBER) {
    return { refusal: `Step ids have two digits, so a plan ends at step ${HIGHEST_NUMBER}. Divide it into two plans.` };
  }
  return undefined;
}

export function isInside(edit: FileEdit, file: PlanFile, span: Span): boolean {
  return edit.file === file && contains(span, edit);
}

/** A stretch of a file as it reads after the edits that lie in it. */
export function editedText(file: PlanFile, span: Span, edits: readonly FileEdit[]): string {
  const own = edits
    .filter((edit) => isInside(edit, file, span))
    .map(({ start, end, text }) => ({ start: start - span.start, end: end - span.start, text }));
  return applyEdits(textAt(file.plan, span), own);
}

export function blockKeyOf({ file: { plan }, block }: PlanStep): string {
  return blockKeys(plan)[plan.tagged.steps.indexOf(block)] ?? '';
}

export interface PlacedMove extends Move {
  readonly file: PlanFile;
}

/** How ticks follow new labels. */
export function movesFor(context: PlanContext, labels: Labels): PlacedMove[] {
  return wholePlan(context).steps.flatMap((step) => {
    const from = { block: blockKeyOf(step) };
    const id = labels.get(step)?.id;
    if (id === from.block || id === '') return [];
    return [{ file: step.file, from, to: id === undefined ? undefined : { block: id } }];
  });
}

export function toChange(edits: readonly FileEdit[], moves: readonly PlacedMove[]): PlanChange {
  const filesOf = (list: readonly { file: PlanFile }[]): PlanFile[] => [...new Set(list.map(({ file }) => file))];
  return {
    files: filesOf(edits).map((owner) => ({
      path: owner.path,
      edits: edits.filter(({ file }) => file === owner).map(({ start, end, text }) => ({ start, end, text })),
    })),
    progress: filesOf(moves).map((owner): FileMoves => ({
      path: owner.path,
      moves: moves.filter(({ file }) => file === owner).map(({ from, to }) => ({ from, to })),
    })),
  };
}
