import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Installed, installPackage } from '../support/installed';
import { block, MISSION } from '../unit/methods/step/authoring/support';

let installed: Installed;
beforeAll(() => {
  installed = installPackage();
  installed.writeFiles({
    'plans/fax/index.md': `${MISSION}<files>\n- a.md\n- b.md\n</files>\n`,
    'plans/fax/a.md': block('01-a', { criteria: ['`node probe.cjs` prints `gone`', 'Billing agrees'] }),
    'plans/fax/b.md': block('02-b'),
    'plans/tasks.md': '# Plan\n\n## Work\n\n- [x] One\n- [ ] Two\n  - with care\n',
    'probe.cjs':
      "fs = require('fs'); fs.writeFileSync('ran', ''); console.log(fs.existsSync('fixed') ? 'gone' : 'still there');",
  });
});
afterAll(() => installed?.remove());

const json = (...args) => JSON.parse(installed.run([...args, '--format', 'json']).stdout);

test('next gives a step with its mission, or a task with what stands under it', () => {
  expect(installed.run(['next', 'plans/fax']).stdout).toMatch(
    /^# Step 1 of 2: a[^]*Check with `npm test`[^]*1\. Delete fax\.js/,
  );
  expect(installed.run(['next', 'plans/tasks.md']).stdout).toContain('- [ ] Two\n  - with care');
});

test('without --yes the commands are shown and nothing runs', () => {
  expect(installed.run(['verify', 'plans'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('$ node probe.cjs'),
  });
  expect(fs.existsSync(path.join(installed.project, 'ran'))).toBe(false);
});

test('a step goes from failed to done, and next moves on', () => {
  expect(installed.run(['verify', 'plans', '--yes'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('still there'),
  });
  expect(json('next', 'plans/fax').plans[0].next.prompt).toContain('(failed last time: did not print "gone")');

  installed.writeFiles({ fixed: '' });
  expect(json('verify', 'plans', '--yes').step).toMatchObject({
    complete: false,
    criteria: [{ outcome: 'verified' }, { outcome: 'open' }],
  });
  installed.run(['verify', 'plans', '--tick', '2']);
  expect(installed.run(['verify', 'plans', '--step', '1', '--yes'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("git commit -m 'chore: a'"),
  });

  expect(json('next', 'plans/fax').plans).toMatchObject([
    { path: 'plans/fax/index.md', next: { id: '02-b', file: 'plans/fax/b.md' } },
  ]);
  expect(json('status', 'plans/fax', 'plans/tasks.md').plans).toMatchObject([
    {
      tasks: { total: 3, done: 2 },
      steps: [{ done: true, criteria: [{ state: 'verified' }, { state: 'ticked' }] }, { done: false }],
    },
    { path: 'plans/tasks.md', tasks: { total: 2, done: 1 } },
  ]);
});

test.each([['next'], ['status'], ['verify', '--yes']])(
  '%s reports a newer progress file and leaves it alone',
  (...command) => {
    installed.writeFiles({ 'plans/fax/a.progress.json': '{"version": 2}' });
    expect(installed.run([...command, 'plans/fax'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('newer Planwarden'),
    });
    expect(fs.readFileSync(path.join(installed.project, 'plans/fax/a.progress.json'), 'utf8')).toBe('{"version": 2}');
  },
);

test('with no step open, verify reruns those whose evidence is stale', () => {
  execFileSync('git', ['init', '--quiet'], { cwd: installed.project });
  installed.writeFiles({ 'last.md': MISSION + block('01-a', { criteria: ['`node --version` exits 0'] }) });
  installed.run(['verify', 'last.md', '--yes']);
  expect(installed.run(['verify', 'last.md']).stdout).toContain('Every step is done');

  installed.writeFiles({ 'later.js': '' });
  expect(installed.run(['verify', 'last.md']).status).toBe(2);
  expect(json('verify', 'last.md', '--yes')).toMatchObject({
    stale: [{ path: 'last.md', id: '01-a' }],
    steps: [{ complete: true }],
  });
  expect(installed.run(['verify', 'last.md']).stdout).toContain('Every step is done');
});

test.each([['next'], ['status']])('%s reports a progress file that links out of the root', (command) => {
  installed.writeFiles({ [`${command}.md`]: MISSION + block('01-a'), '../ticks.json': '{"version": 1, "ticks": []}' });
  fs.symlinkSync('../ticks.json', path.join(installed.project, `${command}.progress.json`));
  expect(installed.run([command, `${command}.md`])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`${command}.progress.json is not a regular file`),
  });
});
