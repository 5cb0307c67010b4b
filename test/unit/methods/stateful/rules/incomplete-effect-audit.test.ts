import { incompleteEffectAudit } from '../../../../../shared/methods/stateful/rules/incomplete-effect-audit';
import { phrasings, under } from '../../../../support/stateful';

phrasings(incompleteEffectAudit, under('Effect Dependency Audit'), {
  accepted: [
    'There are no effects.',
    '`onReady` ignores the queue. `onChange` swaps a pointer.',
    '- The join effect depends on `roomId` alone.',
    '- Must not depend on mirrored state: the join effect.',
  ],
  reported: ['- May depend on mirrored state: the label.'],
});
