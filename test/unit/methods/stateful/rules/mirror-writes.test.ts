import { mirrorWrites } from '../../../../../shared/methods/stateful/rules/mirror-writes';
import { phrasings } from '../../../../support/stateful';

phrasings(
  mirrorWrites,
  (text) => `## Ownership Model\n\n- The hub owns the queue.\n- The phone owns the volume.\n${text}\n`,
  {
    accepted: [
      '- Mirror-only: the watch reads the queue and writes nothing.',
      '- Mirror-only: the watch shows the queue and never writes it back.',
      '- Mirror-only: the watch updates its own copy of the queue.',
      '- Mirror-only: the watch replaces the queue on each status.',
      '- The phone mirrors the queue and writes the volume.',
      '- The phone mirrors the queue.\n- In solo mode the phone owns the queue.',
      '- The phone mirrors the queue and sends commands.',
      '- Command-only: the remote changes the queue by sending commands.',
      '- Command-only: the remote controls the queue and holds no state.',
      '- Cache-only: the relay stores the queue and overwrites it with each snapshot.',
      '- Cache-only: the relay writes the queue to disk.',
      '- Cache-only: the relay keeps the queue and clears it on sign-out.',
      '- Cache-only: the relay holds commands and sends the queued commands on reconnect.',
    ],
    reported: [
      '- Mirror-only: the watch reads the queue and writes it back after sorting.',
      '- Mirror-only: the watch reads the queue and writes corrections back to the hub.',
      '- Mirror-only: the watch shows the queue and resets the queue when it looks stale.',
      '- Mirror-only: the watch shows the queue and sends skip commands.',
      '- Mirror-only: the watch.\n- The watch may overwrite the queue.',
      '- The watch mirrors the queue and corrects it when it drifts.',
      '- The watch is a read-only mirror of the queue, but also writes the queue.',
      '- Command-only: the remote sends commands and sets the queue directly.',
      '- Cache-only: the relay keeps the payload and edits the queue.',
    ],
  },
);
