import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { runTool } from '../../../../extension/node/agent-tools/run';
import { tempFolder } from '../../../support/temp-folder';

const PLAN =
  '# Plan: invoices\n\n1. Keep each invoice in a file.\n2. Compress the old invoices.\n3. Send a link by mail.\n';

function project(files = {}) {
  const root = tempFolder({ 'plans/a.md': PLAN, ...files });
  const call = async (name, input = {}) =>
    JSON.parse(await runTool(name, { path: 'plans/a.md', ...input }, { root, mayCallGit: false })).comments;
  return { call, at: (name) => path.join(root, name) };
}

test('an agent adds, answers and resolves under its name, and the plan keeps its bytes', async () => {
  const { call, at } = project();
  await call('add_comment', { line: '4', text: 'How old?', author: 'Claude' });
  await call('answer_comment', { id: 'c1', text: 'A year.', state: 'resolved' });
  expect(await call('read_comments')).toEqual([]);
  expect(await call('read_comments', { show: 'all' })).toMatchObject([
    { line: 4, author: 'Claude', role: 'agent', resolved: true, replies: [{ author: 'Agent', text: 'A year.' }] },
  ]);
  expect(fs.readFileSync(at('plans/a.md'), 'utf8')).toBe(PLAN);
});

test('comments made at once are all kept', async () => {
  const { call } = project();
  await Promise.all(['a', 'b', 'c'].map((text) => call('add_comment', { line: '3', text })));
  expect((await call('read_comments')).map(({ id }) => id)).toEqual(['c1', 'c2', 'c3']);
});

test.each([
  ['{ "version": 1, "comments": [', 'is not valid JSON'],
  ['{ "version": 2 }', 'newer Planwarden'],
  ['{ "version": 1, "comments": [{}] }', 'is no comments file'],
])('%s is reported and left alone', async (text, message) => {
  const { call, at } = project({ 'plans/a.comments.json': text });
  await expect(call('read_comments')).rejects.toThrow(message);
  await expect(call('add_comment', { line: '3', text: 'x' })).rejects.toThrow(message);
  expect(fs.readFileSync(at('plans/a.comments.json'), 'utf8')).toBe(text);
});

test('comments follow a plan that another program has moved, but neither a copy nor a stranger', async () => {
  const { call, at } = project({
    'done/b.md': PLAN.replace('invoices', 'bills'),
    'plans/c.md': '# Plan: invoices\n\nOther work.\n',
  });
  await call('add_comment', { line: '4', text: 'How old?' });
  expect(await call('read_comments', { path: 'done/b.md' })).toEqual([]);
  fs.rmSync(at('plans/a.md'));
  expect(await call('read_comments', { path: 'plans/c.md' })).toEqual([]);
  expect(await call('read_comments', { path: 'done/b.md' })).toMatchObject([{ line: 4, passage: 'unchanged' }]);
  expect(fs.readdirSync(at('plans'))).toEqual(['c.md']);
});

test('comments follow a short plan that is renamed as most of its lines are reworded', async () => {
  const { call, at } = project();
  await call('add_comment', { line: '4', text: 'How old?' });
  fs.rmSync(at('plans/a.md'));
  const revised = PLAN.replace('invoices', 'bills').replace('Compress', 'Zip').replace('by mail', 'by post');
  fs.writeFileSync(at('plans/b.md'), revised);
  expect(await call('read_comments', { path: 'plans/b.md' })).toMatchObject([{ line: 4, passage: 'changed' }]);
});
