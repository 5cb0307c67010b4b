import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { eventually, launch, type VSCode } from '../../support/vscode';
import { axeViolations, closeEditors, fixture, PlanEditor } from './support';

const BASKET = fixture('basket.md');
const FAX = fixture('retire-fax.md');

let code: VSCode;
beforeAll(async () => void (code = await launch({ files: { 'README.txt': '' } })));
afterEach(() => closeEditors(code));
afterAll(() => code?.close());

/** Markdown opens as text, so each test goes through the command. */
async function open(file: string, text: string) {
  code.writeFiles({ [file]: text });
  await code.openFile(file);
  await code.page.locator('.editor-group-container.active .view-line').first().waitFor();
  await code.palette('Planwarden: Open Plan Editor');
  return PlanEditor.find(code, file);
}

async function saved(editor: PlanEditor, expected: string) {
  await editor.press('ControlOrMeta+s');
  await eventually(() => expect(code.readFile(editor.file)).toContain(expected));
  return code.readFile(editor.file);
}

describe('review and repair', () => {
  test('a finding stands under its row, leads to its line, and goes with its cause', async () => {
    const editor = await open('owners.md', BASKET);
    const row = editor.frame.locator('li', { hasText: 'The basket is owned by the back office.' });
    await row.getByText('has two writers at once').waitFor();
    await editor.frame.getByRole('navigation').getByRole('button', { name: '1 error Ownership Model' }).waitFor();
    await row.getByRole('button', { name: 'Go to line 16', exact: true }).click();
    await code.statusItem('Ln 16,').waitFor();

    await editor.words('The basket is owned by the back office.').hover();
    await editor.button('Delete item').click();
    await editor.frame
      .getByRole('navigation')
      .getByRole('button', { name: /error Ownership Model/ })
      .waitFor({ state: 'detached' });
    await editor.expectSaved(BASKET.replace('- The basket is owned by the back office.\n', ''));
  });

  test('a missing section is one click, and one undo, away', async () => {
    const editor = await open('missing.md', BASKET);
    await editor.button('Insert Negative Invariants').last().click();
    await editor.words('Negative Invariants').focus();
    expect(await saved(editor, '## Negative Invariants')).toMatch(
      /of a scan\.\n\n## Negative Invariants\n[^#]+## Test Plan/,
    );
    await editor.press('ControlOrMeta+z');
    await editor.button('Insert Negative Invariants').last().waitFor();
    await editor.expectSaved(BASKET);
  });

  test("a finding's fix changes one cell", async () => {
    const head =
      '---\nplanwarden: audit\n---\n## Conflict Matrix\n\n| Variable | Current Owner | Redundancy |\n|-|-|-|\n';
    const editor = await open('audit.md', `${head}| volume | Store + UI | No |\n`);
    await editor.button('Change Redundancy to "Yes"').press('Enter');
    await editor.expectSaved(`${head}| volume | Store + UI | Yes |\n`);
  });

  test('a table is edited by cell and row with the keyboard alone', async () => {
    const editor = await open('table.md', '|Variable|Owner|\n|:-|-:|\n|volume|Store|\n|track|Engine|\n');
    await editor.words('Variable').focus();
    await editor.press('ArrowDown', 'ArrowRight', 'Enter');
    await editor.type(' | UI');
    await editor.press('Enter', 'Alt+ArrowDown', 'ControlOrMeta+Enter');
    await editor.type('rate');
    await editor.press('Tab');
    await editor.type('Host');
    await editor.press('Enter', 'ArrowUp', 'ArrowUp', 'Delete');
    await editor.expectSaved('|Variable|Owner|\n|:-|-:|\n|volume|Store \\| UI|\n| rate | Host |\n');
  });

  test('a click on a picture goes to its line, and clashes are marked', async () => {
    const editor = await open('pictures.md', BASKET);
    await editor.button('Pictures').click();
    await editor.button(/back office owns .*basket, line 16\. .*two writers/i).waitFor();
    await editor.frame.locator('.clash').getByRole('button', { name: 'Forbidden' }).click();
    await code.statusItem('Ln 33,').waitFor();
    await editor.button(/customer display, line 17/i).press('Enter');
    await code.statusItem('Ln 17,').waitFor();
  });
});

