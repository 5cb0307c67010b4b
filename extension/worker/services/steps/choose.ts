import { Refusal } from '../../../../shared/core/limits';
import type { PlanContext } from '../../../../shared/core/types';
import { firstUnfinishedStep } from '../../../../shared/workflows/progress/next';
import { progressOfSteps } from '../../../../shared/workflows/progress/status';
import { findStep } from '../../../../shared/checks/criteria/prepare';
import type { DocumentRef } from '../../messages';
import type { Session } from '../../session';
import type { PlanStep } from '../../../../shared/core/steps';
import { wholePlan } from '../../../../shared/core/whole-plan';

export interface At {
  readonly document: DocumentRef;
  readonly offset: number;
}

/** A step by its id, else the one around an offset, else the first that is unfinished. */
export interface StepChoice {
  readonly id?: string;
  readonly offset?: number;
}

/** Undefined for any other file, since the editor asks about all Markdown. */
export function stepPlanIn(session: Session, document: DocumentRef): PlanContext | undefined {
  try {
    const { context } = session.open(document);
    return context?.method.isTagged ? context : undefined;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

export function requireStepPlan(session: Session, document: DocumentRef): PlanContext {
  const context = stepPlanIn(session, document);
  if (!context) throw new Error(`${document.name} is no step plan: it has no <mission> or <block> tags.`);
  return context;
}

export function stepAround(context: PlanContext, offset = -1): PlanStep | undefined {
  return wholePlan(context).ownSteps.find(({ block }) => block.start <= offset && offset <= block.end);
}

export function chosenStep(context: PlanContext, { id, offset }: StepChoice): PlanStep {
  const pointed = id === undefined ? stepAround(context, offset) : findStep(context, id);
  if (pointed) return pointed;
  if (id !== undefined) throw new Error(`The plan has no step ${id}.`);
  const [fault] = progressOfSteps(context).faults;
  const unfinished = fault === undefined ? firstUnfinishedStep(context) : undefined;
  if (unfinished) return unfinished;
  throw new Error(fault ?? 'No step is left to do. To choose a finished one, use the links above it.');
}
