import type { Locator } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { eventually, launch, type VSCode } from '../../support/vscode';
import { axeViolations, closeEditors, fixture, OPEN_IN_EDITOR, PlanEditor } from './support';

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
  await code.page.locator('.tab .codicon').last().click();
  await code.page.getByRole('dialog').getByRole('button', { name: 'Save', exact: true }).click();
  await editor.expectOnDisk('- One more\n');
});

describe('reading', () => {
  const fence = (language: string, text: string) => `\`\`\`${language}\n${text}\n\`\`\`\n\n`;
  const CODE = `const total = sum("${'wide '.repeat(60)}needle"); // why\nreturn total;`;
  const FLOW = 'flowchart LR\n  Till -->|scan| Display\n  click Till "page.html"';

  /** Whether an element is what one sees at its own place. */
  const isSeen = (target: Locator) =>
    target.evaluate((element) => {
      const { left, top, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(left + 5, top + height / 2));
    });
  const focused = ({ frame }: PlanEditor) => frame.locator('[data-words]:focus');

  test('long paths wrap, so that a table keeps its last column in sight', async () => {
    const long = `\`${'a_folder/'.repeat(9)}file.ts\``;
    const editor = await open('paths.md', `| From | To | Why |\n|-|-|-|\n| ${long} | ${long} | Tidier |\n`);
    await editor.words('Tidier').waitFor();
    expect(await editor.frame.locator('.table-scroller').evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  });

  test('code is coloured, scrolls sideways and is copied, and only what a plan needs is loaded', async () => {
    const loaded = new Set<string>();
    code.page.on('request', (request) => loaded.add(/editor\.(\w+)\.js/.exec(request.url())?.[1] ?? ''));
    const editor = await open('code.md', `# Code\n\n${fence('text', 'a -> b')}`);
    await editor.expectRows('Code', 'a -> b');
    expect([...loaded].filter(Boolean)).toEqual([]);

    code.writeFiles({ 'code.md': `# Code\n\n${fence('ts', CODE)}Paste\n` });
    const block = editor.frame.locator('.words-code');
    await block.locator('.hljs-keyword').first().waitFor();
    expect([...loaded].filter(Boolean)).toEqual(['highlight']);
    expect(await block.textContent()).toBe(CODE);
    expect(await editor.frame.locator('.code-language').textContent()).toBe('ts');
    const colours = await block
      .locator('span')
      .evaluateAll((spans) => spans.map((span) => getComputedStyle(span).color));
    expect(new Set(colours).size).toBe(4);

    await block.press('ArrowRight');
    await eventually(async () => expect(await block.evaluate((words) => words.scrollLeft)).toBeGreaterThan(0));
    await code.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await editor.press('Tab', 'Enter');
    await editor.frame.getByText('Copied', { exact: true }).waitFor();
    expect(await code.page.evaluate(() => navigator.clipboard.readText())).toBe(CODE);

    await block.evaluate((words) =>
      getSelection()!.setBaseAndExtent(words.querySelector('.hljs-comment')!, 0, words.lastChild!, 6),
    );
    await editor.press('c');
    await editor.frame.locator('.note textarea:focus').waitFor();
    await editor.type('Why?');
    await editor.press('ControlOrMeta+Enter');
    await editor.frame.locator('[data-thread]').waitFor();
    const marked = () => [...(CSS.highlights.get('commented') ?? [])].map(String);
    await eventually(async () => expect(await editor.frame.evaluate(marked)).toEqual(['// why\nreturn total']));
  });

  test('a diagram is an image that follows the theme and its source, and a faulty one says why', async () => {
    const editor = await open(
      'diagram.md',
      `# Flow\n\n${fence('mermaid', FLOW)}${fence('mermaid', 'flowchart LR\n  A --> [')}${fence('ts', CODE)}`,
    );
    const image = editor.frame.locator('img.diagram');
    const drawn = () =>
      image.evaluate((img: HTMLImageElement) => (img.naturalWidth ? decodeURIComponent(img.src) : ''));
    await eventually(async () => expect(await drawn()).toContain('>Display<'));
    await editor.frame.getByText(/^Not drawn\. .*line 2/).waitFor();
    expect(await editor.frame.locator('#root a').count()).toBe(0);

    await editor.words('Flow').press('ArrowDown');
    await editor.press('Enter');
    await editor.type('\n  Display --> Printer');
    await editor.press('ControlOrMeta+Enter');
    await eventually(async () => expect(await drawn()).toContain('>Printer<'));
    await editor.button('Show source').press('Enter');
    await editor.frame.getByText('Display --> Printer').waitFor();

    for (const theme of ['dark', 'high-contrast', 'high-contrast-light', 'light'] as const) {
      const before = await drawn();
      await code.setTheme(theme);
      await eventually(async () => expect(await drawn()).not.toBe(before));
      expect(await axeViolations(editor.frame), theme).toEqual([]);
    }
    expect(code.consoleErrors.filter((error) => error.includes('Content Security Policy'))).toEqual([]);
  });

  test('the outline and Find reach their places in a long plan', async () => {
    const part = (at: number) =>
      `## Part ${at}\n\n${'A sentence that wraps. '.repeat((at % 4) * 40)}\n\n${'- item\n'.repeat(30)}\n${fence('ts', at === 15 ? CODE : 'step();\n'.repeat(at * 3))}`;
    const editor = await open(
      'long.md',
      `# Long\n\n${Array.from({ length: 24 }, (_, at) => part(at)).join('')}## End\n`,
    );
    for (const title of ['Part 20', 'End', 'Part 7', 'Part 11', 'Part 2']) {
      const entry = editor.frame.getByRole('navigation').getByTitle(title, { exact: true });
      await entry.click();
      await eventually(async () => {
        const [heading, body] = [
          await focused(editor).boundingBox(),
          await editor.frame.locator('.plan-body').boundingBox(),
        ];
        expect(await focused(editor).textContent()).toBe(title);
        expect(Math.abs(heading!.y - body!.y - 20)).toBeLessThan(20);
        expect(await entry.getAttribute('aria-current')).toBe('location');
      });
    }

    await editor.press('ControlOrMeta+f');
    await code.page.locator('.simple-find-part.visible').getByRole('textbox').fill('needle');
    await editor.press('Enter');
    const seenAtMatch = () => {
      const box = getSelection()!.getRangeAt(0).getBoundingClientRect();
      return document.elementFromPoint(box.left + 2, box.top + 2)?.textContent;
    };
    await eventually(async () => expect(await editor.frame.evaluate(seenAtMatch)).toContain('needle'));
    expect(await editor.button('Comment').isVisible()).toBe(false);
  });

  test("a finding's link leads to its row, and an inserted section gets the focus", async () => {
    const editor = await open('links.md', fixture('basket.md'));
    await editor.button(/^Line 15:/).click();
    expect(await focused(editor).textContent()).toBe('The till owns the basket.');
    await editor.button('Insert Negative Invariants').last().click();
    await eventually(async () => {
      expect(await focused(editor).textContent()).toBe('Negative Invariants');
      expect(await isSeen(focused(editor))).toBe(true);
    });
    expect(await code.page.locator('.tabs-container .tab').count()).toBe(1);
  });

  test('the signal grid keeps its labels when scrolled', async () => {
    const editor = await open('grid.md', fixture('basket.md'));
    await editor.button('Pictures').click();
    await (
      await editor.frame.frameElement()
    ).evaluate((frame: HTMLElement) => Object.assign(frame.style, { width: '380px', height: '340px' }));
    const grid = editor.frame.locator('.grid-scroller');
    const scrolled = await grid.evaluate((scroller) => {
      scroller.closest('.pictures')!.scrollBy(0, scroller.getBoundingClientRect().top - 120);
      scroller.scrollTo(9999, 9999);
      return Math.min(scroller.scrollLeft, scroller.scrollTop);
    });
    expect(scrolled).toBeGreaterThan(50);
    expect(await isSeen(grid.getByRole('columnheader').last())).toBe(true);
    expect(await isSeen(grid.getByRole('rowheader').last())).toBe(true);
  });

  test('a section is dragged and deleted, and a column added, in a file with CRLF', async () => {
    const crlf = (text: string) => text.replaceAll('\n', '\r\n');
    const editor = await open('crlf.md', crlf('## A\n\n### A1\n\n## B\n\n| n |\n|--:|\n| 1 |\n\n## C\n\nGone\n'));
    await editor.words('B').hover();
    await editor.frame.locator('.grip').hover();
    await code.page.mouse.down();
    const target = (await editor.words('A').boundingBox())!;
    await code.page.mouse.move(target.x + 50, target.y + 2, { steps: 4 });
    await code.page.mouse.up();
    await editor.expectRows('B', 'n', '1', 'A', 'A1', 'C', 'Gone');
    await editor.words('C').hover();
    await editor.button('Delete section').click();
    await editor.button('Add column').click();
    await editor.type('Who\n');
    await editor.expectRows('B', 'n', 'Who', '1', '\u00a0', 'A', 'A1');
    expect(await editor.words('1').evaluate((words) => getComputedStyle(words).textAlign)).toBe('right');
    await editor.expectSaved(crlf('## B\n\n| n | Who |\n|--:|-----|\n| 1 |     |\n\n## A\n\n### A1\n'));
  });
});
