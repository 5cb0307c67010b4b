import type { Host } from '../core/host';
import { registerAuditPlan } from './audit-plan';
import { registerCitationLinks } from './citation-links';
import { registerConfiguration } from './configuration';
import { registerFixAll } from './fix-all';
import { registerNewPlan } from './new-plan';
import { registerOffer } from './offer';
import { registerQuickFixes } from './quick-fixes';
import { registerSecondLook } from './second-look';
import { registerSetKind } from './set-kind';
import { registerStatusItem } from './status-item';
import { WorkspaceAudit } from './workspace-audit';

export function register(host: Host): void {
  registerQuickFixes(host);
  registerFixAll(host);
  registerCitationLinks(host);
  registerOffer(host);
  registerSetKind(host);
  registerNewPlan(host);
  registerAuditPlan(host);
  registerSecondLook(host);
  registerStatusItem(host);
  registerConfiguration(host);
  host.own(new WorkspaceAudit(host));
}
