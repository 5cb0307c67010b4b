import { setImmediate as settled } from 'node:timers/promises';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Controller } from '../../../webview/sync/controller';
import { createViewStore } from '../../../webview/sync/store';
import { hostFor, MemoryDocument } from '../../support/view-rig';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => void vi.useRealTimers());

async function open(text: string, savesTicks = false) {
  const document = new MemoryDocument(text);
  const store = createViewStore();
  const host = hostFor(document, (message) => controller.receive(message), savesTicks);
  const wire = { post: host.receive };
  const channel = {
    post: (message: never) => wire.post(message),
    keep() {},
    kept: [],
    newViewId: () => crypto.randomUUID(),
  };
  const controller: Controller = new Controller(channel, store);
  controller.hello();
  await settled();
  const key = (words: string) => [...store.getState().rows.values()].find((row) => row.text === words)!.key;
  const retype = (words: string, typed: string) => {
    controller.drafts.edit(key(words));
    controller.drafts.type(typed, 0);
    controller.drafts.commit();
  };
  return { document, controller, state: store.getState, key, retype, wire, host };
}

test('a tick saves a clean document, but not one with other changes', async () => {
  const { document, controller, key } = await open('- [ ] a\n- [ ] b\n', true);
  controller.setDone(key('a'), true);
  await settled();
  expect(document.saved).toBe('- [x] a\n- [ ] b\n');
  document.write(`${document.text}\nunsaved\n`);
  controller.setDone(key('b'), true);
  await settled();
  expect([document.saved, document.text]).toEqual(['- [x] a\n- [ ] b\n', '- [x] a\n- [x] b\n\nunsaved\n']);
});

test.each(['- [X] a\n', '- [-] a\n', '---\ntodos:\n  - id: a\n    status: in_progress\n---\n'])(
  'two ticks restore %j',
  async (text) => {
    const { document, controller, key, state } = await open(text);
    const { done } = state().rows.get(key('a'))!.task!;
    controller.setDone(key('a'), !done);
    controller.setDone(key('a'), done);
    await settled();
    expect([document.text, document.version]).toEqual([text, 3]);
  },
);

test('a tick in a tagged plan is recorded beside it, and only ever clears a box', async () => {
  const text = '<block id="01-a">\n<success>\n- [ ] a\n- [x] b\n</success>\n</block>\n\n- [ ] c\n';
  const { document, controller, key } = await open(text);
  for (const words of ['a', 'b', 'c']) controller.setDone(key(words), words !== 'b');
  await settled();
  expect(document.text).toBe(text.replace('[x]', '[ ]'));
  expect(document.recorded.map(({ tick }) => `${tick?.block} ${tick?.done}`)).toEqual([
    '01-a true',
    '01-a false',
    '(other tasks) true',
  ]);
});

test('a tick made just before a switch reaches the document that it was made in', async () => {
  const { document, controller, key, host, state } = await open('- [ ] a\n');
  const other = new MemoryDocument('- [ ] a\n- [ ] b\n');
  host.link.follow({ queue: other.queue });
  controller.setDone(key('a'), true);
  await settled();
  expect([document.text, other.version]).toEqual(['- [x] a\n', 1]);
  expect(state().rows.get(key('b'))?.task?.done).toBe(false);
});

test('saving writes the draft of a new row and goes on editing that row', async () => {
  const { document, controller, key, state } = await open('- a\n');
  controller.drafts.add(key('a'), 'after', 'item');
  for (const text of ['b', 'b and c']) {
    controller.drafts.type(text, text.length);
    controller.save();
  }
  await settled();
  expect([document.saved, state().draft?.text]).toEqual(['- a\n- b and c\n', 'b and c']);
});

test('clearing a row deletes it, unless rows are nested in it', async () => {
  const { document, retype } = await open('- a\n  - b\n- c\n');
  retype('a', '');
  retype('c', ' ');
  await settled();
  expect(document.text).toBe('- a\n  - b\n');
});

test('a fix is applied once, however often it is clicked', async () => {
  const { document, controller, state } = await open('---\nplanwarden: stateful\n---\n# Plan\n');
  const finding = state().findings.find(({ message }) => message.includes('"Test Plan"'))!;
  controller.applyFix(finding, finding.fixes[0]!);
  controller.applyFix(finding, finding.fixes[0]!);
  await settled();
  expect(document.text.match(/## Test Plan/g)).toHaveLength(1);
});

test('after five silent seconds the view locks and lists its text, without sending it again', async () => {
  const { retype, wire, state } = await open('a\n');
  wire.post = vi.fn();
  retype('a', 'typed');
  vi.advanceTimersByTime(4999);
  expect(state().connection).toBe('ready');
  vi.advanceTimersByTime(60_000);
  expect(state()).toMatchObject({ connection: 'lost', recovered: [{ text: 'typed' }] });
  expect(vi.mocked(wire.post).mock.calls.filter(([{ type }]) => type === 'intent')).toHaveLength(1);
});

test('a host that is slow but answers pings is not given up', async () => {
  const { retype, wire, host, state } = await open('a\n');
  wire.post = (message) => void (message.type === 'ping' && host.receive(message));
  retype('a', 'typed');
  await vi.advanceTimersByTimeAsync(60_000);
  expect(state()).toMatchObject({ connection: 'ready', waiting: true, recovered: [] });
});

test('a file past the limit of rows is refused with the cause', async () => {
  const { state } = await open(`|a|b|c|d|\n|-|-|-|-|\n${'|1|2|3|4|\n'.repeat(4000)}`);
  expect([state().rows.size, state().document?.locked]).toEqual([0, expect.stringContaining('the limit is 20,000')]);
});

test('while the worker fails, edits are refused with the cause and their text is kept', async () => {
  const { document, retype, state } = await open('a\n');
  document.crash = new Error('The worker stopped.');
  document.write('a\n\nb\n');
  retype('a', 'typed');
  await settled();
  expect(state()).toMatchObject({ document: { locked: 'The worker stopped.' }, recovered: [{ text: 'typed' }] });
  document.crash = undefined;
  document.queue.surroundingsChanged();
  await settled();
  expect([state().document?.locked, document.text]).toEqual([undefined, 'a\n\nb\n']);
});
