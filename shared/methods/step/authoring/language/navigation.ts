import type { PlanContext, Range } from '../../../../core/types';
import { rangeOf } from '../../../../core/ranges';
import { stepReferences } from '../../facts';
import type { Span } from '../../../../document/model';
import { plain } from './outline';
import type { PlanFile, PlanStep } from '../../../../core/steps';
import { wholePlan } from '../../../../core/whole-plan';

export interface Place extends Range {
  readonly path: string;
}

/** A step's own id, or words that refer to it. */
export interface StepName {
  readonly step: PlanStep;
  readonly span: Span;
  readonly form: 'id' | 'number';
}

export const touches = ({ start, end }: Span, offset: number): boolean => start <= offset && offset <= end;

export function stepNameAt(context: PlanContext, offset: number): StepName | undefined {
  const { current, ownSteps } = wholePlan(context);
  const owner = ownSteps.find(({ block }) => block.id && touches(block.id, offset));
  if (owner?.block.id) return { step: owner, span: plain(owner.block.id), form: 'id' };
  const reference = stepReferences(context).find((each) => each.file === current && touches(each, offset));
  return reference?.target && { step: reference.target, span: plain(reference), form: reference.form };
}

/** The block that a reference names, or the file that an entry of the index lists. */
export function definitionAt(context: PlanContext, offset: number): Place | undefined {
  const { role, parts } = wholePlan(context);
  const listed = role === 'index' ? parts.find(({ entry }) => touches(entry.words, offset))?.file : undefined;
  if (listed) return placeOf(listed, { start: 0, end: 0 });
  const step = stepNameAt(context, offset)?.step;
  return step && declarationOf(step);
}

/** The step's id first, then every reference to it in all files. */
export function referencesAt(context: PlanContext, offset: number): Place[] {
  const step = stepNameAt(context, offset)?.step;
  if (!step) return [];
  const references = stepReferences(context).filter(({ target }) => target === step);
  return [declarationOf(step), ...references.map((reference) => placeOf(reference.file, reference))];
}

function declarationOf({ file, block }: PlanStep): Place {
  return placeOf(file, block.id ?? block.open);
}

function placeOf({ path, plan }: PlanFile, span: Span): Place {
  return { path, ...rangeOf(plan, span) };
}
