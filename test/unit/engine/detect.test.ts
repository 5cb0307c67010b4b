import { describe, expect, it } from 'vitest';
import { analysisOf } from '../../support/rules';

const detected = (text, path = 'notes/a.md', options = {}) => analysisOf(text, { path, ...options }).detection;
const outline = (...headings) => headings.map((heading) => `## ${heading}\n\nSome words.\n`).join('\n');

const STATEFUL = outline('1. Ownership model', '**ALLOWED TRIGGERS** (draft)', 'Forbidden triggers: the short list 🚫');
const TAGGED = '<mission>\nGo.\n</mission>\n\n<block id="01-a">\n<intro>\nA.\n</intro>\n</block>\n';

describe('a method', () => {
  it.each([
    ['stateful', STATEFUL],
    ['audit', outline('Phase 2: Conflict Matrix', 'Systemic fragility', 'Sovereignty Roadmap')],
    [
      'ecosystem',
      outline(
        'Verified facts this plan rests on',
        'Workstream A — api (deep)',
        'Build sequence (least-breaking first)',
      ),
    ],
    ['step', TAGGED],
    ['audit', '---\nplanwarden: Audit\n---\nHello\n'],
  ])('%s is recognised by its own outline, tags or front matter', (kind, text) => {
    expect(detected(text).kind).toBe(kind);
    expect(detected(`\uFEFF${text.replaceAll('\n', '\r\n')}`).kind).toBe(kind);
  });

  it('is never decided by a file name or a single heading', () => {
    expect(
      detected(`# Plan: retrain\n\n${outline('Forbidden Triggers', 'Conflict matrix')}`, 'plans/stateful-plan.md').kind,
    ).toBe('generic');
  });

  it('is chosen by the caller, then front matter, then the last matching glob', () => {
    const config = { kinds: { 'notes/**': 'audit', 'a.md': 'ecosystem' } };
    const declared = '---\nplanwarden: none\n---\n';
    expect(detected('x', 'notes/a.md', { config }).kind).toBe('ecosystem');
    expect(detected(declared, 'notes/a.md', { config }).kind).toBe('none');
    expect(detected(declared, 'notes/a.md', { config, kind: 'step' }).kind).toBe('step');
  });

  it("is recognised through a team's own heading names", () => {
    const headings = {
      ownership: ['Zuständigkeit'],
      'allowed-triggers': ['Erlaubte Auslöser'],
      'forbidden-triggers': ['Verbotene Auslöser'],
    };
    expect(
      detected(outline('Zuständigkeit', 'Erlaubte Auslöser', '3. Verbotene Auslöser'), 'a.md', { config: { headings } })
        .kind,
    ).toBe('stateful');
  });
});

describe('a file that is no plan', () => {
  it.each([
    ['README.md', STATEFUL],
    ['skills/planner/SKILL.md', TAGGED],
    ['docs/a.md', `---\nname: planner\ndescription: Writes plans\n---\n${STATEFUL}`],
    ['docs/plan-template.md', STATEFUL],
    ['docs/a.md', `# How to write one\n\n\`\`\`\n${STATEFUL}${TAGGED}\`\`\`\n`],
    ['docs/plans/0007-queue.md', `# Use a queue\n\n${outline('Context', 'Decision', 'Consequences')}`],
    ['docs/plans/index.md', `# Plans\n\n${outline('Open', 'Done', 'Dropped')}`],
    ['docs/session.md', `# Session store\n\n${outline('Ownership', 'Recovery', 'Invariants')}`],
    ['docs/setup.md', `# Local setup\n\n${outline('Step 1: Clone', 'Step 2: Build', 'Verification')}`],
    ['site/pro-plan.md', `# Pro plan\n\n${outline('Price', 'Limits')}`],
    ['prompts/writer.md', '<mission>\nWrite well.\n</mission>\n'],
  ])('%s gets nothing', (path, text) => {
    expect(analysisOf(text, { path }).result()).toMatchObject({ kind: 'none', findings: [] });
  });

  it('is one that the configuration leaves out', () => {
    expect(detected(STATEFUL, 'old/a.md', { config: { exclude: ['old'] } }).kind).toBe('none');
    expect(detected(STATEFUL, 'old/a.md', { config: { include: ['plans/**'] } }).kind).toBe('none');
    expect(detected(STATEFUL, 'Untitled-1', { config: { include: ['plans/**'] } }).kind).toBe('stateful');
  });
});

