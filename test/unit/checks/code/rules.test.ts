import { describe, expect, test } from 'vitest';
import { languagesOf } from '../../../../shared/checks/code/facts';
import { codeRules } from '../../../../shared/checks/code/rules';
import { runRules } from '../../../../shared/engine/run-rules';
import { checkFix, contextOf } from '../../../support/rules';

const files = {
  'package.json': '{ "dependencies": { "zod": "4" } }',
  'web/cart.ts': `export interface Options { rate: number; round?: boolean }
export class Cart {
  items: number[] = [];
  static empty(): Cart { return new Cart(); }
  total(rate: number, round: boolean) {}
}
export async function loadCart(options: Options): Promise<Cart> {}
export function pick(a: string): void;
export function pick(a: string, b: string): void;
export function pick(a: string, b?: string) {}
function secret() {}
`,
  'web/broken.ts': 'export const a = {{{;',
  'pyproject.toml': '[project]\ndependencies = ["PyYAML"]',
  'src/shop/__init__.py': '',
  'src/shop/cart.py': `from dataclasses import dataclass
@dataclass
class Line:
    price: int
    count: int = 1
class Cart:
    def __init__(self, line: Line):
        self.line = line
    def clear_total(self, *, hard=False): ...
`,
  'go.mod': 'module example.com/shop\n',
  'till/till.go':
    'package till\n\ntype Till struct {\n\tCash int\n}\n\nfunc NewTill(cash int) *Till { return nil }\n\nfunc (t *Till) Open() error { return nil }\n',
  'till/count.go': 'package till\n\nfunc count() {}\n',
  'safe/safe.go': 'package safe\n\nfunc NewSafe() {}\n',
  'Cargo.toml': '[package]\nname = "shop"\n',
  'src/lib.rs': 'pub mod bill;',
  'src/bill.rs':
    'pub struct Bill { pub net: u8 }\npub enum Fault { Late }\nimpl Bill { pub fn load(id: u8) -> Result<Self, Fault> {} }',
};

const block = (lead, tag, body) => `${lead}\n\n\`\`\`${tag}\n${body}\n\`\`\`\n`;
const ts = (body, lead = '') =>
  block(`${lead}Create \`web/tax.ts\`:`, 'ts', `import { Cart, loadCart, pick } from './cart.js';\n${body}`);
const py = (body, lead = '') =>
  block(`${lead}Create \`src/shop/tax.py\`:`, 'python', `from shop.cart import Cart, Line\n${body}`);
const go = (body) =>
  block('Create `tax/tax.go`:', 'go', `package tax\n\nimport "example.com/shop/till"\n\nfunc run() {\n${body}\n}`);
const rs = (body) => block('Create `src/tax.rs`:', 'rust', `use crate::bill::{Bill, Fault};\nfn run() {\n${body}\n}`);

const outcomeOf = (text, more = {}) => runRules(contextOf(text, { files: { ...files, ...more } }), codeRules);
const told = (text, more) =>
  outcomeOf(text, more).findings.map(
    ({ rule, severity, span }) => `${severity} ${rule.slice(5)} ${text.slice(span.start, span.end)}`,
  );

