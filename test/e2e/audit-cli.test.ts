import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { installPackage } from '../support/installed';
import { validateSarif } from '../support/sarif';
import { SOLE_OWNER_PLAN, splitBrain } from '../support/split-brain';
import { tempFolder } from '../support/temp-folder';

let installed;
beforeAll(() => void (installed = installPackage()));
afterAll(() => installed?.remove());

const project = () => tempFolder({ ...splitBrain('my app'), 'docs/plan.md': SOLE_OWNER_PLAN });
const audit = (args, cwd = project()) => installed.run(['audit', ...args], { cwd });

it('prints a report that passes check wherever it is saved', () => {
  const cwd = project();
  const { status, stdout } = audit(['my app', '--format', 'markdown'], cwd);
  expect([status, stdout]).toEqual([1, expect.stringContaining('[bridge.js:4](/my%20app/bridge.js#L4)')]);
  fs.writeFileSync(path.join(cwd, 'docs/audit.md'), stdout);
  expect(installed.run(['check', 'docs/audit.md'], { cwd }).stdout).toContain('Checked 1 plan (audit): no findings');
});

it.each([
  [[], 'source/two-writers', 'my%20app/bridge.js'],
  [['--plan', 'docs/plan.md'], 'source/undeclared-writer', 'docs/plan.md'],
])('prints valid SARIF for %j', (args, ruleId, uri) => {
  const log = JSON.parse(audit([...args, '--format', 'sarif']).stdout);
  expect([validateSarif(log), validateSarif.errors]).toEqual([true, null]);
  expect(log.runs[0].results).toMatchObject([
    { ruleId, locations: [{ physicalLocation: { artifactLocation: { uri } } }] },
  ]);
  expect(log.runs[0].tool.driver.rules.map(({ id }) => id)).toContain(ruleId);
});

it('prints workflow annotations', () => {
  expect(audit(['--format', 'github']).stdout).toMatch(
    /^::warning file=my app\/bridge\.js,line=4,.*title=source\/two-writers::.+\n$/,
  );
});

it('checks a plan against the code, and says what it could not match', () => {
  const { status, stdout } = audit(['--plan', 'docs/plan.md']);
  expect([status, ...stdout.split('\n')]).toEqual([
    1,
    expect.stringMatching(/^docs\/plan\.md:3:\d+ {2}warning .*`AudioEngine` writes `isPlaying`/),
    expect.stringContaining('my app/engine.js:4'),
    expect.stringContaining('my app/controller.js:4'),
    expect.stringMatching(/^docs\/plan\.md:4 .*"queue" was not checked/),
    '',
    'Matched 1 of 2 ownership claims to the code. The code has another writer for 1.',
    '',
  ]);
});

it.each([
  [['--plan', 'gone.md'], 'gone.md: no such file or folder'],
  [['--plan', 'docs/plan.md', '--format', 'markdown'], '--plan writes no report'],
  [['gone'], 'gone: no such folder'],
])('refuses %j', (args, cause) => {
  expect(audit(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});

it('finds in examples/ what the README sends a new user to see', () => {
  const rulesOf = (...args) => audit(args, path.resolve('examples')).stdout.match(/source\/[a-z-]+/g);
  expect(rulesOf()).toEqual(expect.arrayContaining(['source/effect-retrigger', 'source/two-writers']));
  expect(rulesOf('--plan', 'plans/audit-sound.md')).toContain('source/undeclared-writer');
});
