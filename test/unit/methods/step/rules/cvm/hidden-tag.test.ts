import { expect, it } from 'vitest';
import { hiddenTag as rule } from '../../../../../../shared/methods/step/rules/cvm/hidden-tag';
import { samplePlan } from '../../../../../../shared/methods/step/rules/support/samples';
import { checkFix, findingsOf } from '../../../../../support/rules';

it.each([
  "<block id='01-drop-fax'>",
  '<block id="01-drop-fax" >',
  '<block id = “01-drop-fax”>',
  '<Block id=01-drop-fax>',
])('safely repairs %s', (tag) => {
  const text = samplePlan().replace(/<block.*/, tag);
  checkFix(rule, text, samplePlan());
  expect(findingsOf(rule, text)[0].fixes[0].safe).toBe(true);
});

it('keeps a title as the heading', () => {
  checkFix(
    rule,
    samplePlan().replace('fax">', 'fax" title="Drop it">'),
    samplePlan().replace('fax">', 'fax">\n## Step 1: Drop it'),
  );
});

it('does not drop an attribute unseen', () => {
  const text = samplePlan().replace('<mission>', '<mission type="step">');
  checkFix(rule, text, samplePlan());
  expect(findingsOf(rule, text)[0].fixes[0].safe).toBe(false);
});
