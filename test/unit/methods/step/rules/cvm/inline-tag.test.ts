import { it } from 'vitest';
import { inlineTag as rule } from '../../../../../../shared/methods/step/rules/cvm/inline-tag';
import { CHECK, sampleBlock, samplePlan } from '../../../../../../shared/methods/step/rules/support/samples';
import { checkDiagnostics, checkFix } from '../../../../../support/rules';

it.each([
  [`<success>\n${CHECK}\n`, `<success>${CHECK}`],
  ['<actions>\n', '<actions> '],
  ['\n</actions>', '</actions>'],
  ['\n</mission>', ' </mission>'],
  ['</success>\n', '</success>'],
])('restores the line ends of %j', (from, to) => {
  checkFix(rule, samplePlan().replace(from, to), samplePlan());
});

it('accepts a mission and an intro on one line', () => {
  checkDiagnostics(rule, `<mission>Retire the fax.</mission>\n${sampleBlock()}`);
});
