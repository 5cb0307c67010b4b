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
