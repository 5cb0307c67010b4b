import { expect, test, vi } from 'vitest';
import { Backups } from '../../../../extension/sync/backups';

const TYPED = [{ id: 'a', text: 'typed' }];

function storageOf(initial?: unknown) {
  const storage = {
    value: initial,
    read: () => storage.value,
    write: (value: unknown) => void (storage.value = value),
  };
  return storage;
}

test("a page inherits a closed page's text once, and never an open page's", () => {
  const keeper = new Backups(storageOf(), vi.fn()).keeperFor('plan');
  keeper.claim('first');
  keeper.keep('first', TYPED);
  expect(keeper.claim('second')).toEqual([]);
  keeper.release('first');
  expect(keeper.claim('third')).toEqual(TYPED);
  expect(keeper.claim('fourth')).toEqual([]);
});

test('text outlives a restart and follows a renamed folder', () => {
  const storage = storageOf();
  const before = new Backups(storage, vi.fn());
  before.keeperFor('file:///old/plan.md').keep('page', TYPED);
  before.keeperFor('file:///older/plan.md').keep('other', TYPED);
  before.rename('file:///old', 'file:///new');
  before.flush();
  const after = new Backups(storage, vi.fn());
  expect(after.keeperFor('file:///old/plan.md').claim('a')).toEqual([]);
  expect(after.keeperFor('file:///new/plan.md').claim('b')).toEqual(TYPED);
  expect(after.keeperFor('file:///older/plan.md').claim('c')).toEqual(TYPED);
});

test.each([{ version: 2, pages: [] }, 'garbage'])('%j is reported and never overwritten', (stored) => {
  const [storage, report] = [storageOf(stored), vi.fn()];
  const backups = new Backups(storage, report);
  backups.keeperFor('plan').keep('page', TYPED);
  backups.flush();
  expect(report).toHaveBeenCalledOnce();
  expect(storage.value).toBe(stored);
});
