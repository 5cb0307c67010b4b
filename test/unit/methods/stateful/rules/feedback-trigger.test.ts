import { feedbackTrigger } from '../../../../../shared/methods/stateful/rules/feedback-trigger';
import { phrasings, under } from '../../../../support/stateful';

phrasings(feedbackTrigger, under('Allowed Triggers'), {
  accepted: [
    '- Telemetry may refresh the cached bootstrap.',
    '- Status updates may refresh the bootstrap payload.',
    '- Three missed heartbeats may restart the link.',
    '- A heartbeat may reset the watchdog timer.',
    '- An acknowledgement may clear the outbox.',
    '- A status update may send bootstrap if it names an unknown session.',
  ],
  reported: [
    '- Telemetry may reinitialize the link.',
    '- Render acknowledgements may reset the queue.',
    '- Bootstrap is sent on each mirrored status update.',
  ],
});
