import { expect, test } from 'vitest';
import { ROOT } from '../../../shared/view/protocol/rows';
import { groupTasks } from '../../../webview/checklist/groups';
import { MemoryDocument } from '../../support/view-rig';

async function rowsOf(text) {
  const { queue } = new MemoryDocument(text);
  queue.textChanged();
  await queue.idle();
  return queue.plan.rows;
}

/** The groups as indented lines. */
function drawn(rows, spared) {
  const groups = groupTasks(rows, spared);
  const lines = (key, indent) => {
    const { done, total, tasks, groups: inner } = groups.get(key);
    return [
      `${indent}${rows.get(key).text} ${done}/${total}: ${tasks.map((task) => rows.get(task).text).join(' ')}`.trimEnd(),
      ...inner.flatMap((child) => lines(child, `${indent}  `)),
    ];
  };
  return groups.get(ROOT).groups.flatMap((key) => lines(key, ''));
}

const keyOf = (rows, text) => [...rows.values()].find((row) => row.text === text).key;

test('headings nest below the title, count what is under them, and are left out without tasks', async () => {
  const rows = await rowsOf(
    '# T\n\n- [ ] a\n\n## Notes\n\n## One\n\n### Tests\n\n- [x] b\n\n### Code\n\n- [ ] c\n\n## Two\n\n- [x] d\n',
  );
  expect(drawn(rows)).toEqual(['T 0/1: a', 'One 1/2:', '  Tests 1/1: b', '  Code 0/1: c', 'Two 1/1: d']);
  expect(drawn(rows, new Set())).toEqual(['T 0/1: a', 'One 1/2:', '  Code 0/1: c']);
});

test('hiding what is done keeps the parents of what stays', async () => {
  const rows = await rowsOf('# T\n\n- [x] a\n  - [x] b\n- [x] c\n  - [x] d\n  - [x] e\n    - [ ] f\n- [x] g\n');
  expect(drawn(rows, new Set())).toEqual(['T 6/7: c e f']);
  expect(drawn(rows, new Set([keyOf(rows, 'b')]))).toEqual(['T 6/7: a b c e f']);
});

test('a step that CVM has finished is hidden as done, unless a criterion is stale or has failed', async () => {
  const rows = new Map(
    await rowsOf('<block id="01-a">\n## Step 1: S\n<success>\n- [ ] a\n- [ ] b\n</success>\n</block>\n'),
  );
  const change = (text, fields) => rows.set(keyOf(rows, text), { ...rows.get(keyOf(rows, text)), ...fields });
  change('S', { finishedByCvm: true });
  expect(drawn(rows, new Set())).toEqual([]);
  change('a', { task: { done: true, depth: 0, evidence: { state: 'stale' } } });
  expect(drawn(rows, new Set())).toEqual(['S 1/2: a']);
  change('a', { task: { done: false, depth: 0, evidence: { state: 'failed' } } });
  expect(drawn(rows, new Set())).toEqual(['S 0/2: a b']);
});
