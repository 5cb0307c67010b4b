import { it } from 'vitest';
import { noRisks } from '../../../../../shared/methods/ecosystem/rules/no-risks';
import { checkDiagnostics } from '../../../../support/rules';

const plan = (text) => `## Risks\n\n${text}\n`;

it.each(['No locker has been tried below freezing.', '- None of the old lockers has spare flash.'])(
  'accepts %j',
  (text) => {
    checkDiagnostics(noRisks, plan(text).replace(/[«»]/g, ''));
  },
);

it.each(['«None.»', '- «No known risks at this time.»'])('reports %j', (text) => {
  checkDiagnostics(noRisks, plan(text));
});
