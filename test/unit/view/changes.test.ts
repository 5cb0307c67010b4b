import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../../shared/base/edits';
import { parsePlan } from '../../../shared/document/parse';
import { planChange } from '../../../shared/view/changes';
import { flatten } from '../../../shared/view/node';
import { buildTree } from '../../../shared/view/tree';
import type { RowChange } from '../../../shared/view/types';

const contentsOf = (text: string) => flatten(buildTree(parsePlan(text))).map(({ node }) => node.content);

/** A row is named by its text, or as `kind#n` for the nth row of a kind. */
function indexOf(text: string, name: string) {
  const rows = contentsOf(text);
  const [kind, nth] = name.split('#');
  const row = nth
    ? rows.filter((each) => each.kind === kind)[Number(nth) - 1]
    : rows.find((each) => each.text === name);
  expect(row, name).toBeDefined();
  return rows.indexOf(row!);
}

function changed(text: string, name: string, change: Record<string, unknown>) {
  const sibling = typeof change.sibling === 'string' ? indexOf(text, change.sibling) : undefined;
  const outcome = planChange(parsePlan(text), { ...change, row: indexOf(text, name), sibling } as RowChange);
  return 'edits' in outcome ? applyEdits(text, outcome.edits) : 'refused';
}

type Case = [title: string, before: string, row: string, change: Record<string, unknown>, after: string];

function cases(table: Case[]) {
  test.each(table)('%s', (_, before, row, change, after) => {
    const crlf = (text: string) => text.replaceAll('\n', '\r\n');
    expect(changed(before, row, change)).toBe(after);
    if (before.includes('\n')) expect(changed(crlf(before), row, change)).toBe(crlf(after));
  });
}

const tick = { op: 'setDone', done: true };
const write = (text: string) => ({ op: 'setText', text });
const add = (place: string, kind: string, text: string) => ({ op: 'insert', place, kind, text });
const move = (side: string, sibling: string) => ({ op: 'move', side, sibling });
const remove = { op: 'remove' };
const todos = (body: string) => `---\ntodos:\n  - id: a\n${body}\n---\n`;
const block = (body: string) => `<block id="01-a">\n## Step 1: Go\n${body}\n</block>\n`;
const TABLE = '| a | b |\n|---|---|\n';

describe('a tick', () => {
  cases([
    ['skips a box in a fence', '~~~\n- [ ] x\n~~~\n\n- [ ] x\n', 'item#1', tick, '~~~\n- [ ] x\n~~~\n\n- [x] x\n'],
    ['tells equal labels apart', '- [ ] **Run**\n- [ ] Run\n', 'item#2', tick, '- [ ] **Run**\n- [x] Run\n'],
    ['leaves a ticked box alone', '- [X] a\n', 'a', tick, '- [X] a\n'],
    ['is refused without a box', '- a\n', 'a', tick, 'refused'],
    ['sets a status word', todos('    status: "pending"'), 'a', tick, todos('    status: "completed"')],
    ['adds a missing status', todos('    content: b'), 'b', tick, todos('    content: b\n    status: completed')],
  ]);
});

describe('typed text', () => {
  cases([
    ['keeps heading marks', '## Goal ##\n', 'Goal', write('Aim\nhigh'), '## Aim high ##\n'],
    ['keeps uneven indentation', '- one\n   two\n', 'item#1', write('one!\n two'), '- one!\n   two\n'],
    ['indents a new line of a task', '1. [ ] one\n', 'one', write('one\ntwo'), '1. [ ] one\n   two\n'],
    ['stays inside its quote', '> one\n> two\n', 'one\ntwo', write('one\ntwo\n\nx'), '> one\n> two\n>\n> x\n'],
    ['fills an empty task', '- [ ]\n', 'item#1', write('a'), '- [ ] a\n'],
    ['escapes a pipe in a cell', `${TABLE}| c | d |\n`, 'd', write('x|y\\|z'), `${TABLE}| c | x\\|y\\|z |\n`],
    ['fills an empty cell', `${TABLE}|c||\n`, 'cell#4', write('d'), `${TABLE}|c| d |\n`],
    ['lengthens a short row', `${TABLE}| c |\n`, 'cell#4', write('d'), `${TABLE}| c | d |\n`],
    ['indents code in an item', '- a\n  ```\n  b\n  ```\n', 'b', write('b\nc'), '- a\n  ```\n  b\n  c\n  ```\n'],
    ['fills an empty fence', '- a\n  ```\n  ```\n', 'code#1', write('b'), '- a\n  ```\n  b\n  ```\n'],
    ['quotes a to-do that needs it', todos('    content: b'), 'b', write('b: c'), todos('    content: "b: c"')],
    ['escapes inside quotes', todos('    content: "b"'), 'b', write('say "b"'), todos('    content: "say \\"b\\""')],
    ['keeps a step number', block(''), 'Go', write('Stop'), block('').replace('Go', 'Stop')],
    ['fills an empty intro', block('<intro></intro>'), 'prose#1', write('a'), block('<intro>\na\n</intro>')],
    [
      'puts a closing tag where CVM finds it',
      block('<intro>a</intro>'),
      'a',
      write('a\nb'),
      block('<intro>a\nb\n</intro>'),
    ],
  ]);
});

