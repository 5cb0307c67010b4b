import fs from 'node:fs';
import { hollowSection } from '../../../../../shared/methods/stateful/rules/hollow-section';
import { phrasings } from '../../../../support/stateful';

const SOUND = fs.readFileSync('examples/plans/stateful-sound.md', 'utf8');
const instead = (title) => (text) => SOUND.replace(new RegExp(`(?<=## ${title}\\r?\\n)[^#]*`), `\n${text}\n\n`);

phrasings(hollowSection, instead('Forbidden Triggers'), {
  accepted: ['- A bump restarts nothing.', '- `onResize`', '- [TODO: a signal]'],
  reported: [
    'None.',
    'As usual.',
    '- Avoid unnecessary restarts.',
    'Anything not listed above.',
    'Everyone brought their own sandwiches.',
    'Not applicable, since we are careful people.',
  ],
});

phrasings(hollowSection, instead('Cache and Reconnect Behavior'), {
  accepted: ['Not applicable: both parts live in one process.'],
  reported: ['Not applicable.', 'Caching and reconnects are handled sensibly.'],
});
