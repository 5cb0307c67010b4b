import { expect, test } from 'vitest';
import { Project } from '../../../extension/node/project';
import { perWholePlan } from '../../../shared/core/whole-plan';
import { Batch } from '../../../shared/engine/batch';
import { check } from '../../../shared/engine/check';
import { examine } from '../../../shared/engine/examine';
import { tempFolder } from '../../support/temp-folder';

const part = (id, action, intro = 'No preconditions.') =>
  `<block id="${id}">\n## Step ${Number.parseInt(id)}: Work\n\n<intro>\n${intro}\n</intro>\n\n<actions>\n- action: ${action}\n</actions>\n\n<success>\n- [ ] \`npm test\` exits 0\n</success>\n</block>\n`;

const PLAN = {
  'plan/01-use.md': part('01-use', 'Modify `src/new.js`', 'Precondition: step 9 is complete.'),
  'plan/02-make.md': part('02-make', 'Create `src/new.js`, and delete `src/old.js`'),
  'plan/03-late.md': part('03-late', 'Modify `src/old.js` and `src/new.js`'),
  'plan/index.md':
    '# Plan\n\n<mission>\n`npm test` must end with 0 errors and 0 warnings.\n</mission>\n\n<files>\n- 01-use.md\n- 02-make.md\n- 03-late.md\n</files>\n',
};

function inputs() {
  const root = tempFolder({ ...PLAN, 'src/old.js': '', 'package.json': '{"scripts":{"test":"x"}}' });
  const project = new Project(root);
  return Object.entries(PLAN).map(([file, text]) => project.inputFor(`${root}/${file}`, text));
}

test('each part gets the same result in a batch as alone, whichever comes first', () => {
  const all = inputs();
  expect(all.slice(0, 3).map((input) => check(input).findings.length > 0)).not.toContain(false);
  for (const first of all.keys()) {
    const batch = new Batch();
    const order = [...all.slice(first), ...all.slice(0, first)];
    expect(order.map((input) => check({ ...input, batch }))).toEqual(order.map((input) => check(input)));
  }
});

test('the parts derive a fact of the whole once, unless one has other text', () => {
  let count = 0;
  const fact = perWholePlan(() => ++count);
  const [all, batch] = [inputs(), new Batch()];
  expect(all.map((input) => fact(examine({ ...input, batch }).context))).toEqual([1, 1, 1, 1]);
  expect(fact(examine({ ...all[1], text: part('02-make', 'Create `src/b.js`'), batch }).context)).toBe(2);
});
