import path from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { answer } from '../../../extension/cli/hook/answer';
import { AGENTS } from '../../../extension/cli/init/agents';
import { put, repository } from '../../support/repository';
import { tempFolder } from '../../support/temp-folder';

beforeEach(() => {
  const temporary = tempFolder({});
  for (const name of ['TMPDIR', 'TEMP']) vi.stubEnv(name, temporary);
  vi.stubEnv('CLAUDE_PROJECT_DIR', '');
});
afterEach(() => void vi.unstubAllEnvs());

const PLAN = '# Plan: tax\n\n- [ ] Modify `src/cart.ts`\n- [ ] Create `src/tax.ts`\n';
const START = { 'src/cart.ts': '', 'src/mail.ts': '' };
const stop = (cwd, more = {}) => answer({ hook_event_name: 'Stop', session_id: 's', cwd, ...more }, undefined);

it('shows each deviation once, and only when the work has begun', async () => {
  const root = repository({ ...START, 'plans/tax.md': PLAN });
  put(root, { 'src/mail.ts': 'stray' });
  expect(await stop(root)).toBeUndefined();
  put(root, { 'src/cart.ts': 'work', '.claude/settings.json': '{}', '.planwarden.json': '{}' });
  expect(await stop(root, { stop_hook_active: true })).toBeUndefined();
  expect(await stop(root)).toEqual({
    decision: 'block',
    reason: expect.stringMatching(/1 deviation .*\n- src\/mail.ts:1/),
  });
  expect(await stop(root)).toBeUndefined();
  put(root, { 'src/cart.ts': '// @ts-ignore' });
  expect((await stop(root)).reason).toMatch(/found 1 deviation .*\n- src\/cart.ts:1/);
  expect(await stop(root, { hook_event_name: 'stop', session_id: 'other' })).toHaveProperty('followup_message');
  expect(await stop(root, { timestamp: '2026-01-01T00:00:00Z', session_id: 'copilot' })).toMatchObject({
    decision: 'block',
    hookSpecificOutput: { hookEventName: 'Stop', decision: 'block' },
  });
});

it("takes the plan from the session's transcript, also from the agent's own folder", async () => {
  const root = repository({ ...START, 'plans/tax.md': PLAN });
  put(root, { 'src/cart.ts': 'work', 'src/mail.ts': 'stray' });
  const home = tempFolder({ '.claude/plans/tax.md': PLAN, 'idle.jsonl': '{}' });
  put(home, { 'busy.jsonl': JSON.stringify({ input: { file_path: path.join(home, '.claude/plans/tax.md') } }) });
  expect(await stop(root, { transcript_path: path.join(home, 'idle.jsonl') })).toBeUndefined();
  expect((await stop(root, { transcript_path: path.join(home, 'busy.jsonl') })).reason).toContain('src/mail.ts');
});

it('is added once, beside the other hooks', () => {
  const launch = { script: undefined, isInProject: false };
  const text = AGENTS.claude.change(AGENTS.claude.change('', launch, { plans: true }), launch, { stop: true });
  expect(JSON.parse(text).hooks.Stop).toEqual([
    { hooks: [{ type: 'command', command: 'planwarden hook', timeout: 20 }] },
  ]);
  expect(AGENTS.claude.change(text, launch, { plans: true, stop: true })).toBe(text);
});
