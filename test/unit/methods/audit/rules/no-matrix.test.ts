import { it } from 'vitest';
import { noMatrix } from '../../../../../shared/methods/audit/rules/no-matrix';
import { checkDiagnostics } from '../../../../support/rules';

const plan = (text) => `## «Conflict Matrix»\n\n${text}\n`;

it.each([
  '- `volume`: Owner: Mixer.',
  '### `volume`\n\n**Owner:** Mixer',
  '| State | Writers |\n|-|-|\n| `volume` | Mixer |',
  'TBD',
])('accepts %j', (text) => {
  checkDiagnostics(noMatrix, plan(text).replace(/[«»]/g, ''));
});

it.each(['The mixer and the store share several values.'])('reports %j', (text) => {
  checkDiagnostics(noMatrix, plan(text));
});
