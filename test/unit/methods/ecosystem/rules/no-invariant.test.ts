import { it } from 'vitest';
import { noInvariant } from '../../../../../shared/methods/ecosystem/rules/no-invariant';
import { checkDiagnostics } from '../../../../support/rules';

const plan = (text) => `## «Cross-cutting concerns»\n\n${text}\n`;

it.each(['- No layer trusts its own clock.', 'Server time is preserved end to end.'])('accepts %j', (text) => {
  checkDiagnostics(noInvariant, plan(text).replace(/[«»]/g, ''));
});

it.each(['- Logging\n- Security'])('reports %j', (text) => {
  checkDiagnostics(noInvariant, plan(text));
});
