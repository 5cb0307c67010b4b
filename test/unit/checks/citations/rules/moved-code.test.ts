import { expect, it } from 'vitest';
import { movedCode as rule } from '../../../../../shared/checks/citations/rules/moved-code';
import { checkFix, findingsOf } from '../../../../support/rules';

const fn = (name) => `function ${name}() {\n  return compute('${name}');\n}\n`;
const THEN = ['net', 'tax', 'total'].map(fn).join('');
const shifted = (lines) => '// note\n'.repeat(lines) + THEN;
const change = (now, others = {}) => ({
  before: { 'src/a.ts': THEN, 'src/b.ts': '' },
  files: { 'src/a.ts': now, 'src/b.ts': '', ...others },
});

it.each([
  ['`src/a.ts:4`', '`src/a.ts:14`'],
  ['`src/a.ts:6`', '`src/a.ts:16`'],
  ['`src/a.ts#L4-L6`', '`src/a.ts#L14-L16`'],
  ['lines 4-6 of `src/a.ts`', 'lines 14-16 of `src/a.ts`'],
  ['`src/a.ts:4:4`', '`src/a.ts:14:4`'],
])('corrects %s in its own form', (before, after) =>
  checkFix(rule, `See ${before}.\n`, `See ${after}.\n`, change(shifted(10))),
);

it('tells many moved lines as one, and corrects them together', () => {
  const citing = (by) => [1, 2, 4, 7].map((line) => `See \`src/a.ts:${line + by}\`.\n\n`).join('');
  expect(findingsOf(rule, citing(0), change(shifted(10))).map(({ related }) => related.length)).toEqual([3]);
  checkFix(rule, citing(0), citing(10), change(shifted(10)));
});

it.each([
  ['a far shift', 'See `src/a.ts:5`.', change(shifted(10)), ['warning']],
  ['a reordering', 'See `src/a.ts:2`.', change(['tax', 'total', 'net'].map(fn).join('')), ['warning']],
  ['a line that is gone', 'See `src/a.ts:5`.', change(fn('net')), ['warning']],
  ['a slight shift', 'See `src/a.ts:5`.', change(shifted(2)), ['info']],
  ['a shift in a file to be edited', 'Edit `src/a.ts:5`.', change(shifted(10)), ['info']],
  [
    'a shift once work has begun',
    'See `src/a.ts:5`. Create `src/c.ts`.',
    change(shifted(10), { 'src/c.ts': 'c' }),
    ['info'],
  ],
  [
    'a shift once most work is done',
    'See `src/a.ts:5`. Edit `src/b.ts`. Create `src/c.ts`.',
    change(shifted(10), { 'src/b.ts': 'b', 'src/c.ts': 'c' }),
    [],
  ],
  ['an edit of the lines to be edited', 'Edit `src/a.ts:5`.', change(fn('net')), []],
  ['a change elsewhere in the file', 'See `src/a.ts:5`.', change(THEN + fn('more')), []],
  ['other indentation and line ends', 'See `src/a.ts:5`.', change(THEN.replaceAll('\n', '\r\n\t')), []],
  ['a line that never was', 'See `src/a.ts:50`.', change(shifted(10)), []],
  ['a done task', '- [x] See `src/a.ts:5`\n- [ ] Ship', change(shifted(10)), []],
  [
    'a planned move',
    'Move `src/a.ts` to `src/c.ts`.',
    { before: { 'src/a.ts': THEN }, files: { 'src/c.ts': THEN } },
    [],
  ],
])('weighs %s', (_, text, options, expected) =>
  expect(findingsOf(rule, text, options).map(({ severity }) => severity)).toEqual(expected),
);
