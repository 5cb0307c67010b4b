import { oneSidedInvariants } from '../../../../../shared/methods/stateful/rules/one-sided-invariants';
import { phrasings } from '../../../../support/stateful';

phrasings(oneSidedInvariants, (text) => `${text}\n`, {
  accepted: [
    '## Positive Invariants\n\n- The watch never lags.',
    '## Invariants\n\n1. Every bootstrap has a session id.\n2. A status cannot restart the hub.',
    '## Invariants\n\n- Every bootstrap has a session id and is never sent twice.',
    '## Invariants\n\n- The queue survives a reconnect.\n\nThese must never happen:\n\n- A second bootstrap.',
    '## Negative Invariants\n\n- Status updates leave the bootstrap count unchanged.',
    '## Negative Invariants\n\n- A second bootstrap in one session.\n- Two writers of the queue.',
    '## Positive Invariants\n\n- The watch catches up no later than a second after a reconnect.',
    '## Positive Invariants\n\n- A config change takes effect with no reconnect.',
    '## Negative Invariants\n\n- Sync → setup',
    '## Negative Invariants\n\n- A status causing a bootstrap.',
    '## Invariants\n\n- The queue is in order.\n- It is a bug if the hub starts over.',
    '## Invariants\n\n- The queue is in order.\n\nNegative:\n\n- A skip from the relay.',
    '## Invariants\n\n- (+) The queue is in order\n- (−) A skip from the relay',
    '## What must never happen\n\n- The watch writes the queue.',
  ],
  reported: [
    '## Invariants\n\n- Every bootstrap has a session id.',
    '## Invariants\n\n- A status never restarts the hub.',
    '## Negative Invariants\n\n- The queue is always in order.',
    '## Positive Invariants\n\n- A status must not restart the hub.',
  ],
});
