import type { Traits } from '../../shared/core/kinds';
import { METHODS } from '../../shared/engine/registry';

export function kinds(): Record<string, Traits> {
  const methods = METHODS.map(({ id, label, purpose, offer, isTagged, isProcess, templates }) => {
    const listed = templates.map((each) => ({ id: each.id, label: each.label, purpose: each.purpose }));
    return [id, { label, purpose, offer, isTagged, isProcess, templates: listed }] as const;
  });
  return {
    ...Object.fromEntries(methods),
    none: { label: 'Not a plan', purpose: 'Nothing is checked', templates: [] },
  };
}
