import { it } from 'vitest';
import { unknownWorkstream } from '../../../../../shared/methods/ecosystem/rules/unknown-workstream';
import { checkDiagnostics } from '../../../../support/rules';

const plan = (text) =>
  `## Workstreams\n\n### WS1: Clock\n\n### WS2: Codes\n\n### WS3: Courier app\n\n## Build sequence\n\n${text}\n`;

it.each([
  '1. WS1 in week W9, on layer 7.',
  '1. Workstreams 1, 2 and 3.',
  '1. WS1–WS3, on S3 and EC2.',
  '1. WS1 and its WS API.',
])('accepts %j', (text) => {
  checkDiagnostics(unknownWorkstream, plan(text).replace(/[«»]/g, ''));
});

it.each(['1. «WS4».', '1. WS1 needs «Workstream 9».', '1. WS1 needs «WS7».\n2. WS2 needs WS7.'])(
  'reports %j',
  (text) => {
    checkDiagnostics(unknownWorkstream, plan(text));
  },
);
