import { expect, it } from 'vitest';
import { conflictNotInRoadmap } from '../../../../../shared/methods/audit/rules/conflict-not-in-roadmap';
import { CONTESTED, matrix } from '../../../../../shared/methods/audit/rules/sample';
import { checkDiagnostics, findingsOf } from '../../../../support/rules';

const plan = (text) =>
  `${matrix(CONTESTED, '«`activeTrackId`» | Mixer + UI | x | Yes | Flips')}\n## Sovereignty Roadmap\n\n1. Give \`volume\` to the controller.\n2. ${text}\n`;

it.each([
  'Give it `activeTrackId` too.',
  'Give it `store.activeTrackId` too.',
  'Give it the active track too.',
  'Do the same for all other contested variables.',
  '[TODO: a step]',
])('accepts %j', (text) => {
  checkDiagnostics(conflictNotInRoadmap, plan(text).replace(/[«»]/g, ''));
});

it.each(['Add tests.', 'Move the end-of-track check.'])('reports %j', (text) => {
  checkDiagnostics(conflictNotInRoadmap, plan(text));
});

it('only advises where a roadmap that names no variable moves work to a controller', () => {
  const text = `${matrix(CONTESTED)}\n## Sovereignty Roadmap\n\n1. Move the increment into \`DeckController\`.\n`;
  expect(findingsOf(conflictNotInRoadmap, text)).toMatchObject([{ severity: 'info' }]);
});
