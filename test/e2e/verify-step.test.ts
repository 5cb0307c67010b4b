import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { git } from '../../extension/node/git/git';
import { eventually, launch, type VSCode } from '../support/vscode';
import { block, MISSION } from '../unit/methods/step/authoring/support';

const PLAN = 'plans/retire-fax.md';
const PROGRESS = 'plans/retire-fax.progress.json';
const FIXED = "import { byEmail } from './email.js';\n\nexport const send = byEmail;\n";

let code: VSCode;
let original: string;
beforeAll(async () => {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'planwarden-'));
  const project = path.join(scratch, 'invoices');
  fs.cpSync('test/fixtures/retire-fax', project, { recursive: true });
  await git(project, ['init', '-q']);
  await commitAll(project);
  code = await launch({ copy: project, settings: { 'git.enabled': true }, viewport: { width: 1280, height: 900 } });
  fs.rmSync(scratch, { recursive: true });
  original = code.readFile(PLAN);
  await code.openFile(PLAN);
});
afterAll(() => code?.close());

async function commitAll(folder = code.folder) {
  await git(folder, ['add', '-A']);
  await git(folder, ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '-qm', 'Work']);
}
const lens = (title) => code.page.locator('.codelens-decoration', { hasText: title }).first();
const dialog = () => code.page.locator('.monaco-dialog-box');
/** VS Code drops a click on a lens that it is just redrawing, so the lens is clicked until `outcome` shows. */
async function verify(outcome, title = 'Verify Step') {
  for (let clicksLeft = 3; ; clicksLeft--) {
    await lens(title).getByText(title).click();
    try {
      return await outcome.waitFor({ timeout: 15_000 });
    } catch (error) {
      if (clicksLeft === 1) throw error;
    }
  }
}
const press = (place, name) => place.getByRole('button', { name, exact: true }).click();
const ticks = () => JSON.parse(code.readFile(PROGRESS)).ticks;

test('the exact commands are shown first, and declining runs nothing', async () => {
  await verify(dialog());
  expect(await dialog().innerText()).toContain('git grep -n byFax src/send.js\n$ npm test');
  await code.screenshot('verify-consent.png');
  await press(dialog(), 'Cancel');
  expect(fs.readdirSync(path.join(code.folder, 'plans'))).toEqual(['retire-fax.md']);
});

test('a failure shows its output', async () => {
  await verify(dialog());
  await press(dialog(), 'Run');
  await code.notification('1 failed, 1 verified, 1 left for a person').waitFor();
  await code.page.locator('.panel .view-line', { hasText: /src\/send\.js:2:import/ }).waitFor();
  await lens('1 failed, 1 verified, 1 open').waitFor();
  await code.palette('Notifications: Clear All Notifications');
  await code.screenshot('verify-step.png');
});

test('after the fix the commands pass without a new question, and the rest is left to a person', async () => {
  code.writeFiles({ 'src/send.js': FIXED });
  await verify(code.notification('2 verified, 1 left for a person'));
  const commit = (await git(code.folder, ['rev-parse', 'HEAD'])).trim();
  expect(ticks().map(({ evidence }) => evidence)).toMatchObject([
    { passed: true, commit, runs: [{ command: 'git grep -n byFax src/send.js', result: 'exit 1, 0 matches' }] },
    { passed: true, commit, runs: [{ command: 'npm test', result: 'exit 0, 1 test passed, 0 errors, 0 warnings' }] },
  ]);
});

test('once the person has ticked it, the commit is offered with its message', async () => {
  await press(code.notification('left for a person'), 'Tick by Hand…');
  await code.pick(/^Billing has confirmed/);
  await press(code.page.locator('.quick-input-widget'), 'OK');
  await press(code.notification('is done'), 'Prepare Commit');
  await code.page.locator('.scm-editor .view-line', { hasText: /chore:\sStop\ssending/ }).waitFor();
  await lens('Done: 2 verified, 1 ticked').waitFor();
  expect(code.readFile(PLAN)).toBe(original);
});

