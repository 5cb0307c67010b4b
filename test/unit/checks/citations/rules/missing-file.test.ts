import { describe, expect, it } from 'vitest';
import { missingFile as rule } from '../../../../../shared/checks/citations/rules/missing-file';
import { checkDiagnostics, checkFix, findingsOf } from '../../../../support/rules';
import { audit, block, ecosystem, facts, files, generic, mission, stateful, step, steps } from './plans';

const warns = (text, options) =>
  expect(checkDiagnostics(rule, text, options).map(({ severity }) => severity)).toEqual(['warning']);

describe('evidence', () => {
  it.each([
    'The tax is stored in `«src/cart/tax.ts»:4`.',
    'The gateway does not retry («src/net/retry.ts»:9).',
    'Nothing writes the key: I read «src/cart/keys.ts».',
    'The client creates a key per attempt in `«src/cart/client.ts»`.',
    'If the key is absent the ledger inserts anyway, line 7 of `«lib/ledger.js»`.',
    'No retry is attempted in `«src/cart/client.ts»`.',
    'The header is removed (`«src/cart/proxy.ts»`).',
    'The key is missing from `«src/cart/proxy.ts»`.',
    'Confirmed in [the handler](«../src/cart/handler.ts»#L3).',
    '`grep -n RETRIES «src/cart/limits.ts»` prints 1.',
    'It is a constant in `«limits.ts»`.',
    'Read in `«src\\cart\\tax.ts»:4`.',
    'The config pins it: `«config/limits.yaml»`.',
  ])('reports: %s', (fact) => warns(facts(fact), ecosystem));

  it.each([
    'There is no `src/cart/tax.ts`.',
    '`src/cart/tax.ts` does not exist yet.',
    'It is in `cart/total.ts:1`, `total.ts` and `src/App.tsx`.',
    'The bundle `dist/app.js:1` and `generated/api.ts:3` hold it.',
    'The gateway drops it (`gateway/src/proxy.js:3`).',
    'See `shop/src/cart/total.ts:1` and `../other/a.ts:1`.',
    'It calls `/api/orders.json`, `@shop/web/index.js` and https://example.com/a.js.',
  ])('accepts: %s', (fact) => checkDiagnostics(rule, facts(fact), ecosystem));

  it('reports a row of the conflict matrix', () => {
    const rows = '| `a` | `src/cart/total.ts:1` |\n| `b` | «src/cart/store.ts» |\n';
    warns(`## Conflict Matrix\n\n| Variable | Logic Location |\n|-|-|\n${rows}`, audit);
  });

  it('is silent on a workstream in a repository that is not here', () => {
    checkDiagnostics(
      rule,
      `${facts('Fine.')}\n## Workstream A\n\nRepo: billing\n\nEdit \`src/invoice.py:3\`.\n`,
      ecosystem,
    );
  });
});

describe('actions', () => {
  it.each([
    'Delete «src/cart/json.ts»',
    'Run `git rm «src/cart/json.ts»`',
    'Remove the xmlSchema key from «config/export.json»',
    'Add a "Removed" line to «docs/changes.md»',
    'Wrap the call in «src/cart/pay.ts» with a try block',
    'In `«src/cart/pay.ts»`, replace the loop with a map',
    'Rename «src/cart/pay.ts» to src/cart/charge.ts',
    'Set "strict" to true in «tsconfig.json»',
    'Delete the folder «src/legacy/»',
    'Run `node «scripts/migrate.js»`',
    'Remove the export that is no longer used from «src/cart/pay.ts»',
    'Replace `a` or `b` with `c` in «src/cart/pay.ts»',
  ])('reports: %s', (action) => warns(steps(action), step));

  it.each([
    ['Create src/cart/tax.ts', 'Add a rate to src/cart/tax.ts'],
    ['Write the rates to src/cart/rates.json', 'Edit cart/rates.json'],
    ['Run `git mv src/cart/xml.ts src/cart/feed.ts`', 'Update src/cart/feed.ts'],
    ['Run `mkdir src/tax`', 'Edit src/tax/index.ts'],
    ['Add src/cart/tax.test.ts with two cases', 'Delete src/cart/old.ts if it exists'],
    ['Run `rm -f src/cart/old.ts`', 'Do not create src/cart/index.ts'],
  ])('accepts: %s, then %s', (...actions) => checkDiagnostics(rule, steps(...actions), step));

  it('reports a file that only a later step creates, with both ends', () => {
    const [finding] = checkDiagnostics(rule, steps('Edit «src/cart/tax.ts»', 'Create src/cart/tax.ts'), step);
    expect(finding.message).toContain('until step 2');
    expect(finding.related).toHaveLength(1);
  });

  it('follows the parts of a plan', () => {
    const index = `${mission()}<files>\n- one.md\n- two.md\n</files>\n`;
    const parts = { ...files, 'plans/index.md': index, 'plans/one.md': block(1, 'Create src/cart/tax.ts') };
    checkDiagnostics(rule, block(2, 'Edit src/cart/tax.ts and «src/cart/fee.ts»'), {
      ...step,
      files: parts,
      path: 'plans/two.md',
    });
  });

  it('is silent on a done step', () => {
    checkDiagnostics(
      rule,
      mission() + block(1, 'Delete src/cart/old.ts', '[x] It is gone') + block(2, 'Edit docs/cart.md'),
      step,
    );
  });

  it('reports a proof script, but not a test to be written', () => {
    warns(`${facts('Fine.')}\n## Definition of done\n\n\`\`\`sh\nnode «scripts/proof.js»\n\`\`\`\n`, ecosystem);
    checkDiagnostics(rule, 'See src/cart/total.ts.\n\n## Test Plan\n\n- `test/clock.test.ts`: no echo.\n', stateful);
  });
});

