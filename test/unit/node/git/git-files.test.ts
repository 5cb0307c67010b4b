import fs from 'node:fs';
import path from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { runTool } from '../../../../extension/node/agent-tools/run';
import { Project } from '../../../../extension/node/project';
import { Session } from '../../../../extension/worker/session';
import { resolveCitation } from '../../../../shared/checks/citations/facts/resolve';
import { git, put, repository } from '../../../support/repository';
import { tempFolder } from '../../../support/temp-folder';

afterEach(() => void vi.unstubAllEnvs());

const plansIn = (root, folder = '', options = {}) =>
  new Project(root, options)
    .markdownIn(path.join(root, folder))
    .map((file) => path.relative(root, file).replaceAll('\\', '/'));
const statusOf = (root, cited, options = {}) =>
  resolveCitation({ workspace: new Project(root, options).workspace, path: 'plan.md' }, { path: cited }).status;

it('counts what is tracked though a pattern names it, and all of a folder that the user names', () => {
  const root = repository({ 'plans/a.md': '', 'plans/gone.md': '' });
  put(root, { '.gitignore': 'plans/\n', 'plans/draft.md': '', 'né w.md': '' });
  fs.rmSync(path.join(root, 'plans/gone.md'));
  expect(plansIn(root)).toEqual(['né w.md', 'plans/a.md']);
  expect(plansIn(root, 'plans')).toEqual(['plans/a.md', 'plans/draft.md']);
  expect(['plans/gone.md', 'plans/other.md'].map((file) => statusOf(root, file))).toEqual(['missing', 'unknown']);
});

it('obeys info/exclude and global excludes, for absent files too', () => {
  const root = repository({ 'a.md': '' });
  vi.stubEnv('XDG_CONFIG_HOME', tempFolder({ 'git/ignore': 'mine/\n' }));
  put(root, { '.git/info/exclude': 'local/\n', 'local/b.md': '', 'mine/c.md': '' });
  expect(plansIn(root)).toEqual(['a.md']);
  expect(['local/x.ts', 'mine/x.ts', 'x.ts'].map((file) => statusOf(root, file))).toEqual([
    'unknown',
    'unknown',
    'missing',
  ]);
  expect(plansIn(root, '', { mayCallGit: false })).toEqual(['a.md', 'local/b.md', 'mine/c.md']);
});

it.each([
  ['false', ['plans/a.md'], 'missing'],
  ['true', [], 'unknown'],
])('takes core.ignoreCase = %s from git', (value, plans, status) => {
  const root = repository({ '.gitignore': 'Plans/\n' });
  git(root, 'config', 'core.ignoreCase', value);
  put(root, { 'plans/a.md': '' });
  expect([plansIn(root), statusOf(root, 'plans/b.md')]).toEqual([plans, status]);
});

it('applies the patterns above a root, unless they ignore the root itself', () => {
  const root = repository({ '.gitignore': 'out/\n', 'app/a.md': '' });
  put(root, { 'app/out/b.md': '', 'out/c.md': '' });
  expect([plansIn(path.join(root, 'app')), plansIn(path.join(root, 'out'))]).toEqual([['a.md'], ['c.md']]);
});

it('lets a submodule speak for itself, and knows nothing of one that is not checked out', () => {
  const root = repository({ '.gitignore': 'notes.md\n' });
  git(root, '-c', 'protocol.file.allow=always', 'submodule', 'add', repository({ 'notes.md': '' }), 'lib');
  expect([plansIn(root), statusOf(root, 'lib/x.ts')]).toEqual([['lib/notes.md'], 'missing']);
  git(root, 'submodule', 'deinit', '--force', 'lib');
  expect([plansIn(root), statusOf(root, 'lib/x.ts')]).toEqual([[], 'unknown']);
});

