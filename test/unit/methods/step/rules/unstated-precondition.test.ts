import { expect, it } from 'vitest';
import { unstatedPrecondition as rule } from '../../../../../shared/methods/step/rules/unstated-precondition';
import { samplePlan } from '../../../../../shared/methods/step/rules/support/samples';
import { checkFix, findingsOf } from '../../../../support/rules';

const second = (intro) => ({ id: '02-drop-queue', intro });
const severities = (...blocks) => findingsOf(rule, samplePlan(...blocks)).map(({ severity }) => severity);

it.each([
  'Needs step 1.',
  'Needs 01.',
  'The caller must go (01).',
  'With the caller gone, the queue can go.',
  'Independent of the rest.',
  'Runs after the caller is gone.',
  'Builds on the previous step.',
  'No preconditions.',
])('accepts: %s', (intro) => {
  expect(severities({}, second(intro))).toEqual([]);
});

it('warns of the one step that does not say, and only advises where none does', () => {
  expect(severities({}, second('Drops the queue.'), { id: '03-c', intro: 'Needs step 2.' })).toEqual(['warning']);
  expect(severities({ intro: 'Drops the fax.' }, second('Drops the queue.'))).toEqual(['info']);
});

it('warns when a step that needs nothing uses a file that an earlier one creates', () => {
  const uses = { ...second('No preconditions.'), actions: '- action: Add `send` to src/mail.js' };
  expect(severities({ actions: '- action: Create src/mail.js' }, uses)).toEqual(['warning']);
});

it('offers the previous step', () => {
  checkFix(
    rule,
    samplePlan({}, second('Drops it.')),
    samplePlan({}, second('Precondition: step 1 (01-drop-fax) is complete. Drops it.')),
  );
});

it('only advises where the intro hints at earlier work', () => {
  expect(severities({}, second('The queue is now unused.'), { id: '03-c', intro: 'Needs step 2.' })).toEqual(['info']);
});

it('takes no hint for a precondition where every other intro has the label', () => {
  const labelled = [{ intro: 'Preconditions: none.' }, { id: '03-c', intro: 'Preconditions: step 2.' }];
  expect(severities(labelled[0], second('The queue is now unused.'), labelled[1])).toEqual(['warning']);
});
