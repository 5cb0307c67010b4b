import { it } from 'vitest';
import { unlistedVariable } from '../../../../../shared/methods/audit/rules/unlisted-variable';
import { report } from '../../../../../shared/methods/audit/rules/sample';
import { checkDiagnostics } from '../../../../support/rules';

const plan = (text) =>
  report(
    'Sovereignty Evaluation',
    `| Variable | Passive? | Intent lock? |\n|-|-|-|\n| \`volume\` | Yes | No |\n| ${text} | Yes | No |`,
  ).replace('Conflict Matrix', '«$&»');

it.each(['Volume', 'All others'])('accepts %j', (text) => {
  checkDiagnostics(unlistedVariable, plan(text).replace(/[«»]/g, ''));
});

it.each(['`muted`'])('reports %j', (text) => {
  checkDiagnostics(unlistedVariable, plan(text));
});
