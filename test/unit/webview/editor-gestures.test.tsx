// @vitest-environment jsdom
import fs from 'node:fs';
import { setImmediate as settled } from 'node:timers/promises';
import { act } from 'react';
import { createRoot } from 'react-dom/client';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { steadyClicks } from '../../../webview/ui/clicks';
import { hostFor, MemoryDocument } from '../../support/view-rig';

vi.mock('../../../webview/ui/toolkit', () => ({}));

const example = (name: string) => fs.readFileSync(`examples/plans/${name}.md`, 'utf8');
const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
const texts = (selector: string) => all(selector).map((element) => element.textContent);
const words = (text: string) => all('[data-words]').find((element) => element.textContent === text)!;
const field = () => document.querySelector<HTMLTextAreaElement>('.field textarea')!;
/** The rows in the order shown, with the open field in brackets. */
const shown = () =>
  all('.plan-body :is([data-words], textarea)').map((e) => (e === field() ? `[${field().value}]` : e.textContent));
const complaints = () => texts('.notices > *').filter(Boolean);
const step = (action: () => unknown) => act(async () => void (action(), await settled()));

let host: ReturnType<typeof hostFor>;
let page: typeof import('../../../webview/sync/page');

beforeAll(async () => {
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);
  vi.stubGlobal('CSS', { escape: (text: string) => text });
  vi.stubGlobal('acquireVsCodeApi', () => ({
    postMessage: (message: never) => host?.receive(message),
    getState() {},
    setState() {},
  }));
  Object.assign(Element.prototype, { scrollBy() {}, animate() {} });
  steadyClicks();
  page = await import('../../../webview/sync/page');
  const { App } = await import('../../../webview/editor/app');
  await step(() => {
    createRoot(document.body.appendChild(document.createElement('div'))).render(<App />);
    page.connect();
  });
});

async function open(text: string) {
  const plan = new MemoryDocument(text);
  host = hostFor(plan, (message) => page.controller.receive(message));
  await step(() => {
    page.store.setState({ draft: undefined, recovered: [], rows: new Map() });
    page.controller.hello();
  });
  return plan;
}

const keyDown = (key: string, more = {}) =>
  document.activeElement!.dispatchEvent(
    new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true, ...more }),
  );
const press = (key: string, more = {}) => step(() => keyDown(key, more));
const mouse = (type: string, target: Element, detail = 1, clientY = 0) =>
  step(() => target.dispatchEvent(new MouseEvent(type, { bubbles: true, cancelable: true, detail, clientY })));
const focus = (text: string) => step(() => words(text).focus());
const button = (label: string) => all('button').find((each) => (each.ariaLabel ?? each.textContent) === label)!;
const save = () => press('s', { ctrlKey: true });

async function click(target: Element, detail = 1) {
  await mouse('mousedown', target, detail);
  await mouse('click', target, detail);
}

function input(more: string) {
  Reflect.set(HTMLTextAreaElement.prototype, 'value', field().value + more, field());
  field().dispatchEvent(new Event('input', { bubbles: true }));
}
const type = (more: string) => step(() => input(more));

async function edit(text: string) {
  await focus(text);
  await press('Enter');
}

describe('the page shows a new order', () => {
  test('of steps', async () => {
    await open(example('step-sound'));
    await focus('Delete the postcard module and its setting');
    await click(button('Move step up'));
    expect(texts('.block-id')).toEqual(['01-delete-postcards', '02-stop-printing']);
  });

  test.each([
    ['sections', '## a\n\n## b\n', '## b\n\n## a\n'],
    ['items', '- a\n- b\n', '- b\n- a\n'],
    ['table rows', '|x|\n|-|\n|a|\n|b|\n', '|x|\n|-|\n|b|\n|a|\n'],
  ])('of %s that another program swaps', async (_, before, after) => {
    const plan = await open(before);
    await step(() => plan.write(after));
    expect(shown().slice(-2)).toEqual(['b', 'a']);
  });
});

describe('a click', () => {
  test.each([
    ['Delete item', ['b', 'c']],
    ['Move item down', ['b', 'a', 'c']],
  ])('that is doubled on %s acts once', async (label, after) => {
    await open('- a\n- b\n- c\n');
    await focus('a');
    await click(button(label));
    await focus('b');
    await click(button(label), 2);
    await click(words('b'), 3);
    expect(shown()).toEqual(after);
    await click(words('c'));
    expect(shown().at(-1)).toBe('[c]');
  });

  test('goes to the row that was pressed when the rows move, but not when the pointer does', async () => {
    await open('- a\n- b\n');
    await mouse('mousedown', words('b'));
    await mouse('click', all('.plan-body ul')[0]!, 1, 30);
    expect(shown()).toEqual(['a', 'b']);
    await mouse('mousedown', words('b'));
    await mouse('click', all('.plan-body ul')[0]!);
    expect(shown()).toEqual(['a', '[b]']);
  });
});

