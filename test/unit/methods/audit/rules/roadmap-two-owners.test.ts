import { it } from 'vitest';
import { roadmapTwoOwners } from '../../../../../shared/methods/audit/rules/roadmap-two-owners';
import { report } from '../../../../../shared/methods/audit/rules/sample';
import { checkDiagnostics } from '../../../../support/rules';

const plan = (text) => report('Sovereignty Roadmap', `1. Make the controller the owner of \`volume\`.\n2. ${text}`);

it.each([
  '`MixerController` owns `volume` from here on.',
  'Until then, let both the mixer and the store write `volume`.',
  'Make the store the owner of the cache.',
  'The mixer no longer owns `volume`.',
  'Make the host the owner of the saved `volume` default.',
])('accepts %j', (text) => {
  checkDiagnostics(roadmapTwoOwners, plan(text).replace(/[«»]/g, ''));
});

it.each([
  '«Make the mixer the sole owner of `volume»`.',
  '«Let both the mixer and the store write `volume»`.',
  '«The mixer and the UI share ownership of `volume»`.',
  '`«volume` will be owned by the mixer».',
])('reports %j', (text) => {
  checkDiagnostics(roadmapTwoOwners, plan(text));
});

it.each([
  ['Target owner', '«Controller + Mixer»'],
  ['Sovereign owner', '«Controller and Mixer jointly»'],
  ['Sovereign owner', 'Controller'],
  ['Target owner', 'Controller; the store mirrors it'],
  ['Target owner', 'Controller for the wish and Mixer for the level'],
])('reads the column %s: %s', (column, cell) => {
  const header = `| Variable | Current owner | Logic location | Redundancy | Risk | ${column} |\n|-|-|-|-|-|-|`;
  const row = `| \`volume\` | Store + Mixer | \`setVolume\` | Yes | A stale echo | ${cell} |`;
  checkDiagnostics(roadmapTwoOwners, `## Conflict Matrix\n\n${header}\n${row}\n`);
});
