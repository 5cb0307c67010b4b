import { describe, expect, test } from 'vitest';
import { codeRules } from '../../../../shared/checks/code/rules';
import { runRules } from '../../../../shared/engine/run-rules';
import { contextOf } from '../../../support/rules';

const files = {
  'base.json': '{ "compilerOptions": { "baseUrl": "./web" } }',
  'tsconfig.json':
    '{ "extends": "./base.json", "compilerOptions": { "paths": { "@/*": ["*"], "~/*": ["${configDir}/web/*"] } } }',
  'web/cart.ts': `// Größe 😀
export class Cart { done(value: void) {} }
export function same<Cart>(x: Cart): Cart { return x; }
export const BASE = 1;`,
  'web/more.ts': "export {};\ndeclare module './cart' { interface Cart { coupon(): void } }",
  'web/types.ts': "export type * from './cart';",
  'web/link.tsx': 'export const Link = () => <a>Tom & Jerry</a>;',
  'web/utils.ts': 'export const one = 1;',
  'web/utils/index.ts': 'export const two = 2;',
  'web/utils.mjs': 'export const three = 3;',
  'web/Count.svelte': '<p></p>',
  'web/Count.svelte.ts': 'export const count = 1;',
  'web/old.js': 'export class Old {}\nOld.create = () => {};',
  'web/cjs.js': 'function alpha() {}\nfunction inner() {}\nmodule.exports = { alpha, beta: inner, gamma() {} };',
  'web/merged.ts': 'export function loadRates(region: string) {}\n<<<<<<< HEAD\n',
  'web/open.js': 'module.exports = { ...all, alpha };',
  'pyproject.toml': '[project]\ndependencies = ["beautifulsoup4"]',
  'shop/__init__.py': '',
  'shop/cart.py': `class Cart:
    colour: str
    @classmethod
    def empty(cls) -> "Cart": ...
@dataclass
class Big(Cart):
    size: int
    def extra(self): ...
class Model(BaseModel):
    _secret: str
class Pair:
    __slots__ = ("left", "right")
def same[Cart](x: Cart) -> Cart: ...
def start():
    global CLIENT
with open("x") as HANDLE:
    for INDEX in HANDLE:
        pass
Cart.registry = {}
`,
  'go.mod': 'module example.com/shop\n',
  'till/till.go': 'package till\n\ntype Till struct{}\n\nfunc count() {}\n',
  'go-till/shelf.go': 'package shelf\n',
  'till/tight.go': 'package till\n\nfunc(t* Till) Open() {}\n',
  'app/Cargo.toml': '[package]\nname = "app"\n',
  'app/src/lib.rs': 'pub trait Show { fn show(&self); }\nimpl Show for bills::Bill { fn show(&self) {} }',
  'core/Cargo.toml': "[package] # the core\nauthors = ['a']\nname = 'shop-core'\n\n[lib]\n  name = 'bills'\n",
  'core/src/lib.rs': 'mod more;\npub struct Bill;\nimpl std::error::Error for Bill {}',
  'core/src/more.rs': `#[macro_export]
macro_rules! money { () => {} }
impl<T> Tap for T { fn tap(&self) {} }
mod inner {
    impl crate::Bill { pub fn nested(&self) {} }
}`,
};

const inFile = (path, tag) => (body) => `Create \`${path}\`:\n\n\`\`\`${tag}\n${body}\n\`\`\`\n`;
const ts = inFile('web/tax.ts', 'ts');
const py = inFile('shop/tax.py', 'python');
const go = (body) => inFile('tax/tax.go', 'go')(`package tax\n\nimport "example.com/shop/till"\n\n${body}`);
const rs = inFile('app/src/tax.rs', 'rust');
const quoted = (lead, body) => `${lead}\n\n\`\`\`ts\n${body}\n\`\`\`\n`;

const told = (text) =>
  runRules(contextOf(text, { files }), codeRules).findings.map(
    ({ rule, severity, span }) => `${severity} ${rule.slice(5)} ${text.slice(span.start, span.end)}`,
  );

describe('code is read as its language reads it', () => {
  test.each([
    ['inherited and relative aliases', ts("import { Cart } from '@/cart';\nimport { same } from '~/cart';")],
    ['a folder and a module of one name', ts("import { two } from './utils/';\nimport { three } from './utils.mjs';")],
    ['a component beside its script', ts("import Count from './Count.svelte';")],
    [
      'a void parameter, and an augmented class',
      ts("import { Cart } from './cart';\nnew Cart().done();\nnew Cart().coupon();"),
    ],
    ['a type parameter', ts("import { same } from './cart';\nsame('a').trim();")],
    ['an assigned static member', ts("import { Old } from './old';\nOld.create();")],
    ['CommonJS', ts("import all, { alpha, beta, gamma } from './cjs';\nconst { delta } = require('./open');")],
    ['names that statements bind', py('import bs4\nfrom shop.cart import CLIENT, HANDLE, INDEX')],
    ['what is no field', py('from shop.cart import Big, Model\nBig(size=1)\nModel()')],
    ['an heir, and an assigned attribute', py('from shop.cart import Big, Cart\nBig.empty().extra()\nCart.registry')],
    ['slots, and a type parameter', py('from shop.cart import Pair, same\nPair().right\nsame("a").upper()')],
    [
      'a package that is not named as its folder',
      go('var t till.Till').replace('import', 'import "example.com/shop/go-till"\nimport'),
    ],
    ['unformatted Go', go('func run(t till.Till) { t.Open() }')],
    [
      'macros and distant impls',
      rs('use bills::{money, Bill};\nfn run(b: Bill) { b.tap(); b.nested(); b.show(); b.cause(); }'),
    ],
    ['a true quote', quoted('Current code in `web/cart.ts`:', 'export const BASE = 1;')],
  ])('%s is right', (_, text) => expect(told(text)).toEqual([]));

  test.each([
    ['warning missing-export Basket', ts("import { Basket } from '@/types';")],
    ['warning missing-export Anchor', ts("import { Anchor } from './link';")],
    ['warning missing-export inner', ts("const { inner } = require('./cjs');")],
    ['info missing-member fresh', py('from shop.cart import Cart\nCart().fresh = 1')],
    ['warning missing-export count', go('func run() { till.count() }')],
    ['warning missing-export Invoice', rs('use bills::Invoice;')],
    ['warning missing-member net', rs('use bills::Bill;\nfn run(b: Bill) {\n    assert_eq!(b.net(), 1);\n}')],
    ['info stale-quote export const BASE = 2;', quoted('Current code in `web/cart.ts`:', 'export const BASE = 2;')],
    [
      'info stale-quote -const OLD_BASE = 1;',
      'In `web/cart.ts`:\n\n```diff\n-const BASE = 1;\n-const OLD_BASE = 1;\n+const NEW_BASE = 2;\n```\n',
    ],
    ['info wrong-arguments loadRates', ts("import { loadRates } from './merged';\nloadRates();")],
    ['info undeclared-dependency httpx', 'Use the `httpx` package, which is already a dependency.'],
    ['info already-declared same', 'Add a new function `same` to `web/cart.ts`.'],
  ])('%s', (finding, text) => {
    for (const end of ['\n', '\r\n', '\r']) expect(told(text.replaceAll('\n', end))).toEqual([finding]);
  });
});
