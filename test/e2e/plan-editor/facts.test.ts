import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { SHOP, TAX_PLAN } from '../../support/fact-plans';
import { eventually, launch, type VSCode } from '../../support/vscode';
import { axeViolations, closeEditors, OPEN_IN_EDITOR, PlanEditor } from './support';

let code: VSCode;
beforeAll(async () => void (code = await launch({ files: SHOP, settings: OPEN_IN_EDITOR })));
afterEach(() => closeEditors(code));
afterAll(() => code?.close());

const summaryOf = ({ frame }: PlanEditor) =>
  frame
    .locator('.fact-summary dl > div')
    .evaluateAll((groups) =>
      groups.map((group) => [...group.querySelectorAll('dt, .fact-entry')].map((each) => each.textContent).join(' ')),
    );

/** The signs after code spans, then the underlined words. */
const marksOf = ({ frame }: PlanEditor) =>
  frame.evaluate(() => [
    ...[...document.querySelectorAll<HTMLElement>('[data-mark]')].map(
      (each) => `${each.textContent} ${each.dataset.mark}`,
    ),
    ...[...(CSS.highlights.get('fact-unknown') ?? [])].map(String),
  ]);

const MARKS = ['src/tax.ts new', 'roundHalfEven ?', 'src/money.ts ?', 'addTax new', 'src/tax.ts new', 'netTotal'];
const focused = ({ frame }: PlanEditor) => frame.evaluate(() => document.activeElement?.textContent);
const activeTab = (name: string) => code.page.locator('.editor-group-container.active .tab.active', { hasText: name });

test('the top of a plan says what it touches, and marks follow an edit', async () => {
  const editor = await PlanEditor.open(code, 'touches.md', TAX_PLAN);
  await eventually(async () =>
    expect(await summaryOf(editor)).toEqual([
      'Creates 1 tax.ts',
      'Changes 1 cart.ts',
      'Deletes 1 legacy.ts',
      'Unknown 3 roundHalfEven money.ts netTotal',
    ]),
  );
  await eventually(async () => expect(await marksOf(editor)).toEqual(MARKS));

  await editor.button('roundHalfEven').click();
  expect(await focused(editor)).toMatch(/^Round with/);
  await editor.press('Enter');
  await editor.field.waitFor();
  await editor.press('Escape');
  await eventually(async () => expect(await marksOf(editor)).toEqual(MARKS));
  await editor.press('Enter');
  await editor.field.fill('Round with `roundHalfEven` (new).');
  await editor.press('Enter');
  await eventually(async () => expect((await summaryOf(editor)).at(-1)).toBe('Unknown 1 netTotal'));
  expect(await marksOf(editor)).toEqual(MARKS.toSpliced(1, 2));

  await editor.button('Open src/legacy.ts').click();
  await activeTab('legacy.ts').waitFor();
});

test('a name shows its declaration as text, by pointer and by keyboard, and leads to it', async () => {
  const editor = await PlanEditor.open(code, 'names.md', TAX_PLAN);
  const card = editor.frame.getByRole('dialog');
  await editor.frame.locator('.fact-summary').waitFor();
  await editor.frame.locator('.run-code', { hasText: 'grandTotal' }).hover();
  await card.waitFor();
  expect(await card.locator('pre').textContent()).toMatch(/<img src=x>.*\ngrandTotal\(rate: number\): number$/);
  expect(await card.locator('img, a').count()).toBe(0);
  expect(await axeViolations(editor.frame)).toEqual([]);

  await editor.frame.locator('.toolbar').hover();
  await card.waitFor({ state: 'hidden' });
  await editor.frame.locator('.words-code span', { hasText: /^netTotal$/ }).hover();
  await eventually(async () => expect(await card.getAttribute('aria-label')).toBe('netTotal: Unknown'));

  await editor.frame.locator('.fact-summary').getByRole('button', { name: 'roundHalfEven' }).click();
  await editor.press('ArrowUp', 'i');
  await eventually(async () => expect(await card.getAttribute('aria-label')).toBe('loadRates: In the repository'));
  await editor.press('ArrowLeft');
  await eventually(async () => expect(await card.getAttribute('aria-label')).toBe('ZodError: From a library'));
  await editor.press('Escape');
  expect(await focused(editor)).toMatch(/^Call loadRates/);
  await editor.press('i', 'Enter');
  await activeTab('cart.ts').waitFor();
  await code.page.locator('.statusbar-item', { hasText: 'Ln 10, Col 17' }).waitFor();
  expect(code.consoleErrors).toEqual([]);
});

test('a finished plan marks nothing, and says what was not checked', async () => {
  const text = TAX_PLAN.replace('## Files', 'Status: Implemented\n\n## Files');
  const editor = await PlanEditor.open(code, 'finished.md', text);
  await eventually(async () => expect((await summaryOf(editor)).at(-1)).toMatch(/^Not checked 5 .*roundHalfEven/));
  expect(await editor.frame.locator('.fact-summary').textContent()).toMatch(/because .*finished/);
  expect(await marksOf(editor)).toEqual([]);
});