describe('other plans', () => {
  it.each([
    '- Modify: `«src/cart/tax.ts»`',
    '- [ ] T004 Update the rate in «src/cart/tax.ts»',
    '| File | Change |\n|-|-|\n| `«src/cart/tax.ts»` | Modify — add a rate |',
    'See `«src/cart/tax.ts»` for the rates.',
    '- [ ] Add a rate to «src/cart/totals.ts»',
    'It is rounded at `«src/cart/tax.ts»:12`.',
    'Read [the design](«design.md») first.',
    '---\ntodos:\n  - id: a\n    content: Update «src/cart/tax.ts»\n    status: pending\n---\n',
  ])('reports: %s', (text) => warns(text, generic));

  it.each([
    '- [ ] T004 Implement the rate in src/cart/tax.ts',
    '## New files\n\n- `src/cart/tax.ts`\n\n## Steps\n\nEdit `src/cart/tax.ts`.',
    '```\nsrc/cart/\n└── tax.ts\n```\n\nEdit `src/cart/tax.ts`.',
    'Edit a module, e.g. `src/cart/tax.ts`.',
    'Linkify references like `src/cart/foo.ts:12`.',
    'Update `src/cart/total.ts` to import it from `./cart/xml.js`.',
    'Add a flag to update `docs/config.yaml`.',
    '- [x] Edit `src/cart/tax.ts`\n- [ ] Ship',
    'Status: Complete\n\nEdit `src/cart/tax.ts`.',
    'Edit `src/tax/a.ts`, `src/tax/b.ts` and `src/tax/c.ts`.',
  ])('accepts: %s', (text) => checkDiagnostics(rule, text, generic));

  it.each(['Delete `src/cart/tax.ts`.', 'This spans two repos. Edit `src/cart/tax.ts`.'])('only advises: %s', (text) =>
    expect(findingsOf(rule, text, generic).map(({ severity }) => severity)).toEqual(['info']),
  );

  it('looks in extra roots', () => {
    const options = { files: { ...files, '../tax/src/cart/tax.ts': '' }, roots: ['', '../tax'] };
    checkDiagnostics(rule, 'Edit `src/cart/tax.ts`.', options);
  });
});

describe('fixes', () => {
  it.each([
    ['Edit `src/cart/totals.ts:2`, then src/cart/totals.ts.', 'Edit `src/cart/total.ts:2`, then src/cart/total.ts.'],
    ['Edit `src/cart/total.js`.', 'Edit `src/cart/total.ts`.'],
    ['Edit `src\\total.ts`.', 'Edit `src\\cart\\total.ts`.'],
    ['Read [it](../docs/Cart.md#top).', 'Read [it](../docs/cart.md#top).'],
  ])('%s', (before, after) => checkFix(rule, before, after, generic));
});

