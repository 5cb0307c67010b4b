import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { Checker } from '../../../extension/node/checker';
import { planAt } from '../../../extension/node/distinct-plans';
import { Project } from '../../../extension/node/project';
import { compareWithPlan } from '../../../extension/node/work';
import { git, put, repository } from '../../support/repository';
import { tempFolder } from '../../support/temp-folder';

const START = { 'src/cart.ts': 'one\n', 'src/mail.ts': 'mail\n' };
const PLAN = '# Plan: tax\n\n- [x] Create `src/tax.ts`\n- [x] Modify `src/cart.ts`\n';
const WORK = { 'src/tax.ts': 'tax\n', 'src/cart.ts': 'two\n' };

function commit(root, files = {}) {
  put(root, files);
  git(root, 'add', '--all');
  git(root, 'commit', '--message', 'Work');
  return git(root, 'rev-parse', 'HEAD').trim();
}

function compare(root, since?, plan = 'plans/tax.md') {
  const project = new Project(root);
  return compareWithPlan(project, planAt(project, path.join(root, plan)), since);
}
const changed = async (...given) =>
  (await compare(...given)).files.flatMap(({ path, actual }) => (actual ? `${actual} ${path}` : []));

it('starts before the work, wherever the plan has moved since', async () => {
  const root = repository(START);
  const first = git(root, 'rev-parse', 'HEAD').trim();
  put(root, { 'plans/tax.md': PLAN, ...WORK });
  expect((await compare(root)).since).toBe(first);
  commit(root);
  expect(await compare(root)).toMatchObject({ since: first, findings: [], skipped: [] });

  const other = repository(START);
  const added = commit(other, { 'plans/tax.md': PLAN });
  commit(other, WORK);
  git(other, 'mv', 'plans/tax.md', 'plans/vat.md');
  commit(other);
  expect(await compare(other, undefined, 'plans/vat.md')).toMatchObject({ since: added, findings: [] });
});

it('finds a plan in the first commit, though the log is set to hide that', async () => {
  const root = repository({ ...START, 'plans/tax.md': PLAN });
  git(root, 'config', 'log.showRoot', 'false');
  commit(root, WORK);
  expect(await changed(root)).toEqual(['create src/tax.ts', 'edit src/cart.ts']);
});

describe('what came from the main branch', () => {
  const THEIRS = { 'src/mail.ts': '// @ts-ignore\nmail\n', 'src/theirs.ts': 'theirs\n' };
  const OURS = ['create src/tax.ts', 'edit src/cart.ts'];
  function branches({ isPlanOnMain = false, theirs = THEIRS } = {}) {
    const root = repository(START);
    git(root, 'branch', '-M', 'main');
    if (isPlanOnMain) commit(root, { 'plans/tax.md': PLAN });
    git(root, 'checkout', '-b', 'tax');
    if (!isPlanOnMain) commit(root, { 'plans/tax.md': PLAN });
    commit(root, WORK);
    git(root, 'checkout', 'main');
    commit(root, theirs);
    git(root, 'checkout', 'tax');
    return root;
  }

  it.each([
    ['merge main --message Update'],
    ['merge main --no-commit'],
    ['rebase main'],
    ['checkout --detach main; merge tax --no-edit'],
  ])('is no work after %s', async (commands) => {
    for (const isPlanOnMain of [false, true]) {
      const root = branches({ isPlanOnMain });
      for (const command of commands.split('; ')) git(root, ...command.split(' '));
      const { files, findings, skipped } = await compare(root);
      expect(files.map(({ actual, path }) => `${actual} ${path}`)).toEqual(OURS);
      expect(findings).toEqual([]);
      expect(skipped.map(({ reason }) => reason.includes('main branch'))).toEqual(isPlanOnMain ? [true] : []);
    }
  });

  it('hides no edit of the same file, and counts with --since', async () => {
    const root = branches();
    git(root, 'merge', 'main', '--no-edit');
    expect(await changed(root, 'HEAD^')).toContain('create src/theirs.ts');
    put(root, { 'src/mail.ts': `${THEIRS['src/mail.ts']}stray\n` });
    expect((await compare(root)).findings).toMatchObject([{ rule: 'work/unplanned-file', line: 3 }]);
  });

  it('is not a side branch, nor work that has landed there', async () => {
    const root = branches({ isPlanOnMain: true });
    git(root, 'branch', '-m', 'main', 'side');
    git(root, 'branch', 'main', 'side^');
    git(root, 'merge', 'side', '--no-edit');
    expect(await changed(root)).toContain('create src/theirs.ts');
    git(root, 'branch', '--force', 'main');
    expect(await changed(root)).toContain('create src/theirs.ts');
  });
});

