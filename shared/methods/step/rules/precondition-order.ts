import type { Rule } from '../../../core/types';
import { preconditionsOf } from '../facts';
import { samplePlan } from './support/samples';
import { blockSpan, counterpart } from './support/tags';
import { type PlanStep, stepName } from '../../../core/steps';
import { wholePlan } from '../../../core/whole-plan';

export const preconditionOrder: Rule = {
  id: 'step/precondition-order',
  severity: 'error',
  kinds: ['step'],
  summary: 'A precondition names an earlier step.',
  why: 'Blocks run in the order in which they are written, file by file, whatever their numbers. A step that waits for itself or a later one can never start. Looking ahead ("so that step 3 can delete it") is no precondition.',
  example: {
    bad: samplePlan({ intro: 'Precondition: step 2 is complete.' }, { id: '02-drop-queue' }),
    good: samplePlan({}, { id: '02-drop-queue', intro: 'Precondition: step 1 is complete.' }),
  },
  *check(context) {
    const { ownSteps, current } = wholePlan(context);
    for (const step of ownSteps) {
      const reported = new Set<PlanStep>();
      for (const precondition of preconditionsOf(context, step)) {
        const { target } = precondition;
        if (!target || target.position < step.position || reported.has(target)) continue;
        reported.add(target);
        const isSelf = target === step;
        yield {
          span: precondition,
          message: isSelf
            ? 'This step names itself as its precondition. Name the earlier step that it needs.'
            : `This step needs ${stepName(target)}, which runs after it. Move that step up, or correct the precondition.`,
          related: isSelf ? [] : [counterpart(current, target.file, blockSpan(target.block), 'It runs here')],
        };
      }
    }
  },
};
