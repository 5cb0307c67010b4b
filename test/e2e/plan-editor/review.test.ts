import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { writeFiles } from '../../../scripts/vscode/sandbox.mjs';
import { git } from '../../support/repository';
import { eventually, launch, type VSCode } from '../../support/vscode';
import { axeViolations, closeEditors, OPEN_IN_EDITOR, PlanEditor } from './support';

const PLAN = `# Plan: sales tax

## Steps

- [ ] Load the **regional rates** from the ledger.
- [ ] Round each line half up, then add the lines together.
- [ ] Mail a copy of every receipt to the accountant.
- [ ] Print the receipt.

| Region | Rate |
| --- | --- |
| North | 5% |

\`\`\`js
const rate = rates[region];
return round(net * rate);
\`\`\`
`;

let code: VSCode;
beforeAll(
  async () =>
    void (code = await launch({
      files: { 'package.json': '{ "scripts": { "test": "node --test" } }' },
      settings: OPEN_IN_EDITOR,
    })),
);
afterEach(() => closeEditors(code));
afterAll(() => code?.close());

const stored = (name: string) => JSON.parse(code.readFile(`${name}.comments.json`)).comments;

async function write(editor: PlanEditor, text: string) {
  await editor.frame.locator('.note textarea:focus').waitFor();
  await editor.type(text);
  await editor.press('ControlOrMeta+Enter');
  await editor.settled();
}

async function select(editor: PlanEditor, words: string) {
  await editor.frame.locator('[data-words]', { hasText: words }).evaluate((element: HTMLElement, wanted) => {
    element.focus();
    getSelection().collapse(element, 0);
    (window as unknown as { find(text: string): void }).find(wanted);
  }, words);
}

test('a round of review: comments and a suggestion by keyboard, feedback, and each answer in place', async () => {
  const editor = await PlanEditor.open(code, 'tax.md', PLAN);
  await editor.words('Round each line half up, then add the lines together.').focus();
  await editor.press('c');
  await write(editor, 'Round the <b>sum</b>.');
  await editor.press('ArrowDown', 'c');
  await write(editor, 'Nobody reads these.');
  await select(editor, 'the ledger');
  await editor.button('Suggest').waitFor();
  await code.screenshot('review-select.png');
  await editor.press('s');
  await write(editor, 'the tax service');
  await select(editor, 'round(net * rate)');
  await editor.button('Comment').click();
  await write(editor, 'In cents?');
  await editor.edit('5%');
  await editor.press('Shift+Home', 'ControlOrMeta+Alt+m');
  await editor.type('Since May it is 6%.');
  await code.screenshot('review-writing.png');

  await editor.button('Send Feedback').click();
  await code.notification('with 5 comments, is on the clipboard').waitFor();
  expect(stored('tax').map(({ words }) => words?.text)).toEqual([
    undefined,
    undefined,
    'the ledger',
    'round(net * rate)',
    '5%',
  ]);
  expect(code.readFile('tax.md')).toBe(PLAN);

  const revised = PLAN.replace('sales tax', 'regional sales tax')
    .replace(/Round each.*\n.*\n/, 'Add the lines together, then round the sum half up.\n')
    .replace('| North | 5% |', '| North | 6% |\n| South | 7% |');
  code.writeFiles({ 'tax.md': revised });
  const thread = (text: string) => editor.frame.locator('.thread', { hasText: text });
  await thread('Round the <b>sum</b>.').getByText('Changed since this comment').waitFor();
  await thread('Nobody reads these.').getByText('The passage is gone').waitFor();
  await editor.button('5 changes since my review').waitFor();
  await editor.frame.getByRole('navigation').getByLabel('5 open comments').waitFor();
  expect(await editor.frame.locator('[data-change=new]').allTextContents()).toEqual(['South', '7%']);
  expect(await axeViolations(editor.frame)).toEqual([]);
  await code.screenshot('review-answered.png');

  await thread('the tax service').getByRole('button', { name: 'Apply' }).click();
  await editor.frame.locator('.thread[data-state=resolved]').waitFor();
  await editor.expectSaved(revised.replace('the ledger', 'the tax service'));
});

