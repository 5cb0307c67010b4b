import { it } from 'vitest';
import { rowWithoutOwner } from '../../../../../shared/methods/audit/rules/row-without-owner';
import { matrix } from '../../../../../shared/methods/audit/rules/sample';
import { checkDiagnostics } from '../../../../support/rules';

const plan = (text) => matrix(text);

it.each([
  '`a` | Mixer | x | No | Low',
  '`a` | None | derived in a selector | No | Low',
  '**Playback** | | | | ',
  '`a` | [TODO: who writes it] | x | No | Low',
])('accepts %j', (text) => {
  checkDiagnostics(rowWithoutOwner, plan(text).replace(/[«»]/g, ''));
});

it.each([
  '«`a`» | | x | No | Low',
  '`a` | «?» | x | No | Low',
  '`a` | «TBD» | x | No | Low',
  '`a` | «—» | x | No | Low',
  '`a` | «Unknown» | x | No | Low',
])('reports %j', (text) => {
  checkDiagnostics(rowWithoutOwner, plan(text));
});