describe('an ordinary plan', () => {
  it.each([
    ['spec-kit', 'a.md', '- [ ] T001 One\n- [ ] T002 Two\n'],
    ['openspec', 'openspec/changes/x/tasks.md', '## 1. Group\n- [ ] 1.1 One\n'],
    ['kiro', '.kiro/specs/x/tasks.md', '- [ ] 1. 一\n'],
    ['superpowers', 'a.md', '> **For agents:** REQUIRED SUB-SKILL: run it\n\n### Task 1: One\n'],
    ['execplan', 'a.md', outline('Progress', 'Surprises & Discoveries', 'Decision Log', 'Concrete Steps')],
    ['cursor', 'a.md', '---\nname: x\noverview: y\ntodos: []\n---\n'],
    ['claude-plan', '.claude/plans/a.md', 'Do it.\n'],
    ['freeform', 'plan.md', '- [ ] Migrate\n'],
    ['freeform', 'docs/plans/2026-01-01-email-template.md', `# Email template\n\n${outline('Goals', 'Rollout')}`],
    ['freeform', 'docs/designs/a.md', `# Faster search\n\n${outline('Problem', 'Proposed changes', 'Test plan')}`],
  ])('in the %s format is generic', (dialect, path, text) => {
    expect(detected(text, path)).toMatchObject({ kind: 'generic', dialect, suggests: [] });
  });

  const SYNC = `# Plan: shared cursors\n\n${'The server owns presence. Each webview keeps a mirror and replays a snapshot on reconnect.\n\n'.repeat(3)}`;

  it('is offered the method that suits its subject, until it says that it is generic', () => {
    expect(detected(SYNC)).toMatchObject({ kind: 'generic', suggests: ['stateful'] });
    expect(detected(`---\nplanwarden: generic\n---\n${SYNC}`).suggests).toEqual([]);
    expect(detected(`# Cart state audit\n\n${outline('Findings')}`).suggests).toEqual(['audit']);
    expect(
      detected(
        '# Plan: one login\n\nFour repos change. Each repo ships alone, then the downstream repositories follow.\n',
      ).suggests,
    ).toEqual(['ecosystem']);
  });
});

describe('other senses of "plan" and <block>', () => {
  it.each([
    ['docs/a.md', `# Plan cache\n\n${outline('How it works')}`],
    ['docs/a.md', `# Plan your upgrade\n\n${outline('Before you start')}`],
    ['docs/a.md', `# Reading an execution plan\n\n${outline('Scans')}`],
    ['docs/plans/pro.md', `# Pro plan\n\n${outline('Price', 'Limits', 'Upgrading')}`],
    ['docs/a.md', '# Layout\n\n<block id="header">\n<actions>\n<button/>\n</actions>\n</block>\n'],
    ['docs/a.md', '# Programs\n\n<block id="1_a" type="math">\n</block>\n'],
  ])('%s with %j is no plan', (path, text) => expect(detected(text, path).kind).toBe('none'));

  it.each([
    '# Plan: cache',
    '# Plan for the cache',
    '# Plan B',
    '# Plan two - the cache',
    '# Execution plan',
    `# Plan cache\n\n${outline('Implementation steps')}`,
  ])('%j is one', (text) => expect(detected(text).kind).toBe('generic'));
});

it('holds only a possible plan to the limits', () => {
  const text = `- [ ] a\n${'> '.repeat(50)}x\n`;
  expect(analysisOf(text, { path: 'CHANGELOG.md' }).result()).toMatchObject({ kind: 'none', findings: [] });
  expect(() => detected(text)).toThrow('nested too deeply');
});

