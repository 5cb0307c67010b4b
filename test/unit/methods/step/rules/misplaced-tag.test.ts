import { it } from 'vitest';
import { misplacedTag as rule } from '../../../../../shared/methods/step/rules/misplaced-tag';
import { samplePlan } from '../../../../../shared/methods/step/rules/support/samples';
import { checkDiagnostics, checkFix } from '../../../../support/rules';

it.each(['<mission>', '<actions>', '<success>'])('restores a lost %s', (tag) => {
  checkFix(rule, samplePlan().replace(`${tag}\n`, ''), samplePlan());
});

it('reports a block without its opening tag once, and names it after its heading', () => {
  const plan = samplePlan().replace('<intro>', '## Step 1: Drop fax\n<intro>');
  const broken = plan.replace(/<block.*\n/, '');
  checkDiagnostics(rule, broken.replace('<intro>', '«<intro>»'));
  checkFix(rule, broken, plan);
});

it('removes a spare closing tag', () => {
  checkFix(rule, `${samplePlan()}</block>\n`, samplePlan());
});