describe('a generic plan that lists a file as changed', () => {
  const task = (text) => `# Plan: tax\n\n- Modify: \`src/cart/total.ts\`\n${text}\n`;
  const CHINESE = '这个计划说明如何在购物车里计算税额，并且列出每一步需要修改的文件和验证方法。'.repeat(8);

  it.each([
    '- Modify: `src/cart/tax.ts`\n\n```sh\ngit add src/cart/tax.ts\n```',
    '\nUpdate `src/cart/tax.ts`.\n\n```sh\ngit add src/cart/tax.ts\n```',
    '- Modify: `src/cart/tax.ts`\n\nImplement the rate in `src/cart/tax.ts`.',
    '- Modify: `src/cart/tax.ts`\n\n```ts\n// src/cart/tax.ts\n```',
    '- `src/cart/tax.ts` (modify)\n\n```ts\n// tax.ts\n```',
    '\n## Files to modify\n\n- `src/cart/tax.ts` — add the rate',
    `- Modify: \`src/cart/tax.ts\`\n\n${CHINESE}`,
    '- Modify: `src/cart/tax.ts`\n\nThe work is in src/cart/a.ts, src/cart/b.ts and src/cart/c.test.ts.',
  ])('is held to it: %j', (text) => {
    const warnings = findingsOf(rule, task(text), generic).filter(({ severity }) => severity === 'warning');
    expect(warnings.map(({ message }) => message)).toEqual([expect.stringContaining('"src/cart/tax.ts" is not')]);
  });

  it.each([
    '- Test: `src/cart/tax.test.ts`\n- Modify: `src/cart/tax.test.ts`',
    '- Modify: `src/cart/tax.ts`\n- Create: `src/cart/tax.ts`',
    '\nUpdate `src/cart/tax.ts`.\n\nWrite `src/cart/tax.ts` first.',
    '- [ ] Contract test for DELETE /carts/{id} in src/cart/api.test.ts',
    '- [ ] Add the rate model in src/cart/rate.ts',
    '\nIt needs @chain/client.js 2.',
    '\n## Files to modify\n\n- `src/cart/tax.ts`\n\n```\nsrc/cart/\n  tax.ts (new)\n```',
    '- Modify: `src/cart/tax.ts`\n\n```\nsrc/cart/\n  tax.ts   # NEW\n```',
  ])('may still bring in others: %j', (text) =>
    checkDiagnostics(rule, task(text), { files: { ...files, 'chain/a.js': '' } }),
  );

  it.each([
    'Delete [the old export](«../src/cart/csv.ts»).',
    'Keep [the export](«../src/cart/csv.ts») unused, or delete it.',
  ])('gets advice for a link to what it removes: %s', (text) =>
    expect(checkDiagnostics(rule, task(`\n${text}`), generic).map(({ severity }) => severity)).toEqual(['info']),
  );
});

it.each([
  ['plans/2-model.md', []],
  ['plans/11-model.md', ['warning']],
])('where %s creates a file that plan 10 changes, gives %j', (other, expected) => {
  const options = { path: 'plans/10-tax.md', files: { ...files, [other]: '- Create: `src/cart/tax.ts`\n' } };
  const found = findingsOf(rule, '# Plan: tax\n\n- Modify: `src/cart/tax.ts`\n', options);
  expect(found.map(({ severity }) => severity)).toEqual(expected);
});

it('reads a long name in capitals at once', () => {
  warns(`Add \`${'MAX_REFERENCE_'.repeat(5)} = 3\`. Edit \`«src/cart/tax.ts»\`.`, generic);
});

describe('files that a command makes', () => {
  const plan = (command, path) => `1. Run \`${command}\`.\n2. Edit \`${path}:1\`.\n3. Edit \`src/cart/total.ts\`.\n`;

  it.each([
    ['npx shadcn@latest add date-picker', 'src/cart/date-picker.tsx'],
    ['ng g component cart/LineItem', 'src/cart/line-item.component.ts'],
    ['bin/rails generate controller Coupon', 'src/cart/coupons_controller.rb'],
    ['python manage.py startapp billing', 'src/billing/models.py'],
    ['npm run codegen', 'src/cart/api.gen.ts'],
    ['npx openapi -i api.yml --output=src/client', 'src/client/index.ts'],
    ['git mv src/cart src/basket', 'src/basket/xml.ts'],
    ['mv src/cart/*.ts docs/', 'docs/xml.ts'],
    ['cp -r src/cart packages/web', 'packages/web/cart/xml.ts'],
    ['touch src/cart/{tax,fee}.ts', 'src/cart/fee.ts'],
  ])('%s makes %s', (command, path) =>
    checkDiagnostics(rule, plan(command, path), { files: { ...files, 'manage.py': '' } }),
  );

  it.each([
    ['npx shadcn add dialog', 'src/cart/drawer.tsx'],
    ['pnpm add dialog', 'src/cart/dialog.tsx'],
    ['npm run codegen', 'src/cart/run.ts'],
    ['cp ../shop/.env .', 'src/cart/tax.ts'],
    ['go build -o src', 'src/cart/tax.ts'],
    ['git mv src/cart src/basket', 'src/basket/tax.ts'],
  ])('%s does not make %s', (command, path) => warns(plan(command, `«${path}»`), generic));

  it('are not there before it runs', () =>
    warns('1. Edit `«src/cart/dialog.tsx»`.\n2. Run `npx shadcn add dialog`.\n', generic));
});