describe('step cards', () => {
  test('a tick goes to the progress file and follows a reworded criterion', async () => {
    const editor = await open('ticks.md', FAX);
    await editor.box('npm test passes').nth(1).click();
    await eventually(() => expect(code.readFile('ticks.progress.json')).toContain('02-delete-gateway'));
    await editor.settled();
    expect(await code.page.locator('.tab.dirty').count()).toBe(0);

    await editor.words('npm test passes').nth(1).press('Enter');
    await editor.type(' twice');
    await editor.press('Enter');
    await editor.settled();
    expect(await editor.box('npm test passes twice').isChecked()).toBe(true);
    await editor.frame.getByText('1 of 6 done').waitFor();
    expect(await saved(editor, 'twice')).not.toContain('[x]');
  });

  test('Verify asks to run the checks of its own step', async () => {
    const editor = await open('verify.md', FAX);
    await editor.button('Verify').nth(1).click();
    const dialog = code.page.getByRole('dialog').filter({ hasText: '02-delete-gateway' });
    await dialog.getByRole('button', { name: 'Cancel' }).click();
  });

  test('a step is moved by keyboard, renumbered, and put back by one undo', async () => {
    const editor = await open('move.md', FAX);
    await editor.words('Delete the gateway').press('Alt+ArrowUp');
    const text = await saved(editor, '<block id="01-delete-gateway">\n## Step 1: Delete the gateway');
    expect(text).toContain('<block id="02-unwire-route">\n## Step 2: Unwire the fax route');
    expect(text).toContain('Precondition: step 1 (01-delete-gateway) is complete.');
    await editor.settled();
    await editor.press('ControlOrMeta+z');
    await editor.frame.getByText('01-unwire-route').waitFor();
    await editor.expectSaved(FAX);
  });

  test('an action is dragged, and others are added and edited', async () => {
    const editor = await open('drag.md', FAX);
    await editor.words('Clean up the old stuff').hover();
    await editor.frame.locator('.grip').hover();
    await code.page.mouse.down();
    const target = (await editor.words('Remove the /fax route from src/routes.ts').boundingBox())!;
    await code.page.mouse.move(target.x + 50, target.y + 2, { steps: 4 });
    await code.page.mouse.up();

    await editor.button('Add action').first().click();
    await editor.type('Delete `fax.json`\nRun `npm ci`\n\n');
    await editor.edit('Precondition: step 1 is complete.');
    await editor.type('\nThe folder has no other users.');
    const route = '- action: Remove the `/fax` route from `src/routes.ts`\n';
    const vague = '- action: Clean up the old stuff\n';
    await editor.expectSaved(
      FAX.replace(route + vague, `${vague}${route}- action: Delete \`fax.json\`\n- action: Run \`npm ci\`\n`).replace(
        'step 1 is complete.',
        'step 1 is complete.\nThe folder has no other users.',
      ),
    );
  });

  test('steps are added and deleted across the files of a plan', async () => {
    const [head = '', ...blocks] = FAX.split(/(?=<block )/);
    code.writeFiles({
      'parts/index.md': `${head}<files>\n- first.md\n- second.md\n</files>\n`,
      'parts/second.md': blocks[2]!,
    });
    const editor = await open('parts/first.md', blocks[0]! + blocks[1]!);
    await editor.button('Add step').click();
    await editor.type('Tell the suppliers\n');
    await editor.frame.getByText('03-tell-the-suppliers').waitFor();
    await code.page.locator('.tab.dirty', { hasText: 'second.md' }).waitFor();
    await code.palette('File: Save All Files');
    await eventually(() =>
      expect(code.readFile('parts/second.md')).toContain('<block id="04-drop-modem">\n## Step 4:'),
    );

    await editor.words('Tell the suppliers').press('Delete');
    await editor.settled();
    await code.palette('File: Save All Files');
    await editor.expectOnDisk(blocks[0]! + blocks[1]!);
    await eventually(() => expect(code.readFile('parts/second.md')).toBe(blocks[2]));
  });
});

