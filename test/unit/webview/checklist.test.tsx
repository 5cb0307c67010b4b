// @vitest-environment jsdom
import { setImmediate as settled } from 'node:timers/promises';
import { act } from 'react';
import { createRoot } from 'react-dom/client';
import { beforeAll, expect, test, vi } from 'vitest';
import { hostFor, MemoryDocument } from '../../support/view-rig';

/** Every task and every heading draws its words with `RichText`, so this lists the rows that render. */
const rendered = vi.hoisted((): string[] => []);
vi.mock('../../../webview/ui/toolkit', () => ({}));
vi.mock('../../../webview/ui/rich-text', () => ({
  RichText: ({ row }: { row: { text: string } }) => rendered.push(row.text) && row.text,
}));

const tasks = Array.from({ length: 2000 }, (_, at) => `${at % 100 ? '' : `\n## Part ${at}\n\n`}- [ ] Task ${at}\n`);
const plan = new MemoryDocument(`# Plan\n${tasks.join('')}`);
const find = (selector: string) => document.querySelector<HTMLElement>(selector);
const box = (name: string) => find(`[aria-label="${name}"]`);

async function rowsRenderedBy(gesture: () => unknown) {
  rendered.length = 0;
  await act(async () => {
    gesture();
    await settled();
  });
  return [...rendered];
}

beforeAll(async () => {
  const host = hostFor(plan, (message) => controller.receive(message));
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);
  vi.stubGlobal('acquireVsCodeApi', () => ({ postMessage: host.receive, getState() {}, setState() {} }));
  const { controller, connect } = await import('../../../webview/sync/page');
  const { App } = await import('../../../webview/checklist/app');
  const first = await rowsRenderedBy(() => {
    createRoot(document.body).render(<App />);
    connect();
  });
  expect(new Set(first).size).toBe(2020);
}, 60_000);

test('a tick in a plan of 2,000 tasks renders its own row and the totals only', async () => {
  expect(await rowsRenderedBy(() => box('Task 1234')!.click())).toEqual(['Task 1234']);
  expect(plan.text).toContain('[x] Task 1234');
  expect(find('.progress')?.textContent).toBe('1 of 2000 done');
  expect(box('Task 1234')!.closest('.group')!.querySelector('.tally')?.textContent).toBe('1/100');
});

test("so does an agent's tick in the file", async () => {
  expect(await rowsRenderedBy(() => plan.write(plan.text.replace('[ ] Task 7\n', '[x] Task 7\n')))).toEqual(['Task 7']);
});

test('and a tick while done tasks are hidden, whose row stays until the focus leaves', async () => {
  await rowsRenderedBy(() => find('[aria-pressed]')!.click());
  expect(await rowsRenderedBy(() => box('Task 50')!.click())).toEqual(['Task 50']);
  expect(box('Task 50')).not.toBeNull();
  await rowsRenderedBy(() => box('Task 50')!.dispatchEvent(new FocusEvent('focusout', { bubbles: true })));
  expect(box('Task 50')).toBeNull();
});
