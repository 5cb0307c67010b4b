import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { installPackage } from '../support/installed';
import { tempFolder } from '../support/temp-folder';

let installed;
beforeAll(() => void (installed = installPackage()));
afterAll(() => installed?.remove());

const compile = (cwd, ...args) => installed.run(['compile', ...args], { cwd });

it('writes a sound plan, and leaves that file alone when the next is refused', () => {
  const folder = tempFolder();
  fs.cpSync('examples/plans', path.join(folder, 'plans'), { recursive: true });
  const written = () => JSON.parse(fs.readFileSync(path.join(folder, '.cvm/uplan.json'), 'utf8'));

  expect(compile(folder, 'plans/multi-file/index.md', '--stdout').status).toBe(0);
  expect(fs.existsSync(path.join(folder, '.cvm'))).toBe(false);

  expect(compile(folder, 'plans/tddab-sound.md')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('.cvm/uplan.json'),
  });
  expect(compile(folder, 'plans/tddab-faulty.md')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('cvm/merged-blocks'),
  });
  expect(written()).toMatchObject({ type: 'tddab', sourceFile: 'plans/tddab-sound.md' });
  expect(fs.readdirSync(path.join(folder, '.cvm'))).toEqual(['uplan.json']);
});

it.each([[[]], [['gone.md']], [['gone.md', '--cvm', '9']]])('exits 2 for the arguments %j', (args) => {
  expect(compile(tempFolder(), ...args)).toMatchObject({ status: 2, stdout: '' });
});
