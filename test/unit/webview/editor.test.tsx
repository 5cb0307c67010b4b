// @vitest-environment jsdom
import { setImmediate as settled } from 'node:timers/promises';
import { act } from 'react';
import { createRoot } from 'react-dom/client';
import { expect, test, vi } from 'vitest';
import { hostFor, MemoryDocument } from '../../support/view-rig';

const rendered = vi.hoisted((): string[] => []);
vi.mock('../../../webview/ui/toolkit', () => ({}));
vi.mock('../../../webview/ui/rich-text', () => ({
  RichText: ({ row }: { row: { text: string } }) => rendered.push(row.text) && row.text,
}));

test('a tick in a plan of 2,000 tasks renders its own row and the totals only', async () => {
  const tasks = Array.from({ length: 2000 }, (_, at) => `${at % 100 ? '' : `\n## Part ${at}\n\n`}- [ ] Task ${at}\n`);
  const plan = new MemoryDocument(`# Plan\n${tasks.join('')}`);
  const host = hostFor(plan, (message) => controller.receive(message));
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);
  vi.stubGlobal('acquireVsCodeApi', () => ({ postMessage: host.receive, getState() {}, setState() {} }));
  const { controller, connect } = await import('../../../webview/sync/page');
  const { App } = await import('../../../webview/editor/app');
  await act(async () => {
    createRoot(document.body).render(<App />);
    connect();
    await settled();
  });
  expect(new Set(rendered).size).toBeGreaterThan(2000);

  rendered.length = 0;
  await act(async () => {
    document.querySelector<HTMLElement>('[aria-label="Task 1234"]')!.click();
    await settled();
  });
  expect(plan.text).toContain('[x] Task 1234');
  expect([...new Set(rendered)]).toEqual(['Task 1234']);
  expect(document.querySelector('.progress')?.textContent).toBe('1 of 2000 done');
});
