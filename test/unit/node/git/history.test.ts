import fs from 'node:fs';
import path from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { Checker } from '../../../../extension/node/checker';
import { Project } from '../../../../extension/node/project';
import { applyEdits } from '../../../../shared/base/edits';
import { OLD_PLAN } from '../../../../shared/core/history';
import { git, put } from '../../../support/repository';
import { tempFolder } from '../../../support/temp-folder';

const PLAN = 'plans/tax é "x".md'.replaceAll('"', process.platform === 'win32' ? '' : '"');
const plan = (...steps) => `---\nplanwarden: generic\n---\n\n${steps.map((step) => `- [ ] ${step}\n`).join('')}`;
const code = (name, count = 30) =>
  Array.from({ length: count }, (_, n) => `export const ${name}${n + 1} = ${n};\n`).join('');
const WRONG = plan('Edit `src/total.ts:900`');

afterEach(() => vi.unstubAllEnvs());

function commit(root, day, files = {}) {
  put(root, files);
  vi.stubEnv('GIT_COMMITTER_DATE', `${1_600_000_000 + day * 86_400} +0000`);
  git(root, 'add', '--all');
  git(root, 'commit', '--allow-empty', '--message', 'Work');
}

/** The code on day 0, and the plan on day 1. */
function start(text) {
  const root = tempFolder({ 'src/total.ts': code('total'), 'src/rates.ts': code('rate') });
  git(root, 'init', '--initial-branch', 'main');
  commit(root, 0);
  commit(root, 1, { [PLAN]: text });
  return root;
}

const textOf = (root, name = PLAN) => fs.readFileSync(path.join(root, name), 'utf8');

function check(root, { name = PLAN, options, ...input } = {}) {
  const project = new Project(root, options);
  return new Checker(project).check({ ...project.inputFor(path.join(root, name), textOf(root, name)), ...input });
}

async function verdict(root, options) {
  const { findings, skipped } = await check(root, options);
  return [
    ...findings.map(({ severity, rule }) => `${severity} ${rule}`),
    ...new Set(skipped.map(({ reason }) => reason)),
  ];
}

const LIVE = ['warning workspace/line-out-of-range'];

describe('age', () => {
  it('counts back from the latest commit, and yields to a request or an edit', async () => {
    const root = start(WRONG);
    commit(root, 15);
    expect(await verdict(root)).toEqual(LIVE);
    commit(root, 16);
    expect(await verdict(root)).toEqual([OLD_PLAN]);
    expect(await verdict(root, { evenIfOld: true })).toEqual(LIVE);
    expect(await verdict(root, { text: WRONG.replaceAll('\n', '\r\n') })).toEqual([OLD_PLAN]);
    expect(await verdict(root, { text: `${WRONG}\nSoon.\n` })).toEqual(LIVE);
  });

  it('does not change when the plan is moved or reformatted', async () => {
    const root = start(WRONG);
    git(root, 'mv', PLAN, 'moved.md');
    commit(root, 50);
    commit(root, 51, { 'moved.md': WRONG.replace('- [', '* [') });
    expect(await verdict(root, { name: 'moved.md' })).toEqual([OLD_PLAN]);
    commit(root, 52, { 'moved.md': `${WRONG}\nSoon.\n` });
    expect(await verdict(root, { name: 'moved.md' })).toEqual(LIVE);
  });

  it('is live on a feature branch, in a worktree and on a detached head, until it is merged', async () => {
    const root = start(plan('Rest'));
    const tree = path.join(tempFolder({}), 'tree');
    git(root, 'worktree', 'add', '-b', 'tax', tree);
    commit(tree, 2, { [PLAN]: WRONG });
    commit(tree, 90);
    expect(await verdict(tree)).toEqual(LIVE);
    git(root, 'branch', '--move', 'production');
    git(tree, 'checkout', '--detach');
    expect(await verdict(tree)).toEqual(LIVE);
    git(root, 'merge', 'tax');
    expect(await verdict(root)).toEqual([OLD_PLAN]);
    git(root, 'branch', '--move', 'unusual');
    expect(await verdict(root)).toEqual([OLD_PLAN]);
  });

  it('is live where a merge itself wrote the plan', async () => {
    const root = start(WRONG);
    git(root, 'switch', '--create', 'side');
    commit(root, 2, { 'src/side.ts': '' });
    git(root, 'switch', 'main');
    git(root, 'merge', '--no-ff', '--no-commit', 'side');
    commit(root, 90, { 'plans/new.md': `${WRONG}\nSoon.\n` });
    expect(await verdict(root, { name: 'plans/new.md' })).toEqual(LIVE);
    expect(await verdict(root)).toEqual([OLD_PLAN]);
  });

  it('is unknown without history, and the plan is checked', async () => {
    const root = start(WRONG);
    commit(root, 90);
    const shallow = tempFolder({});
    git(shallow, 'clone', '--depth=1', '--no-local', root, '.');
    const unknown = (cause) => [...LIVE, expect.stringMatching(`age is unknown.*${cause}`)];
    expect(await verdict(shallow)).toEqual(unknown('shallow'));
    expect(await verdict(root, { options: { mayCallGit: false } })).toEqual(unknown('untrusted'));
    fs.rmSync(path.join(root, '.git'), { recursive: true });
    expect(await verdict(root)).toEqual(unknown('no git'));
  });

  it("is the submodule's own", async () => {
    const [inner, outer] = [start(WRONG), start('')];
    commit(inner, 90);
    git(outer, '-c', 'protocol.file.allow=always', 'submodule', 'add', inner, 'lib');
    commit(outer, 91);
    expect(await verdict(outer, { name: `lib/${PLAN}` })).toEqual([OLD_PLAN]);
  });
});

