import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { commitRepositories, PLAN, REPOSITORIES } from '../support/ecosystem';
import { type Installed, installPackage } from '../support/installed';

let installed: Installed;
const run = (...args: string[]) => installed.run(args, { cwd: path.join(installed.project, 'parcels') });

beforeAll(() => {
  installed = installPackage();
  const files = { ...REPOSITORIES, 'clock.md': PLAN, 'tasks.md': '# Plan\n\n- [ ] One\n' };
  installed.writeFiles(Object.fromEntries(Object.entries(files).map(([name, text]) => [`parcels/${name}`, text])));
  commitRepositories(path.join(installed.project, 'parcels'));
});
afterAll(() => installed?.remove());

test.each(['text', 'json', 'markdown'])('map --format %s shows remotes without credentials', (format) => {
  const { status, stdout } = run('map', '--format', format);
  expect(status).toBe(0);
  expect(stdout).toContain('https://git.example.com/parcel/locker.git');
  expect(stdout).not.toContain('s3cret');
});

test('map takes the folders to map', () => {
  expect(JSON.parse(run('map', 'locker', 'code-kit', '--format', 'json').stdout)).toMatchObject({
    version: 1,
    dependencies: [{ from: 'locker', to: 'code-kit' }],
    installed: [{ version: '1.1.0', sourceVersion: '1.3.0', state: 'differs' }],
  });
});

test('brief finds the only ecosystem plan', () => {
  const { briefs } = JSON.parse(run('brief', 'plan', '--workstream', 'ws2', '--format', 'json').stdout);
  expect(briefs).toMatchObject([{ title: 'Design WS2: Corrected locker clock' }]);
  expect(run('brief', 'advisor', 'clock.md').stdout).toContain('ecosystem/missing-section');
});

test.each([
  ['map absent', 'absent: no such folder'],
  ['brief', 'explore, plan or advisor'],
  ['brief advisor tasks.md', 'is no ecosystem plan'],
])('"%s" names its fault', (line, message) => {
  expect(run(...line.split(' '))).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});
