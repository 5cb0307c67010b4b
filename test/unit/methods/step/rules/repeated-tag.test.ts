import { expect, it } from 'vitest';
import { repeatedTag as rule } from '../../../../../shared/methods/step/rules/repeated-tag';
import { sampleIndex, samplePlan } from '../../../../../shared/methods/step/rules/support/samples';
import { checkFix, findingsOf } from '../../../../support/rules';

it('merges a second mission or intro into the first', () => {
  checkFix(rule, `${samplePlan()}<mission>More.</mission>\n`, samplePlan().replace('</mission>', 'More.\n</mission>'));
  checkFix(
    rule,
    samplePlan().replace('<actions>', '<intro>More.</intro>\n<actions>'),
    samplePlan({ intro: 'No preconditions.\nMore.\n' }),
  );
});

it('warns of a mission in a part', () => {
  const files = { 'plans/index.md': sampleIndex('- plan.md') };
  expect(findingsOf(rule, samplePlan(), { files })).toMatchObject([
    { severity: 'warning', related: [{ file: 'plans/index.md' }] },
  ]);
});