describe('is reported', () => {
  test.each([
    ['warning missing-member blank', ts('Cart.blank();')],
    ['warning missing-member sum', ts('const cart = await loadCart({ rate: 1 });\ncart.sum();')],
    ['warning missing-export secret', ts("import { secret } from './cart';")],
    ['warning wrong-arguments cart.total', ts('const tax = (cart: Cart | null) => cart.total(2);')],
    ['warning unknown-field rounded', ts('loadCart({ rate: 1, rounded: true });')],
    [
      'info undeclared-dependency dayjs',
      ts("import dayjs from 'dayjs';\nimport { z } from 'zod';\nimport fs from 'fs';"),
    ],
    [
      'warning missing-module ../../cart',
      block('Create `web/tests/cart.test.ts`:', 'ts', "import { Cart } from '../../cart';"),
    ],
    [
      'info missing-member applyVoucher',
      block('In `web/cart.ts`:', 'ts', 'async pay(a: number): Promise<void> {\n  this.applyVoucher(this.items);\n}'),
    ],
    ['warning missing-member cost', py('def f(cart: Cart):\n    return cart.line.cost')],
    [
      'warning missing-member reset_total',
      block('In `src/shop/cart.py`, on `Cart`:', 'python', '    def pay(self):\n        self.reset_total()'),
    ],
    ['warning wrong-arguments Line', py('Line(count=2)')],
    ['warning unknown-field soft', py('Cart(Line(1)).clear_total(soft=True)')],
    ['info unknown-field soft', py('Cart(Line(1)).clear_total(soft=True)', '- Modify: `src/shop/cart.py`\n\n')],
    ['info undeclared-dependency keyring', py('import keyring, yaml, os.path')],
    ['info missing-module shop.basket', py('from shop.basket import Basket')],
    ['warning missing-export New', go('till.New(1)')],
    ['warning wrong-arguments t.Open', go('t := till.NewTill(1)\nok, err := t.Open()')],
    ['warning unknown-field Coins', go('t := &till.Till{Coins: 1}')],
    ['info already-declared count', block('Create `till/sum.go`:', 'go', 'package till\n\nfunc count() {}')],
    ['warning already-declared count', block('Add a helper `count` to `till/sum.go`:', 'go', 'func count() {}')],
    ['info already-declared Cart', block('Create the Cart class.\n\nIn `web/cart.ts`:', 'ts', 'export class Cart {}')],
    ['warning missing-module ./cart-store', ts("import { loadCart as load } from './cart-store';")],
    ['info missing-module ./cart-store', ts("import { saveCart } from './cart-store';")],
    ['info wrong-arguments loadCart', block('See `web/cart.ts`.\n\nCreate `web/tax.ts`:', 'ts', 'loadCart();')],
    ['info missing-export NewSafe', block('Create `tax/tax.go`:', 'go', 'func run() {\n\ttill.NewSafe()\n}')],
    ['info unknown-name makeCart', ts('makeCart(); // the helper from cart.ts')],
    ['warning missing-member Early', rs('let fault = Fault::Early;')],
    ['warning missing-member gross', rs('let bill = Bill::load(1)?;\nbill.gross;')],
    ['warning missing-export Receipt', rs('use shop::bill::Receipt;')],
    ['info two-names roundTaxes', `${ts('export function roundTax() {}')}\n${block('Then:', 'ts', 'roundTaxes();')}`],
  ])('%s', (finding, text) => {
    expect(told(text)).toEqual([finding]);
    expect(told(text.replaceAll('\n', '\r\n'))).toEqual([finding]);
  });
});

