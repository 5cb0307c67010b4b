import fs from 'node:fs';
import path from 'node:path';
import axe from 'axe-core';
import type { Frame } from 'playwright-core';
import { expect } from 'vitest';
import { eventually, type VSCode } from '../../support/vscode';

/** With this setting every Markdown file opens in the plan editor, which saves a step in each test. */
export const OPEN_IN_EDITOR = { 'workbench.editorAssociations': { '*.md': 'planwarden.planEditor' } };

export const fixture = (name: string) =>
  fs.readFileSync(path.join(import.meta.dirname, '../../fixtures/plan-editor', name), 'utf8');

/** The plan editor on one file, as its user sees it. */
export class PlanEditor {
  constructor(
    readonly code: VSCode,
    readonly file: string,
    readonly frame: Frame,
  ) {}

  static async find(code: VSCode, file: string) {
    return new PlanEditor(code, file, await code.webview(`[data-kind=editor] h1:text-is("${path.basename(file)}")`));
  }

  /** Writes a file and opens it. */
  static async open(code: VSCode, file: string, text?: string) {
    if (text !== undefined) code.writeFiles({ [file]: text });
    await code.openFile(file);
    return PlanEditor.find(code, file);
  }

  get field() {
    return this.frame.locator('.field textarea');
  }

  get recovered() {
    return this.frame.getByRole('textbox', { name: 'Recovered text' });
  }

  box(name: string) {
    return this.frame.getByRole('checkbox', { name, exact: true });
  }

  words(text: string) {
    return this.frame.locator('[data-words]').and(this.frame.getByRole('button', { name: text, exact: true }));
  }

  button(name: string | RegExp) {
    return this.frame.getByRole('button', { name, exact: true });
  }

  /** Opens a row's field with the caret at its end. */
  async edit(text: string) {
    await this.words(text).focus();
    await this.press('Enter');
    await this.field.waitFor();
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.code.page.keyboard.press(key);
  }

  type(text: string, delay = 0) {
    return this.code.page.keyboard.type(text, { delay });
  }

  /** Waits until the boxes read like `x DNS` and `  TLS`. */
  async expectBoxes(...expected: string[]) {
    const read = (boxes: Element[]) => boxes.map((box) => `${box.ariaChecked === 'true' ? 'x' : ' '} ${box.ariaLabel}`);
    await eventually(async () => expect(await this.frame.getByRole('checkbox').evaluateAll(read)).toEqual(expected));
  }

  /** Waits until the page shows these rows in this order. One that is open in a field is not among them. */
  async expectRows(...expected: string[]) {
    await eventually(async () => expect(await this.frame.locator('[data-words]').allTextContents()).toEqual(expected));
  }

  async expectOnDisk(text: string) {
    await eventually(() => expect(this.code.readFile(this.file)).toBe(text));
  }

  /** Saves with the keyboard, from wherever the focus is, and checks every byte. */
  async expectSaved(text: string) {
    await this.press('ControlOrMeta+s');
    await this.expectOnDisk(text);
  }

  /** Waits until the host has settled every gesture. */
  async settled() {
    await this.frame.locator('[data-kind=editor][data-waiting=false]').waitFor();
  }
}

/** Closes every editor without saving, so that one test's failure cannot spoil the next. */
export async function closeEditors(code: VSCode) {
  await code.palette('View: Close All Editors');
  const discard = code.page.getByRole('button', { name: "Don't Save" });
  await eventually(async () => {
    if (await discard.isVisible()) await discard.click();
    expect(await code.page.locator('.tabs-container .tab').count()).toBe(0);
  });
}

/** What axe-core finds in a webview, one line for each element at fault. */
export async function axeViolations(frame: Frame) {
  await frame.evaluate(axe.source);
  const { violations } = await frame.evaluate(() => (window as unknown as { axe: typeof axe }).axe.run(document));
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}
