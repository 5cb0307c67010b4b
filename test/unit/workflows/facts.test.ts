import { describe, expect, test } from 'vitest';
import { KeyedPlan } from '../../../extension/sync/keyed-plan';
import { placeFacts } from '../../../extension/sync/place-facts';
import { placeRows } from '../../../shared/view/plan-view';
import { buildTree } from '../../../shared/view/tree';
import { factsJson, factsOf } from '../../../shared/workflows/facts';
import { SHOP, TAX_PLAN } from '../../support/fact-plans';
import { contextOf } from '../../support/rules';

const inShop = (text = TAX_PLAN, files = {}) => contextOf(text, { files: { ...SHOP, ...files } });
const originsIn = (context) => Object.fromEntries(factsOf(context).facts.map(({ name, origin }) => [name, origin]));
const factOf = (context, wanted) => factsOf(context).facts.find(({ name }) => name === wanted);

describe.each(['\n', '\r\n'])('with the line end %j', (end) => {
  const files = { 'src/cart.ts': SHOP['src/cart.ts'].replaceAll('\n', end) };
  const context = inShop(TAX_PLAN.replaceAll('\n', end), files);

  test('each path and name has its origin', () => {
    expect(originsIn(context)).toMatchObject({
      'src/tax.ts': 'plan',
      'src/cart.ts': 'repository',
      'src/money.ts': 'unknown',
      loadRates: 'repository',
      grandTotal: 'repository',
      ZodError: 'library',
      addTax: 'plan',
      roundHalfEven: 'unknown',
      netTotal: 'unknown',
    });
  });

  test('a known name has its comment and signature, and a cited line its text', () => {
    expect(factOf(context, 'grandTotal')).toMatchObject({
      excerpt: { text: expect.stringMatching(/^\/\*\* Ends .*\*\/\ngrandTotal\(rate: number\): number$/) },
      definitions: [{ file: 'src/cart.ts', line: 5, column: 3 }],
    });
    expect(factOf(context, 'src/cart.ts').excerpt.text).toBe('export function loadRates(region: string): number[] {');
    expect(factOf(context, 'addTax').definitions).toEqual([{ file: 'plans/plan.md', line: 21, column: 17 }]);
  });

  test('a fact lands on its own words in a row, past margins and longer words', () => {
    const text = '# Plan\n\n> - Not `loadRatesLater`,\n>   but `loadRates` in `src/cart.ts`.\n'.replaceAll('\n', end);
    const own = inShop(text);
    const view = placeRows(buildTree(own.plan), []);
    const keys = view.rows.map((_, at) => `k${at}`);
    const plan = new KeyedPlan(1, text, view, keys);
    const { key, from } = placeFacts(plan, factsOf(own)).uses.find((use) => use.text === 'loadRates');
    expect(plan.rows.get(key).text.slice(from)).toBe('loadRates` in `src/cart.ts`.');
  });
});

test('the files that a plan touches are listed, and the public shape holds no source', () => {
  const json = factsJson(inShop());
  expect(json.touches).toEqual([
    { path: 'src/tax.ts', action: 'create' },
    { path: 'src/cart.ts', action: 'edit' },
    { path: 'src/legacy.ts', action: 'delete' },
  ]);
  expect(json.facts.find(({ name }) => name === 'loadRates').lines).toEqual([14, 19, 22]);
  expect(JSON.stringify(json)).not.toContain('region: string');
});

test.each([
  ['an old plan', { history: { isLive: false, since: () => undefined } }, /old|commit/],
  ['no workspace', { workspace: undefined, symbols: undefined }, /no workspace/],
])('%s is not checked, and nothing is new or unknown', (_name, change, reason) => {
  const context = { ...inShop(), ...change };
  expect(Object.values(originsIn(context)).filter((origin) => origin === 'unknown' || origin === 'plan')).toEqual([]);
  for (const name of ['roundHalfEven', 'src/money.ts'])
    expect(factOf(context, name)).toMatchObject({ origin: 'unchecked', note: expect.stringMatching(reason) });
});

test.each([
  ['roots that an untrusted folder may not read', { unreadRoots: ['../api'] }],
  ['too many files to list', { files: () => undefined }],
])('with %s, what is not found is not checked', (_name, change) => {
  const context = inShop();
  expect(originsIn({ ...context, workspace: { ...context.workspace, ...change } })).toMatchObject({
    loadRates: 'repository',
    roundHalfEven: 'unchecked',
    'src/money.ts': 'unchecked',
  });
});

test('a grammar that failed to load leaves names unchecked, and paths as they are', () => {
  const context = { ...inShop(), symbols: undefined, unknown: { symbols: 'gathering the symbols failed' } };
  expect(originsIn(context)).toMatchObject({ roundHalfEven: 'unchecked', 'src/money.ts': 'unknown' });
});

test('what the plan itself calls new needs no mark, and routes and plain words are no facts', () => {
  const context = inShop('# Plan\n\nCall `roundTax` (new) at `/api/tax` if `true`. Then `roundTax` rounds.\n');
  expect(originsIn(context)).toEqual({ roundTax: 'plan' });
  expect(factsOf(context).uses.map(({ isEvident }) => isEvident)).toEqual([true, false]);
});

test('a module may be written as it is imported', () => {
  const context = inShop(
    '# Plan\n\n- Create: `src/tax.ts`\n\nBoth `src/tax.js` and `src/cart.js` matter, as does `src/vat.js`.\n',
  );
  expect(originsIn(context)).toEqual({
    'src/tax.ts': 'plan',
    'src/tax.js': 'plan',
    'src/cart.ts': 'repository',
    'src/vat.js': 'unknown',
  });
});

test('a long declaration is cut short', () => {
  const fields = Array.from({ length: 200 }, (_, at) => `  field${at}: number;\n`).join('');
  const context = inShop('See `BigShape` in `src/big.ts`.\n', { 'src/big.ts': `interface BigShape {\n${fields}}\n` });
  const lines = factOf(context, 'BigShape').excerpt.text.split('\n');
  expect([lines[0], lines[1], lines.at(-1)]).toEqual(['interface BigShape {', '  field0: number;', '…']);
  expect(lines.length).toBeLessThan(30);
});