describe('is silent', () => {
  test.each([
    ['a name that is marked as new', ts('Cart.blank();', 'Start from `Cart.blank` (new). ')],
    ['a name that the prose adds', ts('Cart.blank();', 'Add `blank` to the cart. ')],
    ['a name that a later fragment declares', ts('Cart.blank();') + block('Then:', 'ts', 'static blank(): Cart {')],
    ['a parameter that hides an import', ts('const f = (Cart) => Cart.blank();')],
    ['a promise', ts('loadCart({ rate: 1 }).then(done);')],
    ['a narrowed variable', ts('function f(cart: Cart) { if (cart instanceof Big) cart.huge(); }')],
    [
      'overloads, spreads and elisions',
      ts("pick('a', 'b');\nCart.empty().total(...all);\nCart.empty().total(/* … */);"),
    ],
    ['a call that is meant to fail', py('with pytest.raises(TypeError):\n    Line()')],
    ['a module in a tree diagram', py('from shop.levy import RATE') + block('Files:', '', 'shop/\n└── levy.py')],
    ['a variable that is assigned twice', py('x = Line(1)\nx = other()\nx.cost')],
    ['a variable that is named like a module', py('import shop.cart') + block('Then:', 'python', 'shop.open()')],
    ['a variable that is named like a package', block('In `tax/tax.go`:', 'go', 'func run() {\n\ttill.Open()\n}')],
    ['a helper that is left to be written', ts('makeCart(); // builds an empty one')],
    [
      'the constructor of a planned type',
      ts('export class TaxRateTableRow {}') + block('Then:', 'ts', 'newTaxRateTableRow();'),
    ],
    [
      'a field that the plan puts in the place of a required one',
      ts('loadCart({ taxRate: 1 });') + block('In `web/cart.ts`:', 'ts', '  taxRate: number;\n}'),
    ],
    [
      'a keyword that the new signature has',
      py('Cart(Line(1)).clear_total(soft=True)') +
        block('In `src/shop/cart.py`:', 'python', 'def clear_total(self, soft=False): ...'),
    ],
    [
      'a constructor that the plan changes',
      py('Cart(Line(1), 2)') + block('In `src/shop/cart.py`:', 'python', '# give __init__ a rate\nself.rate = rate'),
    ],
    [
      'a name that another block imports under an alias',
      py('def round_tax_rate(): ...') +
        block('Import it:', 'python', 'from shop.tax import round_tax_rate as my_round_tax_rate') +
        block('Then:', 'python', 'my_round_tax_rate()'),
    ],
    [
      'a function that is named after a planned type',
      ts('export interface SaveTaxRateOptions {}') + block('Then:', 'ts', 'saveTaxRate();'),
    ],
    [
      'a quote of what an earlier step wrote',
      block('Add to `web/cart.ts`:', 'ts', 'export function fetchRates() {}') +
        block('In `web/cart.ts`, replace:', 'ts', 'export function fetchRates() {}'),
    ],
    [
      'a method whose head a span gives',
      'Test `Till.Close()` in `till/till.go`.\n\nThen `func (t *Till) Close() error`.',
    ],
    ['a helper that may not exist', 'Reuse the existing `openTill`; if the `openTill` helper does not exist, stop.'],
    ['a variant to add', block('Add `Fault::Early` in `src/bill.rs`:', 'rust', 'pub enum Fault { Late, Early }')],
    [
      'a constructor that the words above a block change',
      py('Cart(Line(1), 2)') + block('Give `__init__` in `src/shop/cart.py` a rate:', 'python', 'self.rate = rate'),
    ],
    ['the methods of a result', rs('Bill::load(1).is_ok();\nBill::load(1).unwrap().clone();')],
    [
      'a new signature',
      go('till.NewTill(1, 2)') + block('In `till/till.go`:', 'go', 'func NewTill(a, b int) *Till {}'),
    ],
  ])('%s', (_name, text) => expect(told(text)).toEqual([]));

  test('a string method on the value of an enum', () => {
    const more = { 'web/kind.ts': "export enum Kind { Net = 'a:b' }" };
    const text = ts("import { Kind } from './kind';\nconst f = (kind: Kind) => kind.split(':');\nKind.Gross;");
    expect(told(text, more)).toEqual(['warning missing-member Gross']);
  });

  test('a name that is a file', () => {
    const text = 'Keep the existing `pay_twice` tests green.';
    expect(told(text)).toEqual(['info unknown-name pay_twice']);
    expect(told(text, { 'tests/pay_twice.rs': '' })).toEqual([]);
  });

  test('what an earlier plan creates or installs', () => {
    const text = ts("import dayjs from 'dayjs';\nimport { levy } from './levy';");
    const earlier = { 'plans/2025-levy.md': '- Create: `web/levy.ts`\n- Run `npm install dayjs`' };
    const outcome = (more) =>
      runRules(contextOf(text, { path: 'plans/2026-tax.md', files: { ...files, ...more } }), codeRules);
    expect(outcome({}).findings).toHaveLength(2);
    expect(outcome(earlier).findings).toEqual([]);
    expect(outcome(earlier).skipped[0].reason).toContain('another plan creates an imported file');
  });

  test('a member of a file that the plan has already created', () =>
    expect(told(ts('Cart.blank();', '- Create: `web/cart.ts`\n\n'))).toEqual([]));

  test('a name that another document of the feature holds', () =>
    expect(told(ts('Cart.fromQuote();'), { 'plans/spec.md': '`Cart.fromQuote` builds one.' })).toEqual([]));
});

test('a message says what is there instead', () =>
  expect(outcomeOf(ts('Cart.blank();')).findings[0].message).toMatch(
    /^`Cart` has `items`, `empty` and `total`, and no `blank`\./,
  ));

test('a message says where a misplaced name is', () =>
  expect(outcomeOf(py('from shop import Line as Row')).findings[0].message).toContain(
    'That name is in `src/shop/cart.py`.',
  ));

test.each([
  "import { @ } from './cart';\nconst a = @(b.fetchCart, { fetchCart: 'fetchCart' }, fetchCarts, @);",
  "import { @ as load } from './cart';\nload(); // not fetchCart",
])('a fix renames what the import binds, and no more: %s', (text) =>
  checkFix(
    codeRules.find(({ id }) => id === 'code/missing-export'),
    ts(text.replaceAll('@', 'fetchCart')),
    ts(text.replaceAll('@', 'loadCart')),
    { files },
  ),
);

test('a fix gives the near name', () =>
  checkFix(
    codeRules.find(({ id }) => id === 'code/missing-export'),
    ts("import { fetchCart } from './cart';"),
    ts("import { loadCart } from './cart';"),
    { files },
  ));

