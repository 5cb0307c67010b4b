import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { git } from '../../../../extension/node/git/git';
import { readProgress, updateProgress } from '../../../../extension/node/disk/progress-file';
import { verifyStep } from '../../../../extension/node/process/verify-step';
import { stateOf, withDone } from '../../../../shared/records/ticks/ticks';
import { stepWith } from '../../checks/criteria/support';

vi.setConfig({ testTimeout: 60_000 });
let root, plan;
beforeEach(() => {
  root = fs.mkdtempSync(path.join(os.tmpdir(), 'planwarden-'));
  plan = path.join(root, 'plan.md');
});
afterEach(() => fs.rmSync(root, { recursive: true }));

const write = (name, text) => fs.writeFileSync(path.join(root, name), text);
const outcomes = async (step, options = {}) =>
  (await verifyStep(step, { root, ...options })).criteria.map(({ outcome }) => outcome);
const states = async () => (await readProgress(plan)).ticks.map((tick) => stateOf(tick));

test('evidence follows the latest run, and holds no output', async () => {
  const step = stepWith(['`node a.js` → 0 warnings']);
  const after = async (source) => (write('a.js', source), [...(await outcomes(step)), ...(await states())]);
  expect(await after('console.log("warning: secret")')).toEqual(['failed', 'failed']);
  expect(fs.readFileSync(path.join(root, 'plan.progress.json'), 'utf8')).not.toContain('secret');
  expect(await after('')).toEqual(['verified', 'verified']);
  expect(await after('console.log("done, with warnings")')).toEqual(['open']);
});

test('what a command cannot prove is never ticked, and the commit waits for the person', async () => {
  write('a.js', '');
  const step = stepWith(['`node a.js` exits 0 and the logo is blue']);
  expect(await verifyStep(step, { root })).toMatchObject({ complete: false, commitMessage: undefined });
  expect(await states()).toEqual([]);
  await updateProgress(plan, (ticks) => withDone(ticks, step.criteria[0].address, true, 'now'));
  expect((await verifyStep(step, { root })).commitMessage).toBe(
    'chore: a\n\nStep 01-a of plan.md.\n\n- Ticked: node a.js exits 0 and the logo is blue',
  );
  expect(await states()).toEqual(['ticked']);
});

test('a cancel keeps what was proved and records nothing else', async () => {
  write('a.js', '');
  const stop = new AbortController();
  const step = stepWith(['`node a.js` exits 0', '`node b.js` fails']);
  expect(await outcomes(step, { signal: stop.signal, onCriterion: () => stop.abort() })).toEqual([
    'verified',
    'cancelled',
  ]);
  expect(await states()).toEqual(['verified']);
});

test('nothing runs while the progress file is unreadable', async () => {
  write('plan.progress.json', '{');
  const onCommand = vi.fn();
  await expect(outcomes(stepWith(['`node a.js` exits 0']), { onCommand })).rejects.toThrow('not valid JSON');
  expect(onCommand).not.toHaveBeenCalled();
});

const only = async (criterion) => (await outcomes(stepWith([criterion])))[0];