const grades = (text, options = generic) => checkDiagnostics(rule, text, options).map(({ severity }) => severity);

describe('trees and lists of files', () => {
  const tree = (rows) => `# Plan\n\n\`\`\`text\nsrc/cart/\n${rows}\n\`\`\`\n`;

  it.each([
    [tree('├── total.ts\n└── «tax.ts»   # MODIFY: add a rate'), 'warning'],
    [tree('├── fee.ts   # NEW\n└── «tax.ts»   # rates'), 'info'],
    [tree('└── «totals.ts»'), 'info'],
    ['```\n«packages/web/App.tsx»\nsrc/cart/total.ts\n```', 'info'],
    ['---\nfiles:\n  - «src/cart/totals.ts»\n---\n', 'info'],
    ['---\ncreates: [src/cart/fee.ts]\nfiles: [src/cart/fee.ts, "«src/cart/tax.ts»"]\n---\n', 'info'],
  ])('%j', (text, severity) => expect(grades(text)).toEqual([severity]));

  it.each([
    tree('├── total.ts\n└── tax.ts   # rates'),
    tree('└── totals.ts (new)'),
    tree('└── tax/   # NEW\n    └── totals.ts'),
    tree('└── <name>/\n    └── totals.ts  # MODIFY'),
    '```\nFAIL src/cart/totals.ts\nError: no such file\n  at src/cart/totals.ts\n```',
  ])('accepts %j', (text) => checkDiagnostics(rule, text, generic));

  it('corrects a row in place', () => checkFix(rule, tree('└── totals.ts'), tree('└── total.ts'), generic));
});

describe('a near miss', () => {
  const options = {
    files: { ...files, 'src/net/rate-limits.ts': 'export const maxCalls = 1;', 'test/cart-total.test.ts': '' },
  };

  it.each([
    ['It is in `«src/cart/rate-limits.ts»`.', ['warning']],
    ['## Target layout\n\nIt is in `«src/cart/rate-limits.ts»`.', ['info']],
    ['```\nsrc/\n└── «cart/rate-limits.ts»  # the retry (:40)\n```', ['warning']],
    ['`maxCalls` lives with the rest: `«src/cart/rate-limits.ts»`.', ['warning']],
    ['It is in `«packages/web/src/App.jsx»`.', ['info']],
    ['- Test: `«src/cart-total.test.ts»`', ['info']],
    ['Run `npx vitest run «src/cart-total.test.ts»`.', ['warning']],
    ['It is in `src/cart/rate-limits.ts` (new).', []],
    ['Move `src/net/rate-limits.ts` to `src/cart/rate-limits.ts`.', []],
  ])('%s', (text, severities) => expect(grades(text, options)).toEqual(severities));

  it('says what is there instead', () =>
    expect(findingsOf(rule, '- Modify: `src/cart/pay.ts`', generic)[0].message).toMatch(/Its folder has .*total\.ts/));
});

describe('files that commands need', () => {
  it.each([
    'cd src && pytest «cart/test_tax.py»',
    'npm test -- «src/cart/tax.test.ts»',
    'bash «src/cart/seed.sh» src/cart/made.ts',
  ])('%s', (command) => warns(`Run \`${command}\`.`, generic));

  it.each([
    ['pip install -r «requirements-dev.txt»', 'warning'],
    ['«./scripts/seed.sh» --all', 'info'],
    ['python «seed.py»', 'info'],
  ])('%s', (command, severity) =>
    expect(grades(`Edit \`src/cart/total.ts\`. Run \`${command}\`.`)).toEqual([severity]),
  );

  it('may be tested for first', () =>
    checkDiagnostics(rule, 'Run `test -f src/seed.sh && bash src/seed.sh`.', generic));
});

