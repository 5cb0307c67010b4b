import { expect, test } from 'vitest';
import { parsePlan } from '../../../shared/document/parse';
import { placeRows } from '../../../shared/view/plan-view';
import { differencesOf } from '../../../shared/view/review/differences';
import { changedRuns, shortened } from '../../../shared/view/review/words';
import { offsetInDocument, offsetInRow } from '../../../shared/view/protocol/offsets';
import { buildTree } from '../../../shared/view/tree';

const rowsOf = (text) => placeRows(buildTree(parsePlan(text)), []).rows;
const code = (...lines) => ['```', ...lines, '```', ''].join('\n');
const SIGNS = { added: (text) => `{+${text}+}`, removed: (text) => `[-${text}-]` };

function differences(before, after) {
  const rows = rowsOf(after);
  return differencesOf(rowsOf(before), rows).flatMap(({ row, state, runs, removed = [] }) => [
    ...(state
      ? [
          runs?.map(({ text, change }) => SIGNS[change]?.(text) ?? text).join('') ??
            `${state}: ${rows[row].content.text}`,
        ]
      : []),
    ...removed.map((text) => `after "${rows[row].content.text}": ${text}`),
  ]);
}

test.each([
  ['ticks, numbers and line ends', '1. [ ] One\n2. [ ] Two\n', '4. [x] One\r\n5. [ ] Two\r\n', []],
  [
    'words',
    '- Keep it for one long year.\n',
    '- Keep it for two short years, then `rm` it.\n',
    ['Keep it for [-one long year-]{+two short years, then +}{+rm+}{+ it+}.'],
  ],
  [
    'a new and a removed row',
    '- Alpha one\n- Beta two\n- Gamma\n',
    '- Alpha one\n- Gamma\n- Delta\n',
    ['after "Alpha one": Beta two', 'new: Delta'],
  ],
  ['a cell', '| A | B |\n|-|-|\n| North side | 5 |\n', '| A | B |\n|-|-|\n| North side | 6 |\n', ['[-5-]{+6+}']],
  [
    'a line of code between its likes',
    code('is(a)', 'is(b)', 'is(c)'),
    code('is(a)', 'is(c)'),
    ['is(a)\n[-is(b)\n-]is(c)'],
  ],
  ['the last line of code', code('is(a)', 'is(b)'), code('is(a)'), ['is(a)[-\nis(b)-]']],
  ['a new last line of code', code('is(a)'), code('is(a)', 'is(b)'), ['is(a)\n{+is(b)+}']],
  ['a word of code', code('is(a)', 'is(b)'), code('is(a)', 'is(c)'), ['is(a)\nis([-b-]{+c+})']],
  ['only the address of a link', 'See [it](a.md).\n', 'See [it](b.md).\n', ['changed: See [it](b.md).']],
])('%s', (_name, before, after, expected) => expect(differences(before, after)).toEqual(expected));

test.each(['\n', '\r\n'])('offsets in nested code lead to the document and back, with %j', (eol) => {
  const text = ['- Do', '  ```', '  one()', '', '    two()', '  ```', ''].join(eol);
  const row = rowsOf(text).find(({ content }) => content.kind === 'code');
  expect(offsetInDocument(text, row, row.content.text.indexOf('two'))).toBe(text.indexOf('two'));
  expect(offsetInRow(text, row, text.indexOf('two'))).toBe(row.content.text.indexOf('two'));
});

test('the answer to a comment on a long passage shows the change, with a few words on each side', () => {
  const filler = 'and so on '.repeat(20);
  const runs = shortened(changedRuns(`${filler}one cap ${filler}`, [{ text: `${filler}two cap ${filler}` }]));
  expect(runs.map(({ text }) => text).join('|')).toMatch(/^… .{20,40}\|one\|two\| cap .{20,40} …$/);
});
