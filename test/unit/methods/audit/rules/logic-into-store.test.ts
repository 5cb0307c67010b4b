import { it } from 'vitest';
import { logicIntoStore } from '../../../../../shared/methods/audit/rules/logic-into-store';
import { checkDiagnostics } from '../../../../support/rules';

const plan = (text) => `## Sovereignty Roadmap\n\n1. ${text}\n`;

it.each([
  'Move the clamp logic from the store to the controller.',
  'Move `volume` into the store.',
  'Never put logic in the store.',
  'Remove the check, and write the result to the store.',
  'Move the check to the controller and patch the result into the store.',
  'Have the controller validate input before it goes to the store.',
  'The store computes `ended` today; move that to the controller.',
  'Add a lint rule against logic in the store.',
  'Move the decision to the store controller.',
  'Make the store hold the list and compute totals in a selector.',
  'Make the store passive and compute totals in the controller.',
  'Make the store a passive bucket.',
  'Add a guard in the controller for writes to the store.',
  'Move the check into `MixerController`, so the store only holds data.',
  'Add a guard that drops stale writes to the store.',
  'Keep the validation result in the store.',
])('accepts %j', (text) => {
  checkDiagnostics(logicIntoStore, plan(text).replace(/[«»]/g, ''));
});

it.each([
  '«Move the clamp logic from the controller to the store».',
  '«Put the end-of-track check in `MixerStore»`.',
  '«Have the store drop packets and decide when to stop».',
  '«Let the store decide when a track ends».',
  '«The validation is moved into the store».',
  '«The store should compute the total».',
  '«Move the retry logic into the UI».',
  '«Move the stale-packet check into the store», so that it drops old intent ids.',
])('reports %j', (text) => {
  checkDiagnostics(logicIntoStore, plan(text));
});