it('takes a write-up of past work for no plan, though it has the sections of one', () => {
  const text = `# Slow cart\n\n${outline('Problem', 'Step 1: measure', 'Verification')}`;
  expect(detected(text, 'docs/2024-05-01-cart.md').kind).toBe('generic');
  expect(detected(text, 'docs/learnings/2024-05-01-cart.md').kind).toBe('none');
});

describe('a title that starts with "ADR"', () => {
  const phases = '## Phase 1: Queue\n\n- [ ] Add it\n\n## Phase 2: Worker\n\n- [ ] Drain it\n';
  const record = outline('Context', 'Decision', 'Consequences');

  it.each([
    ['generic', 'docs/a.md', `# ADR-12: Use a queue\n\n${phases}`],
    ['generic', 'docs/a.md', `# ADR-12: Use a queue\n\n${record}\n${phases}`],
    ['generic', 'docs/a.md', `# ADR-12 implementation plan\n\n${outline('Steps')}`],
    ['generic', 'docs/plans/a.md', `# ADR-12: Use a queue\n\n${outline('Problems', 'Migration', 'Risks')}`],
    ['generic', 'docs/plans/a.md', '# ADR-12: Use a queue\n\n- [ ] Add it\n- [ ] Drain it\n'],
    ['none', 'docs/plans/a.md', `# ADR-12: Use a queue\n\n${record}\n- [ ] Tell support\n- [ ] Tell sales\n`],
    ['none', 'docs/plans/a.md', `# ADR-12: Drop the free plan\n\n${record}`],
    ['none', 'docs/adr/a.md', `# ADR-12: Use a queue\n\n${phases}`],
  ])('is %s at %s with %j', (kind, path, text) => expect(detected(text, path).kind).toBe(kind));
});

it.each([
  ['generic', '.planning/phases/02-cart/02-01-PLAN.md'],
  ['generic', 'docs/cart_plan.md'],
  ['generic', 'notes/dev-plan-2025-03-01.md'],
  ['none', 'docs/query-plan.md'],
  ['none', 'docs/plan-cache.md'],
  ['none', '.cursor/chats/cart-plan.md'],
])('is %s for a text that names source files at %s', (kind, path) => {
  expect(detected('Split src/cart.ts into src/total.ts and src/tax.ts.\n', path).kind).toBe(kind);
});

it.each([
  ['docs/pro-plan.md', '# Pro plan\n\nAdd sites built with Next.js, Nuxt.js or Node.js.\n'],
  ['docs/floor-plan.md', '# Floor plan\n\nThe component lives in `src/a.ts`, `src/b.ts` and `src/c.ts`.\n'],
])('takes %s for no plan, since it asks for no work on files', (path, text) => {
  expect(detected(text, path).kind).toBe('none');
});

describe('a task file', () => {
  it.each([
    ['work/07.md', `---\ntask_id: 7\nsubtasks: [T001]\n---\n# Rates\n${outline('T001 Load', 'T002 Round')}`],
    ['backlog/7.md', `---\nassignee: []\ndependencies: []\n---\n${outline('Acceptance criteria')}- [ ] It rounds\n`],
    ['docs/1.2.md', `# Story 1.2: Rates\n${outline('Acceptance Criteria', 'Tasks / Subtasks')}- [ ] Load them\n`],
    ['rates/tasks.md', '# Rates\n\n| ID | Work |\n|-|-|\n| T001 | Load |\n| T002 | Round |\n'],
  ])('is a plan: %s', (path, text) => expect(detected(text, path).kind).toBe('generic'));

  it.each([
    ['docs/tasks/install.md', `# Install the agent\n${outline('Step 1: Download', 'Step 2: Run')}`],
    ['docs/install.md', `---\ndependencies: [node]\n---\n# Install\n${outline('Step 1: Download', 'Step 2: Run')}`],
    ['docs/parser.md', `---\ndependencies: [a]\nfiles: [b]\n---\n${outline('Usage')}`],
  ])('is no page of a manual: %s', (path, text) => expect(detected(text, path).kind).toBe('none'));
});
