import { expect, it } from 'vitest';
import { unverifiableSuccess as rule } from '../../../../shared/rules/step/unverifiable-success';
import { samplePlan } from '../../../../shared/rules/step/support/samples';
import { checkDiagnostics, findingsOf } from '../../../support/rules';
import { labelledLines } from '../../../support/labelled-lines';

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
  ['The result matches expectations', 1],
])('tells an outcome from a verdict: %s', (criterion, count) => {
  expect(findingsOf(rule, samplePlan({ success: `- [ ] ${criterion}` }))).toHaveLength(count);
});

it('only advises in a TDDAB plan, whose tests are the check', () => {
  const plan = samplePlan({ actions: '- test: sends no fax', success: '- [ ] It works' }).replaceAll(
    'actions>',
    'red>',
  );
  expect(findingsOf(rule, plan).map(({ severity }) => severity)).toEqual(['info']);
});
