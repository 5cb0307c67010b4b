import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { git } from '../support/repository';
import { eventually, launch } from '../support/vscode';
import { axeViolations } from './plan-editor/support';

const PLAN = `# Tax Implementation Plan

## Task 1: Round the tax

- Create: \`src/tax.ts\`
- Modify: \`src/cart.ts\`

- [x] Round each line

## Task 2: Drop the old rates

- Delete: \`src/old-rates.ts\`

- [ ] Remove the last import
`;

test('the checklist follows the work, opens its diffs and adds a file to the plan', async () => {
  const source = {
    'src/cart.ts': 'export const cart = 1;\n',
    'src/mail.ts': 'export const retries = 1;\n',
    'src/old-rates.ts': 'export const old = 1;\n',
  };
  const code = await launch({ files: { 'plans/tax.md': PLAN, ...source } });
  onTestFinished(() => code.close());
  git(code.folder, 'init');
  git(code.folder, 'add', '--all');
  git(code.folder, 'commit', '--message', 'Start');
  code.writeFiles({
    'src/tax.ts': '// @ts-ignore\nexport const tax = 1;\n',
    'src/mail.ts': 'export const retries = 5;\n',
  });

  await code.openFile('plans/tax.md');
  await code.palette('Planwarden: Compare Work with Plan');
  const panel = await code.webview('[data-kind=checklist]');
  const files = panel.locator('.work-file');
  const shows = (...expected: string[]) =>
    eventually(async () =>
      expect((await files.allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim())).toEqual(expected),
    );
  await shows('mail.ts src changed', 'tax.ts src created', 'cart.ts src untouched', 'old-rates.ts src to delete');
  expect(await axeViolations(panel)).toEqual([]);

  await files.getByText('mail.ts').click();
  await code.page.locator('.monaco-diff-editor').getByText('retries = 1').first().waitFor();
  await eventually(async () => expect((await code.problems()).join('\n')).toContain('new suppression'));

  code.writeFiles({ 'src/cart.ts': 'export const cart = 2;\n' });
  fs.rmSync(path.join(code.folder, 'src/old-rates.ts'));
  await panel.getByRole('button', { name: 'Add src/mail.ts to the plan' }).click();
  await eventually(() =>
    expect(code.readFile('plans/tax.md')).toBe(`${PLAN}\n## Other changes (done)\n\n- \`src/mail.ts\` (modified)\n`),
  );
  await shows('tax.ts src created', 'cart.ts src changed', 'old-rates.ts src deleted', 'mail.ts src changed');
});
