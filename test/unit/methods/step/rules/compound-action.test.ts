import { it } from 'vitest';
import { compoundAction as rule } from '../../../../../shared/methods/step/rules/compound-action';
import { samplePlan } from '../../../../../shared/methods/step/rules/support/samples';
import { checkDiagnostics, checkFix } from '../../../../support/rules';

const planWith = (text) => samplePlan({ actions: `- action: ${text}` });

it.each([', then run', '; run', ' and then run', '. Run'])('splits at "%s"', (joint) => {
  checkFix(rule, planWith(`Delete \`a.js\`${joint} \`npm ci\``), planWith('Delete `a.js`\n- action: Run `npm ci`'));
});

it.each(['Delete a.js and b.js', 'Run `git rm a; rm b`', 'Set the label to "save, then run it" in a.js'])(
  'accepts: %s',
  (text) => {
    checkDiagnostics(rule, planWith(text));
  },
);
