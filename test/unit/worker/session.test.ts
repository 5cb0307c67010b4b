import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { Session } from '../../../extension/worker/session';
import { tempFolder } from '../../support/temp-folder';

test('a file that appears outdates only the plans that could notice it', async () => {
  const root = tempFolder({ 'src/a.ts': '', 'src/b.ts': '', 'lib/c.ts': '' });
  const session = new Session({ folders: [root], trusted: true });
  const document = (name, task) => ({
    uri: name,
    name,
    file: path.join(root, name),
    text: `---\nplanwarden: generic\n---\n\n# Tax\n\n- [ ] ${task}\n`,
  });
  const waiting = document('a.md', 'Modify `src/a.ts`, `src/b.ts` and `src/tax.ts`');
  const apart = document('b.md', 'Ask the accountant');
  const rules = async (each) => (await session.analyse(each)).result().findings.map(({ rule }) => rule);
  expect([await rules(waiting), await rules(apart)]).toEqual([['workspace/missing-file'], []]);
  const project = session.projectFor(root);

  fs.writeFileSync(path.join(root, 'src/tax.ts'), '');
  expect(session.filesChanged([], [path.join(root, 'src/tax.ts')])).toEqual(['a.md']);
  expect(session.projectFor(root)).toBe(project);
  expect(await rules(waiting)).toEqual([]);
});
