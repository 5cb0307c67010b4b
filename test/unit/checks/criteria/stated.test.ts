import { describe, expect, it } from 'vitest';
import { prepareUnit } from '../../../../shared/checks/criteria/prepare';
import { unitsOf } from '../../../../shared/checks/tasks/units';
import { objectionsToTick } from '../../../../shared/workflows/progress/tick-warning';
import { contextOf } from '../../../support/rules';
import { block, planOf } from '../../methods/step/authoring/support';

function prepared(body) {
  const context = contextOf(body.startsWith('<task') ? body : `# Plan\n\n## Task 1: Work\n\n${body}\n`);
  return prepareUnit(context, unitsOf(context)[0], { posixShell: true, root: '/home/ada/shop' });
}

/** Each criterion as its commands with their claims. `?` ends one that is left for a person. */
const read = (body) =>
  prepared(body).criteria.map(
    ({ checks, forPerson }) =>
      checks.map(({ command, claims }) => `${command}: ${claims.map(({ kind }) => kind)}`).join('; ') +
      (forPerson ? '?' : ''),
  );

describe("an ordinary task's criteria", () => {
  it.each([
    ['**Run:** `pytest -k tax`\n**Expected:** `3 passed`', ['pytest -k tax: tests']],
    ['Run:\n\n```sh\ncd web\nnpm test # all of them\n```\n\nExpected: PASS', ['cd web && npm test: succeeds']],
    ['Run: `cargo test 2>&1 | tail -5`\nExpected: all green', ['cargo test: succeeds']],
    ['Run: `pytest`\nExpected: FAIL with `NameError`', ['pytest: exit,contains']],
    ['Run: `pytest`\nExpected: PASS, and the page looks the same', ['pytest: succeeds?']],
    ['Run: `pytest`\nExpected: PASS except for the slow ones', ['?']],
    ['Run: `pytest`\nExpected: the new tests pass', ['?']],
    ['Run: `npm run dev`\nExpected: no errors', ['?']],
    ['Run: `git commit -am tax`\nExpected: exit 0', ['?']],
    ['Run: `make serve`\n\nOpen the page.\n\nExpected: no errors', ['?']],
    ['Run: `cd /home/bob/shop && pytest`\nExpected: PASS', ['?']],
    ['Run: `cd /home/ada/shop/api && pytest`\nExpected: PASS', ['cd /home/ada/shop/api && pytest: succeeds']],
    ['Run: `npm install left-pad`', []],
    ['run: `sh check.sh`\nexpected: pass', ['sh check.sh: succeeds']],
    ['运行：`pytest`\n预期：PASS', ['pytest: succeeds']],
    ['Run: `node a.js`\n\nExpected Output:\n\n```\nrate\ntax\n```', ['node a.js: prints,prints']],
    ['Run: `node a.js`\n\nExpected:\n\n```\nError: no rate\n```', ['?']],
    ['```sh\nnode a.js\n# Expected: exit 0\n```', ['node a.js: exit']],
    ['```sh\nnode a.js # should fail\nnode b.js\n# Expected: exit 0\n```', []],
    ['| Command | Expected |\n|-|-|\n| `node a.js` | exit 0 |', ['node a.js: exit']],
    ['**Verify:** `sh scripts/check-tax.sh`', ['sh scripts/check-tax.sh: succeeds']],
    ['Run: `node scripts/seed.js`', []],
    ['- Test: `tests/test_tax.py`\n\n**Done when:** `npm test` passes', ['npm test: succeeds']],
    ['Round it.\n\n<verify><![CDATA[make lint && make test]]></verify>', ['make lint && make test: succeeds']],
    ['- [ ] run `go test ./...` - must pass before task 2', ['go test ./...: succeeds']],
    ['**Acceptance criteria:**\n\n- `grep -rn rate src` → 0 matches\n- It is fast', ['grep -rn rate src: matches']],
    ['<task>\n<verify>make lint &amp;&amp; make test</verify>\n</task>', ['make lint && make test: succeeds']],
    [
      '<task>\n<verify>\n  <automated>npm test</automated>\n  <manual>Look at it</manual>\n</verify>\n</task>',
      ['npm test: succeeds', '?'],
    ],
    ['<task>\n<verify>grep -rn rate src</verify>\n</task>', ['?']],
  ])('%j', (body, expected) => {
    expect(read(body)).toEqual(expected);
    expect(read(body.replaceAll('\n', '\r\n'))).toEqual(expected);
  });

  it('name the lines that no command checks', () => {
    expect(prepared('**Acceptance criteria:**\n\n- `npm test` passes\n- It is fast').unchecked).toContain('1 line (8)');
  });

  it('keep their evidence when boxes are ticked, and lose it when the task changes', () => {
    const digest = (lead) => prepared(`${lead}\n\nRun: \`npm test\``).criteria[0].address.step;
    expect(digest('- [x] Round up')).toBe(digest('- [ ] Round up'));
    expect(digest('- [ ] Round down')).not.toBe(digest('- [ ] Round up'));
  });

  it('go on demanding a failure that is no test written first', () => {
    const [refusal] = prepared('Run: `node cli.js --bad`\nExpected: FAIL\n\nRun: `npm test`\nExpected: PASS').criteria;
    expect(refusal.checks).toHaveLength(1);
    expect(refusal.onceBuilt).toBeUndefined();
  });
});

it('objects to a tick in a step whose precondition failed', () => {
  const criteria = ['`npm test` passes'];
  const text = planOf(block('01-a', { criteria }), block('02-b', { criteria, intro: 'Precondition: 01-a is done.' }));
  const context = contextOf(text, { kind: 'step' });
  const evidence = { passed: false, runs: [{ command: 'npm test', result: 'exit 1' }] };
  const objections = (ticks) =>
    objectionsToTick(context, context.path, [{ block: '02-b', criterion: criteria[0] }], { ticks });
  expect(objections([])).toEqual([]);
  expect(objections([{ block: '01-a', criterion: criteria[0], time: '', evidence }])).toEqual([
    'Its precondition, step 1 (01-a), failed when it was last verified.',
  ]);
});