test('an untitled plan is saved on request, and opens with its text', async () => {
  await code.palette('File: New Untitled Text File');
  await code.palette('Change Language Mode');
  await code.page.locator('.quick-input-box input').fill('Markdown');
  await code.pick(/^Markdown$/);
  await code.page.locator('.editor-group-container.active .view-lines').click();
  await code.page.keyboard.insertText('- [ ] Typed');
  await code.palette('Planwarden: Open Plan Editor');
  await code.notification('Save this plan').waitFor();
  expect(await code.editorText()).toBe('- [ ] Typed');
  await code.notification('Save this plan').getByRole('button', { name: 'Save and Open' }).click();
  // The dialog fills in its suggestion a moment after it opens.
  const input = code.page.locator('.quick-input-box input');
  await eventually(async () => expect(await input.inputValue()).toMatch(/\.md$/));
  const file = await input.inputValue();
  await input.press('Enter');
  await (await PlanEditor.find(code, file)).expectBoxes('  Typed');
});

test("a plan's HTML and links stay text", async () => {
  const html = '<img src="pixel.png" onerror="document.title = 1"> <script>document.title = 1</script>';
  const editor = await open(
    'markup.md',
    `# Plan\n\n${html}\n\n- [ ] [Close](command:workbench.action.closeAllEditors) ![x](pixel.png)\n`,
  );
  await editor.frame.getByText('Close', { exact: true }).click();
  expect(await editor.field.inputValue()).toContain('[Close](command:');
  expect(await editor.frame.locator('#root :is(a, img, script, iframe)').count()).toBe(0);
  expect(await editor.frame.title()).toBe('Plan editor');
  const policy = await editor.frame.locator('meta[http-equiv]').getAttribute('content');
  expect(policy).toMatch(/^default-src 'none'/);
  expect(policy).not.toMatch(/unsafe|https?:|\*/);
});

test('a tick in a plan of 2,000 tasks touches its own row and the totals only', async () => {
  const section = (part: number) =>
    `## Part ${part}\n\n${Array.from({ length: 100 }, (_, task) => `- [ ] Task ${part}.${task}\n`).join('')}\n`;
  const text = `# Implementation plan\n\n${Array.from({ length: 20 }, (_, part) => section(part)).join('')}`;
  const editor = await open('long.md', text);
  const box = editor.frame.locator('[aria-label="Task 12.34"]');
  await box.focus();
  await editor.frame.locator('.plan-body').evaluate((body) => {
    const touched = new Set<string | undefined>();
    const note = ({ target }: MutationRecord) =>
      touched.add((target instanceof Element ? target : target.parentElement)?.closest('li')?.textContent ?? undefined);
    new MutationObserver((changes) => changes.forEach(note)).observe(body, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
    Object.assign(window, { touched });
  });
  await editor.press('Space');
  await editor.frame.locator('.progress', { hasText: '1 of 2000 done' }).waitFor();
  await editor.expectSaved(text.replace('[ ] Task 12.34', '[x] Task 12.34'));
  await editor.settled();
  expect(await editor.frame.evaluate('[...touched]')).toEqual(['Task 12.34']);
});

test.each(['light', 'dark', 'high-contrast', 'high-contrast-light'] as const)(
  'axe-core finds nothing in %s',
  async (theme) => {
    await code.setTheme(theme);
    for (const [name, text] of Object.entries({ basket: BASKET, fax: FAX })) {
      const editor = await open(`${theme}-${name}.md`, text);
      await editor.frame.getByRole('checkbox').last().focus();
      expect(await axeViolations(editor.frame)).toEqual([]);
      await editor.frame.locator('[data-words]').first().press('Enter');
      expect(await axeViolations(editor.frame)).toEqual([]);
      await editor.button('Pictures').click();
      expect(await axeViolations(editor.frame)).toEqual([]);
    }
  },
);

test('at 250 px nothing but tables and pictures scrolls sideways', async () => {
  for (const [name, text] of Object.entries({ basket: BASKET, fax: FAX })) {
    const { frame } = await open(`narrow-${name}.md`, text);
    await (await frame.frameElement()).evaluate((element: HTMLElement) => (element.style.width = '250px'));
    await frame.getByRole('button', { name: 'Outline' }).click();
    const overflows = (parts: Element[]) =>
      parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.className);
    expect(await frame.locator('.toolbar, .outline, .plan-body').evaluateAll(overflows)).toEqual([]);
    expect(await axeViolations(frame)).toEqual([]);
  }
  expect(code.consoleErrors.filter((error) => error.includes('Content Security Policy'))).toEqual([]);
});
