import { expect, test } from 'vitest';
import { stepsServices } from '../../../extension/worker/services/steps';
import { Session } from '../../../extension/worker/session';
import { applyEdits } from '../../../shared/base/edits';
import { block, planOf } from '../methods/step/authoring/support';

test('Split Step splits the step at the cursor, even if a copy above has its id', () => {
  const original = block('01-a', { actions: ['Delete a.js', 'Delete b.js'] });
  const text = planOf(original, block('01-a', { actions: ['Delete c.js', 'Delete d.js'] }));
  const { change } = stepsServices.changeSteps(new Session({ folders: [], trusted: true }), {
    document: { uri: 'untitled:a', name: 'a', version: 1, text },
    operation: { op: 'split', offset: text.indexOf('c.js'), split: { title: 'D', from: 1, criteria: [] } },
  });
  const after = applyEdits(text, change.files[0].edits);
  expect(after).toContain(original);
  expect(after).toMatch(/<block id="03-d">[^]*Delete d\.js/);
});
