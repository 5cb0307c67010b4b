import { describe, expect, test } from 'vitest';
import { nameFacts, placeOf } from '../../../../shared/checks/code/facts';
import { codeRules } from '../../../../shared/checks/code/rules';
import { wrongLine } from '../../../../shared/checks/code/rules/wrong-line';
import { runRules } from '../../../../shared/engine/run-rules';
import { checkFix, contextOf } from '../../../support/rules';

const gap = (lines) => '\n'.repeat(lines);
const files = {
  'package.json': '{ "dependencies": { "zod": "4" } }',
  'src/cart.ts': `import { z } from 'zod';
export class Cart {
  lineCount = 0;
  total() {}
}${gap(35)}export function loadRates(region: string) {${gap(20)}}
export function dropRates() {}
`,
  'src/bill.ts': "import { dropRates, loadRates } from './cart';\n\ndropRates();\nloadRates('eu');\n",
  'src/broken.ts': 'export class Till {{{ open(',
  'src/huge.ts': `export class Safe {}\n${'// padding\n'.repeat(100_000)}`,
  'src/binary.ts': 'export class Vault {}\n\0',
  'config/app.yaml': 'retry_limit: 3\n',
  'lib/Ledger.java': `class Ledger {${gap(30)}  void postEntry() {}\n}\n`,
};

const outcomeOf = (text, options = {}) => runRules(contextOf(text, { files, ...options }), codeRules);
const told = (text, options) =>
  outcomeOf(text, options).findings.map(
    ({ rule, severity, span }) => `${severity} ${rule.split('/')[1]} ${text.slice(span.start, span.end)}`,
  );
const NEW_SIGNATURE = 'In `src/cart.ts`:\n\n```ts\nexport function loadRates(region: string, day: Date) {}\n```\n';

describe('is reported', () => {
  test.each([
    ['info unknown-member Cart.blank', 'Start from `Cart.blank()`.'],
    ['warning unknown-member Cart.blank', 'Edit `src/cart.ts`. Update `Cart.blank()` to keep the lines.'],
    ['warning missing-symbol readRates', 'Reuse the existing `readRates` helper in `src/cart.ts`.'],
    ['warning missing-symbol loadRates', '`loadRates` lives in `lib/Ledger.java`.'],
    ['warning missing-symbol readRates', 'Import `readRates` from `src/cart.ts`.'],
    ['warning missing-symbol readRates', 'Update the `readRates` function in `src/cart.ts`.'],
    ['info missing-symbol readRates', 'Edit `src/cart.ts`.\n\nThen `src/cart.ts` exports `readRates`.'],
    ['info unknown-member blank', "Call `Cart`'s `blank()`."],
    ['info unknown-member blank', 'Call the `blank` method of `Cart`.'],
    ['info already-declared Cart', 'Create the `Cart` class in `src/cart.ts`.'],
    ['warning wrong-line 12', 'In `src/cart.ts`, `loadRates` (line 12) rounds.'],
    ['info wrong-line 12-14', 'Edit `src/cart.ts`.\n\n- `loadRates` (lines 12-14) rounds.'],
    ['info undeclared-dependency dayjs', 'Use the existing `dayjs` dependency.'],
    ['info missing-symbol TAX_RATES', '```\nsrc/\n├── cart.ts  # Drop the zero from TAX_RATES\n└── bill.ts\n```'],
    ['info unknown-name readRates', 'Edit `src/cart.ts`.\n\nReuse the existing `readRates`.'],
    ['warning unknown-name readRates', 'In `src/cart.ts`, at the top of `readRates`, log the region.'],
    ['warning wrong-line src/cart.ts:12', 'Call `loadRates` (`src/cart.ts:12`).'],
    ['info wrong-line src/cart.ts:34', 'Call `loadRates` (`src/cart.ts:34`).'],
    ['warning wrong-line lib/Ledger.java:2', 'See `postEntry` at `lib/Ledger.java:2`.'],
    ['info missed-user dropRates', 'Remove `dropRates` from `src/cart.ts`.'],
    ['info missed-user loadRates', NEW_SIGNATURE],
    ['info undeclared-dependency dayjs', 'Use `dayjs` (already a dependency) and `zod` (already a dependency).'],
    ['info undeclared-dependency dayjs', 'Dependencies (already installed):\n\n- `zod`\n- `dayjs` for dates\n- `path`'],
  ])('%s', (finding, text) => {
    expect(told(text)).toEqual([finding]);
    expect(told(text.replaceAll('\n', '\r\n'))).toEqual([finding]);
  });
});

