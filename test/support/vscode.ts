// Drives the packaged extension in real VS Code, as a user would. docs/development.md shows how to use it.
import fs from 'node:fs';
import path from 'node:path';
import type { Frame, Locator, Page } from 'playwright-core';
import { PROJECT_ROOT } from '../../scripts/support/programs.mjs';
import { PATIENCE_MS, until } from '../../scripts/support/until.mjs';
import { findHost } from '../../scripts/vscode/host.mjs';
import { createSandbox, writeFiles } from '../../scripts/vscode/sandbox.mjs';
import type { Files, Sandbox, SandboxOptions } from '../../scripts/vscode/sandbox.mjs';
import { openWindow, START_TIMEOUT_MS, type Window, type WindowOptions } from '../../scripts/vscode/window.mjs';

export { eventually, until } from '../../scripts/support/until.mjs';

const THEMES = {
  light: { name: 'Default Light Modern', label: 'Light Modern', marker: 'vs' },
  dark: { name: 'Default Dark Modern', label: 'Dark Modern', marker: 'vs-dark' },
  'high-contrast': { name: 'Default High Contrast', label: 'Dark High Contrast', marker: 'hc-black' },
  'high-contrast-light': { name: 'Default High Contrast Light', label: 'Light High Contrast', marker: 'hc-light' },
};

export type Theme = keyof typeof THEMES;

export interface LaunchOptions extends SandboxOptions, WindowOptions {
  readonly theme?: Theme;
}

/** The host’s own errors. The last is a timeout on a busy machine, of an event that we do not listen to. */
const HOST_NOISE = /vsda|punycode|status of 404|Aborted onWillSaveTextDocument-event/;

/** How long one try at a step may take before the step is tried afresh. */
const ONE_TRY = { timeout: 8000 };

/** A list that opened too early never gains its row, so the first tries are short. A busy machine needs the later ones. */
function growingTries(): () => { timeout: number } {
  let timeout = 500;
  return () => ({ timeout: Math.min((timeout *= 2), ONE_TRY.timeout) });
}

const exactly = (text: string): RegExp => new RegExp(`^${text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')}$`);
const succeeds = (step: Promise<unknown>): Promise<boolean> => step.then(() => true).catch(() => false);

async function isVisibleWebview(frame: Frame, selector: string): Promise<boolean> {
  const outer = frame.parentFrame();
  if (!outer?.parentFrame()) return false;
  const isContent = (await (await frame.frameElement()).getAttribute('id')) === 'active-frame';
  return isContent && (await frame.locator(selector).count()) > 0 && (await outer.frameElement()).isVisible();
}

export class VSCode {
  readonly page: Page;
  /** The throwaway workspace on disk. */
  readonly folder: string;
  /** Errors in the console of the window and its webviews, without the host's own. */
  readonly consoleErrors: string[] = [];

  constructor(
    private readonly window: Window,
    private readonly sandbox: Sandbox,
  ) {
    this.page = window.page;
    this.folder = sandbox.workspace;
    this.page.setDefaultTimeout(PATIENCE_MS);
    this.page.on('console', (message) => {
      if (message.type() === 'error' && !HOST_NOISE.test(message.text())) this.consoleErrors.push(message.text());
    });
  }

  /** The window's `PLANWARDEN_HOME`. */
  get home(): string {
    return this.sandbox.home;
  }

  /** Where the package is installed. */
  get extensionFolder(): string {
    return this.sandbox.extension;
  }

  readFile(file: string): string {
    return fs.readFileSync(path.join(this.folder, file), 'utf8');
  }

  /** Writes on disk, as another program would. */
  writeFiles(files: Files): void {
    writeFiles(this.folder, files);
  }

  async setTheme(theme: Theme): Promise<void> {
    await this.palette('Preferences: Color Theme');
    await this.page.getByPlaceholder('Select Color Theme').fill(THEMES[theme].label);
    await this.pick(THEMES[theme].label);
    await this.page.locator(`.monaco-workbench.${THEMES[theme].marker}`).waitFor();
  }

  /** Runs a command by its exact label in the palette, category included. */
  palette(label: string): Promise<void> {
    return this.quickOpen(`>${label}`, label);
  }

  /** The labels that the palette offers for a query, as far as they fit on screen. */
  async paletteLabels(query: string): Promise<string[]> {
    await this.typeInQuickOpen(`>${query}`);
    await this.quickPickLabels().first().waitFor();
    const labels = await this.quickPickLabels().allTextContents();
    await this.page.keyboard.press('Escape');
    return labels;
  }

  /** Chooses from the quick pick that a command has opened. */
  async pick(label: string | RegExp): Promise<void> {
    await this.quickPickRow(label).click();
  }

  /** Answers the input box that a command has opened. */
  async answer(text: string): Promise<void> {
    await this.page.locator('.quick-input-widget .quick-input-box input:visible').fill(text);
    await this.page.keyboard.press('Enter');
  }

  /** Opens a file of the workspace in its default editor. */
  async openFile(file: string): Promise<void> {
    const name = path.basename(file);
    await this.quickOpen(path.join(this.folder, file), name);
    await this.page.locator('.editor-group-container.active .tab.active', { hasText: name }).waitFor();
  }

