import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launch, type VSCode } from '../support/vscode';
import { block, planOf } from '../unit/methods/step/authoring/support';

let code: VSCode;
beforeAll(async () => {
  code = await launch({
    trusted: false,
    files: {
      'plan.md': planOf(block('01-a', { criteria: ['`node mark.cjs` exits 0'] })),
      '../data/User/keybindings.json': '[{ "key": "f9", "command": "planwarden.verifyStep" }]',
      'mark.cjs': "require('fs').writeFileSync('ran', '');",
    },
  });
});
afterAll(() => code?.close());

test('nothing runs on open or save, and Verify Step is not offered', async () => {
  await code.openFile('plan.md');
  const lens = code.page.locator('.codelens-decoration', { hasText: 'Copy for an Agent' });
  expect(await lens.innerText()).not.toContain('Verify');
  await code.goTo(2);
  await code.page.keyboard.type('A note.');
  await code.save();
  const labels = await code.paletteLabels('Planwarden: Step');
  expect(labels).toContain('Planwarden: Add Step');
  expect(labels).not.toContain('Planwarden: Verify Step');
  expect(fs.readdirSync(code.folder)).not.toContain('ran');
});

test('a key that is bound to Verify Step is refused', async () => {
  const refusal = code.notification('Nothing is run in a workspace that you have not trusted');
  await expect
    .poll(() => code.page.keyboard.press('F9').then(() => refusal.isVisible()), { timeout: 60_000, interval: 500 })
    .toBe(true);
  expect(fs.existsSync(path.join(code.folder, 'ran'))).toBe(false);
});
