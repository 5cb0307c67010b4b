import type { Host } from '../core/host';
import { registerBriefs } from './briefs';
import { registerHandOff } from './hand-off';
import { registerMap } from './map';
import { registerNewEcosystemPlan } from './new-plan';
import { registerPins } from './pins';
import { reader } from './reader';

export function register(host: Host): void {
  host.own(reader);
  registerNewEcosystemPlan(host);
  registerMap(host);
  registerBriefs(host);
  registerPins(host);
  registerHandOff(host);
}