describe('typed text stays in its block', () => {
  const rest = '\n\n## Next\n\n- [ ] z\n';
  const steps = (intro: string, action = 'b') =>
    block(`<intro>\n${intro}\n</intro>\n<actions>\n- action: ${action}\n</actions>`);
  cases([
    [
      'by a longer fence',
      `\`\`\`js\na\n\`\`\`${rest}`,
      'a',
      write('a\n```\nb'),
      `\`\`\`\`js\na\n\`\`\`\nb\n\`\`\`\`${rest}`,
    ],
    ['of tildes, in an item', '- i\n  ~~~\n  a\n  ~~~~~~\n', 'a', write('~~~~'), '- i\n  ~~~~~\n  ~~~~\n  ~~~~~~\n'],
    ['of an empty block', '~~~\n~~~\n', 'code#1', write('~~~'), '~~~~\n~~~\n~~~~\n'],
    ['but not for the other mark', '~~~\na\n~~~\n', 'a', write('```'), '~~~\n```\n~~~\n'],
    ['of indented code', `    a${rest}`, 'code#1', write('a\n```\nb'), `    a\n    \`\`\`\n    b${rest}`],
    ['by closing a fence', `a${rest}`, 'a', write('a\n~~~sh\nls'), `a\n~~~sh\nls\n~~~${rest}`],
    ['also in a new row', `# A${rest}`, 'A', add('end', 'paragraph', '~~~'), `# A\n\n~~~\n~~~${rest}`],
    ['by closing a comment', `<!-- a -->${rest}`, 'html#1', write('<!-- b'), `<!-- b -->${rest}`],
    ['by escaping raw HTML', `a${rest}`, 'a', write('<pre>'), `\\<pre>${rest}`],
    ['by escaping front matter', 'a\n\nb: c\n\n---\n', 'a', write('---\nd: e'), '\\---\nd: e\n\nb: c\n\n---\n'],
    ['by quoting a closing tag', steps('a'), 'a', write('a\n</intro>\nc'), steps('a\n`</intro>`\nc')],
    ['also after an action', steps('a'), 'b', write('Drop </actions>'), steps('a', 'Drop `</actions>`')],
    ['or is refused, since code is never respelt', '    a\n', 'code#1', write('a\n</block>'), 'refused'],
    ['by closing a fence in an intro', steps('a'), 'a', write('a\n~~~'), steps('a\n~~~\n~~~')],
    ['by keeping the edge of a cell', `${TABLE}|c|d|\n`, 'd', write('d\\'), `${TABLE}|c|d\\ |\n`],
    ['and may become several rows', `a${rest}`, 'a', write('a\n\n### b\n\n- c'), `a\n\n### b\n\n- c${rest}`],
  ]);
});