describe('drift', () => {
  const fixed = async (root) => applyEdits(textOf(root), (await check(root)).findings[0].fixes[0].edits);

  it('follows lines, also after a tick and after a correction', async () => {
    const root = start(plan('Ask', 'See `src/total.ts:5-7` and `src/rates.ts:2`'));
    commit(root, 2, { 'src/total.ts': code('new', 10) + code('total') });
    commit(root, 3, { [PLAN]: textOf(root).replace('[ ]', '[x]') });
    expect(await verdict(root)).toEqual(['warning workspace/moved-code']);
    put(root, { [PLAN]: await fixed(root) });
    expect(textOf(root)).toContain('total.ts:15-17');
    expect(await verdict(root)).toEqual([]);
    commit(root, 4);
    expect(await verdict(root)).toEqual([]);
    put(root, { 'src/total.ts': code('total').replace('total6 = 5', 'total6 = 0') });
    expect((await check(root)).findings).toMatchObject([{ message: expect.stringMatching(/changed.*lines 5-7/) }]);
  });

  it('follows a file that is renamed and edited, and then moved without git, from a root inside the repository', async () => {
    const top = start('');
    const root = path.join(top, 'src');
    commit(top, 2, { [`src/${PLAN}`]: plan('Edit `total.ts:5`'), 'src/other.ts': '' });
    git(root, 'mv', 'total.ts', 'sum.ts');
    commit(top, 3, { 'src/sum.ts': `// The sum.\n${code('total')}` });
    expect(await verdict(root)).toEqual(['warning workspace/moved-code']);
    expect(await fixed(root)).toContain('`sum.ts:6`');
    fs.renameSync(path.join(root, 'sum.ts'), path.join(root, 'net.ts'));
    expect(await fixed(root)).toContain('`net.ts:6`');
  });

  it('says that a missing file was there once', async () => {
    const root = start(plan('Edit `src/total.ts`', 'Edit `src/rates.ts`', 'Edit `src/tax.ts`'));
    git(root, 'rm', 'src/total.ts');
    commit(root, 2);
    const { findings } = await check(root);
    expect(findings.map(({ message }) => message.includes('deleted since'))).toEqual([true, false]);
  });

  it("is not the plan's own work, which hides no mistake that was there before", async () => {
    const root = start(
      plan('Edit `src/total.ts:25`', 'Create `src/tax.ts`', 'Delete `src/rates.ts`', 'Edit `src/total.ts:700`'),
    );
    git(root, 'rm', 'src/rates.ts');
    put(root, { 'src/total.ts': code('sum', 3), 'src/tax.ts': 'new\n' });
    expect(await verdict(root)).toEqual([
      ...LIVE,
      expect.stringContaining('deletes is gone'),
      expect.stringContaining('own work has changed'),
      expect.stringContaining('is there already'),
    ]);
    commit(root, 2);
    expect((await check(root)).findings).toMatchObject([{ severity: 'warning', line: 8 }]);
  });

  it('is not work on the branch of a plan that git ignores', async () => {
    const root = start('');
    git(root, 'switch', '--create', 'tax');
    commit(root, 2, { '.gitignore': 'b.md', 'b.md': plan('Edit `src/total.ts:25`'), 'src/total.ts': code('sum', 3) });
    expect((await check(root, { name: 'b.md' })).findings).toMatchObject([{ severity: 'info' }]);
    expect(await verdict(root, { name: 'b.md', isFresh: true })).toEqual(LIVE);
  });

  it('is not work that was committed with the plan, nor work on an uncommitted one', async () => {
    const root = start('');
    put(root, { 'b.md': plan('Edit `src/total.ts:25`'), 'src/total.ts': code('sum', 3) });
    expect(await verdict(root, { name: 'b.md' })).toEqual([
      'info workspace/line-out-of-range',
      expect.stringContaining('not committed'),
    ]);
    commit(root, 2);
    expect(await verdict(root, { name: 'b.md' })).toEqual([expect.stringContaining('own work')]);
  });
});

