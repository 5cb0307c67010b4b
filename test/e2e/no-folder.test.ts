import { afterAll, beforeAll, expect, test } from 'vitest';
import { launch, type VSCode } from '../support/vscode';
import { block, planOf } from '../unit/methods/step/authoring/support';

const TASKS = '- [ ] Drain\n- [ ] Resize\n';

let code: VSCode;
beforeAll(async () => {
  const files = { 'tasks.md': TASKS, 'steps.md': planOf(block('01-a')) };
  code = await launch({ folders: [], files, settings: { 'planwarden.checklist.saveOnTick': false } });
  await code.palette('Planwarden: Focus on Checklist View');
});
afterAll(() => code?.close());

test('with nothing open, the palette has only the commands that need nothing', async () => {
  const labels = await code.paletteLabels('Planwarden:');
  expect(labels.filter((label) => label.startsWith('Planwarden: ')).sort()).toEqual(
    ['Focus on Checklist View', 'New Ecosystem Plan', 'New Plan', 'Open Sample Plan', 'Show Rules'].map(
      (title) => `Planwarden: ${title}`,
    ),
  );
});

test('the checklist lists nothing but takes a tick, which the setting leaves unsaved', async () => {
  const panel = await code.webview('[data-kind=checklist]');
  await panel.getByText('Open a folder to list its plans.').waitFor();
  await code.openFile('tasks.md');
  await panel.getByRole('checkbox', { name: 'Resize' }).click();
  await code.page.locator('.tab.dirty').waitFor();
  await panel.locator('[data-waiting=false]').waitFor();
  expect(code.readFile('tasks.md')).toBe(TASKS);
  await code.save();
  expect(code.readFile('tasks.md')).toBe('- [ ] Drain\n- [x] Resize\n');
});

test('a step has no link to verify it, since its commands have nowhere to run', async () => {
  await code.openFile('steps.md');
  const lens = code.page.locator('.codelens-decoration', { hasText: 'Copy for an Agent' });
  expect(await lens.innerText()).not.toContain('Verify');
});
