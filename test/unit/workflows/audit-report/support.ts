import fs from 'node:fs';
import { analyse } from '../../../../shared/engine/check';
import { memoryWorkspace } from '../../../support/memory-workspace';
import { sourceRules } from '../../../../shared/code/audit';
import type { Sample } from '../../code/audit/audit';

export const SOUND_AUDIT = fs.readFileSync('examples/plans/audit-sound.md', 'utf8');

export const EXAMPLES: [string, Sample][] = sourceRules.flatMap(({ id, example }) => [
  [`${id}, reported`, example.bad],
  [`${id}, accepted`, example.good],
]);

export const opened = (text: string, files: Sample = {}, path = 'docs/audits/state.md') =>
  analyse({ path, text, workspace: memoryWorkspace(files) });

export const findingsIn = (text: string, files: Sample) => opened(text, files).result().findings;

export const warningsIn = (text: string, files: Sample) =>
  findingsIn(text, files)
    .filter(({ severity }) => severity !== 'info')
    .map(({ rule, message }) => `${rule}: ${message}`);

/** A store whose field both a message and an engine write. */
export const player = ({ field = 'isPlaying', type = 'sync', store = 'Player' } = {}) => `class ${store}Store {
  state = { ${JSON.stringify(field)}: false, title: '' };
  patch(changes) {
    this.state = { ...this.state, ...changes };
  }
}
const store = new ${store}Store();
export class AudioEngine {
  constructor(audio) {
    audio.onplay = () => store.patch({ ${JSON.stringify(field)}: true });
  }
}
window.addEventListener('message', ({ data }) => {
  if (data.type === ${JSON.stringify(type)}) store.patch(data.state);
});
`;

export const ODD_NAMES = [
  'a|b',
  'a\\|b',
  '`tick`',
  '``',
  '[x](command:run)',
  '[TODO: x]',
  '<img src=x>',
  '</actions>',
  '<!-- x',
  '**b**',
  '"quoted"',
  'line\nbreak',
  '$',
  'todo',
  'x'.repeat(600),
];
