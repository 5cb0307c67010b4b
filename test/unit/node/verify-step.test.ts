import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { readProgress, updateProgress } from '../../../extension/node/progress-file';
import { verifyStep } from '../../../extension/node/verify-step';
import { stateOf, withDone } from '../../../shared/progress/ticks';
import { stepWith } from '../verify/support';

vi.setConfig({ testTimeout: 60_000 });
let root, plan;
beforeEach(() => {
  root = fs.mkdtempSync(path.join(os.tmpdir(), 'planwarden-'));
  plan = path.join(root, 'plan.md');
});
afterEach(() => fs.rmSync(root, { recursive: true }));

const write = (name, text) => fs.writeFileSync(path.join(root, name), text);
const outcomes = async (step, options = {}) =>
  (await verifyStep(step, { root, ...options })).criteria.map(({ outcome }) => outcome);
const states = async () => (await readProgress(plan)).ticks.map((tick) => stateOf(tick));

test('evidence follows the latest run, and holds no output', async () => {
  const step = stepWith(['`node a.js` → 0 warnings']);
  const after = async (source) => (write('a.js', source), [...(await outcomes(step)), ...(await states())]);
  expect(await after('console.log("warning: secret")')).toEqual(['failed', 'failed']);
  expect(fs.readFileSync(path.join(root, 'plan.progress.json'), 'utf8')).not.toContain('secret');
  expect(await after('')).toEqual(['verified', 'verified']);
  expect(await after('console.log("done, with warnings")')).toEqual(['open']);
});

test('what a command cannot prove is never ticked, and the commit waits for the person', async () => {
  write('a.js', '');
  const step = stepWith(['`node a.js` exits 0 and the logo is blue']);
  expect(await verifyStep(step, { root })).toMatchObject({ complete: false, commitMessage: undefined });
  expect(await states()).toEqual([]);
  await updateProgress(plan, (ticks) => withDone(ticks, step.criteria[0].address, true, 'now'));
  expect((await verifyStep(step, { root })).commitMessage).toBe(
    'chore: a\n\nStep 01-a of plan.md.\n\n- Ticked: node a.js exits 0 and the logo is blue',
  );
  expect(await states()).toEqual(['ticked']);
});

test('a cancel keeps what was proved and records nothing else', async () => {
  write('a.js', '');
  const stop = new AbortController();
  const step = stepWith(['`node a.js` exits 0', '`node b.js` fails']);
  expect(await outcomes(step, { signal: stop.signal, onCriterion: () => stop.abort() })).toEqual([
    'verified',
    'cancelled',
  ]);
  expect(await states()).toEqual(['verified']);
});

test('nothing runs while the progress file is unreadable', async () => {
  write('plan.progress.json', '{');
  const onCommand = vi.fn();
  await expect(outcomes(stepWith(['`node a.js` exits 0']), { onCommand })).rejects.toThrow('not valid JSON');
  expect(onCommand).not.toHaveBeenCalled();
});
