import type { Host } from '../core/host';
import { registerAdvisor } from './advisor';
import { registerCompare } from './compare';
import { registerFeedback } from './feedback';
import { registerHandOver } from './hand-over';
import { reviewStore } from './store';
import { registerTextComments } from './text-commands';

export function register(host: Host): void {
  host.own(reviewStore.watch());
  registerTextComments(host);
  registerFeedback(host);
  registerHandOver(host);
  registerCompare(host);
  registerAdvisor(host);
}