test('a held Delete key deletes one row', async () => {
  await open('- a\n- b\n');
  await focus('a');
  await press('Delete');
  await press('Delete', { repeat: true });
  expect(shown()).toEqual(['b']);
});

describe('typing goes on after a save', () => {
  test.each([
    ['two paragraphs', 'a', '\n\nb', ['a', 'bcd']],
    ['a paragraph and a list', 'a', '\n- b', ['a', 'bcd']],
    ['a heading', 'a', '\n\n## b', ['a', 'bcd']],
    ['an item and its child', '- a', '\n- b', ['a', 'bcd'], '- a\n  - bcd'],
    ['an open fence', 'a', '\n~~~\nb', ['a', 'bcd'], 'a\n~~~\nbcd\n~~~'],
  ])('that made %s of the field', async (_, row, typed, rows, written = `${row}${typed}cd`) => {
    const plan = await open(`# T\n\n${row}\n\n# z\n`);
    await edit('a');
    for (const more of [typed, 'c']) {
      await type(more);
      await save();
    }
    expect([shown(), complaints()]).toEqual([['T', `[a${typed}c]`, 'z'], []]);
    await type('d');
    await press('Enter');
    expect([shown(), complaints(), plan.text]).toEqual([['T', ...rows, 'z'], [], `# T\n\n${written}\n\n# z\n`]);
  });

  test('that the host has not answered yet', async () => {
    const plan = await open('a\r\n');
    await edit('a');
    await type('\n\nb');
    await step(() => {
      page.controller.save();
      page.controller.drafts.type('a\n\nbc', 0);
      page.controller.drafts.commit();
    });
    expect([shown(), complaints(), plan.text]).toEqual([['a', 'bc'], [], 'a\r\n\r\nbc\r\n']);
  });

  test.each([
    ['keeps outside changes to other rows', 'x\n\n- [x] y\n\n# a\n', 'x\n\n- [x] y\n\n# a\n\nb\n\ncd\n', []],
    ['overwrites no outside change to its own', undefined, '- [ ] y\n\n# a\n\nb\n\nother\n', ['b\n\ncd']],
  ])('and %s', async (_, head, after, recovered) => {
    const plan = await open('- [ ] y\n\n# a\n\nb\n');
    await edit('b');
    await type('\n\nc');
    await save();
    await step(() => plan.write(head ? `${head}\nb\n\nc\n` : after));
    await type('d');
    await press('Enter');
    expect([plan.text, texts('.recovered textarea')]).toEqual([after, recovered]);
  });

  test('and Escape shows what was saved', async () => {
    await open('a\n');
    await edit('a');
    await type('\n\nb');
    await save();
    await press('Escape');
    expect(shown()).toEqual(['a', 'b']);
  });

  test("and a new step's id comes from its whole title", async () => {
    await open(example('step-sound'));
    await click(button('Add step'));
    await type('Upd');
    await save();
    await type('ate the docs');
    await press('Enter');
    await edit('Update the docs');
    await type(' again');
    await press('Enter');
    expect([texts('.block-id').at(-1), complaints()]).toEqual(['03-update-the-docs', []]);
  });
});

test('an item that turns out to be a task is followed by the next', async () => {
  await open('- a\n');
  await focus('a');
  await press('Enter', { ctrlKey: true });
  for (const text of ['[ ] b', 'c', '']) {
    await type(text);
    await press('Enter');
  }
  expect([shown(), complaints()]).toEqual([['a', 'b', 'c'], []]);
});

test('a fence typed in a code block stays in it', async () => {
  await open('```\na\n```\n\n## b\n');
  await edit('a');
  await type('\n```');
  await press('Enter', { ctrlKey: true });
  expect(shown()).toEqual(['a\n```', 'b']);
});

test('F8 visits every finding in turn, and Shift+F8 goes back', async () => {
  await open(example('stateful-faulty'));
  const notes = all('.finding');
  expect(notes[0]!.className).toContain('missing-sections');
  const visited = [];
  for (let turn = 0; turn <= notes.length; turn++) {
    await press('F8');
    visited.push(notes.indexOf(document.activeElement as HTMLElement));
  }
  expect(visited).toEqual([...notes.keys(), 0]);
  await press('F8', { shiftKey: true });
  expect(document.activeElement).toBe(notes.at(-1));
});

test('a deleted step leaves one readable reference and one error', async () => {
  await open(example('step-sound'));
  await focus('Send every reminder by e-mail');
  await press('Delete');
  expect(shown().join('\n')).toContain('Precondition: step 01-stop-printing is complete');
  expect(texts('.finding-error .rule')).toEqual(['step/unknown-step']);
});

