import fs from 'node:fs';
import path from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { sourceRules } from '../../shared/code/audit';
import { installPackage } from '../support/installed';

const PLAN = '# Plan: ship\n\n- [x] Write it\n- [ ] Run `npm run lint`\n';
const unhandled = sourceRules.find(({ id }) => id === 'source/unhandled-message');
const client = new Client({ name: 'test', version: '1' });
let installed;

beforeAll(async () => {
  installed = installPackage();
  installed.writeFiles({
    'package.json': '{ "scripts": { "test": "node --test" } }',
    '.planwarden.json': '{ "roots": ["../outside"] }',
    'plans/ship.md': PLAN,
    '../outside/plan.md': PLAN,
    ...Object.fromEntries(Object.entries(unhandled.example.bad).map(([file, text]) => [`app/${file}`, text])),
  });
  fs.symlinkSync(path.join(installed.project, '../outside'), path.join(installed.project, 'link'), 'dir');
  installed.run(['init', '--mcp']);
  const { command, args } = JSON.parse(fs.readFileSync(path.join(installed.project, '.mcp.json'), 'utf8')).mcpServers
    .planwarden;
  await client.connect(new StdioClientTransport({ command, args, cwd: installed.project }));
});

afterAll(async () => {
  await client.close();
  installed?.remove();
});

async function call(name, input = {}) {
  const { content, isError } = await client.callTool({ name, arguments: input });
  if (isError) throw new Error(content[0].text);
  return content[0].text.startsWith('{') ? JSON.parse(content[0].text) : content[0].text;
}

it('lists its tools, of which only those for comments write', async () => {
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual([
    'check_plan',
    'plan_template',
    'explain_rule',
    'plan_status',
    'next_step',
    'draft_plan',
    'hand_off',
    'recheck_facts',
    'read_comments',
    'add_comment',
    'answer_comment',
    'diff_plan',
    'audit_source',
  ]);
  expect(tools.filter(({ annotations }) => !annotations.readOnlyHint).map(({ name }) => name)).toEqual([
    'add_comment',
    'answer_comment',
  ]);
});

it('checks a plan by path or by text, and sees later changes on disk', async () => {
  const { findings } = await call('check_plan', { path: 'plans/ship.md' });
  expect(findings).toMatchObject([{ line: 4, message: expect.stringContaining('lint') }]);
  expect((await call('check_plan', { text: PLAN })).findings).toEqual(findings);
  expect((await call('explain_rule', { rule: findings[0].rule })).summary).toMatch(/\w/);
  installed.writeFiles({ 'package.json': '{ "scripts": { "test": "node --test", "lint": "x" } }' });
  expect((await call('check_plan', { text: PLAN })).findings).toEqual([]);
});

it("gives a template with the project's real checks, progress and the next step", async () => {
  expect(await call('plan_template', { kind: 'step' })).toContain('`npm test`');
  expect((await call('plan_status')).plans).toMatchObject([{ path: 'plans/ship.md', tasks: { total: 2, done: 1 } }]);
  expect(await call('next_step', { path: 'plans/ship.md' })).toContain('npm run lint');
});

it.each(['source/echo-loop', 'source/undeclared-writer'])('explains %s', async (rule) => {
  expect(await call('explain_rule', { rule })).toMatchObject({ rule, summary: expect.stringMatching(/\w/) });
});

it('audits source code', async () => {
  expect((await call('audit_source', { path: 'app' })).findings.map(({ rule }) => rule)).toContain(unhandled.id);
});

it.each([
  ['check_plan', '../outside/plan.md'],
  ['next_step', 'link/plan.md'],
  ['plan_status', '../outside'],
  ['audit_source', 'link'],
])('%s refuses %s, which is outside the root', async (name, given) => {
  await expect(call(name, { path: given })).rejects.toThrow('outside the workspace');
});

it('answers a bad call with its cause, and goes on serving', async () => {
  await expect(call('check_plan')).rejects.toThrow('path of a plan, or its text');
  await expect(call('check_plan', { path: 'gone.md' })).rejects.toThrow('does not exist');
  await expect(call('explain_rule', { rule: 'step/vague' })).rejects.toThrow('The nearest is step/');
  await expect(call('plan_template', { kind: 'novel' })).rejects.toThrow('kind');
});
