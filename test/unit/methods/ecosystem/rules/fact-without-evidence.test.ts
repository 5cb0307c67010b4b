import { it } from 'vitest';
import { factWithoutEvidence } from '../../../../../shared/methods/ecosystem/rules/fact-without-evidence';
import { checkDiagnostics } from '../../../../support/rules';

const plan = (text) => `## Verified facts\n\n- Codes expire: \`src/codes.ts:12\`.\n${text}\n`;

it.each([
  '- Clocks drift (firmware/clock.c line 9).',
  '- Clocks drift: `lockerctl status --all` shows it.',
  '- Clocks drift, as [the graph](https://example.org/g) shows.',
  '- Clocks drift. Measured on ten lockers.',
  '- Clocks drift; I timed one.',
  '- Sync was removed in #482.',
  '- Sync was removed in 4f2a91c.',
  '- Clocks drift.\n  - Evidence: the fleet dashboard',
  '- Clocks drift:\n\n  ```\n  drift=41s\n  ```',
  '- Clocks drift. Confirmed by reading the boot code.',
  '\nTogether these make the clock the top risk.',
  '- TBD',
])('accepts %j', (text) => {
  checkDiagnostics(factWithoutEvidence, plan(text).replace(/[«»]/g, ''));
});

it.each([
  '- «Clocks drift.»',
  '- «The `X-Time` header is ignored.»',
  '- «Clocks drift. Confirmed.»',
  '- Firmware\n  - «Clocks drift.»\n  - Boot skips sync: `boot.c:3`.',
  '\n| Fact | Evidence |\n|-|-|\n| «Clocks drift» | n/a |',
])('reports %j', (text) => {
  checkDiagnostics(factWithoutEvidence, plan(text));
});

it('lets one sentence say how all the facts were checked', () => {
  checkDiagnostics(
    factWithoutEvidence,
    '## Verified facts\n\nEach was checked on a bench locker.\n\n- Clocks drift.\n- Codes expire.\n',
  );
});

it('reports a section without any evidence once', () => {
  checkDiagnostics(factWithoutEvidence, '## «Verified facts»\n\n- Clocks drift.\n- Codes expire.\n- NTP is blocked.\n');
});
