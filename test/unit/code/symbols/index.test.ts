import { describe, expect, test } from 'vitest';
import { CodeIndex, signatureOf } from '../../../../shared/code/symbols';
import { languageOfPath } from '../../../../shared/code/symbols/languages';
import { memoryWorkspace } from '../../../support/memory-workspace';
import { symbols } from '../../../support/symbols';

/** Asks for `module name member…` as the file `from` would import it. */
function ask(files, from, question) {
  const index = new CodeIndex(memoryWorkspace(files), symbols);
  const [specifier, ...names] = question.split(' ');
  const found = names.reduce(
    (holder, name) => index.member(holder, name),
    index.module(languageOfPath(from), specifier, from),
  );
  return found.is === 'declaration' ? found.file.path : found.is === 'module' ? found.path : found.is;
}

describe('TypeScript', () => {
  const files = {
    'tsconfig.base.json': '{ /* shared */ "compilerOptions": { "paths": { "@/*": ["./app/src/*"] } } }',
    'app/tsconfig.json': '{ "extends": "../tsconfig.base" }',
    'app/src/cart.ts':
      'class Base { id = 1 }\nconst secret = 1;\nexport class Cart extends Base { constructor(private rate: number) { super() } }\nexport const cart = new Cart(1);',
    'app/src/index.ts':
      "export * from './cart.js';\nexport * from './index';\nexport { Cart as Basket } from './cart';",
    'app/src/barrel.ts': "export * from './cart.js';",
    'app/src/open.ts': "import { Emitter } from 'events';\nexport * from 'zod';\nexport class Bus extends Emitter {}",
    'app/src/broken.ts': 'export const a = {{{;',
    'app/src/binary.ts': 'export const a = 1;\0',
    'app/src/huge.ts': 'export const a = 1;\n'.repeat(60_000),
    'kit/package.json': '{ "name": "@shop/kit", "exports": { "./money": { "import": "./dist/money.js" } } }',
    'kit/src/money.ts': 'function round() {}\nexport { round as cents };',
  };
  test.each([
    ['./cart.js Cart rate', 'app/src/cart.ts'],
    ['@/index Basket id', 'app/src/cart.ts'],
    ['@/index cart blank', 'missing-name'],
    ['./barrel secret', 'missing-name'],
    ['./index other', 'unknown'],
    ['./open other', 'unknown'],
    ['./open Bus emit', 'unknown'],
    ['@shop/kit/money cents', 'kit/src/money.ts'],
    ['@shop/kit/money round', 'missing-name'],
    ['@/basket', 'missing-module'],
    ['./generated/client', 'unknown'],
    ['./cart.css', 'unknown'],
    ['zod', 'library'],
    ['./broken b', 'unreadable'],
    ['./binary b', 'unreadable'],
    ['./huge b', 'unreadable'],
  ])('%s is %s', (question, answer) => expect(ask(files, 'app/src/new.ts', question)).toBe(answer));
});

describe('Python', () => {
  const files = {
    'api/src/shop/__init__.py': 'from .cart import *\ntry:\n    from .tax import RATE\nexcept ImportError:\n    pass',
    'api/src/shop/cart.py':
      'class Line:\n    price: int\nclass Cart:\n    def __init__(self, line: Line):\n        self.line = line\nclass Any:\n    def __getattr__(self, name): ...',
    'api/src/shop/tax.py': 'RATE = 1',
    'redis/notes.py': '',
  };
  test.each([
    ['shop Cart line price', 'api/src/shop/cart.py'],
    ['shop Cart line cost', 'missing-name'],
    ['shop RATE', 'api/src/shop/tax.py'],
    ['shop tax', 'api/src/shop/tax.py'],
    ['shop.cart Any thing', 'unknown'],
    ['shop.basket', 'missing-module'],
    ['redis.asyncio', 'unknown'],
    ['httpx', 'library'],
  ])('%s is %s', (question, answer) => expect(ask(files, 'tests/test_new.py', question)).toBe(answer));
  test('a relative import', () =>
    expect(ask(files, 'api/src/shop/sub/new.py', '..tax RATE')).toBe('api/src/shop/tax.py'));
});

describe('Go', () => {
  const files = {
    'go.mod': 'module example.com/shop\n\nrequire example.com/shop/sdk v1.0.0\n',
    'cart/cart.go': 'package cart\n\ntype Cart struct {\n\t*base\n}\n\nconst (\n\tA, B = 1, 2\n)\n',
    'cart/base.go': 'package cart\n\ntype base struct{}\n',
    'cart/total.go': 'package cart\n\nfunc (b *base) Total() int { return 0 }\n',
  };
  test.each([
    ['example.com/shop/cart Cart Total', 'cart/total.go'],
    ['example.com/shop/cart Cart Sum', 'missing-name'],
    ['example.com/shop/cart B', 'cart/cart.go'],
    ['example.com/shop/cart Total', 'missing-name'],
    ['example.com/shop/basket', 'missing-module'],
    ['example.com/shop/sdk/api', 'library'],
  ])('%s is %s', (question, answer) => expect(ask(files, 'main.go', question)).toBe(answer));
});

describe('Rust', () => {
  const files = {
    'Cargo.toml': '[package]\nname = "my-shop"\n',
    'src/lib.rs': 'pub mod cart;\n#[path = "old/levy.rs"]\nmod tax;\nmod made;\npub use cart::{line::Line, Cart};',
    'src/cart.rs': 'pub mod line;\npub struct Cart;\nimpl Default for Cart { fn default() -> Self { Cart } }',
    'src/cart/line.rs': 'pub struct Line;\nimpl Iterator for Line {}\nimpl super::Cart { pub fn total(&self) {} }',
    'src/old/levy.rs': 'pub const RATE: u8 = 1;',
    'src/made.rs': 'generate!();',
  };
  test.each([
    ['my_shop Cart total', 'src/cart/line.rs'],
    ['crate Cart sum', 'missing-name'],
    ['crate Line map', 'unknown'],
    ['super tax RATE', 'src/old/levy.rs'],
    ['crate basket', 'missing-name'],
    ['crate made thing', 'unknown'],
  ])('%s is %s', (question, answer) => expect(ask(files, 'src/new.rs', question)).toBe(answer));
});

test('a search finds a member, whose signature has no body', () => {
  const index = new CodeIndex(
    memoryWorkspace({ 'a.py': 'class A:\r\n    def total(self, é: int):\r\n        pass' }),
    symbols,
  );
  expect(index.search(languageOfPath('a.py'), 'total').map((found) => signatureOf(found))).toEqual([
    'def total(self, é: int):',
  ]);
});
