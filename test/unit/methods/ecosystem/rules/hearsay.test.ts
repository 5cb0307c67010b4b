import { it } from 'vitest';
import { hearsay } from '../../../../../shared/methods/ecosystem/rules/hearsay';
import { checkDiagnostics } from '../../../../support/rules';

const plan = (text) => `## Verified facts\n\n- ${text}\n`;

it.each([
  'The agent reports its load every minute: `agent/load.go:4`.',
  'According to `git log`, sync was removed in May.',
  'The token is not verified by the locker: `auth.c:8`.',
  'An agent claimed that it syncs, but `boot.c:31` skips it.',
  'The Explore agent said it syncs. I read the code and it does not.',
  'Boot skips sync (`boot.c:31`). This is probably the top risk.',
  "Boot skips sync (`boot.c:31`, read today; this overturned one agent's summary).",
  'Unverified codes are refused: `auth.c:8`.',
])('accepts %j', (text) => {
  checkDiagnostics(hearsay, plan(text).replace(/[«»]/g, ''));
});

it.each([
  '«According to the explore agent, boot skips sync».',
  '«The plan agent says that `boot.c:31` skips sync».',
  '«Boot skips sync, as reported by the Explore agent».',
  'Boot skips sync (`boot.c:31`); «I have not checked».',
  '«Boot skips sync (unverified)».',
  '«Boot probably skips sync».',
  '«We were told that boot skips sync».',
  '«The firmware team says that boot skips sync».',
  'Boot skips sync («per the exploration report»).',
])('reports %j', (text) => {
  checkDiagnostics(hearsay, plan(text));
});