test.skipIf(process.platform === 'win32').each([
  ['verified', '`grep -rn postcard src` → 0 matches'],
  ['verified', '`grep -rq -e postcard src` fails'],
  ['verified', '`cd src && grep -c postcard a.js` → 0'],
  ['verified', '`grep -r postcard src | wc -l` → 0'],
  ['verified', '`grep -rn fax src | grep -v a.js` → 0 matches'],
  ['verified', '`grep -r "post\\|card" src` → 0 matches'],
  ['verified', '`! grep -rq postcard src` exits 0'],
  ['verified', '`test -z "$(grep -r postcard src)"` exits 0'],
  ['verified', '`git grep -n postcard src` → 0 matches'],
  ['verified', '`git grep -n postcard` → 0 matches'],
  ['verified', '`git grep --untracked postcard -- src` → 0 matches'],
  ['verified', '`git diff --quiet -- src/a.js` exits 0'],
  ['verified', '`test -f src/a.js && echo yes || echo no` prints "yes"'],
  ['verified', '`node --test good.test.mjs` passes'],
  ['verified', '`node --test bad.test.mjs` fails'],
  ['verified', '`node --test good.test.mjs || exit 1` exits 0'],
  ['verified', '`echo "a  b"` prints "a  b"'],
  ['failed', '`echo "a  b"` does not print "a  b"'],
  ['open', '`echo __a__` does not print "__a__"'],
  ['open', '`grep -r --include=*.tsx fax src` → 0 matches'],
  ['open', '`grep -r --include=*.tsx fax src | wc -l` → 0'],
  ['open', '`test -z "$(grep -r --include=*.tsx fax src)"` exits 0'],
  ['open', '`git grep -n byFax src` → 0 matches'],
  ['open', '`! git grep -q byFax` exits 0'],
  ['open', '`git grep postcard -- src scr` → 0 matches'],
  ['open', '`git diff --quiet -- scr` exits 0'],
  ['open', '`git ls-files scr | grep postcard` → 0 matches'],
  ['open', '`git ls-files src scr | sort | grep -c postcard` → 0'],
  ['open', '`find src -name "*.tsx" | grep postcard` → 0 matches'],
  ['verified', '`git ls-files src | grep postcard` → 0 matches'],
  ['verified', '`git ls-files gone | wc -l` → 0'],
  ['verified', '`find src -name "*.bak" | grep -v vendor` → 0 matches'],
  ['open', '`node --test bad.test.mjs 2>&1 | grep -v Deprecation` exits 0'],
  ['open', '`node -e "process.exit(3)" | grep -c error` → 0'],
  ['open', '`node --test src/a.js` passes'],
  ['open', '`node --test missing.test.mjs` fails'],
  ['open', '`! node missing.js` exits 0'],
  ['open', '`cd nope && test -f a` fails'],
])('%s: %s', async (outcome, criterion) => {
  fs.mkdirSync(path.join(root, 'src'));
  write('src/a.js', '// fax');
  write('good.test.mjs', 'import test from "node:test"; test("a", () => {});');
  write('bad.test.mjs', 'import test from "node:test"; test("a", () => { throw 1 });');
  await git(root, ['init', '-q']);
  await git(root, ['add', '-A']);
  write('src/new.js', 'byFax()');
  expect(await only(criterion)).toBe(outcome);
});

test('a fenced command beside a criterion leaves it to a person', async () => {
  expect(await only('`node -v` exits 0\n```sh\ntest -f nope\n```')).toBe('open');
});

test('output reaches the progress file neither beside a failure nor from an older file', async () => {
  const runs = [{ command: 'a', result: 'it complained: "secret"' }];
  write(
    'plan.progress.json',
    JSON.stringify({
      version: 1,
      ticks: [{ block: 'b', criterion: 'c', time: 't', evidence: { passed: false, runs } }],
    }),
  );
  write('a.js', 'console.error("secret")');
  expect(await only('`node a.js` prints nothing and `node b.js` exits 0')).toBe('failed');
  expect(await states()).toEqual(['failed', 'failed']);
  expect(fs.readFileSync(path.join(root, 'plan.progress.json'), 'utf8')).not.toContain('secret');
});

test('the report says where changes cannot be noticed', async () => {
  const caveat = async () => (await verifyStep(stepWith(['`node a.js` exits 0']), { root })).caveat;
  write('a.js', '');
  expect(await caveat()).toContain('needs git');
  await git(root, ['init', '-q']);
  expect(await caveat()).toBeUndefined();
  write('.gitignore', 'a.js');
  expect(await caveat()).toBe('Changes to a.js cannot be noticed.');
});

test('nothing runs from a plan that does not decode', async () => {
  write('plan.md', Buffer.from([0xf4, 0xe0, 0x0a]));
  await expect(only('`node -v` exits 0')).rejects.toThrow('not valid UTF-8');
});
