import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { analyse } from '../../../shared/engine/check';
import { runRules } from '../../../shared/engine/run-rules';
import { applyEdits } from '../../../shared/base/edits';
import { STEP_COMMANDS } from '../../../shared/view/protocol/checklist';
import { readinessOf } from '../../../shared/engine/readiness';
import { template } from '../../../shared/engine/templates';
import { analysisOf } from '../../support/rules';
import { rulesOf, partsOf } from '../../../shared/engine/load';
import { methodOf, METHODS } from '../../../shared/engine/registry';

const example = (name) => fs.readFileSync(`examples/plans/${name}.md`, 'utf8');
const byId = ({ context, result }) =>
  Object.fromEntries(readinessOf(context, result()).map((answer) => [answer.id, answer]));
const answers = (text, options) => byId(analysisOf(text, options));
const having = (verdict, all) => Object.keys(all).filter((id) => all[id].verdict === verdict);

const STATEFUL = example('stateful-sound');
const withoutSection = (text, title) => text.replace(new RegExp(`## ${title}\\n[^]*?(?=\\n## )`), '');

describe('the lists', () => {
  const items = METHODS.flatMap((method) => partsOf(method).checklist.map((item) => ({ ...item, kind: method.id })));

  test('name only rules that run on their kind, and sections of its outline', () => {
    for (const { kind, rules = [], sections = [], hint } of items) {
      const running = rulesOf()
        .filter(({ kinds }) => kinds === 'all' || kinds.includes(kind))
        .map(({ id }) => id);
      expect(running).toEqual(expect.arrayContaining([...rules, ...(hint?.rules ?? [])]));
      expect(methodOf(kind).outline.map(({ id }) => id)).toEqual(
        expect.arrayContaining([...sections, hint?.section ?? []].flat()),
      );
    }
  });

  test('offer only commands that exist, for steps that exist', () => {
    const { commands } = JSON.parse(fs.readFileSync('package.json', 'utf8')).contributes;
    for (const [step, titles] of Object.entries(STEP_COMMANDS)) {
      expect(partsOf(methodOf('ecosystem')).checklist.map(({ id }) => id)).toContain(step);
      for (const [name, title] of Object.entries(titles))
        expect(commands).toContainEqual(expect.objectContaining({ command: `planwarden.${name}`, title }));
    }
  });

  test.each(['stateful', 'audit', 'ecosystem'])('a %s plan of words that would fit any plan meets nothing', (kind) => {
    const text = template(kind, {}).replace(/(?<=^## .*\n\n)[^]*?(?=\n## |$(?![^]))/gm, 'As usual. It never breaks.\n');
    expect(having('met', answers(text))).toEqual([]);
  });

  test.each(['stateful', 'audit', 'ecosystem'])('a blank %s template meets nothing', (kind) => {
    expect(having('met', answers(template(kind, {})))).toEqual([]);
  });
});

describe('a stateful plan', () => {
  test('that is sound meets eleven questions, and leaves one to a person', () => {
    const all = answers(STATEFUL);
    expect(having('met', all)).toHaveLength(11);
    expect(having('judge', all)).toEqual(['oriented']);
    expect(STATEFUL.split('\n')[all['single-writer'].place.line - 1]).toMatch(/^## Ownership/);
  });

  test('gets the finding and fix of a missing section, and the fix alone does not meet the item', () => {
    const text = withoutSection(STATEFUL, 'Forbidden Triggers');
    const { verdict, obstacles } = answers(text)['forbidden-trigger'];
    expect([verdict, obstacles]).toMatchObject(['not-met', [{ rule: 'stateful/missing-section' }]]);

    const fixes = analysisOf(text)
      .result()
      .findings.flatMap((finding) => finding.fixes);
    const fixed = applyEdits(text, fixes.find(({ title }) => title === obstacles[0].fixes[0]).edits);
    expect(answers(fixed)['forbidden-trigger']).toMatchObject({
      verdict: 'not-met',
      obstacles: expect.arrayContaining([expect.objectContaining({ rule: 'plan/placeholder' })]),
    });
  });

  test('does not meet an item while a placeholder is left among written lines', () => {
    const text = STATEFUL.replace('## Test Plan\n\n', '$&- [TODO: one more test]\n');
    expect(having('not-met', answers(text))).toEqual(['loop-test', 'scenario-tests', 'rare-tests']);
  });

  test.each([
    ['the configuration', STATEFUL, { rules: { 'stateful/no-loop-test': 'off' } }],
    ['a comment', `${STATEFUL}\n<!-- planwarden-disable-file stateful/no-loop-test -->\n`, {}],
  ])('is not checked where %s switches a rule off', (cause, text, config) => {
    const all = answers(text, { config });
    expect(having('not-checked', all)).toEqual(['loop-test']);
    expect(all['loop-test'].notes).toEqual([expect.stringContaining(cause)]);
  });

  test('is not checked where a rule failed', () => {
    const { context } = analysisOf(STATEFUL);
    const broken = { ...rulesOf().find(({ id }) => id === 'stateful/two-owners'), check: () => JSON.parse('{') };
    expect(having('not-checked', byId({ context, result: () => runRules(context, [broken]) }))).toEqual([
      'single-writer',
    ]);
  });

  test('in another language meets nothing', () => {
    const german = STATEFUL.replace(
      /^(?:- |(?=[A-Z|])).*$/gm,
      '- Der Server ist für die Liste zuständig und wird nicht ersetzt.',
    );
    const all = answers(german, { kind: 'stateful' });
    expect(having('not-checked', all)).toHaveLength(10);
    expect(all['single-writer'].notes).toEqual([expect.stringContaining('another language')]);
  });
});

test('an ecosystem plan shows which of the steps it has evidence for', () => {
  const text = example('ecosystem-sound').replace(/^.*\bapproved\b.*\n/gim, '');
  const all = answers(text);
  expect(Object.keys(all)).toHaveLength(16);
  expect(all.verify.verdict).toBe('met');
  expect(all.approve).toMatchObject({ verdict: 'not-met', notes: [expect.stringContaining('Status: approved')] });
  expect(answers(text.replace(/^# .*\n/m, '$&\nStatus: approved\n')).approve.verdict).toBe('met');
});

describe('a plan in several files', () => {
  const [index, first, second] = ['index', '01-settings', '02-loans'].map((name) => example(`multi-file/${name}`));
  const ofIndex = (files) => answers(index, { path: 'p/index.md', files: { 'p/01-settings.md': first, ...files } });

  test('is judged whole', () => {
    expect(ofIndex({ 'p/02-loans.md': second }).concrete.verdict).toBe('met');
    const vague = second.replace(/- action: .*/, '- action: Clean up the code as needed');
    expect(ofIndex({ 'p/02-loans.md': vague }).concrete).toMatchObject({
      verdict: 'not-met',
      obstacles: [{ rule: 'step/vague-action', file: 'p/02-loans.md', fixes: [] }],
    });
  });

  test('meets nothing while a part cannot be read', () => {
    expect(having('met', ofIndex({}))).toEqual([]);
  });
});

describe('any other plan', () => {
  const generic = (text, files) => answers(text, { kind: 'generic', files });

  test('is asked only about what it has', () => {
    expect(Object.keys(generic('# Plan\n\nMove the queue.\n'))).toEqual(['filled-in', 'provable']);
    expect(having('met', generic('- [ ] Edit `src/a.ts`\n', { 'src/a.ts': '' }))).toEqual([
      'filled-in',
      'consistent',
      'grounded',
    ]);
  });

  test('lists the first five findings and counts the rest', () => {
    const { obstacles, more } = generic('- [ ] [TODO: say what]\n'.repeat(7))['filled-in'];
    expect([obstacles.map(({ line }) => line), more]).toEqual([[1, 2, 3, 4, 5], 2]);
  });

  test('is not compared with a workspace that it does not have', () => {
    const alone = analyse({ path: 'plan.md', text: '- [ ] Edit `src/a.ts`\n', kind: 'generic' });
    expect(byId(alone).grounded.verdict).toBe('not-checked');
  });
});

test('an ordinary plan that imports what is not there is not shown as grounded', () => {
  const files = { 'src/a.ts': 'export const present = 1;' };
  const verdict = (name) =>
    answers(`# Plan\n\nCreate \`src/b.ts\`:\n\n\`\`\`ts\nimport { ${name} } from './a.js';\n\`\`\`\n`, {
      kind: 'generic',
      files,
    }).grounded.verdict;
  expect([verdict('present'), verdict('absent')]).toEqual(['met', 'not-met']);
});