describe('a new row', () => {
  cases([
    [
      "copies its neighbour's marker",
      '*   [x] a\n    - b\n',
      'a',
      add('after', 'task', 'c'),
      '*   [x] a\n    - b\n*   [ ] c\n',
    ],
    ['keeps a list counting', '1. a\n2. b\n', 'a', add('after', 'item', 'c'), '1. a\n2. c\n3. b\n'],
    ['leaves a list of ones', '1. a\n1. b\n', 'a', add('after', 'item', 'c'), '1. a\n1. c\n1. b\n'],
    [
      'indents under a wider number',
      '8. a\n9. b\n   - c\n',
      'a',
      add('before', 'item', 'x'),
      '8. x\n9. a\n10. b\n    - c\n',
    ],
    ['keeps a list loose', '- a\n\n- b', 'b', add('after', 'item', 'c'), '- a\n\n- b\n\n- c'],
    ['starts a list in a section', '## A\n## B\n', 'A', add('end', 'task', 'c'), '## A\n\n- [ ] c\n\n## B\n'],
    ['goes above a subsection', '# A\n\nb\n\n## C\n', 'A', add('end', 'paragraph', 'd'), '# A\n\nb\n\nd\n\n## C\n'],
    ['starts an empty file', '', 'section#1', add('end', 'paragraph', 'a'), 'a\n'],
    ['goes below the rule of a table', TABLE, 'table#1', add('end', 'tableRow', 'c'), `${TABLE}| c |  |\n`],
    [
      'is labelled as an action',
      block('<actions>\n</actions>'),
      'part#1',
      add('end', 'entry', 'a'),
      block('<actions>\n- action: a\n</actions>'),
    ],
    [
      'is one open criterion',
      block('<success>\n- [ ] a\n</success>'),
      'a',
      add('after', 'entry', 'b\nc'),
      block('<success>\n- [ ] a\n- [ ] b c\n</success>'),
    ],
    ['is refused in a fence left open', '# A\n```\nb\n', 'A', add('end', 'item', 'c'), 'refused'],
  ]);
});

describe('deleting', () => {
  cases([
    ['takes the nested rows', '- a\n  - b\n- c\n', 'a', remove, '- c\n'],
    ['renumbers', '1. a\n2. b\n3. c\n', 'a', remove, '1. b\n2. c\n'],
    ['leaves one blank line', 'a\n\nb\n\nc\n', 'b', remove, 'a\n\nc\n'],
    ['adds no final newline', '- a\n- b', 'b', remove, '- a'],
    ['spares the rest of a shared line', '- - a\n', 'a', remove, '- \n'],
    ['is refused for a header', TABLE, 'tableRow#1', remove, 'refused'],
  ]);
});

describe('moving', () => {
  cases([
    ['takes the nested rows', '- [x] a\n  - b\n- c', 'a', move('after', 'c'), '- c\n- [x] a\n  - b'],
    ['leaves numbers in place', '9. a\n   - b\n10. c\n', 'c', move('before', 'a'), '9. c\n10. a\n    - b\n'],
    ['passes an empty item', '-\n- a\n', 'a', move('before', 'item#1'), '- a\n-\n'],
    [
      'moves table rows',
      `${TABLE}|1|\n|2|\n|3|\n`,
      'tableRow#4',
      move('before', 'tableRow#2'),
      `${TABLE}|3|\n|1|\n|2|\n`,
    ],
    ['is refused past a header', `${TABLE}|1|\n`, 'tableRow#2', move('before', 'tableRow#1'), 'refused'],
    ['is refused across a paragraph', '- a\n\nb\n\n- c\n', 'a', move('after', 'c'), 'refused'],
  ]);
});

describe('a section', () => {
  const plan = '# T\n\n## A\n\na  \n\n### A1\n\n- x\n\n\n## B\n\nb\n\n## C';
  cases([
    ['is deleted with its subsections', plan, 'A', remove, '# T\n\n\n## B\n\nb\n\n## C'],
    ['is deleted from the end, adding no final newline', plan, 'C', remove, plan.replace('\n\n## C', '')],
    ['is deleted from under a byte order mark', '\uFEFF## A\na\n## B\n', 'A', remove, '\uFEFF## B\n'],
    [
      'moves down with its subsections',
      plan,
      'A',
      move('after', 'C'),
      '# T\n\n## B\n\nb\n\n\n## C\n\n## A\n\na  \n\n### A1\n\n- x',
    ],
    [
      'moves up past subsections',
      plan,
      'B',
      move('before', 'A'),
      '# T\n\n## B\n\nb\n\n\n## A\n\na  \n\n### A1\n\n- x\n\n## C',
    ],
    [
      'leaves a dividing rule between',
      '## A\n\n---\n\n## B\n\nb\n',
      'B',
      move('before', 'A'),
      '## B\n\nb\n\n---\n\n## A\n',
    ],
    ['keeps its underline', 'A\n--\n\nB\n---\n', 'B', move('before', 'A'), 'B\n---\n\nA\n--\n'],
    ['stays at its level', plan, 'A1', move('after', 'B'), 'refused'],
    ['stays under its heading', '# A\n## a\n# B\n## b\n', 'a', move('after', 'b'), 'refused'],
    ['does not carry an open fence up', '## A\n\n## B\n\n```\nb\n', 'B', move('before', 'A'), 'refused'],
    ['does not run its text into a heading', 'A\n--\n## B\nb\n', 'B', move('before', 'A'), 'refused'],
    ['is not deleted where its neighbours would merge', 'a\n## B\nC\n--\n', 'B', remove, 'refused'],
    ['is not deleted with steps in it', `# P\n\n${block('')}`, 'P', remove, 'refused'],
    ['does not pass a step', `## A\n\n${block('')}\n## B\n`, 'B', move('before', 'A'), 'refused'],
  ]);
});

