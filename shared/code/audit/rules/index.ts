import { isOrphan } from '../model/reach';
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

/** A fault in a file that nothing loads harms nobody yet. */
const mildOnDeadCode = (rule: SourceRule): SourceRule => ({
  ...rule,
  check: (model) =>
    [...rule.check(model)].map((problem) =>
      (problem.severity ?? rule.severity) !== 'info' && isOrphan(model, problem.node)
        ? { ...problem, severity: 'info' }
        : problem,
    ),
});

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
].map(mildOnDeadCode);
