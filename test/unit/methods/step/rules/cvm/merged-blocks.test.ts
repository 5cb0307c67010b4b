import { expect, it } from 'vitest';
import { mergedBlocks as rule } from '../../../../../../shared/methods/step/rules/cvm/merged-blocks';
import { samplePlan } from '../../../../../../shared/methods/step/rules/support/samples';
import { checkFix, findingsOf } from '../../../../../support/rules';

const plan = samplePlan({ intro: '\nNo preconditions.\n' }, { id: '02-b' });

it.each(['</block>', '</intro>', '</success>'])('restores %s and names the block that would vanish', (tag) => {
  const broken = plan.replace(`${tag}\n`, '');
  checkFix(rule, broken, plan);
  expect(findingsOf(rule, broken)[0].related).toHaveLength(1);
});