test('a comment that is typed while its passage is rewritten follows it, and one that cannot be saved is kept', async () => {
  const editor = await PlanEditor.open(code, 'race.md', PLAN);
  await editor.words('Print the receipt.').focus();
  await editor.press('c');
  await editor.type('On which');
  code.writeFiles({ 'race.md': PLAN.replace('Print the receipt', 'Print the whole receipt') });
  await editor.words('Print the whole receipt.').waitFor();
  await write(editor, ' printer?');
  await editor.frame.locator('li', { hasText: 'Print the whole' }).getByText('On which printer?').waitFor();

  await editor.button('Reply').click();
  code.writeFiles({ 'race.comments.json': '{ "version": 2 }' });
  await editor.frame.getByText('written by a newer Planwarden').waitFor();
  await write(editor, 'The big one.');
  expect(await editor.recovered.inputValue()).toBe('The big one.');
  expect(code.readFile('race.comments.json')).toBe('{ "version": 2 }');
});

test('the text editor adds and resolves the same comments', async () => {
  await PlanEditor.open(code, 'text.md', PLAN);
  await code.palette('Planwarden: Open Plan as Text');
  await code.page.locator('.comment-range-glyph').first().waitFor({ state: 'attached' });
  await code.goTo(8);
  await code.palette('Comments: Add Comment on Current Selection');
  const widget = code.page.locator('.review-widget');
  await widget.locator('.comment-form .monaco-editor.focused').waitFor();
  await code.page.keyboard.type('Use **A4** <i>paper</i>');
  await widget.locator('.monaco-button', { hasText: 'Comment' }).click();
  await widget.locator('.comment-body').getByText('Use **A4** <i>paper</i>').waitFor();
  code.writeFiles({ 'text.md': PLAN.replace('the receipt', 'the receipt on A4') });
  await widget.getByText('The passage has changed').waitFor();
  await code.screenshot('review-text-editor.png');
  await widget.getByRole('button', { name: 'Resolve' }).click();
  await eventually(() =>
    expect(stored('text')).toMatchObject([{ state: 'resolved', anchor: { quote: 'Print the receipt.' } }]),
  );
});

test('comments follow a plan that git has moved, and the plan is compared with a commit under its old name', async () => {
  const editor = await PlanEditor.open(code, 'draft.md', PLAN);
  git(code.folder, 'init');
  git(code.folder, 'add', 'draft.md');
  git(code.folder, 'commit', '--message', 'First draft');
  await editor.button('Comment on the whole plan').click();
  await write(editor, 'Too vague.');
  await closeEditors(code);
  fs.mkdirSync(path.join(code.folder, 'ready'));
  git(code.folder, 'mv', 'draft.md', 'ready/final.md');
  git(code.folder, 'commit', '--message', 'Ready');

  const moved = await PlanEditor.open(code, 'ready/final.md', PLAN.replace('net * rate', 'cents * rate'));
  await moved.frame.getByText('Too vague.').waitFor();
  await moved.button('Compare with a commit').click();
  await code.pick(/First draft/);
  await moved.button(/^1 change since [\da-f]{7}/).waitFor();
  await moved.frame.getByRole('button', { name: 'Go to the next change' }).click();
  expect(await moved.frame.locator('[data-change]:focus ins').allTextContents()).toEqual(['cents']);
});

const agentPlan = (name: string) => path.join(code.home, '.claude/plans', name);

/** Claude Code writes a plan in its own folder, and runs the hook. */
function present(name: string, plan: string, session = name, signal?: AbortSignal) {
  writeFiles(code.home, { [`.claude/plans/${name}`]: plan });
  const env = { ...process.env, PLANWARDEN_HOME: code.home, TMPDIR: code.home, CLAUDE_PROJECT_DIR: code.folder };
  const tool_input = { plan: 'An older copy.', planFilePath: agentPlan(name) };
  const event = { hook_event_name: 'PreToolUse', tool_name: 'ExitPlanMode', session_id: session, cwd: code.folder };
  return new Promise((resolve, reject) =>
    execFile(process.execPath, ['dist/cli.js', 'hook', '--review'], { env, signal }, (error, stdout) =>
      error ? reject(error) : resolve(JSON.parse(stdout || '{}')),
    ).stdin.end(JSON.stringify({ ...event, tool_input })),
  );
}

/** The first test of a run may come before the extension has started. */
async function started() {
  await PlanEditor.open(code, 'start.md', PLAN);
  await eventually(() => expect(fs.readdirSync(path.join(code.home, 'windows')).join()).toContain('.json'));
}

