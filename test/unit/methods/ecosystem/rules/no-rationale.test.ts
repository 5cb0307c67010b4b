import { it } from 'vitest';
import { noRationale } from '../../../../../shared/methods/ecosystem/rules/no-rationale';
import { checkDiagnostics } from '../../../../support/rules';

const plan = (text) => `## Workstream A: Clock (deep)\n\n${text}\n`;

it.each(['Recommended: NTP, since it is standard.', 'Recommended: NTP.\n\nWhy: it is standard.', 'Use NTP.'])(
  'accepts %j',
  (text) => {
    checkDiagnostics(noRationale, plan(text).replace(/[«»]/g, ''));
  },
);

it.each(['«Recommended: NTP».', '**«Decision:** NTP».'])('reports %j', (text) => {
  checkDiagnostics(noRationale, plan(text));
});