describe('an ordinary plan', () => {
  it.each([
    ['## Task 1\n\n- Modify: `«src/cart/tax.ts»`\n- Modify: `src/cart/total.ts`', ['warning']],
    ['## Task 1\n\n- Modify: `«src/cart/tax.ts»`', ['warning']],
    ['See `src/cart/total.ts`.\n\n## Task 2\n\n- Modify: `«src/proxy.rs»`', ['info']],
  ])('for two repositories: %j', (text, severities) =>
    expect(grades(`This spans two repos.\n\n${text}`)).toEqual(severities),
  );

  it('must create a file before a task changes it', () => {
    const text =
      '## Task 1: Wire\n\n- Modify: `«src/cart/tax.ts»`\n\n## Task 2: Rates\n\n- Create: `src/cart/tax.ts`\n';
    const [{ severity, message }] = checkDiagnostics(rule, text, generic);
    expect([severity, message]).toEqual(['warning', expect.stringContaining('until "Task 2: Rates" creates it')]);
  });
});

describe('marks and punctuation around a path', () => {
  it.each([
    'Edit `@«src/cart/tax.ts»`.',
    'Edit @«src/cart/tax.ts».',
    'Edit `#file:«src/cart/tax.ts»`.',
    'Edit #[[file:«src/cart/tax.ts»]].',
    'See “«src/cart/tax.ts»:4”.',
    'See the rate（«src/cart/tax.ts»：4）。',
    'See `«src/cart/tax.ts»#4-9`.',
    'See `«src/cart/tax.ts»(4,2)`.',
    'See `«src/cart/tax.ts»:4:2:`.',
    'See `«src/cart/tax.ts», line 4`.',
  ])('reports: %s', (text) => warns(text, generic));

  it('takes no package or alias for a file', () =>
    checkDiagnostics(rule, 'Edit `@acme/kit/button.tsx`, `@/cart/tax.ts` and `@types/node`.', generic));
});

describe('the only file that a plan cites', () => {
  const options = { files: { 'src/rates.ts': '', 'src/index.ts': '' } };
  it('is reported in the wrong folder', () => warns('Modify: `«src/lib/rates.ts»`', options));
  it('may lie elsewhere if any project has its like', () =>
    expect(checkDiagnostics(rule, 'Modify: `src/lib/index.ts`', options)).toEqual([]));
});

it('does not doubt a listed file that indented text creates, or that an earlier plan names', () => {
  const text = '---\nfiles:\n  - src/levy.ts\n---\n\nCreate `src/tax.ts`.\n';
  const found = (rest, more) => findingsOf(rule, text + rest, { files: { 'src/cart.ts': '', ...more } });
  expect(found('', {})).toHaveLength(1);
  expect(found('\n    1. Create src/levy.ts with a rate\n', {})).toEqual([]);
  expect(found('', { 'plans/1-levy.md': 'files: src/levy.ts' })).toEqual([]);
});

it.each([
  ['Run `npx tsx src/cli.ts`.', 1],
  ['Output: `src/carts.ts`', 1],
  ['Output: `src/court.ts`', 0],
  ['A wrapper exists (e.g. `npx tsx src/cli.ts`).', 0],
  ['Run `bun test src/levy.test.ts` (if the test exists).', 0],
  ['Edit `src/cart.ts`. In the test repo, edit `flows/chain.ts` and `flows/hello.ts`.', 0],
])('%s has %d missing files', (text, count) =>
  expect(findingsOf(rule, text, { files: { 'src/cart.ts': '' } })).toHaveLength(count),
);

describe('a script that a command runs', () => {
  const proof = (text) => `## Definition of done\n\n${text.replace('§', '`node src/cart/prove.js`')}\n`;

  it.each([
    'Run § (new).',
    'Run § (new, from workstream B).',
    'Run the new §.',
    'A new script, run as §, fills a cart.',
    'Command: §, to be written with the cart.',
  ])('may be said to be new: %s', (text) => checkDiagnostics(rule, proof(text), ecosystem));

  it.each(['Run §.', 'With the new cart in place, run §.', 'Run § (new carts only).'])('must be there: %s', (text) =>
    warns(proof(text).replace('src/cart/prove.js', '«$&»'), ecosystem),
  );
});

it('lets a plan mention a TypeScript module as its imports spell it', () => {
  const imports = "\n\n```ts\nimport { toXml } from './xml.js';\n```\n";
  const found = (text) => findingsOf(rule, text, generic);
  expect(found(`Rounding comes from \`src/cart/total.js\`.${imports}`)).toEqual([]);
  expect(found('Rounding comes from `src/cart/total.js`.')).toHaveLength(1);
  expect(found(`- Modify: \`src/cart/total.js\`${imports}`)).toHaveLength(1);
});
