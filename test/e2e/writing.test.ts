import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { samplePlan } from '../../shared/methods/step/rules/support/samples';
import { installPackage } from '../support/installed';
import { tempFolder } from '../support/temp-folder';

let installed;
beforeAll(() => void (installed = installPackage()));
afterAll(() => installed?.remove());

const LONG = samplePlan().replace('</mission>', `${'More about the library.\n'.repeat(100)}</mission>`);
const FIXABLE = LONG.replace('- [ ]', '* [ ]');
const SETTINGS = JSON.stringify({ permissions: { deny: Array(100).fill('Read(.env)') } }, null, 2);

const run = (cwd, ...args) => installed.run(args, { cwd });
const contents = (folder) =>
  Object.fromEntries(
    fs
      .readdirSync(folder, { recursive: true })
      .filter((name) => fs.statSync(path.join(folder, name)).isFile())
      .map((name) => [name, fs.readFileSync(path.join(folder, name), 'latin1')]),
  );

function expectRefused(folder, attempt, cause) {
  const before = contents(folder);
  expect(attempt()).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  expect(contents(folder)).toEqual(before);
}

// Windows has no limit on the size of files.
describe.skipIf(process.platform === 'win32')('a write that is cut short', () => {
  const limited = (cwd, line, blocks = 1) =>
    spawnSync('sh', ['-c', `ulimit -f ${blocks}; "$0" ${line}`, installed.bin], { cwd, encoding: 'utf8' });

  it.each([
    ['check --fix plan.md', { 'plan.md': FIXABLE }],
    ['init --hook', { '.planwarden.json': '{}', '.claude/settings.json': SETTINGS }],
    ['compile plan.md', { 'plan.md': LONG, '.cvm/uplan.json': '"old"', '.cvm/uplan.json.bak': '"older"' }],
    ['verify plan.md --tick 1', { 'plan.md': LONG }, 0],
  ])('changes no file in %s', (line, files, blocks) => {
    const folder = tempFolder(files);
    expectRefused(folder, () => limited(folder, line, blocks), 'limit on the size of files');
  });

  it.each(['compile plan.md --stdout', 'check --fix - < plan.md', '--help'])('fails %s into a file', (line) => {
    expect(limited(tempFolder({ 'plan.md': LONG }), `${line} > out`, 0)).toMatchObject({
      status: 2,
      stderr: 'planwarden: standard output is incomplete: the limit on the size of files was reached\n',
    });
  });
});

it.each([
  ['plans', ['check', '--fix', 'plans/plan.md']],
  ['.claude', ['init', '--hook']],
])('does not write through %s as a link out of the workspace', (name, args) => {
  const [root, outside] = [tempFolder(), tempFolder({ 'plan.md': FIXABLE, 'settings.json': '{}' })];
  fs.symlinkSync(outside, path.join(root, name), 'junction');
  expectRefused(outside, () => run(root, ...args), 'leaves the workspace');
});

describe('a plan that does not decode cleanly', () => {
  const saved = (text) =>
    tempFolder({ 'plan.md': Buffer.from(`# Caf\xe9\n\n[TODO: a]\n\n${text.replace(/[^\n -~]/g, '')}`, 'latin1') });

  it('is checked, with a warning', () => {
    expect(run(saved(LONG), 'check')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('plan/placeholder'),
      stderr: expect.stringContaining('line 1 is not valid UTF-8'),
    });
  });

  it.each([
    [['check', '--fix'], FIXABLE],
    [['compile', 'plan.md'], LONG],
  ])('is refused by %j', (args, text) => {
    const folder = saved(text);
    expectRefused(folder, () => run(folder, ...args), 'line 1 is not valid UTF-8');
  });
});

it.each(['text', 'json', 'sarif', 'github'])('writes no control character as %s', (format) => {
  const folder = tempFolder({ 'plan.md': '# Plan: x\n\n[TODO: a\u001b\u009b\u007f\u202e b]\n' });
  const { stdout } = run(folder, 'check', '--format', format);
  expect(stdout).toContain('u009b');
  expect(stdout).not.toMatch(/(?!\n)[\p{Cc}\u202e]/u);
});

it("gives GitHub paths from the repository's top, and each rule in full", () => {
  const top = tempFolder({ '.git/HEAD': '', 'app/plan.md': '# Plan: tidy\n\n- [x] One\n  - [ ] Two\n' });
  const check = (format) => run(top, 'check', '--root', 'app', '--format', format).stdout;
  expect(check('github')).toMatch(/file=app\/plan\.md,.*%0Aapp\/plan\.md:4/);
  const [{ tool, results }] = JSON.parse(check('sarif')).runs;
  const place = [{ physicalLocation: { artifactLocation: { uri: 'app/plan.md' } } }];
  expect(results).toMatchObject([{ locations: place, relatedLocations: place }]);
  expect(tool.driver.rules[0].fullDescription.text).toMatch(/\w/);
});

// Windows allows no line break in a name.
it.skipIf(process.platform === 'win32').each(['check', 'status', 'next'])(
  'lets no file name start a line of %s',
  (command) => {
    const files = { 'a\nforged.md': LONG, 'b\nforged.md': LONG, 'c\nforged.md': 'Hello' };
    const { stdout, stderr } = run(tempFolder(files), command, ...Object.keys(files));
    expect(stdout).toContain(' forged.md');
    expect(stdout + stderr).not.toMatch(/^forged/m);
  },
);
