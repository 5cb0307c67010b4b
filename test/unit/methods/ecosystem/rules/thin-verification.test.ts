import { it } from 'vitest';
import { thinVerification } from '../../../../../shared/methods/ecosystem/rules/thin-verification';
import { checkDiagnostics } from '../../../../support/rules';

const plan = (text) => `## «Verification»\n\n${text}\n`;

it.each(['Unit tests, a drill on staging, and no switch until both pass.', 'TBD'])('accepts %j', (text) => {
  checkDiagnostics(thinVerification, plan(text).replace(/[«»]/g, ''));
});

it.each(['Run the unit tests with `npm test`.', '- Unit tests.\n- A drill on staging.'])('reports %j', (text) => {
  checkDiagnostics(thinVerification, plan(text));
});