describe('a new column', () => {
  const last = add('end', 'column', 'Owner');
  cases([
    [
      'keeps a table tidy',
      `${TABLE}| c | d |\n`,
      'table#1',
      last,
      '| a | b | Owner |\n|---|---|-------|\n| c | d |       |\n',
    ],
    [
      'goes after a cell',
      '| a | b |\n| :- | -: |\n| c\\| | d |',
      'a',
      add('after', 'column', 'x|y'),
      '| a | x\\|y | b |\n| :- | ---- | -: |\n| c\\| |      | d |',
    ],
    [
      'needs no outer pipes',
      'a | b\n--|--\nc | d\n',
      'table#1',
      last,
      'a | b | Owner\n--|-- |-------\nc | d |       |\n',
    ],
    ['leaves a short row alone', `${TABLE}| c |\n`, 'table#1', last, '| a | b | Owner |\n|---|---|-------|\n| c |\n'],
    ['stays in its quote', '> |a|\n> |-|\n> ||\n', 'table#1', last, '> |a| Owner |\n> |-|-------|\n> ||       |\n'],
    ['is refused outside a table', '- a\n', 'a', add('after', 'column', 'x'), 'refused'],
  ]);
});

describe('in any document', () => {
  const LINES = ['# T', '## S', 'Title\n===', '', '', 'text **b**', '- [ ] a', '- [x] a', '  - [ ] b', '1. c', '2. [ ] c', '-', '> q', '> - [ ] q', '```', TABLE.trim(), '| c |', '|||', '<!-- c -->', '---', 'todos:', '  - id: a', '    status: pending', '<mission>', '</mission>', '<block id="01-a">', '</block>', '<intro>a</intro>', '<success>', '</success>', '<actions>', '- action: é😀', '\t- [ ] tab']; // prettier-ignore
  const documents = fc
    .tuple(fc.array(fc.constantFrom(...LINES), { maxLength: 14 }), fc.constantFrom('\n', '\r\n'))
    .map(([lines, eol]) => lines.join('\n').replaceAll('\n', eol));
  const options = { seed: 4, numRuns: 1000 };

  test('two ticks restore the bytes, and one changes one mark', () => {
    fc.assert(
      fc.property(documents, (text) => {
        contentsOf(text).forEach(({ task, kind }, row) => {
          if (!task || (kind === 'todo' && !parsePlan(text).frontMatter?.todos.every((todo) => todo.status))) return;
          const first = planChange(parsePlan(text), { op: 'setDone', row, done: !task.done });
          if (!('edits' in first) || first.progress) return;
          const ticked = applyEdits(text, first.edits);
          expect(contentsOf(ticked)[row]?.task?.done).toBe(!task.done);
          expect(first.edits).toHaveLength(1);
          const second = planChange(parsePlan(ticked), { op: 'setDone', row, done: task.done, mark: task.mark });
          expect('edits' in second && applyEdits(ticked, second.edits)).toBe(text);
        });
      }),
      options,
    );
  });

  test('no change throws, reaches outside the text or mixes line ends', () => {
    const changes = fc.oneof(
      fc.constantFrom(tick, remove, write('new\ntext'), write('')),
      fc.record({ op: fc.constant('move'), side: fc.constantFrom('before', 'after'), sibling: fc.nat(12) }),
      fc
        .tuple(
          fc.constantFrom('before', 'after', 'end'),
          fc.constantFrom('paragraph', 'task', 'entry', 'tableRow', 'column', 'step'),
        )
        .map(([place, kind]) => add(place, kind, 'new')),
    );
    fc.assert(
      fc.property(documents, changes, (text, change) => {
        const plan = parsePlan(text);
        contentsOf(text).forEach((_, row) => {
          const outcome = planChange(plan, { ...change, row } as RowChange);
          if (!('edits' in outcome)) return;
          for (const { start, end } of outcome.edits)
            expect(0 <= start && start <= end && end <= text.length).toBe(true);
          expect(applyEdits(text, outcome.edits)).not.toMatch(plan.eol === '\n' ? /\r/ : /\r(?!\n)|(?<!\r)\n/);
        });
      }),
      options,
    );
  });
});
