import { it } from 'vitest';
import { sovereigntyTests } from '../../../../../shared/methods/audit/rules/sovereignty-tests';
import { report } from '../../../../../shared/methods/audit/rules/sample';
import { checkDiagnostics } from '../../../../support/rules';

const plan = (text) => report('«Sovereignty Evaluation»', text);

it.each([
  '| Variable | Passive bucket? | Intent lock? | Command execution? |\n|-|-|-|-|\n| `volume` | Yes | No | Yes |',
  'The store only holds data. Nothing protects a pending intent. The mixer executes commands.',
])('accepts %j', (text) => {
  checkDiagnostics(sovereigntyTests, plan(text).replace(/[«»]/g, ''));
});

it.each(['The store is passive.', 'All is well.'])('reports %j', (text) => {
  checkDiagnostics(sovereigntyTests, plan(text));
});
