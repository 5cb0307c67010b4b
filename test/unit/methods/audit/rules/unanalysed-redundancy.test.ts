import { it } from 'vitest';
import { unanalysedRedundancy } from '../../../../../shared/methods/audit/rules/unanalysed-redundancy';
import { report } from '../../../../../shared/methods/audit/rules/sample';
import { checkDiagnostics } from '../../../../support/rules';

const plan = (text) => report('«Redundancy Analysis»', text);

it.each([
  'Keep one volume.',
  'Derive `volume` from the mixer. Nothing is duplicated.',
  'Every redundant variable can be derived.',
  'No variable is duplicated except `volume`: derive it.',
])('accepts %j', (text) => {
  checkDiagnostics(unanalysedRedundancy, plan(text).replace(/[«»]/g, ''));
});

it.each([
  'None: every value has one home.',
  '- `volume` has one home.\n- None is redundant, and none can be derived.',
  'No variable is duplicated. `volume` has one home.',
  'The helpers in `util.ts` are long.',
])('reports %j', (text) => {
  checkDiagnostics(unanalysedRedundancy, plan(text));
});
