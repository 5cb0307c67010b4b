import { expect, it } from 'vitest';
import { proofWithoutCommand } from '../../../../../shared/methods/ecosystem/rules/proof-without-command';
import { checkDiagnostics } from '../../../../support/rules';

const plan = (text) => `## «Definition of done»\n\n${text}\n`;

it.each([
  'Run `make drill`.',
  '`lockerctl drill --drift 1h` passes.',
  'Run npm run drill.',
  '```sh\n./drill\n```',
  '    ./drill --all',
  '`scripts/drill.sh` exits 0.',
  'The `drill` job is green; rerun `drill` at will.',
  '[TODO: the command]',
])('accepts %j', (text) => {
  checkDiagnostics(proofWithoutCommand, plan(text).replace(/[«»]/g, ''));
});

it.each([
  'Everything is merged.',
  '`drift` is zero everywhere.',
  '1. All merged.\n2. Signed off.',
  '```sh\n# to follow\n```',
])('reports %j', (text) => {
  checkDiagnostics(proofWithoutCommand, plan(text));
});

it('only advises about a proof by hand', () => {
  const [finding] = checkDiagnostics(proofWithoutCommand, plan('1. Unplug a locker.\n2. Scan a parcel.'));
  expect(finding.severity).toBe('info');
});
