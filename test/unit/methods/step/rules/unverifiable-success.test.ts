import { expect, it } from 'vitest';
import { unverifiableSuccess as rule } from '../../../../../shared/methods/step/rules/unverifiable-success';
import { samplePlan } from '../../../../../shared/methods/step/rules/support/samples';
import { checkDiagnostics, findingsOf } from '../../../../support/rules';
import { labelledLines } from '../../../../support/labelled-lines';

const isReported = (text) => findingsOf(rule, samplePlan({ success: `- [ ] ${text}` })).length > 0;

it('passes verifiable criteria', () => {
  expect(labelledLines('verifiable').filter(isReported)).toEqual([]);
});

it('reports unverifiable criteria', () => {
  expect(labelledLines('unverifiable').filter((text) => !isReported(text))).toEqual([]);
});

it('marks the words of ticked criteria too, and leaves placeholders alone', () => {
  checkDiagnostics(rule, samplePlan({ success: '- [x] «It works»\n- [ ] [TODO: a check]' }));
});

it.each([
  ['Lint: clean', 0],
  ['Starting the server logs no deprecation notice', 0],
  ['Nobody notices the change', 1],
  ['Trio: clean', 0],
  ['Code: clean', 1],
  ['Toolchain clean, as defined above', 0],
  ['Both of the commands named in the mission are still clean', 0],
  ['Neither check complains', 0],
  ['Nobody complains', 1],
  ['A corrupt upload produces a clear error with its filename', 0],
  ['Error messages are clear', 1],
  ['Old stuff is gone', 1],
  ['The component is brittle', 1],
  ['The column is nullable', 0],
  ['The stable channel serves the new version', 0],
  ['The users table has no name column', 0],
  ['The flag is off in every environment', 0],
  ['The result matches expectations', 1],
])('tells an outcome from a verdict: %s', (criterion, count) => {
  expect(findingsOf(rule, samplePlan({ success: `- [ ] ${criterion}` }))).toHaveLength(count);
});

it.each([
  ['Handles an empty list correctly', 'info'],
  ['greet returns the correct format', 'info'],
  ['It works', 'warning'],
  ['The design is clean and extensible', 'warning'],
])('only advises in a TDDAB plan, unless no test could stand behind the words: %s', (criterion, severity) => {
  const plan = samplePlan({ actions: '- test: sends no fax', success: `- [ ] ${criterion}` });
  expect(findingsOf(rule, plan)).toMatchObject([{ severity }]);
});
