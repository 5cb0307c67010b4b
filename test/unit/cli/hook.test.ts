import fs from 'node:fs';
import path from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Arguments } from '../../../extension/cli/command';
import { answer } from '../../../extension/cli/hook/answer';
import { git, put, repository } from '../../support/repository';
import { tempFolder } from '../../support/temp-folder';

const MANIFEST = { 'package.json': '{ "scripts": { "test": "node --test" } }' };
const FAULTY = '# Plan: ship\n\n## Verification\n\nRun `npm run lint`.\n';
const CLEAN = FAULTY.replace('lint', 'test');

let home;
beforeEach(() => {
  home = tempFolder({});
  const temporary = tempFolder({});
  for (const name of ['HOME', 'USERPROFILE']) vi.stubEnv(name, home);
  for (const name of ['TMPDIR', 'TEMP']) vi.stubEnv(name, temporary);
  vi.stubEnv('CLAUDE_PROJECT_DIR', '');
});
afterEach(() => void (vi.unstubAllEnvs(), vi.restoreAllMocks()));

const presented = async (cwd, tool_input, more = {}) =>
  (await answer({ hook_event_name: 'PreToolUse', tool_name: 'ExitPlanMode', cwd, tool_input, ...more }, undefined))
    ?.hookSpecificOutput;
const isDenied = async (...given) => (await presented(...given))?.permissionDecision === 'deny';
const written = async (cwd, file_path) =>
  (await answer({ hook_event_name: 'PostToolUse', tool_name: 'Write', cwd, tool_input: { file_path } }, undefined))
    ?.hookSpecificOutput.additionalContext;

it("works in the agent's worktree, and stays in the project when the agent only looks into another", async () => {
  const root = repository({ ...MANIFEST, 'src/a.ts': '' });
  const worktree = path.join(root, '.claude/worktrees/tax');
  git(root, 'worktree', 'add', worktree);
  const linted = { 'package.json': '{ "scripts": { "lint": "x" } }' };
  put(worktree, { ...linted, 'plan.md': FAULTY });
  vi.stubEnv('CLAUDE_PROJECT_DIR', root);
  expect(await isDenied(path.join(worktree, 'src'), { plan: FAULTY })).toBe(false);
  expect(await isDenied(root, { plan: FAULTY })).toBe(true);
  expect(await isDenied(repository(linted), { plan: FAULTY })).toBe(true);
  expect(await written(root, path.join(worktree, 'plan.md'))).toBeUndefined();
});

it('finds the project from the home folder, and says so where there is none', async () => {
  put(home, { 'shop/package.json': MANIFEST['package.json'], 'shop/plan.md': FAULTY, 'shop/.planwarden.json': '{}' });
  const root = path.join(home, 'shop');
  vi.stubEnv('CLAUDE_PROJECT_DIR', home);
  expect(await isDenied(root, { plan: FAULTY })).toBe(true);
  expect(await isDenied(undefined, { plan: FAULTY }, { workspace_roots: [root] })).toBe(true);
  expect(await written(home, 'shop/plan.md')).toContain('workspace/missing-script');
  expect((await presented(home, { plan: FAULTY })).additionalContext).toMatch(/Not checked:\n.*no workspace/);
});

it("reads the plan's file before the copy in the event", async () => {
  const root = repository(MANIFEST);
  put(home, { '.claude/plans/clean.md': CLEAN, '.claude/plans/faulty.md': FAULTY });
  const denied = (name, plan) => isDenied(root, { plan, planFilePath: path.join(home, '.claude/plans', name) });
  expect([await denied('clean.md', FAULTY), await denied('faulty.md', CLEAN), await denied('gone.md', FAULTY)]).toEqual(
    [false, true, true],
  );
});

it('tells the agent of a doubt once, and does not hold the plan back for it', async () => {
  const root = repository({ ...MANIFEST, 'src/cart.ts': 'export class Cart {\n  total() {}\n}\n' });
  const plan = `${CLEAN}\nStart from \`Cart.blank()\` and \`src/cart.ts\`.\n`;
  expect(await presented(root, { plan }, { hook_event_name: 'PermissionRequest' })).toBeUndefined();
  expect(await presented(root, { plan })).toEqual({
    hookEventName: 'PreToolUse',
    additionalContext: expect.stringMatching(/Doubts.*\n.*`Cart` has `total`, and no `blank`/),
  });
  expect(await presented(root, { plan: `\n${plan}` })).toBeUndefined();
  expect(await presented(root, { plan }, { session_id: 'next' })).toBeDefined();
  put(root, { 'plan.md': plan });
  expect([await written(root, 'plan.md'), await written(root, 'plan.md')]).toEqual([
    expect.stringContaining('code/unknown-member'),
    undefined,
  ]);
});

it('gives a finding about wording as advice, with no decision', async () => {
  const plan = fs
    .readFileSync('examples/plans/step-sound.md', 'utf8')
    .replace('- action: ', '- action: Clean up the code as needed\n- action: ');
  const root = tempFolder({});
  fs.cpSync('examples', root, { recursive: true });
  expect(await presented(root, { plan })).toEqual({
    hookEventName: 'PreToolUse',
    additionalContext: expect.stringMatching(/Advice[^]*step\/vague-action/),
  });
});

it('passes on no name from a configured root', async () => {
  const base = tempFolder({
    'private/package.json': '{"scripts":{"deploy-secret":"x"}}',
    'app/.planwarden.json': '{"roots":["../private"]}',
    'app/plan.md': FAULTY.replace('npm run lint', 'cd ../private && npm run deploy-secre'),
  });
  expect((await written(path.join(base, 'app'), 'plan.md')) ?? '').not.toMatch(/deploy-secret|missing/);
});

it.each(['.planwarden.json', '.git/HEAD'])('takes the folder above with %s for the root of every command', (marker) => {
  const root = tempFolder({ [marker]: '{}', 'docs/plans/a.md': '' });
  vi.spyOn(process, 'cwd').mockReturnValue(path.join(root, 'docs/plans'));
  expect(new Arguments([], {}).root()).toBe(root);
});
