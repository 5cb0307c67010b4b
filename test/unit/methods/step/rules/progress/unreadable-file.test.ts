import { expect, test } from 'vitest';
import { unreadableFile } from '../../../../../../shared/methods/step/rules/progress/unreadable-file';
import { checkDiagnostics } from '../../../../../support/rules';

const beside = (text) => ({ files: { 'plans/plan.progress.json': text } });

test.each([
  ['{', 'plan.progress.json is not valid JSON. Repair or delete it'],
  ['{"version": 7}', 'Update Planwarden'],
])('reports %s once', (text, message) => {
  const plan = '«<block id="01-a">»\n</block>\n<block id="02-b">\n</block>\n';
  expect(checkDiagnostics(unreadableFile, plan, beside(text))[0].message).toContain(message);
});

test('accepts a sound file, and none', () => {
  checkDiagnostics(unreadableFile, '<block id="01-a">\n</block>\n', beside('{"version": 1, "ticks": []}'));
  checkDiagnostics(unreadableFile, '<block id="01-a">\n</block>\n');
});