it("starts no program that the repository's configuration names, and is not misled by it", async () => {
  const root = start(plan('See `src/total.ts:5`'));
  commit(root, 2, { '.gitattributes': '* filter=mark diff=mark\n', 'src/total.ts': code('new', 9) + code('total') });
  const programs = [
    'core.fsmonitor',
    'core.pager',
    'filter.mark.clean',
    'diff.mark.textconv',
    'diff.external',
    'gpg.program',
  ];
  for (const key of programs) git(root, 'config', key, 'echo >ran; false');
  for (const key of ['log.showSignature', 'log.follow', 'diff.relative']) git(root, 'config', key, 'true');
  git(root, 'config', 'color.ui', 'always');
  put(root, { 'src/rates.ts': code('tare') });
  expect([await verdict(root), fs.existsSync(path.join(root, 'ran'))]).toEqual([
    ['warning workspace/moved-code'],
    false,
  ]);
});

describe('the files of ticked tasks', () => {
  const open = (...paths) => plan(...paths.map((each) => `Create \`${each}\``), 'Ship it');
  const ticked = (...paths) => open(...paths).replaceAll('[ ] Create', '[x] Create');
  const MANY = ['levy', 'zones', 'duty', 'toll'].map((name) => `src/${name}.ts`);
  const told = async (first, text = first) =>
    (await check(start(first), { text })).findings.map(({ severity }) => severity);

  it('each get a warning when the plan was ticked here', async () => {
    expect(await told(open(...MANY), ticked(...MANY))).toEqual(MANY.map(() => 'warning'));
  });

  it('are one doubt if many, and passed over without a folder, when the plan came with its ticks', async () => {
    expect(await told(ticked('src/levy.ts'))).toEqual(['warning']);
    expect(await told(ticked(...MANY))).toEqual(['info']);
    expect(await told(ticked('src/levy.ts', 'src/tax/zones.ts'))).toEqual(['warning']);
  });
});

it('takes one new file that was there already for no sign that the work came first', async () => {
  expect(await verdict(start(plan('Create `src/rates.ts`', 'Edit `src/total.ts:900`')))).toContain(LIVE[0]);
});
