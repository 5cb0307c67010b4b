import { it } from 'vitest';
import { duplicateWorkstream } from '../../../../../shared/methods/ecosystem/rules/duplicate-workstream';
import { checkDiagnostics } from '../../../../support/rules';

const plan = (text) => `## Workstreams\n\n${text}\n`;

it.each([
  '| Id | Name |\n|-|-|\n| WS1 | Clocks |\n\n### WS1: Clock',
  '### WS1: Clock\n\n### WS1: Clock (continued)',
  '### WS1a: Clock\n\n### WS1b: Codes',
])('accepts %j', (text) => {
  checkDiagnostics(duplicateWorkstream, plan(text).replace(/[«»]/g, ''));
});

it.each(['### WS1: Clock\n\n### «Workstream 1: Codes»', '| Id | Name |\n|-|-|\n| WS1 | Clock |\n| «WS1» | Codes |'])(
  'reports %j',
  (text) => {
    checkDiagnostics(duplicateWorkstream, plan(text));
  },
);
