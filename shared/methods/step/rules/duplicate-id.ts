import type { Rule } from '../../../core/types';
import { numberInId, type PlanStep } from '../../../core/steps';
import { replace } from '../../../base/edits';
import { quote } from '../../../base/quote';
import { idMaker, nameInId } from './support/ids';
import { samplePlan } from './support/samples';
import { blockSpan, counterpart } from './support/tags';
import { wholePlan } from '../../../core/whole-plan';

export const duplicateId: Rule = {
  id: 'step/duplicate-id',
  severity: 'error',
  kinds: ['step'],
  summary: 'No two blocks share an id, in any file of the plan.',
  why: 'Progress is recorded by id, so finishing one of the two would skip the other. CVM rejects the plan.',
  example: { bad: samplePlan({}, {}), good: samplePlan({}, { id: '02-drop-queue' }) },
  *check(context) {
    const { steps, current } = wholePlan(context);
    const newId = idMaker(steps);
    const owners = ownersById(steps);
    for (const step of steps) {
      const owner = owners.get(step.id);
      if (!owner || owner === step || step.file !== current) continue;
      const number = step.numberSpan ? step.number : step.position + 1;
      const repaired = newId(number, step.title, nameInId(step.id));
      const place = owner.file === current ? 'this plan' : owner.file.path;
      yield {
        span: blockSpan(step.block),
        message: `Another block in ${place} has the id ${quote(step.id)}. Give this one its own, such as "${repaired}".`,
        related: [counterpart(current, owner.file, blockSpan(owner.block), 'The other block with this id')],
        fixes: [
          { title: `Change the id to ${repaired}`, edits: [replace(context.plan, blockSpan(step.block), repaired)] },
        ],
      };
    }
  },
};

/** An id belongs to the first block that has it, unless its number shows that it was copied from a later one. */
function ownersById(steps: readonly PlanStep[]): Map<string, PlanStep> {
  const fits = (step: PlanStep): boolean => numberInId(step.id) === step.number;
  const owners = new Map<string, PlanStep>();
  for (const step of steps) {
    const owner = owners.get(step.id);
    if (step.id && (!owner || (fits(step) && !fits(owner)))) owners.set(step.id, step);
  }
  return owners;
}
