import { expect, test } from 'vitest';
import { runEach } from '../../../shared/core/runner';

const RULES = ['a/one', 'a/two'].map((id) => ({ id, severity: 'warning' }) as const);

test.each([
  [{}, ['warning', 'info']],
  [{ 'a/one': 'warning' }, ['warning', 'info']],
  [{ 'a/*': 'error' }, ['error', 'error']],
  [{ 'a/*': 'error', 'a/one': 'off' }, []],
])('with %j, a sure and a doubtful problem are %j', (settings, expected) => {
  const severities = [];
  runEach(RULES.slice(0, 1), settings, (_, rate) => severities.push(rate(), rate('info')), expect.unreachable);
  expect(severities).toEqual(expected);
});
