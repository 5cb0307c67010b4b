import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json';
import { npm, PROJECT_ROOT } from '../../scripts/support/programs.mjs';
import { installPackage, type Installed } from '../support/installed';

const git = (cwd: string, ...args: string[]) => execFileSync('git', args, { cwd, encoding: 'utf8' });

/** Commits the working tree's sources, and nothing built, to a new repository. */
function gitUrl(scratch: string) {
  const repository = path.join(scratch, 'repository');
  const listed = git(PROJECT_ROOT, 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of listed.filter((name) => name && fs.existsSync(path.join(PROJECT_ROOT, name)))) {
    fs.cpSync(path.join(PROJECT_ROOT, file), path.join(repository, file));
  }
  git(repository, 'init', '--quiet');
  git(repository, 'add', '--all');
  git(
    repository,
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.invalid',
    'commit',
    '--no-gpg-sign',
    '-m',
    'Copy',
  );
  return `git+${pathToFileURL(repository)}`;
}

describe.each([
  ['npm pack', undefined],
  ['a git URL', gitUrl],
])('installed from %s', (_name, source) => {
  let installed: Installed;
  beforeAll(() => void (installed = installPackage(source)), 900_000);
  afterAll(() => installed?.remove());

  test('prints its version', () => {
    expect(installed.run(['--version'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(manifest.version),
    });
  });

  test('checks a plan in the project', () => {
    installed.writeFiles({ 'plan.md': '---\nplanwarden: stateful\n---\n# Clock\n' });
    const { status, stdout } = installed.run(['check', 'plan.md', '--format', 'json']);
    const [file] = JSON.parse(stdout).files;
    expect(file).toMatchObject({ path: 'plan.md', kind: 'stateful' });
    expect(file.findings).not.toEqual([]);
    expect(status).toBe(1);
  });

  test.each([
    ['ts', "import { absent } from './a.js';"],
    ['py', 'from a import absent'],
  ])('reads %s with the grammar that it brings', (extension, code) => {
    installed.writeFiles({
      'src/a.ts': 'export const present = 1;',
      'src/a.py': 'present = 1',
      'code.md': `---\nplanwarden: generic\n---\n# Plan\n\nCreate \`src/b.${extension}\`:\n\n\`\`\`${extension}\n${code}\n\`\`\`\n`,
    });
    expect(installed.run(['check', 'code.md']).stdout).toContain('code/missing-export');
  });

  test('brings its licences, and no sources or other packages', () => {
    const has = (file: string) => fs.existsSync(path.join(installed.folder, file));
    expect(['LICENSE', 'dist/THIRD-PARTY-NOTICES.txt'].filter((file) => !has(file))).toEqual([]);
    expect(['shared', 'test', 'node_modules', 'dist/meta.json'].filter(has)).toEqual([]);
    expect(fs.readdirSync(path.dirname(installed.folder)).filter((name) => !name.startsWith('.'))).toEqual([
      'planwarden',
    ]);
  });
});

test('installed globally from a git URL, as pre-commit does it, it is built', { timeout: 900_000 }, () => {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'planwarden-'));
  onTestFinished(() => fs.rmSync(scratch, { recursive: true, force: true }));
  const global = ['--global', '--prefix', path.join(scratch, 'global')];
  npm(['install', ...global, '--install-links', '--no-audit', '--prefer-offline', gitUrl(scratch)], { stdio: 'pipe' });
  const modules = path.join(scratch, 'global', process.platform === 'win32' ? '' : 'lib', 'node_modules');
  const version = execFileSync(process.execPath, [path.join(modules, 'planwarden/dist/cli.js'), '--version']);
  expect(String(version)).toContain(manifest.version);
});
