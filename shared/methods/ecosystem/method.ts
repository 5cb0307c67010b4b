import type { Method } from '../../core/method';
import { outlineTemplate } from '../../core/outline-template';
import { headingName } from '../../document/headings';
import { topicDensity } from '../../language/topics';
import { ecosystemOutline } from './outline';

const described = {
  id: 'ecosystem',
  label: 'Ecosystem plan',
  purpose: 'Work across repositories: verified facts, workstreams and proof',
  outline: ecosystemOutline,
} as const;

export const ecosystemTemplate = outlineTemplate(described);

export const ecosystem: Method = {
  ...described,
  offer: 'Check as an ecosystem plan',
  isStrict: true,
  isProcess: true,
  templates: [ecosystemTemplate],
  recognises: (_, ownIds) => ownIds.length >= 4 || (ownIds.length === 3 && ownIds.includes('verified-facts')),
  suits(plan) {
    const { repositories } = topicDensity(plan);
    const headings = plan.sections.map(headingName);
    const streams = headings.filter((name) => /^(?:work ?stream|track|stream|ws) ?(?:\d+|[a-z])\b/.test(name)).length;
    const isGrounded = headings.some((name) => /\b(?:verified facts|ground truth|cross (?:cutting|repo))\b/.test(name));
    return repositories >= 8 || (repositories >= 3 && (streams >= 2 || isGrounded)) || (streams >= 2 && isGrounded);
  },
  load: async () => (await import('./parts')).parts,
};
