import { unclearOwner } from '../../../../../shared/methods/stateful/rules/unclear-owner';
import { phrasings, table, under } from '../../../../support/stateful';

phrasings(unclearOwner, under('Ownership Model'), {
  accepted: [
    '- The shared worker owns the queue.',
    '- Ownership is never shared.',
    '- Ownership does not change by mode.',
    '- Ownership changes by mode. In solo mode the phone owns the queue.',
    '- Any phone mirrors the queue.',
    '- The hub owns the queue and orders edits by last-write-wins.',
    table('State | Owner | Mirror', 'Queue | Hub | '),
  ],
  reported: [
    '- **Steady-state owner:** probably the hub, or perhaps the phone.',
    '- Whoever connected last owns the queue.',
    '- Either side may write the queue.',
    '- Ownership of the queue is shared.',
    '- The hub owns the queue. The owner changes with the mode.',
    table('State | Owner | Mirror', 'Queue | | Phone'),
    table('State | Owner | Mirror', 'Queue | TBD | Phone'),
    table('State | Owner | Mirror', 'Queue | Shared | Phone'),
  ],
});
