import type { Host } from '../core/host';
import { registerAdvisor } from './advisor';
import { registerBriefs } from './briefs';
import { registerHandOff } from './hand-off';
import { registerMap } from './map';
import { registerNewEcosystemPlan } from './new-plan';
import { registerPins } from './pins';
import { Reader } from './reader';

export function register(host: Host): void {
  const reader = new Reader();
  host.own(reader);
  registerNewEcosystemPlan(host);
  registerMap(host);
  registerBriefs(host, reader);
  registerPins(host);
  registerAdvisor(host, reader);
  registerHandOff(host);
}
