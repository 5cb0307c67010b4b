import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { installPackage } from '../support/installed';
import { tempFolder } from '../support/temp-folder';

let installed;
beforeAll(() => void (installed = installPackage()));
afterAll(() => installed?.remove());

const FAULTY = '# Plan: ship\n\n## Verification\n\nRun `npm run lint`.\n';
const CLEAN = FAULTY.replace('lint', 'test');
const project = (files) => tempFolder({ 'package.json': '{ "scripts": { "test": "node --test" } }', ...files });
const exitPlanMode = (plan, more) => ({
  hook_event_name: 'PreToolUse',
  tool_name: 'ExitPlanMode',
  session_id: 's',
  tool_input: { plan },
  ...more,
});

function hook(root, event, args = []) {
  const input = typeof event === 'string' ? event : JSON.stringify({ cwd: root, ...event });
  const env = { ...process.env, CLAUDE_PROJECT_DIR: '', TMPDIR: root, TEMP: root };
  const { status, stdout } = installed.run(['hook', ...args], { input, env });
  expect(status).toBe(0);
  return stdout && JSON.parse(stdout);
}

describe('hook', () => {
  it('denies leaving plan mode and gives the findings as the reason', () => {
    expect(hook(project(), exitPlanMode(FAULTY))).toEqual({
      hookSpecificOutput: {
        hookEventName: 'PreToolUse',
        permissionDecision: 'deny',
        permissionDecisionReason: expect.stringMatching(/Line 5.*lint/),
      },
    });
    expect(
      hook(project(), exitPlanMode(FAULTY, { hook_event_name: 'PermissionRequest' })).hookSpecificOutput.decision
        .behavior,
    ).toBe('deny');
  });

  it('holds a plan that is kept elsewhere against the project', () => {
    const planFilePath = path.join(tempFolder({ 'plans/a.md': FAULTY }), 'plans/a.md');
    expect(
      hook(project(), exitPlanMode(undefined, { tool_input: { planFilePath } })).hookSpecificOutput.permissionDecision,
    ).toBe('deny');
  });

  it('leaves the decision to the user after three refusals, until the plan is clean', () => {
    const root = project();
    const answers = [1, 2, 3, 4, 5].map(() => Object.keys(hook(root, exitPlanMode(FAULTY))).join());
    expect(answers).toEqual([...Array(3).fill('hookSpecificOutput'), 'systemMessage', 'systemMessage']);
    expect(hook(root, exitPlanMode(CLEAN))).toBe('');
    expect(hook(root, exitPlanMode(FAULTY))).toHaveProperty('hookSpecificOutput');
  });

  it('gives feedback after a plan is written, and none for other files', () => {
    const root = project({ 'faulty.md': FAULTY, 'clean.md': CLEAN, 'README.md': FAULTY, 'a.ts': FAULTY });
    const written = (name) =>
      hook(root, {
        hook_event_name: 'PostToolUse',
        tool_name: 'Edit',
        tool_input: { file_path: path.join(root, name) },
      });
    expect(written('faulty.md').hookSpecificOutput).toEqual({
      hookEventName: 'PostToolUse',
      additionalContext: expect.stringContaining('Line 5'),
    });
    expect(['clean.md', 'README.md', 'a.ts', 'gone.md'].map(written)).toEqual(['', '', '', '']);
  });

  it('takes a plan that was just written for new, though its author dated it long ago', () => {
    const misdated = 'docs/plans/2021-01-15-totals.md';
    const others = ['03', '04', '05'].map((month) => [`docs/plans/2024-${month}-01-other.md`, '# Plan\n']);
    const root = project({
      ...Object.fromEntries(others),
      'src/total.ts': '',
      [misdated]: '# Plan: totals\n\n- [ ] Modify `src/totals.ts` to round once\n- [ ] Read `src/total.ts`\n',
    });
    const event = { hook_event_name: 'PostToolUse', tool_name: 'Write', tool_input: { file_path: misdated } };
    expect(hook(root, event).hookSpecificOutput.additionalContext).toContain('workspace/missing-file');
  });

  it('keeps a long reason under the limit', () => {
    const { hookSpecificOutput } = hook(project(), exitPlanMode(`# Plan: a\n\n${'- [TODO: a step]\n'.repeat(300)}`));
    expect(hookSpecificOutput.permissionDecisionReason.length).toBeLessThan(10_000);
  });

  it('never blocks when it fails itself', () => {
    const root = project();
    expect([
      hook(root, 'not json'),
      hook(root, 'null'),
      hook(root, ''),
      hook(root, exitPlanMode(FAULTY), ['--nope']),
    ]).toEqual(['', '', '', '']);
  });
});

describe('init', () => {
  const read = (root, name) => fs.readFileSync(path.join(root, name), 'utf8');

  it('writes a hook that runs', () => {
    expect(installed.run(['init', '--hook']).status).toBe(0);
    const [{ command }] = JSON.parse(read(installed.project, '.claude/settings.json')).hooks.PreToolUse[0].hooks;
    const input = JSON.stringify(exitPlanMode('# Plan: a\n\n[TODO: this]\n'));
    const env = { ...process.env, CLAUDE_PROJECT_DIR: installed.project, TMPDIR: installed.project };
    expect(spawnSync(command, { shell: true, input, env, encoding: 'utf8' }).stdout).toContain('"deny"');
    expect(installed.run(['check']).stderr).toBe('');
  });

  it('merges into existing files without loss, once', () => {
    const files = {
      '.planwarden.json': '{ "exclude": ["old"] } // ours',
      '.claude/settings.json':
        '{\r\n\t"model": "a",\r\n\t"hooks": {\r\n\t\t"PreToolUse": [\r\n\t\t\t{\r\n\t\t\t\t"matcher": "Bash", "hooks": []\r\n\t\t\t}\r\n\t\t]\r\n\t}\r\n}\r\n',
      '.mcp.json': '{"mcpServers":{"other":{"command":"x"}}}',
    };
    const root = tempFolder(files);
    const run = () => (
      installed.run(['init', '--hook', '--mcp', '--root', root]),
      Object.keys(files).map((name) => read(root, name))
    );
    const [config, settings, mcp] = run();
    expect(config).toBe(files['.planwarden.json']);
    expect(settings.startsWith(files['.claude/settings.json'].split('\r\n\t\t]')[0])).toBe(true);
    expect(settings).toMatch(/ExitPlanMode[^]*Write\|Edit/);
    expect(settings).not.toMatch(/[^\r]\n/);
    expect(Object.keys(JSON.parse(mcp).mcpServers)).toEqual(['other', 'planwarden']);
    expect(run()).toEqual([config, settings, mcp]);
  });

  it.each(['{ "hooks": ', '{ "hooks": [] }', '[]'])('leaves %j alone and says why', (text) => {
    const root = tempFolder({ '.claude/settings.json': text });
    const { status, stderr } = installed.run(['init', '--hook', '--root', root]);
    expect([status, stderr, read(root, '.claude/settings.json')]).toEqual([
      2,
      expect.stringContaining('left alone'),
      text,
    ]);
  });
});
