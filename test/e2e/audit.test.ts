import { afterAll, beforeAll, expect, test } from 'vitest';
import { splitBrain } from '../support/split-brain';
import { eventually, launch, type VSCode } from '../support/vscode';

let code: VSCode;
beforeAll(async () => {
  code = await launch({ files: splitBrain('player') });
});
afterAll(() => code?.close());

test("a folder's menu audits it, and the report is shown beside its findings", async () => {
  // The menu has the command only once the extension has been read.
  await eventually(async () =>
    expect(await code.paletteLabels('Audit State')).toContain('Planwarden: Audit State Sovereignty'),
  );
  await code.page.getByRole('treeitem', { name: 'player' }).first().click({ button: 'right' });
  await code.page.getByRole('menuitem', { name: 'Audit State Sovereignty' }).hover();
  await code.page.keyboard.press('Enter');

  await code.notification('Audited 4 files: 1 warning.').waitFor();
  const report = await code.webview('[data-kind=editor]');
  await report.getByText('Conflict Matrix').first().waitFor();
  expect(await code.problems()).toEqual([expect.stringContaining('overwrites')]);
  await code.screenshot('audit-report.png');

  await report
    .getByText('engine.js:4')
    .first()
    .click({ modifiers: ['ControlOrMeta'] });
  await code.page.locator('.editor-group-container.active .tab.active', { hasText: 'engine.js' }).waitFor();
  await code.statusItem('Ln 4, Col 1').waitFor();
});
