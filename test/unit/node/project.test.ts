import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { Project } from '../../../extension/node/project';
import { walkFiles } from '../../../extension/node/disk/walk';
import { citedFile } from '../../../shared/checks/citations/facts';
import { tempFolder } from '../../support/temp-folder';

it('reads nothing outside its roots, through .. or a symbolic link', () => {
  const base = tempFolder({ 'root/a.md': 'in', 'other/b.md': 'out' });
  fs.symlinkSync(path.join(base, 'other'), path.join(base, 'root/folder'), 'dir');
  fs.symlinkSync(path.join(base, 'other/b.md'), path.join(base, 'root/file.md'));
  fs.symlinkSync(path.join(base, 'other/gone.md'), path.join(base, 'root/dangling.md'));
  const { workspace } = new Project(path.join(base, 'root'));
  for (const file of [
    '../other/b.md',
    'x/../../other/b.md',
    '..\\other\\b.md',
    'folder/b.md',
    'folder/gone.md',
    'file.md',
    'dangling.md',
  ]) {
    expect([file, workspace.stat(file), workspace.read(file)]).toEqual([file, 'unknown', undefined]);
  }
  expect([workspace.read('a.md'), workspace.stat('gone.md'), workspace.list('folder'), workspace.files()]).toEqual([
    'in',
    'missing',
    [],
    ['a.md'],
  ]);
});

it('follows a path or link that stays in the root, even where the root is a link', () => {
  const base = tempFolder({ 'root/src/a.md': 'in' });
  fs.symlinkSync(path.join(base, 'root/src'), path.join(base, 'root/alias'), 'dir');
  fs.symlinkSync(path.join(base, 'root'), path.join(base, 'door'), 'dir');
  const { workspace } = new Project(path.join(base, 'door'));
  expect(['alias/a.md', '../door/src/a.md', './src\\a.md'].map((file) => workspace.read(file))).toEqual([
    'in',
    'in',
    'in',
  ]);
  expect(['', 'src/a.md/b', 'src/'.repeat(20_000)].map((file) => workspace.stat(file))).toEqual([
    'folder',
    'missing',
    'unknown',
  ]);
});

it('resolves a citation that starts with the name of any root, its own too', () => {
  const base = tempFolder({ 'app/src/a.ts': '', 'api/src/a.ts': '' });
  const { workspace } = new Project(path.join(base, 'app'), { siblings: [path.join(base, 'api')] });
  const resolved = (cited) => citedFile({ workspace, path: 'plan.md' }, { path: cited });
  expect(['app/src/a.ts', 'api/src/a.ts', 'web/src/a.ts'].map(resolved)).toEqual([
    'src/a.ts',
    '../api/src/a.ts',
    undefined,
  ]);
});

it('reads configured roots, unless it is confined', () => {
  const root = path.join(
    tempFolder({ 'root/.planwarden.json': '{"roots":["../other"]}', 'other/b.md': 'out' }),
    'root',
  );
  expect(new Project(root).workspace.read('../other/b.md')).toBe('out');
  expect(new Project(root, { confined: true }).workspace.read('../other/b.md')).toBeUndefined();
});

it('walks as git would, the nearest .gitignore first', () => {
  const root = tempFolder({
    '.gitignore': 'out/\r\n*.tmp.md\r\n',
    'docs/.gitignore': '!keep.tmp.md\n',
    ...Object.fromEntries(
      ['a.md', 'b.tmp.md', 'docs/keep.tmp.md', 'docs/c.tmp.md', 'out/d.md', 'node_modules/e.md'].map((file) => [
        file,
        '',
      ]),
    ),
  });
  const accept = (file) => file.endsWith('.md');
  expect(walkFiles(root, { accept })).toEqual(['a.md', 'docs/keep.tmp.md']);
  expect(walkFiles(root, { accept, from: 'out' })).toEqual(['out/d.md']);
  expect(() => walkFiles(root, { limit: 2 })).toThrow('too many files');
});
