import { expect, it } from 'vitest';
import { earlierDiscussion as rule } from '../../../../../shared/methods/step/rules/earlier-discussion';
import { samplePlan } from '../../../../../shared/methods/step/rules/support/samples';
import { checkDiagnostics, findingsOf } from '../../../../support/rules';

it.each([
  'Rename the tables as discussed.',
  'Use the names we agreed on.',
  'Follow the order from our conversation.',
  'See the previous discussion for the list.',
  'Keep the flags you mentioned.',
  'Apply the settings decided in the meeting.',
  'Drop the three columns we identified earlier.',
  'Follow the agreed approach.',
  'Do it like last time.',
  "Take the list from yesterday's chat.",
  'Use the value that was agreed with the network team.',
  'Remove the code identified during our review session.',
  'Use the number we landed on earlier.',
  'Go with option B from before.',
  'Use the option you recommended.',
  'We agreed on the list last week.',
  'The previous discussion explains why.',
])('reports: %s', (intro) => {
  expect(findingsOf(rule, samplePlan({ intro }))).toHaveLength(1);
});

it('marks the phrase', () => {
  checkDiagnostics(rule, samplePlan({ actions: '- action: Rename the tables «as discussed»' }));
});

it.each([
  'Rename the tables as discussed in docs/schema.md.',
  'As decided above, the queue goes.',
  'No step relies on a previous discussion.',
  'Never write "as we discussed" in a commit.',
  'Migrates our chat service to NATS.',
  'The previous conversation history table is dropped.',
  'We decided to keep the CSV export.',
  'The previous step removed the caller.',
  'We decided on date-fns because it is smaller.',
  'As discussed in issue #412, the limit is 50.',
  'Deletes the previous conversation cache.',
  'If you picked the wrong file, revert.',
  'Uses the shim we added earlier.',
])('accepts: %s', (intro) => {
  checkDiagnostics(rule, samplePlan({ intro }));
});