test('the hand-over: a plan, comments and an edit sent back, the revision, and approval', async () => {
  await started();
  const first = present('round.md', PLAN);
  let editor = await PlanEditor.find(code, 'round.md');
  await editor.frame.getByText('Claude Code is waiting').waitFor();
  await code.screenshot('hand-over-waiting.png');
  await editor.words('Round each line half up, then add the lines together.').focus();
  await editor.press('c');
  await write(editor, 'Round the sum.');
  await editor.edit('Print the receipt.');
  await editor.type(' Then run `npm run lint`.');
  await editor.button('Send Feedback').click();
  const { permissionDecision, permissionDecisionReason: reason } = (await first).hookSpecificOutput;
  expect(permissionDecision).toBe('deny');
  expect(reason).toContain(agentPlan('round.md'));
  expect(reason).toMatch(/\[c1\] line 6.*\n> Round each line[^]*Round the sum\./);
  expect(reason).toContain('+- [ ] Print the receipt. Then run `npm run lint`.');
  // The plan lies outside the project, and is still held against it.
  expect(reason).toContain('workspace/missing-script');
  await code.notification('Claude Code has your feedback, with 1 comment').waitFor();
  await editor.button('Approve').waitFor({ state: 'detached' });
  await eventually(() => expect(fs.readFileSync(agentPlan('round.comments.json'), 'utf8')).toContain('"reviewed"'));

  // The revision is written while its tab is hidden.
  await code.openFile('start.md');
  const revised = PLAN.replace(/Round each.*/, 'Add the lines together, then round the sum half up.');
  const second = present('round.md', revised);
  editor = await PlanEditor.find(code, 'round.md');
  await editor.frame.getByText('Changed since this comment').waitFor();
  await editor.button('Approve').waitFor();
  expect(await axeViolations(editor.frame)).toEqual([]);
  await code.screenshot('hand-over-revised.png');
  await editor.edit('5%');
  await editor.type(' net');
  await editor.button('Approve').click();
  const approved = revised.replace('5%', '5% net');
  expect((await second).hookSpecificOutput).toEqual({
    hookEventName: 'PreToolUse',
    permissionDecision: 'allow',
    updatedInput: { plan: approved, planFilePath: agentPlan('round.md') },
    additionalContext: expect.stringMatching(/\+\| North \| 5% net \|[^]*Round the sum\./),
  });
  expect(fs.readFileSync(agentPlan('round.md'), 'utf8')).toBe(approved);
  await code.notification('Claude Code has your approval').waitFor();
});

test('when the agent stops waiting, the window says so, and offers to save what it cannot see', async () => {
  await started();
  const agent = new AbortController();
  const stopped = present('left.md', PLAN, 'left', agent.signal).catch(() => undefined);
  const editor = await PlanEditor.find(code, 'left.md');
  await editor.button('Approve').waitFor();
  await editor.edit('5%');
  await editor.type(' net');
  await code.page.locator('.tab.dirty').waitFor();
  agent.abort();
  await stopped;
  await code.notification('It cannot see your edits').getByRole('button', { name: 'Save' }).click();
  await eventually(() => expect(fs.readFileSync(agentPlan('left.md'), 'utf8')).toBe(PLAN.replace('5%', '5% net')));
});

test('two agents get their own verdicts, and a closed tab or a reload gives none', async () => {
  await started();
  const one = present('one.md', PLAN);
  const editor = await PlanEditor.find(code, 'one.md');
  await editor.button('Approve').waitFor();
  const two = present('two.md', PLAN.replace('sales', 'income'));
  await code.notification('waiting on two.md too').waitFor();
  await code.statusItem('2 plans to review').waitFor();
  await code.screenshot('hand-over-two.png');
  expect((await present('one.md', PLAN, 'another session')).systemMessage).toContain('another agent is waiting');
  await editor.words('Print the receipt.').focus();
  await editor.press('Alt+F10', 'Shift+Tab', 'Enter');
  expect((await one).hookSpecificOutput.updatedInput.plan).toBe(PLAN);
  expect(fs.existsSync(agentPlan('one.comments.json'))).toBe(false);

  await code.statusItem('1 plan to review').click();
  const other = await PlanEditor.find(code, 'two.md');
  await other.button('Comment on the whole plan').click();
  await write(other, 'Which tax?');
  await code.palette('View: Close Editor');
  const closed = await two;
  expect(closed.systemMessage).toMatch(/its tab was closed[^]*keeps 1 open comment/);
  expect(closed.hookSpecificOutput?.permissionDecision).toBeUndefined();

  const again = present('two.md', PLAN);
  await (await PlanEditor.find(code, 'two.md')).frame.getByText('Which tax?').waitFor();
  await code.statusItem('1 plan to review').waitFor();
  await code.palette('Developer: Reload Window');
  const reloaded = await again;
  expect(reloaded.systemMessage).toMatch(/closed or reloaded[^]*keeps 1 open comment/);
  expect(reloaded.hookSpecificOutput?.permissionDecision).toBeUndefined();
});
