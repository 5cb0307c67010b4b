import type { Host } from '../core/host';
import { registerAuthoring } from './authoring/commands';
import { registerHandOver } from './hand-over';
import { registerCompletion } from './language/completion';
import { registerNavigation } from './language/navigation';
import { registerOutline } from './language/outline';
import { registerMarks } from './progress/marks';
import { registerMoveTicks } from './progress/move-ticks';
import { progressStore } from './progress/store';
import { registerVerification } from './verify/command';

export function register(host: Host): void {
  host.own(progressStore.watch());
  registerOutline(host);
  registerCompletion(host);
  registerNavigation(host);
  registerAuthoring(host);
  registerMarks(host);
  registerMoveTicks(host);
  registerVerification(host);
  registerHandOver(host);
}