test.each([
  ['web/broken.ts', ts("import { b } from './broken';")],
  ['whose file the plan does not give', block('Then:', 'ts', "import { b } from './basket';")],
  ['the work has begun', ts('Cart.empty().total(1);', '- [x] Change the total\n- [ ] Use it\n\n')],
])('what cannot be judged is said: %s', (reason, text) => {
  const { findings, skipped } = outcomeOf(text);
  expect(findings).toEqual([]);
  expect(skipped.map((each) => each.reason).join()).toContain(reason);
});

test('a plan needs only the grammars of the code that it names', () => {
  const needed = (text) => languagesOf(contextOf(text, { files })).map(({ id }) => id);
  expect(needed('Edit `README.md`, then run `npm test`.')).toEqual([]);
  expect(needed(go(''))).toEqual(['go']);
  expect(needed('Call `loadCart`.')).toContain('typescript');
});

test('many wrong lines in one file are one doubt', () => {
  const names = ['A', 'B', 'C', 'D', 'E', 'F'].map((letter) => `rate${letter}`);
  const more = { 'web/rates.ts': '\n'.repeat(40) + names.map((name) => `export function ${name}() {}\n`).join('') };
  const citing = (some) => some.map((name) => `- \`${name}\` (\`web/rates.ts:2\`)\n`).join('');
  const strengths = (some) => outcomeOf(citing(some), more).findings.map(({ severity }) => severity);
  expect(strengths(names.slice(0, 2))).toEqual(['warning', 'warning']);
  expect(strengths(names)).toEqual(['info']);
});

test('a method that a test fixture lacks is passed over', () => {
  const more = { 'till/till_test.go': 'package till\n\ntype fixture struct{}\n' };
  const text = block('In `till/till_test.go`:', 'go', 'func check(f *fixture) {\n\tf.failTill()\n}');
  expect(told(text, more)).toEqual([]);
  expect(outcomeOf(text, more).skipped[0].reason).toContain('a helper of a test');
});

test('a member that a plan names beside the file of its type may be a proposal', () => {
  expect(told('Files: `web/cart.ts`. Interface: `Cart.applyVoucher()`.')).toEqual([]);
  expect(told('Files: `web/cart.ts`. Call `Cart.applyVoucher()`.')).toEqual(['info unknown-member Cart.applyVoucher']);
  expect(told('Files: `web/cart.ts`. Interface: `Cart.totals()`.')).toEqual(['info unknown-member Cart.totals']);
});

test('a block whose only import is dynamic is no whole file', () => {
  const other = block('Create `web/save.ts`:', 'ts', "import { writeFile } from 'node:fs/promises';");
  const withHead = (head) => told(other + block('Create `web/copy.ts`:', 'ts', `${head}\nwriteFile('a', sep);`));
  expect(withHead("const { sep } = await import('node:path');")).toEqual([]);
  expect(withHead("import { sep } from 'node:path';")).toEqual(['warning missing-import writeFile']);
});

test('the helper of a test that a task only runs is not the one that its block calls', () => {
  const more = { 'web/cart.test.ts': "import './cart.js';\nfunction fillCart(count: number) {}\n" };
  const task = (line) => `## Task 1\n\n${block('Start with:', 'ts', 'fillCart();')}\n${line}\n`;
  expect(told(task('Run `npx vitest web/cart.test.ts`.'), more)).toEqual([]);
  expect(told(task('- Modify: `web/cart.test.ts`'), more)).toHaveLength(1);
});

test('a name that is built on a declared one is not its other name', () => {
  const declared = block('Create `tax/a.go`:', 'go', 'type YearlyTaxRate struct{}\n\nfunc RoundNetTax(a any) {}');
  const calling = (call) => told(declared + block('Create `tax/b.go`:', 'go', `func run() {\n${call}\n}`));
  expect(calling('ReadYearlyTaxRate()')).toEqual([]);
  expect(calling('RoundNetTax(RoundNetTaxMode(1))')).toEqual([]);
  expect(calling('RoundNetTaxMode(1)')).toEqual(['info two-names RoundNetTaxMode']);
});

test('a field that the plan sets, in a file that it changes, is passed over', () => {
  const setting = (field) => `Modify \`till/till.go\`.\n\n${go(`t := till.NewTill(1)\nt.${field} = 2`)}`;
  expect(told(setting('Drawer'))).toEqual([]);
  expect(outcomeOf(setting('Drawer')).skipped[0].reason).toContain('sets a field');
  expect(told(setting('Cashh'))).toEqual(['info missing-member Cashh']);
});
