import { expect, it } from 'vitest';
import { vagueAction as rule } from '../../../../../shared/methods/step/rules/vague-action';
import { samplePlan } from '../../../../../shared/methods/step/rules/support/samples';
import { checkDiagnostics, findingsOf } from '../../../../support/rules';
import { labelledLines } from '../../../../support/labelled-lines';

const isReported = (text) => findingsOf(rule, samplePlan({ actions: `- action: ${text}` })).length > 0;

it('passes concrete actions', () => {
  expect(labelledLines('concrete').filter(isReported)).toEqual([]);
});

it('reports vague actions, but for one whose verb is usually exact', () => {
  expect(labelledLines('vague').filter((text) => !isReported(text))).toEqual(['Cut the bundle size']);
});

it('marks the words, and leaves tests and placeholders alone', () => {
  checkDiagnostics(rule, samplePlan({ actions: '- action: «TBD»\n- action: [TODO: one change]\n- action: «Fix it»' }));
  checkDiagnostics(rule, samplePlan({ actions: '- test: handles things' }));
});

it.each(['terraform apply', 'Sync Gradle'])('takes a short operation for concrete: %s', (action) => {
  expect(findingsOf(rule, samplePlan({ actions: `- action: ${action}` }))).toEqual([]);
});

it.each([
  ['Introduce suitable abstractions for storage', 1],
  ['Remove unused exports across the codebase', 1],
  ['Carry out the changes that this phase needs', 1],
  ['Work around any API differences', 1],
  ['Ensure `dist/` is listed in .gitignore', 0],
  ['Bring the staging database down with systemctl', 0],
  ['Do a dry run of the import against staging', 0],
])('tells a matter of taste from an operation: %s', (action, count) => {
  expect(findingsOf(rule, samplePlan({ actions: `- action: ${action}` }))).toHaveLength(count);
});
