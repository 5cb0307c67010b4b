import { expect, it } from 'vitest';
import { missingTrigger } from '../../../../../shared/methods/stateful/rules/missing-trigger';
import { checkDiagnostics } from '../../../../support/rules';
import { phrasings, under } from '../../../../support/stateful';

const CACHE = '## Cache and Reconnect\n\n- Bootstrap is sent once and cached. The relay replays it.';
const [START, REPLAY] = ['- Starting a party may send bootstrap.', '- A reconnect may replay the cached bootstrap.'];

phrasings(missingTrigger, under('Allowed Triggers', CACHE), {
  accepted: [
    `${START}\n${REPLAY}`,
    '- Opening a room seeds the hub.\n- When the link is back up, the queue goes out again.',
    `${REPLAY}\n- A match being found may call \`deal()\`.`,
  ],
  reported: [START, REPLAY],
});

it('asks for no replay where the plan has none', () => {
  const text = `## Allowed Triggers\n\n${START}\n\n## Cache and Reconnect\n\n- **Replay on reconnect:** none.\n`;
  expect(checkDiagnostics(missingTrigger, text)).toEqual([]);
});
