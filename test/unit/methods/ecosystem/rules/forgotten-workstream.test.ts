import { expect, it } from 'vitest';
import { forgottenWorkstream } from '../../../../../shared/methods/ecosystem/rules/forgotten-workstream';
import { checkDiagnostics } from '../../../../support/rules';

const plan = (text) =>
  `## Workstreams\n\n### WS1: Clock\n\n### WS2: Codes\n\n### WS3: Courier app\n\n## «Build sequence»\n\n${text}\n`;

it.each([
  '1. WS1, which unblocks WS2.\n2. WS2, before WS3.\n3. WS3.',
  '1. WS1 does not depend on WS2.\n2. WS2 needs WS1, and WS3 needs WS2.',
  '1. WS1 goes first because WS2 depends on it.\n2. Once WS1 is live, WS2 starts.\n3. WS3, in parallel with WS2.',
  '1. WS1, accepting both.\n2. WS2, after WS1.\n3. WS1 cutover, after WS2.\n4. WS3.',
  'WS1 → WS2 → WS3',
  '1. WS1 is required by WS2 and WS3.\n2. WS2.\n3. WS3 must not ship before WS2.',
  "1. Clock.\n2. Codes, after the clock.\n3. Courier app, which needs the codes team's consent.",
  '1. WS1. Nothing depends on WS3.\n2. WS2 and WS3 follow WS1.',
  '1. WS1. After this, WS2 can start.\n2. WS2. Once it is done WS3 is unblocked.\n3. WS3.',
  '1. WS1: needed before WS2 can start.\n2. WS2 (depends on: WS1; blocks: WS3)\n3. WS3',
  '1. WS1. Without it, WS2 cannot be tested.\n2. WS2. Everything that follows, WS3 included, needs it.\n3. WS3.',
  '1. WS1..WS3.',
  '1. WS1.\n2. WS2.\n3. The rest.',
  '1. WS1.\n2. WS2.\n3. Ship the app.',
  '1. Foundations.\n2. The risky part.',
  '1. WS1.\n2. WS2.\n\nWS3 is not scheduled.',
])('accepts %j', (text) => {
  checkDiagnostics(forgottenWorkstream, plan(text).replace(/[«»]/g, ''));
});

it.each(['1. WS1.\n2. WS2.', '1. WS1.\n2. WS3 needs WS2.', '1. Clock.\n2. Codes.'])('reports %j', (text) => {
  checkDiagnostics(forgottenWorkstream, plan(text));
});

it('knows a repository by the word that its name shortens', () => {
  const text = plan('1. WS1.\n2. WS2.\n3. Authentication.').replace('Courier app', 'auth-gw');
  checkDiagnostics(forgottenWorkstream, text.replace(/[«»]/g, ''));
});

it.each([
  ['1. Clock.\n2. Codes.\n3. Release the handheld.', 'info'],
  ['1. WS1.\n2. WS2.\n3. Release the handheld.', 'warning'],
])('allows for a workstream that is called by its role, unless ids are in use: %j', (text, severity) => {
  const context = '## Context\n\nDrivers scan parcels with a handheld.\n\n';
  expect(checkDiagnostics(forgottenWorkstream, context + plan(text))).toMatchObject([{ severity }]);
});
