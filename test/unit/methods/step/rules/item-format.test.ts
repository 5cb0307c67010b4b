import { it } from 'vitest';
import { itemFormat as rule } from '../../../../../shared/methods/step/rules/item-format';
import { samplePlan } from '../../../../../shared/methods/step/rules/support/samples';
import { checkDiagnostics, checkFix } from '../../../../support/rules';

it.each([
  '* action: Delete src/fax.js',
  '1. action: Delete src/fax.js',
  '- Action: Delete src/fax.js',
  '- action : Delete src/fax.js',
  '- [ ] action: Delete src/fax.js',
  '- Delete src/fax.js',
  'action: Delete src/fax.js',
  '- action: Delete\n  src/fax.js',
])('repairs %j', (actions) => {
  checkFix(rule, samplePlan({ actions }), samplePlan());
});

it("keeps a label's note", () => {
  checkFix(
    rule,
    samplePlan({ actions: '- test: a\n- test (slow): b' }),
    samplePlan({ actions: '- test: a\n- test: (slow) b' }),
  );
});

it('moves a code fence out as a whole', () => {
  const fence = '```sh\nrm a\n```\n';
  checkFix(
    rule,
    samplePlan().replace('</actions>', `${fence}</actions>`),
    samplePlan().replace('<success>', `${fence}<success>`),
  );
});

it('accepts what CVM does', () => {
  checkDiagnostics(rule, samplePlan({ actions: '-action:a\n\n    - action:\tb' }));
});
