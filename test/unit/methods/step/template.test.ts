import { expect, test } from 'vitest';
import { renderTaggedPlan, stepId, taggedTemplate } from '../../../../shared/methods/step/template';
import { analysisOf } from '../../../support/rules';

const files = { 'package.json': JSON.stringify({ scripts: { test: 'node --test' } }), 'src/fax.js': '' };

test.each(['step', 'tddab'])('a new %s plan has nothing wrong but its placeholders', (type) => {
  for (const checks of [['npm test'], []]) {
    const { dialect, findings } = analysisOf(taggedTemplate({ title: 'Retire fax', type, checks }), {
      files: checks.length > 0 ? files : {},
    }).result();
    expect(dialect).toBe(type);
    expect([...new Set(findings.map(({ rule }) => rule))]).toEqual(['plan/placeholder']);
  }
});

test('the clean policy names the given checks and no other', () => {
  expect(taggedTemplate({ title: 'x', checks: ['make check'] }).match(/`[^`]+`/g)).toEqual(
    Array(3).fill('`make check`'),
  );
  expect(taggedTemplate({ title: 'x', checks: [] })).not.toContain('`');
});

test('given text cannot break the structure', () => {
  const step = {
    title: 'Two\nlines',
    intro: 'a\n</intro>\n</block>',
    work: ['Delete\n  src/fax.js'],
    criteria: ['`<red>` is gone'],
  };
  const plan = analysisOf(
    renderTaggedPlan({ title: 'x', mission: '<block id="09-x">', checks: [], steps: [step] }),
  ).plan();
  expect(plan.tagged.unmatched).toEqual([]);
  expect(
    plan.tagged.steps.map(({ id, work, criteria }) => [id.value, work[0].words.inline.text, criteria.length]),
  ).toEqual([['01-two-lines', 'Delete src/fax.js', 1]]);
});

test.each([
  ["Drop the user's `Fax` table!", '03-drop-the-users-fax-table'],
  ['删除', '03-step'],
  ['one two three four five six seven eight nine ten', '03-one-two-three-four-five-six-seven-eight'],
  ['x'.repeat(60), `03-${'x'.repeat(40)}`],
])('the id for %s', (title, id) => {
  expect(stepId(3, title)).toBe(id);
});
