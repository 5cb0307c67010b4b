import { expect, it } from 'vitest';
import { stepReferences } from '../../../../../shared/methods/step/facts';
import { sampleBlock, sampleIndex } from '../../../../../shared/methods/step/rules/support/samples';
import { contextOf } from '../../../../support/rules';
import { wholePlan } from '../../../../../shared/core/whole-plan';

const files = {
  'plans/index.md': `${sampleIndex('- a.md\n- parts/b.md')}\nRun 01-drop-fax first, on a 64-bit host.\n`,
  'plans/a.md': sampleBlock(),
  'plans/parts/b.md': sampleBlock({ id: '20-mail', intro: 'After step 1.' }).replace(
    '<intro>',
    '## Step 2: Send mail\n<intro>',
  ),
};
const opened = (path, text = files[path]) => contextOf(text, { kind: 'step', path, files });

it.each(Object.keys(files))('sees the same plan from %s', (path) => {
  const { steps, root, mission } = wholePlan(opened(path));
  expect([root.path, mission.name]).toEqual(['plans/index.md', 'mission']);
  expect(steps.map(({ file, id, number, title }) => [file.path, id, number, title])).toEqual([
    ['plans/a.md', '01-drop-fax', 1, ''],
    ['plans/parts/b.md', '20-mail', 2, 'Send mail'],
  ]);
});

it('finds references by id and by number in every file', () => {
  const found = stepReferences(opened('plans/a.md'));
  expect(found.map(({ file, start, end, target }) => [file.path, file.plan.text.slice(start, end), target.id])).toEqual(
    [
      ['plans/index.md', '01-drop-fax', '01-drop-fax'],
      ['plans/parts/b.md', '1', '01-drop-fax'],
    ],
  );
});
