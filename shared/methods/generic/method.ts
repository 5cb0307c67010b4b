import { dialectOf } from '../../checks/tasks/dialects';
import type { Method } from '../../core/method';

/** What a plan gets that follows no method. */
export const generic: Method = {
  id: 'generic',
  label: 'Plan',
  purpose: 'No method: only its tasks, citations and commands are checked',
  isStrict: false,
  outline: [],
  templates: [],
  dialectOf: (plan, path) => dialectOf(plan, path) ?? 'freeform',
  load: async () => (await import('./parts')).parts,
};
