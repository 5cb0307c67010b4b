import { expect, it } from 'vitest';
import { deepWithoutFiles } from '../../../../../shared/methods/ecosystem/rules/deep-without-files';
import { checkDiagnostics, findingsOf } from '../../../../support/rules';

const plan = (text) => `## «Workstream A: Clock (deep)»\n\n${text}\n`;

it.each([
  'Edit `clock.c` and `src/net.c`.',
  'Edit firmware/clock.c.',
  'Edit `src\\clock.ts`.',
  'Edit `migrations/*.sql`.',
  'Edit [the clock](../src/clock.ts).',
  '```\nfirmware/clock.c  (new)\n```',
  '[TODO: its files]',
])('accepts %j', (text) => {
  checkDiagnostics(deepWithoutFiles, plan(text).replace(/[«»]/g, ''));
});

it.each(['Change `syncClock()`.', 'Repo: `repos/firmware`. Change the clock.'])('reports %j', (text) => {
  checkDiagnostics(deepWithoutFiles, plan(text));
});

it.each([
  ['drift', 'info'],
  ['skew', 'warning'],
])('weighs the bare name %s by the files that the plan cites elsewhere', (name, severity) => {
  const text = `## Verified facts\n\n- It drifts: \`src/drift.c:3\`.\n\n## Workstream A: Clock (deep)\n\nChange \`${name}\`.\n`;
  expect(findingsOf(deepWithoutFiles, text)).toMatchObject([{ severity }]);
});

it.each([
  ['clock', 'Change `syncClock`.', 'info'],
  ['modem', 'Change `syncClock`.', 'warning'],
  ['clock', 'Change `syncModem`.', 'warning'],
])('weighs a function by the repository whose files the plan cites: %s, %s', (repository, work, severity) => {
  const text = `## Verified facts\n\n- It drifts: \`repos/${repository}/drift.c:3\`.\n\n## Workstream A: clock (deep)\n\n${work}\n`;
  expect(
    findingsOf(deepWithoutFiles, text, { files: { [`repos/${repository}/drift.c`]: '\n\nvoid syncClock() {}\n' } }),
  ).toMatchObject([{ severity }]);
});
