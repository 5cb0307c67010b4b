import { expect, it } from 'vitest';
import { deletedFile as rule } from '../../../../../shared/checks/citations/rules/deleted-file';
import { checkDiagnostics } from '../../../../support/rules';
import { block, files, generic, mission, step, steps } from './plans';

it.each([
  ['Delete src/cart/xml.ts', 'Update the header in «src/cart/xml.ts»'],
  ['Run `git rm src/cart/xml.ts`', 'Add a notice to «cart/xml.ts»'],
  ['Remove `src/cart/xml.ts`', 'Remove the toXml export from `«src/cart/xml.ts»`'],
  ['Remove the file src/cart/xml.ts', 'Run `git rm «src/cart/xml.ts»`'],
  ['Rename src/cart/xml.ts to src/cart/feed.ts', 'Mark toXml as deprecated in «src/cart/xml.ts»'],
  ['Run `rm -rf src/cart`', 'Edit «src/cart/xml.ts»'],
  ['Delete src/cart/xml.ts', 'Copy the header from «src/cart/xml.ts» into docs/cart.md'],
  ['Delete src/cart/xml.ts', 'Add a comment at the top of «src/cart/xml.ts»'],
  ['Delete src/cart/xml.ts', 'Add the line "// removed" to «src/cart/xml.ts»'],
])('reports: %s, then %s', (...actions) => {
  const [finding] = checkDiagnostics(rule, steps(...actions), step);
  expect(finding.message).toContain('step 1');
  expect(finding.related).toHaveLength(1);
});

it.each([
  ['Edit src/cart/xml.ts', 'Delete src/cart/xml.ts'],
  ['Delete the toXml export from src/cart/xml.ts', 'Edit src/cart/xml.ts'],
  ['Delete src/cart/xml.ts', 'Remove the link to src/cart/xml.ts from docs/cart.md'],
  ['Delete src/cart/xml.ts', 'Remove the import of src/cart/xml.ts from src/cart/total.ts'],
  ['Delete src/cart/xml.ts', 'Remove src/cart/xml.ts from the list in docs/cart.md'],
  ['Delete src/cart/xml.ts', 'Add the line "Removed src/cart/xml.ts" to docs/cart.md'],
  ['Delete src/cart/xml.ts', 'Replace "xml.ts" with "csv.ts" in docs/cart.md'],
  ['Delete src/cart/xml.ts', 'Replace `src/cart/xml.ts` by the new name throughout docs/cart.md'],
  [
    'Run `git mv src/cart/xml.ts src/cart/feed.ts`',
    'Change the import in src/cart/total.ts from `./xml.ts` to `./feed.ts`',
  ],
  ['Rename src/cart/xml.ts to src/cart/feed.ts', 'Point docs/cart.md at `feed.ts` in place of `xml.ts`'],
  ['Delete src/cart/xml.ts', 'Create src/cart/xml.ts anew', 'Edit src/cart/xml.ts'],
  ['Delete src/cart/xml.ts', 'Run `test ! -f src/cart/xml.ts`'],
])('accepts: %s, then %s', (...actions) => checkDiagnostics(rule, steps(...actions), step));

it('reports a criterion that reads the file, but not one that checks it is gone', () => {
  checkDiagnostics(
    rule,
    mission() + block(1, 'Delete src/cart/xml.ts', '[ ] `grep -c toXml «src/cart/xml.ts»` prints 0'),
    step,
  );
  checkDiagnostics(rule, mission() + block(1, 'Delete src/cart/xml.ts', '[ ] src/cart/xml.ts is deleted'), step);
  checkDiagnostics(rule, mission() + block(1, 'Delete src/cart/xml.ts', '[ ] `cat src/cart/xml.ts` fails'), step);
});

it('names the part that deletes the file', () => {
  const index = `${mission()}<files>\n- one.md\n- two.md\n</files>\n`;
  const parts = { ...files, 'plans/index.md': index, 'plans/one.md': block(1, 'Delete src/cart/xml.ts') };
  const [finding] = checkDiagnostics(rule, block(2, 'Edit «src/cart/xml.ts»'), {
    ...step,
    files: parts,
    path: 'plans/two.md',
  });
  expect(finding.related[0].file).toBe('plans/one.md');
});

it.each([
  '## Task 1\n\n- Delete: `src/cart/xml.ts`\n\n## Task 2\n\n- Modify: `«src/cart/xml.ts»`\n',
  '- [ ] Delete src/cart/xml.ts\n- [ ] Update «src/cart/xml.ts»\n',
  '## Options\n\n- Delete src/cart/xml.ts\n- Update src/cart/xml.ts\n',
  '1. Delete src/cart/xml.ts\n\n## Otherwise\n\n1. Update src/cart/xml.ts\n',
])('follows the order of other plans, where they have one: %s', (text) => checkDiagnostics(rule, text, generic));

it('accepts a task that clears the place of the file that it creates', () => {
  const first = '## Task 1: a\n\n- Create: `src/cart/xml.ts`\n\nRun `git mv src/cart/xml.ts src/cart/old.ts`.\n';
  checkDiagnostics(rule, `${first}\n## Task 2: b\n\n- Modify: \`src/cart/xml.ts\`\n`, generic);
});

it('takes a file that is created or moved for one that is there afterwards', () => {
  const text = '## Task 1\n\n- Create or move: `src/cart/feed.ts`\n\n## Task 2\n\n- Modify: `src/cart/feed.ts`\n';
  checkDiagnostics(rule, text, generic);
});
