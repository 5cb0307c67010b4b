import type { Locator } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { eventually, launch, type VSCode } from '../../support/vscode';
import { closeEditors, fixture, OPEN_IN_EDITOR, PlanEditor } from './support';

let code: VSCode;
beforeAll(async () => void (code = await launch({ settings: OPEN_IN_EDITOR, files: { 'README.txt': '' } })));
afterEach(() => closeEditors(code));
afterAll(() => code?.close());

const open = (file: string, text: string) => PlanEditor.open(code, file, text);
const dirtyTabs = (count: number) =>
  eventually(async () => expect(await code.page.locator('.tab.dirty').count()).toBe(count));

/** At a hand's pace, which leaves the page time to move under the pointer. */
async function clickSlowly(target: Locator, clickCount = 1) {
  const box = (await target.boundingBox())!;
  await code.page.mouse.click(box.x + 10, box.y + box.height / 2, { clickCount, delay: 120 });
}

test('a moved step changes places on the page', async () => {
  const editor = await open('order.md', fixture('retire-fax.md'));
  await editor.words('Delete the gateway').hover();
  await editor.button('Move step up').click();
  const ids = editor.frame.locator('.block-id');
  await eventually(async () =>
    expect(await ids.allTextContents()).toEqual(['01-delete-gateway', '02-unwire-route', '03-drop-modem']),
  );
});

test('a double-click deletes one item', async () => {
  const editor = await open('double.md', '- One\n- Two\n- Three\n');
  await editor.words('One').hover();
  await clickSlowly(editor.button('Delete item'), 2);
  await editor.expectSaved('- Two\n- Three\n');
  await editor.expectRows('Two', 'Three');
});

test('a click lands on the row that was pressed, although a closing field moves it', async () => {
  const editor = await open(
    'shift.md',
    'A\nhard\nwrapped\nparagraph\n\n- [ ] One\n- [ ] Two\n- [ ] Three\n- [ ] Four\n',
  );
  await editor.edit('A hard wrapped paragraph');
  await clickSlowly(editor.words('One'));
  await eventually(async () => expect(await editor.field.inputValue()).toBe('One'));
  await editor.edit('A hard wrapped paragraph');
  await clickSlowly(editor.box('Two'));
  await editor.expectBoxes('  One', 'x Two', '  Three', '  Four');
});

test('a paragraph that a save divides is typed on', async () => {
  const editor = await open('divide.md', 'First\n\nLast\n');
  await editor.edit('First');
  await editor.press('Shift+Enter', 'Shift+Enter');
  await editor.type('Second');
  await editor.expectSaved('First\n\nSecond\n\nLast\n');
  await editor.settled();
  await dirtyTabs(0);
  await editor.expectRows('Last');
  await editor.type(' part');
  await code.screenshot('plan-editor-divided.png');
  await editor.press('Enter');
  await editor.expectRows('First', 'Second part', 'Last');
  await editor.expectSaved('First\n\nSecond part\n\nLast\n');
  expect(await editor.recovered.count()).toBe(0);
});

test('typing marks the tab, Escape clears the mark, and closing asks', async () => {
  const editor = await open('close.md', '- One\n');
  await editor.edit('One');
  await editor.type(' less');
  await dirtyTabs(1);
  await editor.press('Escape');
  await dirtyTabs(0);

  await editor.edit('One');
  await editor.type(' more');
  await dirtyTabs(1);
  expect(await editor.field.inputValue()).toBe('One more');
  await editor.press('ControlOrMeta+F4');
  await code.page.getByRole('dialog').getByRole('button', { name: 'Save', exact: true }).click();
  await editor.expectOnDisk('- One more\n');
});