it('does not miss what a sparse checkout leaves out', () => {
  const root = repository({ 'web/a.ts': '', 'api/b.ts': '' });
  git(root, 'sparse-checkout', 'set', 'web');
  expect(['api/b.ts', 'web/c.ts'].map((file) => statusOf(root, file))).toEqual(['unknown', 'missing']);
});

it.each([true, false])('leaves out a nested worktree unless it is named (git: %s)', (mayCallGit) => {
  const root = repository({ 'a.md': '' });
  git(root, 'worktree', 'add', 'trees/tax');
  put(root, { 'trees/tax/src/tax.ts': '' });
  expect(plansIn(root, '', { mayCallGit })).toEqual(['a.md']);
  expect(plansIn(root, 'trees/tax', { mayCallGit })).toEqual(['trees/tax/a.md']);
  expect(statusOf(root, 'src/tax.ts', { mayCallGit })).toBe('missing');
});

it('holds an open plan in a nested worktree against that checkout', async () => {
  const root = repository({ 'src/a.ts': 'one\n' });
  git(root, 'worktree', 'add', 'trees/tax');
  put(root, { 'trees/tax/src/a.ts': 'line\n'.repeat(90) });
  const text = '# Plan: tax\n\n## Steps\n\n1. Edit `src/a.ts:90` to round half up.\n';
  const session = new Session({ folders: [root], trusted: true });
  const rulesAt = async (name) =>
    (await session.analyse({ uri: name, file: path.join(root, name), name, text }))
      .result()
      .findings.map(({ rule }) => rule);
  expect(await Promise.all(['plan.md', 'trees/tax/plan.md'].map(rulesAt))).toEqual([
    ['workspace/line-out-of-range'],
    [],
  ]);
});

it("starts no program that a repository's configuration names", () => {
  const root = repository({ 'a.md': 'one', '.gitattributes': '* filter=mark\n' });
  for (const key of ['core.fsmonitor', 'filter.mark.clean']) git(root, 'config', key, 'echo >ran; false');
  put(root, { 'a.md': 'two', '.gitignore': 'a.md' });
  expect([plansIn(root), fs.existsSync(path.join(root, 'ran'))]).toEqual([['a.md'], false]);
  git(root, 'status');
  expect(fs.existsSync(path.join(root, 'ran'))).toBe(true);
});

it('cannot know a file that may lie in a root which it may not read, but knows a slip', () => {
  const base = tempFolder({
    'app/.planwarden.json': '{"roots":["../gateway"]}',
    'app/src/total.ts': '',
    'gateway/src/proxy.ts': '',
  });
  const cited = ['src/proxy.ts', 'gateway/src/proxy.ts', '../gateway/src/none.ts', 'src/totl.ts'];
  expect(cited.map((file) => statusOf(path.join(base, 'app'), file, { confined: true }))).toEqual([
    'unknown',
    'unknown',
    'unknown',
    'missing',
  ]);
});

it("runs an agent's tools in the worktree that it names, and in no other repository", async () => {
  const root = repository({ 'package.json': '{"scripts":{"test":"x"}}' });
  const worktree = path.join(tempFolder({}), 'tax');
  git(root, 'worktree', 'add', worktree);
  const text = '# Plan: ship\n\n## Verification\n\nRun `npm run lint`.\n';
  put(worktree, { 'package.json': '{"scripts":{"lint":"x"}}', 'plan.md': text });
  const count = async (input) => JSON.parse(await runTool('check_plan', input, { root })).findings.length;
  const inputs = [
    { text },
    { text, worktree },
    { path: 'plan.md', worktree },
    { path: path.join(worktree, 'plan.md') },
  ];
  expect(await Promise.all(inputs.map(count))).toEqual([1, 0, 0, 0]);
  const other = repository({ 'plan.md': text });
  await expect(count({ text, worktree: other })).rejects.toThrow('not a git worktree');
  await expect(count({ path: path.join(other, 'plan.md') })).rejects.toThrow('outside the workspace');
});
