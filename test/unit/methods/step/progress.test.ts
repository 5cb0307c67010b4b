import { describe, expect, test } from 'vitest';
import { progressOf } from '../../../../shared/records/ticks/progress';
import { formatProgress, parseProgress, planPathOf, progressPathOf } from '../../../../shared/records/ticks/file';
import { nextWork } from '../../../../shared/workflows/progress/next';
import { describeState, stateOf, withDone, withMoves, withoutLeftovers } from '../../../../shared/records/ticks/ticks';
import { contextOf } from '../../../support/rules';
import { block, planOf } from './authoring/support';

const time = '2026-03-01T10:20:30.000Z';
const evidence = { passed: true, runs: [{ command: 'make', result: 'exit 0' }], commit: 'abcdef0123', tree: 't1' };
const ticked = (id, criterion, more = {}) => ({ block: id, criterion, time, ...more });
const read = (text, ticks, files = {}, tree = undefined) =>
  progressOf(
    contextOf(text, { kind: 'step', files: { 'plans/plan.progress.json': formatProgress(ticks), ...files } }),
    tree,
  );
const statesOf = ({ steps }) => steps.map(({ criteria }) => criteria.map(({ state }) => state));

describe('states', () => {
  const plan = planOf(block('01-a', { criteria: ['A', 'B', 'C', 'D', 'E', 'F'] })).replace(/\[ \] ([EF])/g, '[x] $1');
  const ticks = [
    ticked('01-a', 'B'),
    ticked('01-a', 'C', { evidence }),
    ticked('01-a', 'D', { evidence: { ...evidence, tree: 't0' } }),
    ticked('01-a', 'F', { evidence: { ...evidence, passed: false } }),
  ];

  test('tell verified from ticked and stale from current, and a failure beats an [x]', () => {
    expect(statesOf(read(plan, ticks, {}, 't1'))).toEqual([
      ['open', 'ticked', 'verified', 'stale', 'ticked', 'failed'],
    ]);
    expect(describeState({ state: 'verified', tick: ticks[1] })).toBe(
      'Verified on 2026-03-01 10:20 UTC at abcdef0: make → exit 0',
    );
  });

  test('a tick survives other line ends, wrapping, spaces and quotes', () => {
    const text = planOf(block('01-a', { criteria: ['It prints\n  “no\u00A0fax”'] })).replaceAll('\n', '\r\n');
    expect(statesOf(read(text, [ticked('01-a', 'It prints "no fax"')]))).toEqual([['ticked']]);
  });

  test('equal lines are ticked one at a time', () => {
    const twins = block('01-a', { criteria: ['A', 'A'] });
    expect(statesOf(read(planOf(twins, twins), [ticked('01-a', 'A')]))).toEqual([
      ['ticked', 'open'],
      ['open', 'open'],
    ]);
  });

  test('ticking what is verified keeps its evidence', () => {
    expect(withDone(ticks, { block: '01-a', criterion: 'C' }, true, time)).toEqual(ticks);
  });
});

describe("CVM's progress", () => {
  const doneWith = (sourceFile, progress = '["01-a"]', files = {}) =>
    read(planOf(block('01-a'), block('02-b')), [], {
      '.cvm/uplan.json': JSON.stringify({ sourceFile }),
      '.cvm/uplan-progress.json': progress,
      ...files,
    }).steps.map(({ done }) => done);

  test.each(['plans/plan.md', './plans/plan.md', '/home/a/app/plans/plan.md', 'C:\\app\\plans\\plan.md'])(
    'counts for %s',
    (path) => {
      expect(doneWith(path)).toEqual([true, false]);
    },
  );

  test('does not count for another plan, or when it is damaged', () => {
    expect(doneWith('plans/other.md')).toEqual([false, false]);
    expect(doneWith('/app/old/plans/plan.md', undefined, { 'old/plans/plan.md': '' })).toEqual([false, false]);
    expect(doneWith('plans/plan.md', '["01-')).toEqual([false, false]);
  });
});

