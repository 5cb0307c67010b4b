import fs from 'node:fs';
import { expect, it } from 'vitest';
import { asPlan, checkPlanAgainstCode, planCheckSummary } from '../../../../shared/workflows/audit-report/plan-check';
import { DEFAULT_CONFIG } from '../../../../shared/core/default-config';
import { audit } from '../../code/audit/audit';
import { SOUND_AUDIT } from './support';

const FOLDER = 'examples/src/thermostat';
const FILES = Object.fromEntries(
  fs.readdirSync(FOLDER).map((name) => [name, fs.readFileSync(`${FOLDER}/${name}`, 'utf8')]),
);
const variable = (name, files = FILES) => audit(files).variables.find((each) => each.name === name);
const checked = (text, config = DEFAULT_CONFIG) =>
  checkPlanAgainstCode(asPlan({ path: 'plan.md', text, config }), audit(FILES));

it('finds the writer of a variable that its planned owner does not write yet', () => {
  expect(checked(SOUND_AUDIT).findings.map(({ message }) => message)).toEqual([
    expect.stringContaining('`boiler-link` still writes `target`'),
    expect.stringContaining('`onDialTurned` still writes `mode`'),
  ]);
});

it('counts the writers that a comment or the configuration silences', () => {
  const off = { ...DEFAULT_CONFIG, rules: { 'source/undeclared-writer': 'off' } };
  for (const result of [
    checked(`${SOUND_AUDIT}\n<!-- planwarden-disable-file source/undeclared-writer -->\n`),
    checked(SOUND_AUDIT, off),
  ]) {
    expect(result.findings).toEqual([]);
    expect(planCheckSummary(result)).toContain('another writer for 2 (2 silenced)');
  }
});

it('says "only from messages" only where nothing else writes', () => {
  expect(variable('unit').riskReason).toBe('written locally and from messages, but no race was traced');
  const without = { ...FILES, 'controller.js': FILES['controller.js'].replace(/setUnit.*/, '') };
  expect(variable('unit', without).riskReason).toBe('written only from messages');
});

it.each([
  ['set({ target: Math.min(degrees, 28) })', 'fail'],
  ['set({ target: degrees > 28 ? 28 : degrees })', 'fail'],
  ['set(() => ({ target: clamp(degrees, 5, 28) }))', 'fail'],
  ['{ const target = Math.max(5, degrees); set({ target }); }', 'fail'],
  ['{ if (degrees > MAX_TARGET) return; set({ target: degrees }); }', 'fail'],
  ['{ if (degrees <= 28) set(() => ({ target: degrees })); }', 'fail'],
  ['{ degrees = Math.min(degrees, 28); set({ target: degrees }); }', 'fail'],
  ['set({ target: degrees })', 'pass'],
  ['set({ target: degrees ?? 20, peak: Math.max(degrees, 0) })', 'pass'],
])('judges a store whose setter is %s', (setter, result) => {
  const files = { ...FILES, 'store.js': FILES['store.js'].replace('set({ target: Math.min(degrees, 28) })', setter) };
  expect(variable('target', files).sovereignty.passiveStore.result).toBe(result);
  expect(variable('mode', files).sovereignty.passiveStore.result).toBe('pass');
});
