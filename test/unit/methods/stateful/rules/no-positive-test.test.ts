import { noPositiveTest } from '../../../../../shared/methods/stateful/rules/no-positive-test';
import { phrasings, under } from '../../../../support/stateful';

const LOOP = '- Negative: 50 status updates cause no bootstrap.\n';

phrasings(noPositiveTest, under('Test Plan'), {
  accepted: [
    'We show that (a) a skip reaches the watch; (b) status never causes a bootstrap; and (c) the queue is replayed.',
    `- The search returns the song.\n${LOOP}`,
    `${LOOP}- Happy path: a party starts.`,
    `${LOOP}- Starting a party sends exactly one bootstrap.`,
    `${LOOP}- A skip moves to the next song without a reload.`,
    `${LOOP}- Session start: the hub receives the queue.`,
    `${LOOP}- Mode entry: the hub receives the queue.`,
    `${LOOP}- The watch shows the new song.`,
  ],
  reported: [
    LOOP,
    `Run with \`npm test\`.\n\n${LOOP}- Reconnect: the queue is replayed.\n- Smoke: listen for a minute.`,
  ],
});
