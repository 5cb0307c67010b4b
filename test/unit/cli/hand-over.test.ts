import fs from 'node:fs';
import path from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { answer } from '../../../extension/cli/hook/answer';
import { runTool } from '../../../extension/node/agent-tools/run';
import { changeReview } from '../../../extension/node/review/comments-file';
import { openDoor } from '../../../extension/node/review/socket';
import { git, put, repository } from '../../support/repository';
import { tempFolder } from '../../support/temp-folder';

const FAULTY = '# Plan: ship\n\n## Verification\n\nRun `npm run lint`.\n';
const CLEAN = FAULTY.replace('lint', 'test');
const EDITED = CLEAN.replace('ship', 'ship it');

let home, root, doors;
beforeEach(() => {
  home = tempFolder({});
  root = repository({ 'package.json': '{ "scripts": { "test": "node --test" } }' });
  doors = [];
  for (const name of ['HOME', 'USERPROFILE', 'PLANWARDEN_HOME']) vi.stubEnv(name, home);
  for (const name of ['CLAUDE_PROJECT_DIR', 'COPILOT_HOME']) vi.stubEnv(name, '');
  vi.stubEnv('GEMINI_PLANS_DIR', path.join(home, 'gemini'));
  vi.spyOn(process.stderr, 'write').mockReturnValue(true);
});
afterEach(() => {
  for (const door of doors) door.dispose();
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

/** The window's end of the real socket. Returns the plans that came. */
async function windowOn(folder, decide) {
  const came = [];
  const door = await openDoor((visitor) => {
    came.push(visitor);
    visitor.shown();
    const verdict = decide(visitor, door);
    if (verdict) void visitor.answer(verdict);
  });
  door.announce([folder]);
  doors.push(door);
  return came;
}

const approving = ({ file }) => ({ type: 'approved', text: fs.readFileSync(file, 'utf8'), comments: [] });
const editing = (then) => (visitor) => (fs.writeFileSync(visitor.file, EDITED), then(visitor));
const closing = () => ({ type: 'undecided', reason: 'its tab was closed' });
const claudePlan = () => path.join(home, '.claude/plans/a.md');

const rollout = (turn, text) =>
  [
    { type: 'turn_context', payload: { turn_id: turn } },
    { type: 'response_item', payload: { type: 'message', role: 'assistant', content: [{ text }] } },
  ]
    .map((line) => `${JSON.stringify(line)}\n`)
    .join('');
const proposed = (plan) => `Here it is.\n<proposed_plan>\n${plan}</proposed_plan>`;

const EVENTS = {
  claude(plan) {
    put(home, { '.claude/plans/a.md': plan });
    const tool_input = { plan: 'Older.', planFilePath: claudePlan() };
    return { hook_event_name: 'PreToolUse', tool_name: 'ExitPlanMode', tool_input };
  },
  codex(plan) {
    put(home, { 'rollout.jsonl': rollout('t1', proposed(FAULTY)) + rollout('t2', proposed(plan)) });
    return { hook_event_name: 'Stop', turn_id: 't2', transcript_path: path.join(home, 'rollout.jsonl') };
  },
  gemini(plan) {
    put(home, { 'gemini/a.md': plan });
    return { hook_event_name: 'BeforeTool', tool_name: 'exit_plan_mode', tool_input: { plan_filename: 'a.md' } };
  },
  copilot(plan) {
    put(home, { '.copilot/session-state/s-1/plan.md': plan });
    return { toolName: 'exit_plan_mode', sessionId: 's-1', toolArgs: '{}' };
  },
};
const hook = (event, options = { waitSeconds: 60 }) => answer({ cwd: root, ...event }, options);

const SENT_BACK = {
  claude: (reason) => ({
    hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'deny', permissionDecisionReason: reason },
  }),
  codex: (reason) => ({ decision: 'block', reason }),
  gemini: (reason) => ({ decision: 'deny', reason }),
  copilot: (reason) => ({ permissionDecision: 'deny', permissionDecisionReason: reason }),
};

it.each(Object.keys(EVENTS))('sends findings and feedback back to %s in its own words', async (agent) => {
  const came = await windowOn(root, () => ({ type: 'feedback', message: 'Ship what?' }));
  expect(await hook(EVENTS[agent](FAULTY))).toEqual(SENT_BACK[agent](expect.stringContaining('missing-script')));
  expect(await hook(EVENTS[agent](CLEAN), {})).toBeUndefined();
  expect(came).toEqual([]);
  expect(await hook(EVENTS[agent](CLEAN))).toEqual(SENT_BACK[agent](expect.stringContaining('Ship what?')));
  expect(fs.readFileSync(came[0].file, 'utf8')).toBe(CLEAN);
});

it.each(['codex', 'gemini', 'copilot'])('leaves the approval to %s', async (agent) => {
  const came = await windowOn(root, approving);
  expect(await hook(EVENTS[agent](CLEAN))).toBeUndefined();
  expect(came).toMatchObject([{ approves: false }]);
});

it("takes no plan of Codex's from an earlier turn", async () => {
  const event = EVENTS.codex(CLEAN);
  fs.writeFileSync(event.transcript_path, rollout('t1', proposed(FAULTY)) + rollout('t2', 'Done.'));
  expect(await hook(event, { plansOnly: true })).toBeUndefined();
});

it.each([approving, closing])('sends edits back to an agent that has no plan file', async (then) => {
  await windowOn(root, editing(then));
  expect(await hook(EVENTS.codex(CLEAN))).toEqual(SENT_BACK.codex(expect.stringContaining('+# Plan: ship it')));
});

it('approves the text of the file, on either event', async () => {
  await windowOn(root, approving);
  const updatedInput = { plan: CLEAN, planFilePath: claudePlan() };
  expect(await hook(EVENTS.claude(CLEAN))).toEqual({
    hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'allow', updatedInput },
  });
  expect(await hook({ ...EVENTS.claude(CLEAN), hook_event_name: 'PermissionRequest' })).toEqual({
    hookSpecificOutput: { hookEventName: 'PermissionRequest', decision: { behavior: 'allow', updatedInput } },
  });
});

