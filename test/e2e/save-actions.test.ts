import type { Frame } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { eventually, launch, type VSCode } from '../support/vscode';
import { PlanEditor } from './plan-editor/support';

/** Trimming would take the hard break, and a final newline would be added. */
const UNTIDY = '- [@] Drain  \n  the queue\n- [ ] Resize';
const TIDY = '- [@] Drain\n- [ ] Resize\n';
const open = (text: string) => text.replace('@', ' ');
const ticked = (text: string) => text.replace('@', 'x');

let code: VSCode;
let panel: Frame;

beforeAll(async () => {
  code = await launch({
    files: {
      'front.md': open(UNTIDY),
      'editor.md': open(UNTIDY),
      'behind.md': open(UNTIDY),
      'tidy.md': open(TIDY),
      'other.txt': 'Other\n',
    },
    settings: {
      'files.trimTrailingWhitespace': true,
      'files.insertFinalNewline': true,
      'editor.formatOnSave': true,
      'editor.codeActionsOnSave': { 'source.fixAll': 'explicit' },
    },
  });
  await code.palette('Planwarden: Focus on Checklist View');
  panel = await code.webview('[data-kind=checklist]');
});
afterAll(() => code?.close());

const drain = () => panel.getByRole('checkbox', { name: /^Drain/ });
const onDisk = (file: string, text: string) => eventually(() => expect(code.readFile(file)).toBe(text));

async function follow(file: string) {
  await code.openFile(file);
  await panel.locator(`h1:text-is("${file}")`).waitFor();
}

test('a tick is saved without the save actions, and the keyboard stays in the checklist', async () => {
  await follow('front.md');
  await drain().click();
  await onDisk('front.md', ticked(UNTIDY));
  await code.page.keyboard.press('Space');
  await onDisk('front.md', open(UNTIDY));
});

test('so it is with the plan editor in front', async () => {
  await follow('editor.md');
  await code.palette('Planwarden: Open Plan Editor');
  await PlanEditor.find(code, 'editor.md');
  await drain().click();
  await onDisk('editor.md', ticked(UNTIDY));
});

test('a plan behind another file is saved if the save actions have nothing to change', async () => {
  await follow('tidy.md');
  await code.openFile('other.txt');
  await drain().click();
  await onDisk('tidy.md', ticked(TIDY));
});

test('otherwise it waits for the user', async () => {
  await follow('behind.md');
  await code.openFile('other.txt');
  await drain().click();
  const notice = code.notification('behind.md is not saved yet');
  await notice.waitFor();
  expect(code.readFile('behind.md')).toBe(open(UNTIDY));
  await notice.getByRole('button', { name: 'Save Without Formatting' }).click();
  await onDisk('behind.md', ticked(UNTIDY));
});