  /** Puts the cursor in the active text editor; both numbers start at 1. */
  async goTo(line: number, column = 1): Promise<void> {
    await this.typeInQuickOpen(`:${line}:${column}`);
    await this.quickPickRow(new RegExp(`line ${line}\\b`)).waitFor();
    await this.page.keyboard.press('Enter');
  }

  /** The lines on screen in the active text editor; those scrolled away are not in the page. */
  editorText(): Promise<string> {
    return this.page.locator('.editor-group-container.active .view-line').evaluateAll((lines: HTMLElement[]) =>
      lines
        .sort((a, b) => a.offsetTop - b.offsetTop)
        .map((line) => line.textContent?.replaceAll('\u00a0', ' '))
        .join('\n'),
    );
  }

  /** Saves the active editor, and waits until it is no longer marked as changed. */
  async save(): Promise<void> {
    await this.palette('File: Save');
    await this.page.locator('.editor-group-container.active .tab.active:not(.dirty)').waitFor();
  }

  /** Shows the Problems panel and returns its visible rows, such as `Warning: … at line 3 and character 10. …`. */
  async problems(): Promise<string[]> {
    const panel = this.page.locator('.markers-panel');
    if (!(await panel.isVisible())) await this.palette('Problems: Focus on Problems View');
    await panel.waitFor();
    return panel
      .locator('.monaco-list-row[aria-level="2"]')
      .evaluateAll((rows) => rows.map((row) => row.ariaLabel ?? ''));
  }

  /** Opens the quick fix menu at a position of the active text editor, and returns the row with this title. */
  async showQuickFix(line: number, column: number, title: string | RegExp): Promise<Locator> {
    const row = this.page.locator('.action-widget .monaco-list-row', { hasText: title }).first();
    const nextTry = growingTries();
    await until(async () => {
      await this.goTo(line, column);
      await this.page.keyboard.press('ControlOrMeta+.');
      if (await succeeds(row.waitFor(nextTry()))) return true;
      await this.page.keyboard.press('Escape');
      return false;
    }, `the quick fix "${title}"`);
    return row;
  }

  async quickFix(line: number, column: number, title: string | RegExp): Promise<void> {
    const row = await this.showQuickFix(line, column, title);
    // An invisible overlay swallows clicks until the mouse has moved.
    const box = await row.boundingBox();
    if (box) await this.page.mouse.move(box.x + 40, box.y + box.height / 2, { steps: 4 });
    await row.click();
  }

  notification(text: string | RegExp): Locator {
    return this.page.locator('.notification-list-item', { hasText: text }).first();
  }

  statusItem(text: string | RegExp): Locator {
    return this.page.locator('.statusbar-item', { hasText: text }).first();
  }

  /** The visible webview that holds `selector`. Ask again after it was hidden, which destroys its frame. */
  webview(selector: string): Promise<Frame> {
    return until(async () => {
      for (const frame of this.page.frames()) {
        // A frame may be detached while it is examined.
        if (await isVisibleWebview(frame, selector).catch(() => false)) return frame;
      }
      return undefined;
    }, `a webview that holds ${selector}`);
  }

  /** Saves a picture of the window. A relative path goes under test-results/. */
  async screenshot(file: string): Promise<void> {
    await this.page.screenshot({ path: path.resolve(PROJECT_ROOT, 'test-results', file) });
  }

  async close(): Promise<void> {
    await this.window.close().finally(this.sandbox.remove);
  }

  private quickPickLabels(): Locator {
    return this.page.locator('.quick-input-list .label-name:visible');
  }

  private quickPickRow(label: string | RegExp): Locator {
    return this.quickPickLabels()
      .filter({ hasText: typeof label === 'string' ? exactly(label) : label })
      .first();
  }

  private async typeInQuickOpen(query: string): Promise<void> {
    await until(async () => {
      // Unlike a shortcut, the command centre works wherever the focus is.
      const opened = await succeeds(this.page.locator('.command-center-center').click(ONE_TRY));
      if (opened && (await succeeds(this.page.locator('.quick-input-box input').fill(query, ONE_TRY)))) return true;
      await this.page.keyboard.press('Escape');
      return false;
    }, 'Quick Open');
  }

  /** Tries until the row is there, because the workbench is drawn before extensions have registered. */
  private async quickOpen(query: string, label: string): Promise<void> {
    const row = this.quickPickRow(label);
    const nextTry = growingTries();
    await until(async () => {
      await this.typeInQuickOpen(query);
      if ((await succeeds(row.waitFor(nextTry()))) && (await succeeds(row.click(ONE_TRY)))) return true;
      await this.page.keyboard.press('Escape');
      return false;
    }, `"${label}" in Quick Open`);
  }
}

/** Opens a window on a throwaway workspace. Starting is slow, so share one in a test file, and close it. */
export async function launch(options: LaunchOptions = {}): Promise<VSCode> {
  const host = await findHost();
  const settings = { 'workbench.colorTheme': THEMES[options.theme ?? 'light'].name, ...options.settings };
  const sandbox = await createSandbox({ ...options, settings });
  const window = await openWindow(host, sandbox, options).catch((error) => {
    sandbox.remove();
    throw error;
  });
  const code = new VSCode(window, sandbox);
  try {
    await code.page.locator('.statusbar-item[id="status.problems"]').waitFor({ timeout: START_TIMEOUT_MS });
    return code;
  } catch (error) {
    await code.close();
    throw error;
  }
}