it.each([
  ['the time for it ran out', () => undefined, 1.5],
  ['closed or reloaded', (_, door) => void setTimeout(door.dispose, 50), 60],
  ['changed as it was approved', () => ({ type: 'approved', text: EDITED, comments: [] }), 60],
  ['its tab was closed', closing, 60],
])('gives no verdict where %s', async (reason, decide, waitSeconds) => {
  await windowOn(root, decide);
  expect(await hook(EVENTS.claude(CLEAN), { waitSeconds })).toEqual({ systemMessage: expect.stringContaining(reason) });
});

it('tells the agent of saved edits without a verdict too', async () => {
  await windowOn(root, editing(closing));
  expect((await hook(EVENTS.claude(CLEAN))).hookSpecificOutput).toEqual({
    hookEventName: 'PreToolUse',
    additionalContext: expect.stringContaining('+# Plan: ship it'),
  });
});

it('goes to the window that fits best, also from a worktree, and to no other', async () => {
  const stranger = await windowOn(repository({ 'a.txt': '' }), approving);
  expect(await hook(EVENTS.claude(CLEAN))).toBeUndefined();
  const own = await windowOn(root, closing);
  const worktree = path.join(tempFolder({}), 'tax');
  git(root, 'worktree', 'add', worktree);
  await hook({ ...EVENTS.claude(CLEAN), cwd: worktree });
  const closer = await windowOn(worktree, closing);
  await hook({ ...EVENTS.claude(CLEAN), cwd: worktree });
  await hook(EVENTS.claude(CLEAN));
  expect([stranger, own, closer].map((came) => came.map((visitor) => visitor.root))).toEqual([
    [],
    [worktree, root],
    [worktree],
  ]);
});

it('clears away a window that has gone, and uses none whose keys it lacks', async () => {
  const came = await windowOn(root, approving);
  const folder = path.join(home, 'windows');
  const name = fs.readdirSync(folder).find((each) => each.endsWith('.json'));
  const note = JSON.parse(fs.readFileSync(path.join(folder, name), 'utf8'));
  put(folder, { 'gone.json': JSON.stringify(note), 'damaged.json': '{' });
  for (const key of ['hookKey', 'windowKey']) {
    put(folder, { [name]: JSON.stringify({ ...note, [key]: 'other' }) });
    expect(await hook(EVENTS.claude(CLEAN))).toBeUndefined();
    expect(came).toHaveLength(key === 'hookKey' ? 0 : 1);
  }
  expect(fs.existsSync(path.join(folder, 'gone.json'))).toBe(false);
});

it.skipIf(process.platform === 'win32')('uses no socket in a folder that others can enter', async () => {
  const came = await windowOn(root, approving);
  expect(fs.statSync(path.join(home, 'windows')).mode & 0o777).toBe(0o700);
  fs.chmodSync(path.join(home, 'windows'), 0o755);
  expect(await hook(EVENTS.claude(CLEAN))).toEqual({ systemMessage: expect.stringContaining('must be yours alone') });
  expect(came).toEqual([]);
  await expect(openDoor(() => undefined)).rejects.toThrow('must be yours alone');
});

it('lets the agent answer comments on a plan in its own folder, and read nothing else there', async () => {
  EVENTS.claude(CLEAN);
  const reply = () => runTool('answer_comment', { path: claudePlan(), id: 'c1', text: 'The parcel.' }, { root });
  await expect(reply()).rejects.toThrow('outside the workspace');
  const by = { author: 'ada', role: 'person' };
  await changeReview({ file: claudePlan(), text: CLEAN }, by, [{ type: 'add', text: 'Ship what?' }]);
  expect(await reply()).toContain('The parcel.');
});
