import type { Method } from '../../core/method';
import { outlineTemplate } from '../../core/outline-template';
import { topicDensity } from '../../language/topics';
import { statefulOutline } from './outline';

const described = {
  id: 'stateful',
  label: 'Stateful plan',
  purpose: 'Who owns each piece of state, and what may trigger a change',
  outline: statefulOutline,
} as const;

export const statefulTemplate = outlineTemplate(described, 'Plan');

export const stateful: Method = {
  ...described,
  offer: 'Check as a stateful plan',
  isStrict: true,
  templates: [statefulTemplate],
  recognises: (_, ownIds) =>
    ownIds.length >= 4 || (ownIds.length === 3 && ownIds.some((id) => id.endsWith('triggers'))),
  suits(plan) {
    const { ownership, copies, recovery, boundary, state } = topicDensity(plan);
    const aspects = [copies, recovery, boundary, state].filter((density) => density >= 2.5).length;
    return (
      (ownership >= 4 && aspects >= 2) ||
      (ownership >= 1.5 && aspects >= 3) ||
      (copies >= 4 && recovery >= 4 && aspects >= 3)
    );
  },
  load: async () => (await import('./parts')).parts,
};
