import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { expect, it } from 'vitest';
import { AGENTS } from '../../../extension/cli/init/agents';
import { withMcpServer } from '../../../extension/cli/init/entries';
import { tempFolder } from '../../support/temp-folder';

const LOCAL = { script: 'node_modules/planwarden/dist/cli.js', isInProject: true };
const ON_PATH = { script: undefined, isInProject: false };
const withHooks = (text, launch, wanted = {}, agent = 'claude') =>
  AGENTS[agent].change(text, launch, { plans: true, review: false, stop: false, ...wanted });
const group = (matcher, start) => ({ matcher, hooks: [{ type: 'command', ...start, timeout: 20 }] });
const settings = (start) =>
  JSON.stringify(
    { hooks: { PreToolUse: [group('ExitPlanMode', start)], PostToolUse: [group('Write|Edit', start)] } },
    null,
    2,
  );
const commandIn = (text) => JSON.parse(text).hooks.PreToolUse.at(-1).hooks[0].command;

it.each(['my café/cli.js', "it's $HOME `x` 100%/cli.js"])('starts %s through a shell', (script) => {
  const root = tempFolder({ [script]: 'console.log(process.argv.slice(2).join())' });
  const run = (launch, cwd, folder) => {
    const text = withHooks('', launch);
    expect(withHooks(text, launch)).toBe(text);
    const env = { ...process.env, CLAUDE_PROJECT_DIR: folder };
    return spawnSync(commandIn(text), { shell: true, cwd, env, encoding: 'utf8' }).stdout.trim();
  };
  expect(run({ script, isInProject: true }, tempFolder(), root)).toBe('hook');
  expect(run({ script, isInProject: true }, root, undefined)).toBe('hook');
  if (process.platform !== 'win32')
    expect(run({ script: path.join(root, script), isInProject: false }, tempFolder(), undefined)).toBe('hook');
});

it.each([
  [`\${CLAUDE_PROJECT_DIR}/${LOCAL.script}`, LOCAL],
  ['${CLAUDE_PROJECT_DIR}/tools/dist/cli.js', { script: 'tools/dist/cli.js', isInProject: true }],
  ['/opt/my tools/cli.js', { script: '/opt/my tools/cli.js', isInProject: false }],
  ['C:\\tools\\cli.js', { script: 'C:/tools/cli.js', isInProject: false }],
])('joins an entry with %s in args into one string, in place', (script, launch) => {
  const after = withHooks(settings({ command: 'node', args: [script, 'hook'] }), ON_PATH);
  expect(after).toBe(settings({ command: commandIn(withHooks('', launch)) }));
  expect(withHooks(after, ON_PATH)).toBe(after);
});

it.each(['planwarden hook', 'npx -y planwarden@1 hook --root app'])('takes %j for our hook', (command) => {
  expect(withHooks(settings({ command }), LOCAL)).toBe(settings({ command }));
});

it.each([
  { command: 'node node_modules/other/dist/cli.js hook' },
  { command: 'node', args: ['${CLAUDE_PROJECT_DIR}/node_modules/other/dist/cli.js', 'hook'] },
  { command: 'not-planwarden hook' },
])("adds ours beside another tool's %j", (start) => {
  expect(JSON.parse(withHooks(settings(start), ON_PATH)).hooks.PreToolUse).toEqual([
    group('ExitPlanMode', start),
    group('ExitPlanMode', { command: 'planwarden hook' }),
  ]);
});

it('adds the hook where ours is there only for another tool', () => {
  const text = JSON.stringify({ hooks: { PreToolUse: [group('Bash', { command: 'planwarden hook' })] } });
  expect(withHooks(text, ON_PATH)).toContain('ExitPlanMode');
});

it.each([
  ['null', 'does not hold a JSON object'],
  ['{ // mine\n}', 'line 1 is not valid JSON'],
  ['{\n"model": "a",}', 'line 2 is not valid JSON'],
  ['{"hooks": null}', '"hooks"'],
  ['{"hooks": []}', '"hooks"'],
  ['{"hooks": {"Stop": [{"type": "command", "command": "x"}]}}', '"hooks.Stop.0.hooks"'],
  ['{"hooks": {"Stop": [{"hooks": [{"type": "command"}]}]}}', 'no "command"'],
  ['{"permissions": {"deny": "Read"}}', '"permissions.deny"'],
  ['{"hooks": {}, "hooks": {}}', 'given twice'],
])('refuses the settings %j', (text, cause) => {
  expect(() => withHooks(text, LOCAL)).toThrow(cause);
});

it.each(['null', '{"mcpServers": []}', '{"mcpServers": {},}'])('refuses the list of servers %j', (text) => {
  expect(() => withMcpServer(text, LOCAL)).toThrow(/JSON|reject/);
});

const ELSEWHERE = { script: '/opt/my hook tools/cli.js', isInProject: false };

it.each(Object.keys(AGENTS).flatMap((agent) => [LOCAL, ON_PATH, ELSEWHERE].map((launch) => [agent, launch])))(
  'gives the entry for %s a review in place, and never takes it away (%j)',
  (agent, launch) => {
    const reviewing = withHooks('', launch, { review: true }, agent);
    expect(reviewing.match(/ hook --review/g)).toHaveLength(agent === 'copilot' ? 2 : 1);
    expect(reviewing).toMatch(agent === 'gemini' ? /: 14460000\b/ : /: 14460\b/);
    expect(withHooks(withHooks('', launch, {}, agent), launch, { review: true }, agent)).toBe(reviewing);
    expect(withHooks(reviewing, launch, { review: true }, agent)).toBe(reviewing);
    expect(withHooks(reviewing, launch, {}, agent)).toBe(reviewing);
    const both = withHooks(reviewing, launch, { stop: true }, agent);
    expect(both).toBe(withHooks('', launch, { review: true, stop: true }, agent));
    expect(withHooks(both, launch, {}, agent)).toBe(both);
  },
);

it.each(['// mine\n{ "hooks": { "disabled": ["x"] } }', '// mine'])(
  "keeps what Gemini CLI's settings hold: %j",
  (text) => {
    const after = withHooks(text, ON_PATH, {}, 'gemini');
    expect(after.startsWith(text.replace(/ } }$/, ''))).toBe(true);
    expect(after).toContain('exit_plan_mode');
  },
);

it.skipIf(process.platform === 'win32')('lets no agent take a missing package for a denial', () => {
  const commands = [
    JSON.parse(withHooks('', LOCAL, {}, 'gemini')).hooks.BeforeTool[0].hooks[0].command,
    JSON.parse(withHooks('', LOCAL, {}, 'copilot')).hooks.preToolUse[0].bash,
  ];
  const run = (command) => spawnSync(command, { shell: true, cwd: tempFolder(), encoding: 'utf8' });
  expect(commands.map(run)).toMatchObject(commands.map(() => ({ status: 0, stdout: '' })));
});

it('starts the package for Codex from a subfolder', () => {
  const root = tempFolder({ [LOCAL.script]: 'console.log(process.argv.slice(2).join())', 'src/a.ts': '' });
  const [{ command }] = JSON.parse(withHooks('', LOCAL, {}, 'codex')).hooks.Stop[0].hooks;
  const { stdout } = spawnSync(command, { shell: true, cwd: path.join(root, 'src'), encoding: 'utf8' });
  expect(stdout.trim()).toBe('hook,--plans-only');
});
