import { execFileSync } from 'node:child_process';
import path from 'node:path';

export const LESSON = `# Retrospective: lockers refused every code

## What broke

On 3 May, 40 lockers refused every pickup code for a day.

## Root cause

A power cut left their clocks an hour fast, and \`locker/src/door.js:90\` trusted them.

## The fix

We set each clock by hand.
`;

export const DOOR = `import { isFresh } from '@parcel/code-kit';

export function opens(code) {
  return isFresh(code, Date.now());
}
`;

const json = (value: unknown) => JSON.stringify(value, undefined, 2);

/** A library and its two users. The locker has an old copy of the library installed. */
export const REPOSITORIES: Record<string, string> = {
  'code-kit/package.json': json({ name: '@parcel/code-kit', version: '1.3.0', main: 'dist/index.js' }),
  'code-kit/src/codes.js':
    'const LIFETIME = 60;\nexport const isFresh = (code, now) => now - code.issued < LIFETIME;\n',
  'service/package.json': json({ name: 'service', bin: 'drill.js', dependencies: { '@parcel/code-kit': '^1.3.0' } }),
  'service/compose.yaml': 'services:\n  api:\n    build: .\n    depends_on: [db]\n  db:\n    image: postgres:16\n',
  'service/drill.js': "console.log('refused');\n",
  'service/src/heartbeat.js': 'export const reply = () => ({ ok: true });\n',
  'locker/package.json': json({
    name: 'locker',
    scripts: { test: 'node --test' },
    dependencies: { '@parcel/code-kit': '^1.0.0' },
  }),
  'locker/.gitignore': 'node_modules\n',
  'locker/node_modules/@parcel/code-kit/package.json': json({ name: '@parcel/code-kit', version: '1.1.0' }),
  'locker/deploy/locker.service': '[Service]\nExecStart=/usr/bin/node /opt/locker/main.js --token=s3cret\n',
  'locker/src/door.js': DOOR,
};

/** What an author writes under each heading of a new plan. */
export const SECTIONS: Record<string, string> = {
  'Verified Facts': [
    '- A code lives for one minute: `code-kit/src/codes.js:1`.',
    '- The locker judges a code by its own clock: `locker/src/door.js:4`.',
    '- The heartbeat reply carries no time: `service/src/heartbeat.js:1`.',
  ].join('\n'),
  Workstreams: [
    '### WS1: Time in the heartbeat (deep)',
    'Repo: `service`. Add `time` to the reply in `service/src/heartbeat.js`. Test: the reply holds `time`.',
    '### WS2: Corrected locker clock (deep)',
    'Repo: `locker`.',
    '1. Create `locker/src/offset.js` to keep the difference from the last heartbeat.\n2. Pass the corrected time to `isFresh` in `locker/src/door.js`. Test: a clock that is 1 hour fast opens the door.',
  ].join('\n\n'),
  'Cross-Cutting Concerns': "- Every layer judges a code by the service's clock.",
  'Definition of Done': 'Run `node service/drill.js`, which prints `opened`.\n\nBudget: 10 seconds.',
  'Build Sequence': '1. WS1 breaks nothing.\n2. WS2 depends on WS1.',
};

export const PLAN = [
  '---\nplanwarden: ecosystem\n---',
  '# Ecosystem plan: one clock',
  '## Context',
  'On 3 May, 40 lockers refused every code. The root cause was a fast clock.',
  'Locked decisions:',
  '- Key rotation stays separate.',
  ...Object.entries(SECTIONS).flatMap(([heading, body]) => [`## ${heading}`, body]),
]
  .join('\n\n')
  .concat('\n');

export function git(folder: string, ...args: string[]): string {
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  return execFileSync('git', [...identity, ...args], { cwd: folder, encoding: 'utf8', stdio: 'pipe' });
}

/** Makes each of `REPOSITORIES`, already written under a folder, a git repository with one commit. */
export function commitRepositories(root: string): void {
  for (const name of ['code-kit', 'service', 'locker']) {
    const folder = path.join(root, name);
    git(folder, 'init', '--initial-branch=main');
    git(folder, 'remote', 'add', 'origin', `https://robot:s3cret@git.example.com/parcel/${name}.git`);
    git(folder, 'add', '.');
    git(folder, 'commit', '--message=Start');
  }
}