test('evidence goes stale when a file changes, and not when it is committed', async () => {
  code.writeFiles({ 'src/send.js': `${FIXED}// later\n` });
  await lens('Done: 2 stale, 1 ticked').waitFor();
  await code.setTheme('dark');
  await code.screenshot('verify-stale-dark.png');
  code.writeFiles({ 'src/send.js': FIXED });
  await commitAll();
  await lens('Done: 2 verified, 1 ticked').waitFor();
});

test('a step that gains an action is no longer done', async () => {
  code.writeFiles({ [PLAN]: original.replace('</actions>', '- action: Delete `src/fee.js`\n</actions>') });
  await lens('3 stale').waitFor();
  expect(await lens('3 stale').innerText()).not.toContain('Done');
  await code.screenshot('verify-changed-step.png');
});

test('a changed command is asked about again, and a cancel ends it', async () => {
  const slow = "require('fs').writeFileSync('pid', String(process.pid)); setInterval(() => {}, 1000);";
  code.writeFiles({
    'slow.cjs': slow,
    [PLAN]: original.replace('`git grep -n byFax src/send.js` → 0 matches', '`node slow.cjs` exits 0'),
  });
  await lens('1 open').waitFor();
  await verify(dialog());
  expect(await dialog().innerText()).toMatch(/have changed[^]*node slow\.cjs/);
  await press(dialog(), 'Run');
  await eventually(() => expect(code.readFile('pid')).toMatch(/\d/));
  await press(code.notification('Verifying 01-unwire-fax'), 'Cancel');
  await code.notification('2 cancelled').waitFor();
  expect(() => process.kill(Number(code.readFile('pid')), 0)).toThrow();
});

test('Split Step moves the chosen action into a new step', async () => {
  code.writeFiles({ [PLAN]: original.replace('</actions>', '- action: Delete `slow.cjs`\n</actions>') });
  await eventually(async () => expect(await code.editorText()).toContain('Delete `slow.cjs`'));
  await code.goTo(16);
  await code.palette('Planwarden: Split Step');
  await code.pick('Delete slow.cjs');
  await code.pick(/^Billing has confirmed/);
  await press(code.page.locator('.quick-input-widget'), 'OK');
  await code.page.getByPlaceholder('Drop the old table').waitFor();
  await code.answer('Tidy up');
  await eventually(() => expect(ticks()).toContainEqual(expect.objectContaining({ block: '02-tidy-up' })));
  await code.save();
  expect(code.readFile(PLAN)).toMatch(/id="02-tidy-up"[^]*Delete `slow.cjs`[^]*Billing[^]*id="03-delete-fax"/);
});

test('a tick over a failed run is warned about, and Undo Tick brings the failure back', async () => {
  const file = 'plans/probe.md';
  const stored = () => JSON.parse(code.readFile('plans/probe.progress.json')).ticks;
  code.writeFiles({ [file]: MISSION + block('01-probe', { criteria: ['`node -e "process.exit(3)"` exits 0'] }) });
  await code.openFile(file);
  await code.palette('Planwarden: Verify Step');
  await press(dialog(), 'Run');
  await code.notification('Step 01-probe is not done').waitFor();
  await code.palette('Notifications: Clear All Notifications');
  await code.palette('Planwarden: Focus on Checklist View');
  const panel = await code.webview('[data-kind=checklist]');
  await panel.getByRole('checkbox', { name: /process\.exit/ }).click();
  const warning = code.notification('failed when it last ran');
  await warning.waitFor();
  await code.screenshot('tick-over-failure.png');
  await press(warning, 'Undo Tick');
  await eventually(() => expect(stored()).toMatchObject([{ evidence: { passed: false } }]));
});

test("Verify Task runs an ordinary task's command, and leaves the plan as it is", async () => {
  const plan =
    '# Tax Implementation Plan\n\n### Task 1: Round\n\n- [ ] Round it\n\nRun: `node -p 42`\nExpected: exit 0\n';
  code.writeFiles({ 'plans/tax.md': plan });
  await code.openFile('plans/tax.md');
  await verify(dialog(), 'Verify Task');
  await press(dialog(), 'Run');
  await code.notification('Task 1 holds: 1 verified').waitFor();
  await lens('1 verified').waitFor();
  await code.screenshot('verify-task.png');
  expect(code.readFile('plans/tax.md')).toBe(plan);
});
