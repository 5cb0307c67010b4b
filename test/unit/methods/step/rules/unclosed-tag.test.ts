import { expect, it } from 'vitest';
import { unclosedTag as rule } from '../../../../../shared/methods/step/rules/unclosed-tag';
import { samplePlan } from '../../../../../shared/methods/step/rules/support/samples';
import { checkFix, findingsOf } from '../../../../support/rules';

it.each(['</mission>', '</actions>', '</success>', '</block>'])('restores %s', (tag) => {
  checkFix(rule, samplePlan().replace(`${tag}\n`, ''), samplePlan());
});

it('closes a list before the prose that follows it, and a block before the next section', () => {
  const plan = `${samplePlan().replace('<success>', '\n### Notes\n\nKeep the queue.\n\n<success>')}\n## Order\n`;
  checkFix(rule, plan.replace('</actions>\n', ''), plan);
  checkFix(rule, plan.replace('</block>\n', ''), plan);
});

it('does not guess unseen where prose ends', () => {
  expect(findingsOf(rule, samplePlan().replace('</intro>', ''))[0].fixes[0].safe).toBe(false);
});
