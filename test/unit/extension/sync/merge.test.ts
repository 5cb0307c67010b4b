import { expect, test } from 'vitest';
import { editsBetween } from '../../../../extension/sync/hunks';
import { countConflicts, guessBase, merge, resolveConflicts } from '../../../../extension/sync/merge';
import { applyEdits } from '../../../../shared/base/edits';

/** `x A|_ B` is a list of two tasks, the first of them done. */
const list = (short: string) =>
  short
    .replace(/(^|\|)([x_]) /g, '$1- [$2] ')
    .replaceAll('_', ' ')
    .replaceAll('|', '\n');

test.each([
  ['a tick on the next line', '_ A|_ B', '_ A a|_ B', '_ A|x B', '_ A a|x B'],
  ['a tick on the line being edited', '_ Drain', '_ First Drain it', 'x Drain', 'x First Drain it'],
  ['a tick on a line that is reworded', '_ Drain', '_ Empty the queue', 'x Drain', 'x Empty the queue'],
  ['a tick among new lines', '_ Drain it', '_ New|_ Drain it now|_ Last', 'x Drain it', '_ New|x Drain it now|_ Last'],
  ['a tick after a deleted task', '_ Test API|_ Test UI', '_ Test UI too', '_ Test API|x Test UI', 'x Test UI too'],
  ['a tick on a moved task', '_ A|_ B|_ C', '_ B|_ C|_ A', 'x A|_ B|_ C', '_ B|_ C|x A'],
  ['a tick on a twin', '_ T|_ T|_ T', '_ T|_ T|_ T u', 'x T|_ T|x T', 'x T|_ T|x T u'],
  ['the same tick', '_ A|_ B', 'x A|_ B b', 'x A|_ B', 'x A|_ B b'],
  ['a tick taken back', 'x A', 'x A a', '_ A', '_ A a'],
  ['two new tasks at the end', '_ A|', '_ A|_ B|', '_ A|_ C|', '_ A|_ B|_ C|'],
  ['a new task after an edited last line', '_ A', '_ A a', '_ A|_ C|', '_ A a|_ C|'],
  ['two cells of a row', 'a ! b ! c', 'z ! b ! c', 'a ! b ! y', 'z ! b ! y'],
  ['a deletion beside an edit', '_ A|_ B', '_ A a|_ B', '_ A', '_ A a'],
  ['a tick beside emoji', '_ 🚀 发布', '_ 🚢 发布了', 'x 🚀 发布', 'x 🚢 发布了'],
])('%s merges, whichever side made it', (_, base, mine, theirs, both) => {
  expect(merge(list(base), list(mine), list(theirs))).toBe(list(both));
  const swapped = merge(list(base), list(theirs), list(mine));
  expect(swapped.split('\n').sort()).toEqual(list(both).split('\n').sort());
  expect(applyEdits(list(mine), editsBetween(list(mine), list(both)))).toBe(list(both));
});

test.each([
  ['the same word', '_ Use Redis', '_ Use Valkey', '_ Use Memcached'],
  ['a tick on a deleted task', '_ A|_ B|', '_ B|', 'x A|_ B|'],
  ['a tick on one of two tasks that became one', '_ Test API|_ Test UI', '_ Test all', 'x Test API|_ Test UI'],
])('%s is a conflict, from which either side can be had back', (_, base, mine, theirs) => {
  const text = merge(list(base), list(mine), list(theirs));
  expect(countConflicts(text)).toBe(1);
  expect([resolveConflicts(text, 'mine'), resolveConflicts(text, 'theirs')]).toEqual([list(mine), list(theirs)]);
});

test('a tick stays with its task when the task before it is edited in its place', () => {
  const text = merge(list('_ Test API|_ Test UI'), list('_ Test UI too'), list('x Test API|_ Test UI'));
  expect(resolveConflicts(text, 'mine')).toBe(list('_ Test UI too'));
});

test('line ends are no change, and the document keeps its own', () => {
  expect(merge('- [ ] A\r\nB\r\n', '- [ ] A\r\nC\r\n', '- [x] A\nB\n', '\r\n')).toBe('- [x] A\r\nC\r\n');
  expect(resolveConflicts(merge('a\r\n', 'b\r\n', 'c\r\n', '\r\n'), 'both')).toBe('b\r\nc\r\n');
});

test('thousands of ticks merge with an edit among them', () => {
  const base = Array.from({ length: 3000 }, (_, at) => `- [ ] Task ${at}.\n`).join('');
  const edit = (text: string) => text.replace('Task 1500.', 'Task 1500, soon.');
  const ticked = base.replaceAll('[ ]', '[x]');
  expect(merge(base, edit(base), ticked)).toBe(edit(ticked));
});

test('with no known base, a tick that only the file has is asked about, and other edits stand', () => {
  const [mine, theirs] = [list('_ A|x B|_ C c'), list('x A|_ B|_ C')];
  const text = merge(guessBase(mine, theirs), mine, theirs);
  expect([countConflicts(text), resolveConflicts(text, 'theirs')]).toEqual([1, list('x A|x B|_ C c')]);
});
