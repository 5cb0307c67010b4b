import type { Rule } from '../../../core/types';
import { replace } from '../../../base/edits';
import type { Edit, Plan, Step } from '../../../document/model';
import { quote } from '../../../base/quote';
import { idMaker, nameInId } from './support/ids';
import { samplePlan } from './support/samples';
import { blockSpan } from './support/tags';
import { ID_FORMAT } from '../../../core/steps';
import { wholePlan } from '../../../core/whole-plan';

export const blockId: Rule = {
  id: 'step/block-id',
  severity: 'error',
  kinds: ['step'],
  summary: 'A block id is two digits and lower-case words joined by hyphens.',
  why: 'CVM rejects any other id, and skips a block that has none. Progress is recorded by id, so the repair is never applied unseen.',
  example: { bad: samplePlan({ id: '1_DropFax' }), good: samplePlan() },
  *check(context) {
    const { steps, ownSteps } = wholePlan(context);
    const newId = idMaker(steps);
    for (const { id, block, number, title } of ownSteps) {
      if (ID_FORMAT.test(id)) continue;
      const repaired = newId(number, nameInId(id), title);
      const problem = id ? `The id ${quote(id)} is not of the form NN-kebab-case` : 'This block has no id';
      yield {
        span: blockSpan(block),
        message: `${problem}. Use one such as "${repaired}".`,
        fixes: [{ title: `Change the id to ${repaired}`, edits: [idEdit(context.plan, block, repaired)] }],
      };
    }
  },
};

function idEdit(plan: Plan, { id, open }: Step, repaired: string): Edit {
  const afterName = open.start + '<block'.length;
  return id ? replace(plan, id, repaired) : replace(plan, { start: afterName, end: afterName }, ` id="${repaired}"`);
}
