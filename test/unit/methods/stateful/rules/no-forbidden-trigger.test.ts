import { noForbiddenTrigger } from '../../../../../shared/methods/stateful/rules/no-forbidden-trigger';
import { phrasings, table, under } from '../../../../support/stateful';

phrasings(noForbiddenTrigger, under('Forbidden Triggers'), {
  accepted: [
    '- Window focus must not reset the queue.',
    '- Window focus\n- A theme change',
    '- Never send bootstrap on window focus.',
    '- Do not reset the queue when the window regains focus.',
    '- No window resize may restart the link.',
    '- We never restart the link because of a theme change.',
    '- Bootstrap is not sent on window focus.',
    '- Window focus is ignored.',
    '- Theme change ⇏ bootstrap',
    '- Window focus is not a reason to restart.',
    '- It is forbidden for a theme change to restart the link.',
    table('Event | Why not', 'Window focus | It would restart the song'),
  ],
  reported: ['- Nothing should reset the queue.', '- Anything else must not send bootstrap.'],
});