it('does not blame ticks whose work is older than the plan, and says so', async () => {
  const root = repository({ ...START, ...WORK });
  commit(root, { 'plans/tax.md': PLAN });
  expect(await compare(root)).toMatchObject({
    findings: [],
    skipped: [{ reason: expect.stringContaining('marked as done before') }],
  });
});

it('sees contents, not times, line ends or the index, also below the top of a repository', async () => {
  const top = repository({
    'app/src/cart.ts': 'one\n',
    'app/src/mail.ts': 'mail\n',
    'app/src/é a.ts': 'a\nb\n',
    'app/plans/tax.md': PLAN,
    'other.ts': '',
  });
  const root = path.join(top, 'app');
  put(top, { 'other.ts': 'x', 'app/src/mail.ts': 'mail\r\n' });
  git(root, 'rm', '--cached', 'src/cart.ts');
  fs.renameSync(path.join(root, 'src/é a.ts'), path.join(root, 'src/b.ts'));
  expect(await changed(root)).toEqual(['move src/b.ts']);
});

it('writes nothing, and starts no program that the repository or the plan names', async () => {
  const root = repository({
    ...START,
    '.gitattributes': '*.ts filter=x diff=x\n',
    'plans/tax.md': `${PLAN}\nRun: \`touch ran\`\n`,
  });
  for (const key of [
    'filter.x.clean',
    'filter.x.process',
    'diff.x.command',
    'diff.x.textconv',
    'diff.external',
    'core.fsmonitor',
  ])
    git(root, 'config', key, 'touch ran');
  git(root, 'config', 'filter.x.required', 'true');
  put(root, { ...WORK, 'src/mail.ts': START['src/mail.ts'] });
  const state = () =>
    fs.readdirSync(root, { recursive: true }).map((name) => [name, fs.statSync(path.join(root, name)).mtimeMs]);
  const before = state();
  expect(await changed(root)).toEqual(['create src/tax.ts']);
  expect((await compare(root)).skipped[0].reason).toContain('filter');
  expect(state()).toEqual(before);
});

it('names the cause where the work cannot be read', async () => {
  await expect(compare(tempFolder({ 'plans/tax.md': PLAN }))).rejects.toThrow('no git repository');
  const root = repository(START);
  commit(root, { 'plans/tax.md': PLAN });
  commit(root, WORK);
  for (const name of ['nowhere', '--output=x'])
    await expect(compare(root, name)).rejects.toThrow(`knows no commit "${name}"`);
  const shallow = tempFolder({});
  git(shallow, 'clone', '--depth', '1', pathToFileURL(root).href, '.');
  await expect(compare(shallow)).rejects.toThrow('history is shallow');
  expect(await changed(shallow, 'HEAD')).toEqual([]);
});

it('checks the ticks of a live plan even when all are ticked, but not for a file that was there', async () => {
  const root = repository(START);
  const rules = async () =>
    (
      await new Checker(new Project(root)).check(new Project(root).inputFor(path.join(root, 'plans/tax.md'), PLAN))
    ).findings.map(({ rule }) => rule);
  put(root, { 'plans/tax.md': PLAN });
  expect(await rules()).toEqual(['workspace/unbuilt-file']);
  commit(root, WORK);
  git(root, 'rm', 'src/tax.ts');
  commit(root);
  expect(await rules()).toEqual([]);
});
