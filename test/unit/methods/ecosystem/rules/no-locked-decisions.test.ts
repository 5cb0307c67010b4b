import { it } from 'vitest';
import { noLockedDecisions } from '../../../../../shared/methods/ecosystem/rules/no-locked-decisions';
import { checkDiagnostics } from '../../../../support/rules';

const plan = (text) => `## «Context»\n\nOn 3 May 40 lockers stayed shut.\n\n${text}\n`;

it.each([
  'Locked decisions: deep on firmware.',
  '**Operator decisions (locked):**\n\n- Deep on firmware.',
  '### Decisions\n\n- Deep on firmware.',
  'Key rotation is out of scope.',
])('accepts %j', (text) => {
  checkDiagnostics(noLockedDecisions, plan(text).replace(/[«»]/g, ''));
});

it.each(['Winter is coming.', '## Open decisions\n\n- Which clock?'])('reports %j', (text) => {
  checkDiagnostics(noLockedDecisions, plan(text));
});