describe('the page shows', () => {
  test.each([
    ['two spaces', 'a  \nb\nc', 'a\nb c'],
    ['a backslash', '**a**\\\r\nb', 'a\nb'],
    ['an escaped backslash', 'a\\\\\nb', 'a\\ b'],
    ['tags', 'a <br><br/> *b*', 'a\n\nb'],
    ['a quote', '> a  \n> b', 'a\nb'],
    ['code', '`a<br> b`', 'a<br> b'],
  ])('the line breaks of %s', async (_, text, words) => {
    await open(text);
    expect(shown()).toEqual([words]);
  });

  test('the code in a mission as one coloured block', async () => {
    await open('<mission>\nRun **this**:\n\n```js\nif (a)\n  b();\n```\n- then stop\n</mission>\n');
    await act(() => vi.dynamicImportSettled());
    expect(texts('.fenced .hljs-keyword')).toEqual(['if']);
    expect(texts('.fenced')).toEqual(['if (a)\n  b();']);
    expect(shown()).toEqual(['Run this:\n\nif (a)\n  b();\n• then stop']);
  });

  test('aligned columns and escaped pipes', async () => {
    await open('> |a|b|c|\n> |:-|:-:|-:|\n> |x \\| y|`p \\| q`|\n\n`p \\| q`\n');
    expect(shown().slice(3)).toEqual(['x | y', 'p | q', '\u00a0', 'p \\| q']);
    expect(all('tbody [data-row] > [data-row]').map((cell) => cell.dataset.align)).toEqual([
      undefined,
      'center',
      'right',
    ]);
  });
});

describe('a section', () => {
  const PLAN = '# T\n\n## A\n\n### A1\n\n- x\n\n## B\n\n### B1\n';

  test('moves with its subsections at once, and keeps the focus', async () => {
    const plan = await open(PLAN);
    await focus('A');
    act(() => void keyDown('ArrowDown', { altKey: true }));
    expect([plan.text, shown()]).toEqual([PLAN, ['T', 'B', 'B1', 'A', 'A1', 'x']]);
    await step(() => {});
    expect([plan.text, shown()]).toEqual([
      '# T\n\n## B\n\n### B1\n\n## A\n\n### A1\n\n- x\n',
      ['T', 'B', 'B1', 'A', 'A1', 'x'],
    ]);
    expect(document.activeElement).toBe(words('A'));
  });

  test('is deleted with its subsections, but never as the title', async () => {
    const plan = await open(PLAN);
    await focus('T');
    await press('Delete');
    await focus('A');
    await press('Delete');
    expect([plan.text, shown()]).toEqual(['# T\n\n## B\n\n### B1\n', ['T', 'B', 'B1']]);
    expect(document.activeElement).toBe(words('B'));
  });

  test('is not deleted if a subsection has gained unseen text', async () => {
    const plan = await open(PLAN);
    await focus('A');
    await step(() => {
      plan.write(PLAN.replace('- x', '- x\n- y'));
      keyDown('Delete');
    });
    expect(shown()).toEqual(['T', 'A', 'A1', 'x', 'y', 'B', 'B1']);
    expect(complaints().join()).toContain('changed in the file first');
  });
});

test('a column is added after a cell, and written to before the host has answered', async () => {
  const plan = await open('|a|b|\n|-|-|\n|c|d|\n');
  await focus('c');
  await press('Enter', { ctrlKey: true, shiftKey: true });
  await type('New');
  expect(shown()).toEqual(['a', '[New]', 'b', 'c', 'd']);
  for (const key of ['Enter', 'ArrowDown', 'Enter']) act(() => void keyDown(key));
  await type('x');
  await press('Enter');
  expect(shown()).toEqual(['a', 'New', 'b', 'c', 'x', 'd']);
  expect(plan.text).toBe('|a| New |b|\n|-|-----|-|\n|c| x    |d|\n');
});

test.each([
  ['gets the focus', undefined, 'Allowed Triggers'],
  ['leaves the focus where the user has put it meanwhile', 'No tick sends it.', 'No tick sends it.'],
])('an inserted section %s', async (_, movedTo, focused) => {
  await open('---\nplanwarden: stateful\n---\n\n## Forbidden Triggers\n\n- No tick sends it.\n');
  await step(() => {
    const insert = button('Insert Allowed Triggers');
    insert.focus();
    insert.click();
    if (movedTo) words(movedTo).focus();
  });
  await act(() => new Promise((resolve) => setTimeout(resolve)));
  expect(words('Allowed Triggers')).toBeDefined();
  expect(document.activeElement).toBe(words(focused));
});
