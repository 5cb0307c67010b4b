import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { git, hashFiles, headCommit, treeDigest } from '../../../../extension/node/git/git';

let root;
beforeEach(() => void (root = fs.mkdtempSync(path.join(os.tmpdir(), 'planwarden-'))));
afterEach(() => fs.rmSync(root, { recursive: true }));

function write(file, text) {
  fs.mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
  fs.writeFileSync(path.join(root, file), text);
}
const digest = async (folder = '') => treeDigest(await hashFiles(path.join(root, folder)), 'plan.md');
async function commit() {
  await git(root, ['add', '-A']);
  await git(root, ['-c', 'user.name=t', '-c', 'user.email=t@example.com', 'commit', '-qm', 'x']);
}

test('outside a repository there is no commit and no digest', async () => {
  expect([await headCommit(root), await hashFiles(root)]).toEqual([undefined, undefined]);
});

test.each(['', 'app/'])(
  'the digest of "%s" follows content, not commits or records',
  { timeout: 60_000 },
  async (app) => {
    await git(root, ['init', '-q']);
    write('.gitignore', 'dist\n');
    write(`${app}old.js`, '1');
    await commit();
    const first = await digest(app);

    write(`${app}café menu.js`, '2');
    fs.rmSync(path.join(root, app, 'old.js'));
    const second = await digest(app);
    expect(second).not.toBe(first);

    for (const file of ['plan.md', 'plan.progress.json', '.cvm/uplan.json', 'dist/out.js']) write(app + file, '3');
    await commit();
    expect(await digest(app)).toBe(second);

    write(`${app}café menu.js`, '4');
    expect(await digest(app)).not.toBe(second);
  },
);

test.each([
  ['nested', '', false],
  ['a submodule', '', true],
  ['ignored', 'lib', false],
  ['in an ignored folder', 'repos', false],
])('a change in a repository that is %s is noticed', { timeout: 60_000 }, async (_, ignored, added) => {
  write('.gitignore', ignored);
  write('repos/lib/a.js', '1');
  const lib = path.join(root, 'repos/lib');
  for (const folder of [root, lib]) await git(folder, ['init', '-q']);
  await git(lib, ['add', '-A']);
  await git(lib, ['-c', 'user.name=t', '-c', 'user.email=t@example.com', 'commit', '-qm', 'x']);
  if (added) await commit();
  const first = await digest();
  write('repos/lib/a.js', '2');
  expect(await digest()).not.toBe(first);
});

test('a folder that its repository ignores has no digest', async () => {
  await git(root, ['init', '-q']);
  write('.gitignore', 'app');
  write('app/a.js', '1');
  expect(await hashFiles(path.join(root, 'app'))).toBeUndefined();
});
