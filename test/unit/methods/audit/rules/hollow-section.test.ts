import { it } from 'vitest';
import { hollowSection } from '../../../../../shared/methods/audit/rules/hollow-section';
import { report } from '../../../../../shared/methods/audit/rules/sample';
import { checkDiagnostics } from '../../../../support/rules';

const plan = (text) => report('«Systemic Fragility»', text);

it.each(['A late sync resets the volume.', 'The mixer applies every packet.', 'See `sync.ts:4`.'])(
  'accepts %j',
  (text) => {
    checkDiagnostics(hollowSection, plan(text).replace(/[«»]/g, ''));
  },
);

it.each(['Things are fragile.', 'No races were found.'])('reports %j', (text) => {
  checkDiagnostics(hollowSection, plan(text));
});
