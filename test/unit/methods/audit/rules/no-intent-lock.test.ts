import { it } from 'vitest';
import { noIntentLock } from '../../../../../shared/methods/audit/rules/no-intent-lock';
import { report } from '../../../../../shared/methods/audit/rules/sample';
import { checkDiagnostics } from '../../../../support/rules';

const plan = (text) =>
  report(
    'Sovereignty Evaluation',
    `| Variable | Passive? | Intent lock? |\n|-|-|-|\n| \`volume\` | Yes | No |\n\n## «Sovereignty Roadmap»\n\n1. ${text}`,
  );

it.each(['Add `activeIntentId`.', 'Drop stale packets.'])('accepts %j', (text) => {
  checkDiagnostics(noIntentLock, plan(text).replace(/[«»]/g, ''));
});

it.each(['Give `volume` to the controller.'])('reports %j', (text) => {
  checkDiagnostics(noIntentLock, plan(text));
});
