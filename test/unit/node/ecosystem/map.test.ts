import fs from 'node:fs';
import path from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { mapEcosystem } from '../../../../extension/node/ecosystem/map';
import { writePins } from '../../../../extension/node/ecosystem/pin-file';
import { commitRepositories, git, REPOSITORIES } from '../../../support/ecosystem';
import { tempFolder } from '../../../support/temp-folder';

afterEach(() => vi.unstubAllEnvs());

function threeRepositories(files = {}) {
  const root = tempFolder({ ...REPOSITORIES, ...files });
  commitRepositories(root);
  return root;
}
const mapOf = (root, options = {}) => mapEcosystem({ root, folders: [root], mayCallGit: true, ...options });

test('branch, remote and state', async () => {
  const root = threeRepositories({ 'fresh/a.txt': '' });
  git(path.join(root, 'fresh'), 'init', '--initial-branch=trunk');
  git(path.join(root, 'code-kit'), 'checkout', '--detach');
  git(path.join(root, 'locker'), 'checkout', '-b', 'fix', '--track', 'main');
  git(path.join(root, 'locker'), 'commit', '--allow-empty', '--message=More');
  git(path.join(root, 'service'), 'config', 'url.https://s3cret@example.com/.insteadOf', 'https://');
  const { repositories, notes } = await mapOf(root);
  expect(repositories.map(({ name, git: state }) => ({ name, ...state }))).toMatchObject([
    { name: 'code-kit', branch: undefined, commit: expect.stringMatching(/^\w{7}$/) },
    { name: 'fresh', branch: 'trunk', commit: undefined, remote: undefined, changedFiles: 1 },
    { name: 'locker', branch: 'fix', ahead: 1, behind: 0, changedFiles: 0 },
    { name: 'service', remote: 'https://git.example.com/parcel/service.git' },
  ]);
  expect(notes).toEqual([]);
});

test('several roots give the same links as their folder', async () => {
  const root = threeRepositories();
  const folders = ['locker', 'code-kit', 'service'].map((name) => path.join(root, name));
  const map = await mapOf(folders[0], { folders });
  expect(map.repositories.map((each) => each.path)).toEqual(['.', '../code-kit', '../service']);
  expect(map.dependencies).toEqual((await mapOf(root)).dependencies);
  expect(map.installed).toMatchObject([{ location: 'node_modules', state: 'differs' }]);
});

test('the root may lie inside what is mapped', async () => {
  const root = threeRepositories();
  const map = await mapOf(path.join(root, 'locker/deploy'), { folders: [root] });
  expect(map.repositories.find(({ name }) => name === 'locker').services).toMatchObject([{ file: 'locker.service' }]);
});

test('a folder that is no repository still shows its packages', async () => {
  const root = tempFolder({ 'plain/package.json': '{"name":"a"}', 'broken/.git': 'nonsense' });
  const map = await mapOf(root, { folders: ['plain', 'broken', 'absent'].map((name) => path.join(root, name)) });
  expect(map.repositories[0].packages).toMatchObject([{ name: 'a' }]);
  expect(map.notes).toEqual([
    'absent is no folder.',
    'plain is not a git repository and holds none.',
    expect.stringContaining('The git state of broken could not be read'),
  ]);
});

test('without git the rest is mapped', async () => {
  const root = threeRepositories();
  vi.stubEnv('PATH', root);
  const map = await mapOf(root);
  expect(map.notes).toEqual(['Git is not installed or not on the PATH, so branches, remotes and states are left out.']);
  expect(map.dependencies).toHaveLength(2);
});

test('git is not called in an untrusted workspace', async () => {
  const root = threeRepositories();
  const trace = path.join(root, 'trace.log');
  vi.stubEnv('GIT_TRACE', trace);
  expect((await mapOf(root, { mayCallGit: false })).notes[0]).toContain('untrusted');
  expect(fs.existsSync(trace)).toBe(false);
  await mapOf(root);
  expect(fs.existsSync(trace)).toBe(true);
});

test.each(['{ "version": 1,', '{ "version": 2 }'])('the pin file %s is never overwritten', (text) => {
  const root = tempFolder({ 'a.pins.json': text });
  expect(() => writePins(path.join(root, 'a.md'), [])).toThrow('left as it is');
  expect(fs.readFileSync(path.join(root, 'a.pins.json'), 'utf8')).toBe(text);
});
