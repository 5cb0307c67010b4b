import { afterAll, beforeAll, expect, test } from 'vitest';
import { SOLE_OWNER_PLAN, splitBrain } from '../support/split-brain';
import { eventually, launch, type VSCode } from '../support/vscode';

let code: VSCode;
beforeAll(async () => {
  code = await launch({ files: { ...splitBrain('player'), 'plan.md': SOLE_OWNER_PLAN } });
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

test("a plan's finding can be disabled, and the next check counts it as silenced", async () => {
  await code.openFile('plan.md');
  await code.palette('Planwarden: Check Plan Against Code');
  await code.notification('The code has another writer for 1.').waitFor();
  await code.quickFix(
    3,
    (SOLE_OWNER_PLAN.split('\n')[2]?.indexOf('playing flag') ?? 0) + 2,
    'Disable source/undeclared-writer for this line',
  );
  await eventually(async () =>
    expect(await code.problems()).not.toContainEqual(expect.stringContaining('The plan gives')),
  );
  await code.palette('Planwarden: Check Plan Against Code');
  await code.notification('The code has another writer for 1 (1 silenced).').waitFor();
  await code.screenshot('plan-check-silenced.png');
});
