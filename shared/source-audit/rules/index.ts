import { duplicateHandler } from './duplicate-handler';
import { echoLoop } from './echo-loop';
import { effectRetrigger } from './effect-retrigger';
import { handshake } from './handshake';
import { pendingEditOverwrite } from './pending-edit-overwrite';
import type { SourceRule } from './rule';
import { staleSync } from './stale-sync';
import { storeLogic } from './store-logic';
import { twoWriters } from './two-writers';
import { unhandledMessage } from './unhandled-message';
import { unsentMessage } from './unsent-message';

export const rules: readonly SourceRule[] = [
  twoWriters,
  staleSync,
  pendingEditOverwrite,
  echoLoop,
  effectRetrigger,
  unhandledMessage,
  duplicateHandler,
  handshake,
  unsentMessage,
  storeLogic,
];