describe('is silent', () => {
  test.each([
    ['a member that is marked as new', 'Start from `Cart.blank` (new).'],
    ['a member that the plan adds', 'Add `Cart.blank()`. Then start from `Cart.blank()`.'],
    ['a member that is denied', 'There is no `Cart.blank`.'],
    ['a member that is put off', '`Cart.blank` is deferred.'],
    ["a library's member", 'Use `Promise.allSettled` in `src/cart.ts`.'],
    ['a name that is marked as new', 'Edit `src/cart.ts`. Reuse `readRates` (new).'],
    ['a name in a planned file', 'See `src/cart.ts`.\n\nCreate `src/tax.ts`.\n\nIn `src/tax.ts`, update `addTax`.'],
    ['a name that a file will have', '`readRates` in `src/cart.ts` will round.'],
    ['a name that is used in a file', 'Use `dropRates` in `lib/Ledger.java`.'],
    ['a method that is added in words', 'Add a `blank` method on `Cart`.'],
    ['a name in configuration', 'Edit `src/cart.ts`. Update `retry_limit`.'],
    ['a name that stands for several', 'Edit `src/cart.ts`. Reuse the existing `toXxxProps` helpers.'],
    ['a value that is said to be left out', '`loadRates` excludes `asia` (`src/cart.ts:40`).'],
    ['a line inside the declaration', 'See `loadRates` (`src/cart.ts:55`).'],
    ['a line that is nearly right', 'See `loadRates` (`src/cart.ts:38`).'],
    ['a rough line', 'See `loadRates` (`src/cart.ts:~25`).'],
    ['a line that fits another name', 'Pass `lineCount` to `loadRates` (`src/cart.ts:3`).'],
    ['users that are named', 'Remove `dropRates` from `src/cart.ts`, and its call from `src/bill.ts`.'],
    ['users that are all spoken of', `${NEW_SIGNATURE}\nUpdate all callers of \`loadRates\`.`],
    ['a library that is to be installed', 'Dependencies:\n\n- `dayjs`'],
    ['a broken source', 'Update `Till.shut()`, and see `src/broken.ts`.'],
    ['a huge source', 'Update `Safe.shut()`, and see `src/huge.ts`.'],
    ['a binary source', 'Update `Vault.shut()`, and see `src/binary.ts`.'],
  ])('%s', (_name, text) => expect(told(text)).toEqual([]));
});

test('the owners of a stateful plan are held against the code, unless they are new', () => {
  const plan = (owner) =>
    `# Cart\n\n## Ownership Model\n\n| State | Owner |\n| --- | --- |\n| \`lineCount\` | \`Cart\` |\n| The rate | ${owner} |\n`;
  expect(told(plan('`RateStore`'), { kind: 'stateful' })).toEqual(['info unknown-name RateStore']);
  expect(told(plan('`Cart.taxRate`'), { kind: 'stateful' })).toEqual(['info unknown-member Cart.taxRate']);
  expect(told(plan('`RateStore` (new)'), { kind: 'stateful' })).toEqual([]);
});

test.each([
  ['Start from `Cart.blank()`.', '`Cart` has `lineCount` and `total`, and no `blank`.'],
  ['Remove `dropRates` from `src/cart.ts`.', 'never mentions its use at `src/bill.ts:1`'],
  ['Reuse the existing `loadRates` in `lib/Ledger.java`.\n\nLeave `src/bill.ts`.', 'declared at `src/cart.ts:40`'],
  ['In `src/cart.ts`, at the top of `openDrawer`, log it.', '`src/cart.ts` has `'],
])('a message says what is there instead: %s', (text, words) =>
  expect(outcomeOf(text).findings[0].message).toContain(words),
);

test('a wrong line is corrected in the form that it has', () => {
  checkFix(wrongLine, 'See `loadRates` (`src/cart.ts:12`).', 'See `loadRates` (`src/cart.ts:40`).', { files });
  checkFix(wrongLine, 'See `loadRates` (`src/cart.ts#L9-L12`).', 'See `loadRates` (`src/cart.ts#L40-L60`).', { files });
});

test('lines are not judged once the work has begun, and that is said', () => {
  const { findings, skipped } = outcomeOf('- [x] Tidy up\n- [ ] Call `loadRates` (`src/cart.ts:12`)\n');
  expect(findings).toEqual([]);
  expect(skipped.map(({ reason }) => reason).join()).toContain('the work has begun');
});

test('each name is of the repository, the plan or a library, or unknown', () => {
  const text = `Edit \`src/cart.ts\`. Use \`Cart.total\`, \`Cart.blank\`, \`z.object\`, \`retry_limit\`, \`roundTax()\`, \`lostName\` and \`true\`.

\`\`\`ts
// src/tax.ts
import { loadRates } from './cart';
export function roundTax() {}
\`\`\`
`;
  const facts = nameFacts(contextOf(text, { files }));
  expect(facts.every(({ name, start, end }) => text.slice(start, end) === name)).toBe(true);
  expect(
    facts.map(({ name, origin, declarations, path }) =>
      [name, origin, ...declarations.map(placeOf), path ?? []].flat().join(' '),
    ),
  ).toEqual([
    'Cart repository src/cart.ts:2',
    'total repository src/cart.ts:4',
    'Cart repository src/cart.ts:2',
    'blank unknown',
    'z library',
    'object library',
    'retry_limit repository config/app.yaml',
    'roundTax plan',
    'lostName unknown',
    'loadRates repository src/cart.ts:40',
    './cart repository src/cart.ts',
    'roundTax plan',
  ]);
});

test('the member of another object is no use of a function', () => {
  const usedAs = (bill) => told('Remove `dropRates` from `src/cart.ts`.', { files: { ...files, 'src/bill.ts': bill } });
  expect(usedAs('export const run = (bank) => bank.dropRates();')).toEqual([]);
  expect(usedAs("import * as all from './cart';\nall.dropRates();")).toEqual(['info missed-user dropRates']);
});
