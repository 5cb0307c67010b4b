import { it } from 'vitest';
import { shortPath as rule } from '../../../../../shared/methods/step/rules/short-path';
import { samplePlan } from '../../../../../shared/methods/step/rules/support/samples';
import { checkDiagnostics, checkFix } from '../../../../support/rules';

const files = { 'src/fax.js': '', 'README.md': '', 'docs/README.md': '' };
const planWith = (text, intro) => samplePlan({ actions: `- action: ${text}`, intro });

it('completes a bare name', () => {
  checkFix(rule, planWith('Delete `fax.js`'), planWith('Delete `src/fax.js`'), { files });
});

it('accepts a file at the root, a path given in the intro, and an unknown file', () => {
  checkDiagnostics(rule, planWith('Delete README.md'), { files });
  checkDiagnostics(rule, planWith('Delete fax.js', 'Affects src/fax.js.'), { files });
  checkDiagnostics(rule, planWith('Delete telex.js'), { files });
});