describe('moves', () => {
  const rename = (from, to) => ({ from: { block: from }, to: { block: to } });

  test('leave the old tick for an undo, until the plan is known not to have it', () => {
    const moved = withMoves([ticked('01-a', 'A')], [rename('01-a', '02-a')]);
    expect(moved.map((tick) => tick.block)).toEqual(['01-a', '02-a']);
    expect(withoutLeftovers(moved, [])).toEqual([ticked('02-a', 'A')]);
  });

  test('a block that takes over an id does not take over its ticks', () => {
    expect(withMoves([ticked('01-x', 'A')], [rename('01-x', '02-x'), rename('02-x', '01-x')])).toEqual([
      ticked('02-x', 'A'),
    ]);
    expect(withMoves([ticked('01-x', 'A')], [{ to: { block: '01-x' } }])).toEqual([]);
  });

  test('evidence is stale while the criterion reads differently', () => {
    const reword = (ticks, from, to) =>
      withMoves(ticks, [{ from: { block: '01-a', criterion: from }, to: { block: '01-a', criterion: to } }]);
    const there = reword([ticked('01-a', 'A', { evidence })], 'A', 'B');
    expect(stateOf(there.at(-1), 't1')).toBe('stale');
    expect(stateOf(reword(there, 'B', 'A').at(-1), 't1')).toBe('verified');
  });
});

describe('the file', () => {
  test.each([
    ['', 'is empty'],
    ['{"version": 1, "ti', 'is not valid JSON'],
    ['{\n<<<<<<< HEAD\n', 'merge conflict'],
    ['null', 'is no progress file'],
    ['{"version": 1, "ticks": [{"block": 1}]}', '"ticks.0.block"'],
    ['{"version": 2}', 'newer Planwarden'],
  ])('%j is reported', (text, fault) => {
    expect(parseProgress(text).fault).toContain(fault);
  });

  test('may have a byte order mark', () => {
    expect(parseProgress(`\uFEFF${formatProgress([ticked('01-a', 'A')])}`)).toEqual({ ticks: [ticked('01-a', 'A')] });
  });

  test.each(['a/plan.md', 'plan.markdown', 'PLAN.MD', 'v1.2.md'])('is named after %s alone', (path) => {
    expect(planPathOf(progressPathOf(path))).toBe(path);
  });
});

test.each(['\n', '\r\n'])('the next step keeps the code and notes under its entries (%j)', (lineEnd) => {
  const actions = ['Write b.py:\n  ```py\n  if a:\n      b()\n  ```', 'Edit c.js\n\n  Mind the licence.'];
  const text = planOf(block('01-a', { actions, criteria: ['It prints:\n  ```\n  ok\n  ```'] }));
  const { prompt } = nextWork(contextOf(text.replaceAll('\n', lineEnd), { kind: 'step' }));
  expect(prompt).toContain(
    '1. Write b.py:\n   ```py\n   if a:\n       b()\n   ```\n2. Edit c.js\n   Mind the licence.\n',
  );
  expect(prompt).toContain('- It prints:\n  ```\n  ok\n  ```\n');
});

describe('a step whose text changes', () => {
  const text = planOf(block('01-a', { intro: 'Before step 2.', criteria: ['A'] }));
  const { address } = read(text, []).steps[0].criteria[0];
  const byHand = withDone([], address, true, time);

  test.each([[byHand], [[{ ...byHand[0], evidence }]]])('is stale and unfinished', (ticks) => {
    const changed = read(text.replace('</actions>', '- action: Delete fee.js\n</actions>'), ticks, {}, 't1');
    expect(changed.steps[0]).toMatchObject({ done: false, criteria: [{ state: 'stale' }] });
    expect(withDone(ticks, changed.steps[0].criteria[0].address, true, time)[0].step).not.toBe(address.step);
  });

  test('has not changed by line ends, spacing, boxes or the numbers of steps', () => {
    const same = text
      .replace('[ ]', '[x]')
      .replace('step 2', 'step  3')
      .replace('Step 1', 'Step 2')
      .replaceAll('\n', '\r\n');
    expect(read(same, byHand).steps[0].criteria[0].state).toBe('ticked');
  });
});
