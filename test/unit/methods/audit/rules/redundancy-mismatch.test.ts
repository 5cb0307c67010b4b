import { expect, it } from 'vitest';
import { redundancyMismatch } from '../../../../../shared/methods/audit/rules/redundancy-mismatch';
import { matrix } from '../../../../../shared/methods/audit/rules/sample';
import { checkDiagnostics, checkFix } from '../../../../support/rules';

const plan = (text) => matrix(`\`a\` | ${text.replace(' | ', ' | x | ')} | Low`);

it.each([
  'Mixer + Store | Yes',
  'Mixer (the UI reads it) | No',
  'Mixer; Store mirrors it | No',
  'Store, written by the controller | No',
  '`src/audio/mixer.ts` | No',
  'Controller via Store | No',
  'Controller → Store | No',
  'Store | Yes, derivable from `b`',
  'Each panel | Yes',
  'Host at start, Mixer later | No (different phases)',
  'Search and filter controller | No',
])('accepts %j', (text) => {
  checkDiagnostics(redundancyMismatch, plan(text).replace(/[«»]/g, ''));
});

it.each([
  'Mixer + Store | «No»',
  'Mixer, Store | «None»',
  'Mixer/Store | «**No**»',
  'Mixer and Store | «No (in sync)»',
  'Mixer<br>Store | «No»',
  'Mixer (`m.ts`) & UI (effect) | «No»',
  'Mixer | «Yes»',
  'Mixer | «Yes (both)»',
])('reports %j', (text) => {
  checkDiagnostics(redundancyMismatch, plan(text));
});

it('changes the answer and shows both ends', () => {
  checkFix(redundancyMismatch, plan('Mixer + Store | No'), plan('Mixer + Store | Yes'));
  expect(checkDiagnostics(redundancyMismatch, plan('Mixer + Store | «No»'))[0].related).toHaveLength(1);
});
