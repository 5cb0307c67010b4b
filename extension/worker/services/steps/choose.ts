import { Refusal } from '../../../../shared/core/limits';
import type { PlanContext } from '../../../../shared/core/types';
import { nextUnit } from '../../../../shared/workflows/progress/next';
import { progressOfUnits } from '../../../../shared/checks/criteria/progress';
import { findUnit } from '../../../../shared/checks/criteria/prepare';
import { type Unit, unitAt } from '../../../../shared/checks/tasks/units';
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
export function planIn(session: Session, document: DocumentRef): PlanContext | undefined {
  try {
    return session.open(document).context;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

export function stepPlanIn(session: Session, document: DocumentRef): PlanContext | undefined {
  const context = planIn(session, document);
  return context?.method.isTagged ? context : undefined;
}

export function requirePlan(session: Session, document: DocumentRef): PlanContext {
  const context = planIn(session, document);
  if (!context) throw new Error(`${document.name} is not read as a plan. Use Set Plan Kind.`);
  return context;
}

export function requireStepPlan(session: Session, document: DocumentRef): PlanContext {
  const context = stepPlanIn(session, document);
  if (!context) throw new Error(`${document.name} is no step plan: it has no <mission> or <block> tags.`);
  return context;
}

export function stepAround(context: PlanContext, offset = -1): PlanStep | undefined {
  return wholePlan(context).ownSteps.find(({ block }) => block.start <= offset && offset <= block.end);
}

export function chosenUnit(context: PlanContext, { id, offset = -1 }: StepChoice): Unit {
  const noun = context.method.isTagged ? 'step' : 'task';
  const pointed = id === undefined ? (unitAt(context, offset) ?? unitAt(context, offset - 1)) : findUnit(context, id);
  if (pointed) return pointed;
  if (id !== undefined) throw new Error(`The plan has no ${noun} ${id}.`);
  const [fault] = progressOfUnits(context).faults;
  const unfinished = fault === undefined ? nextUnit(context) : undefined;
  if (unfinished) return unfinished;
  throw new Error(fault ?? `No ${noun} is left to do. To choose a finished one, use the links above it.`);
}

export function chosenStep(context: PlanContext, choice: StepChoice): PlanStep {
  const { step } = chosenUnit(context, choice);
  if (!step) throw new Error('Only a step plan has steps.');
  return step;
}
