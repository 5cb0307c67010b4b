import type { Method } from '../../core/method';
import { outlineTemplate } from '../../core/outline-template';
import { hasAuditOutline, isStateAudit, surveysOwners } from './detect';
import { auditOutline } from './outline';

const described = {
  id: 'audit',
  label: 'State audit',
  purpose: 'Who holds each variable today, and how the conflicts will be resolved',
  outline: auditOutline,
} as const;

export const audit: Method = {
  ...described,
  offer: 'Check as a state audit',
  isStrict: true,
  templates: [outlineTemplate(described)],
  recognises: hasAuditOutline,
  resembles: isStateAudit,
  suits: surveysOwners,
  load: async () => (await import('./parts')).parts,
};
