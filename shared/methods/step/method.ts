import type { Method, Template, Words } from '../../core/method';
import { isTagged } from './detect';
import { taggedTemplate, type TaggedType } from './template';

const STEP = { label: 'Step plan', purpose: 'Tagged steps that an agent can carry out and verify one by one' };
const TDDAB = { label: 'TDDAB plan', purpose: 'Tagged steps that each begin with failing tests' };

export const INTRO = { id: 'intro', title: 'intro', fields: [{ id: 'depends-on', title: 'Depends on' }] };

const templateFor = (type: TaggedType, words: Words): Template => ({
  id: type,
  ...words,
  write: (title, checks) => taggedTemplate({ title, type, checks: checks() }),
});

export const step: Method = {
  id: 'step',
  ...STEP,
  isStrict: true,
  isTagged: true,
  outline: [],
  labels: [INTRO],
  templates: [templateFor('step', STEP), templateFor('tddab', TDDAB)],
  recognises: isTagged,
  dialectOf: ({ tagged }) =>
    tagged.steps.some(({ parts }) => parts.some(({ name }) => name === 'red')) ? 'tddab' : 'step',
  load: async () => (await import('./parts')).parts,
};
