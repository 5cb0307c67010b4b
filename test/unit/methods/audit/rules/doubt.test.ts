import { expect, it } from 'vitest';
import { runRules } from '../../../../../shared/engine/run-rules';
import { conflictNotInRoadmap } from '../../../../../shared/methods/audit/rules/conflict-not-in-roadmap';
import { incompleteRow } from '../../../../../shared/methods/audit/rules/incomplete-row';
import { logicIntoStore } from '../../../../../shared/methods/audit/rules/logic-into-store';
import { redundancyMismatch } from '../../../../../shared/methods/audit/rules/redundancy-mismatch';
import { CONTESTED, matrix } from '../../../../../shared/methods/audit/rules/sample';
import { contextOf } from '../../../../support/rules';

const verdict = (rule, text) =>
  runRules(contextOf(text, { kind: 'audit' }), [rule])
    .findings.map(({ severity }) => severity)
    .join() || 'nothing';
const roadmap = (text) => `\n## Sovereignty Roadmap\n\n${text}\n`;
const GUESTS = '`guests` | Stepper + Store | x | Yes | Wrong price';

it.each([
  ['warning', '2. Add intent ids.\n3. Keep the store passive.'],
  ['warning', '   - Delete the second copy.'],
  ['warning', '2. StepperController drops stale syncs.'],
  ['info', '2. Do the same for party size.'],
  ['info', '2. The stepper sends an intent id.'],
  ['info', '2. Add a check against a wrong price.'],
])('gives %s for a conflict that is not named by %j', (expected, steps) => {
  const text = matrix(CONTESTED, GUESTS) + roadmap(`1. Give \`volume\` to the controller.\n${steps}`);
  expect(verdict(conflictNotInRoadmap, text)).toBe(expected);
});

it.each([
  ['nothing', ['1', '2', '3'], '#1, #2 and #3'],
  ['nothing', ['1', '2', '3'], 'rows 1–3'],
  ['nothing', ['S-01', 'S-02', 'S-03'], 'S-01–S-03'],
  ['warning', ['S-01', 'S-02', 'S-03'], 'S-01 and S-03'],
])('gives %s for rows %j that go by %j', (expected, tags, names) => {
  const rows = ['zoom', 'pan', 'tilt'].map(
    (name, index) => `| ${tags[index]} | ${name} | A + B | x | Yes | Jitter |\n`,
  );
  const table = `## Conflict Matrix\n\n| # | Variable | Owner | Logic Location | Redundancy | Risk |\n|-|-|-|-|-|-|\n${rows.join('')}`;
  expect(verdict(conflictNotInRoadmap, table + roadmap(`1. The controller owns ${names}.`))).toBe(expected);
});

it('knows a variable by the tag that opens its heading', () => {
  const text = '## Conflict Matrix\n\n### C1 alertCount\n\n- Owner: Header and Store\n- Redundancy: yes\n';
  expect(verdict(conflictNotInRoadmap, text + roadmap('1. Close C1.'))).toBe('nothing');
});

it('takes a "No" with a reason for no conflict', () => {
  const text = matrix('`histogram` | Worker + Store | x | No, a plain cache | Low') + roadmap('1. Add tests.');
  expect([verdict(conflictNotInRoadmap, text), verdict(redundancyMismatch, text)]).toEqual(['nothing', 'info']);
});

it('lets a row accept its conflict', () => {
  const text = matrix('`busy` | Ribbon + Store | x | Yes | Low, accepted for now') + roadmap('1. Add tests.');
  expect(verdict(conflictNotInRoadmap, text)).toBe('nothing');
});

it('looks for a second copy in the redundancy analysis', () => {
  const text = `${matrix('`total` | Store | x | Yes | Lags')}\n## Redundancy Analysis\n\n\`total\` is a function of \`lines\`.\n`;
  expect(verdict(redundancyMismatch, text)).toBe('info');
});

it('takes a ditto mark for an answer', () => {
  expect(verdict(incompleteRow, matrix(CONTESTED, '`pan` | Mixer + Store | " | Yes | "'))).toBe('nothing');
});

it.each([
  ['nothing', '| Today | Target |\n|-|-|\n| The limit is computed in the store | Elsewhere |'],
  ['error', '| Today | Target |\n|-|-|\n| Elsewhere | The limit is computed in the store |'],
  ['nothing', '- Before: the limit is computed in the store.'],
])('gives %s for the logic in %j', (expected, text) => {
  expect(verdict(logicIntoStore, roadmap(text))).toBe(expected);
});
