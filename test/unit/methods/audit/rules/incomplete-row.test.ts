import { it } from 'vitest';
import { incompleteRow } from '../../../../../shared/methods/audit/rules/incomplete-row';
import { matrix } from '../../../../../shared/methods/audit/rules/sample';
import { checkDiagnostics } from '../../../../support/rules';

const plan = (text) => matrix(text);

it.each(['`a` | Mixer | — | No | None', '`a` | Mixer + Store | x | ✅ | 🔴'])('accepts %j', (text) => {
  checkDiagnostics(incompleteRow, plan(text).replace(/[«»]/g, ''));
});

it.each([
  '«`a`» | Mixer | | No | ',
  '`a` | Mixer + Store | x | Yes | «None»',
  '`a` | Mixer | x | «?» | Low',
  '«`a`» | Mixer | x | No',
])('reports %j', (text) => {
  checkDiagnostics(incompleteRow, plan(text));
});
