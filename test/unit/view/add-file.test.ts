import { expect, it } from 'vitest';
import { applyEdits } from '../../../shared/base/edits';
import { parsePlan } from '../../../shared/document/parse';
import { compareWork } from '../../../shared/engine/compare-work';
import { addFile } from '../../../shared/view/changes/add-file';
import { analysisOf, contextOf } from '../../support/rules';

const added = (text, path, action) => applyEdits(text, addFile(parsePlan(text), path, action));

it.each(['\n', '\r\n'])('only inserts, once, and leaves nothing to report (%j)', (eol) => {
  const plan = '# Plan: tax\n\n- [ ] Modify `src/cart.ts`  \n'.replaceAll('\n', eol);
  const files = [
    ['src/mail.ts', 'edit'],
    ['src/old.ts', 'delete'],
    ['bin/my tool', 'create'],
    ['src/new.ts', 'create'],
    ['src/mail.ts', 'edit'],
  ];
  const text = files.reduce((sofar, [path, action]) => added(sofar, path, action), plan);
  const list =
    '\n## Other changes (done)\n\n- `src/mail.ts` (modified)\n- `src/old.ts` (deleted)\n- `bin/my tool` (new)\n- `src/new.ts` (new)\n';
  expect(text).toBe(plan + list.replaceAll('\n', eol));
  const work = {
    before: { 'src/cart.ts': '', 'src/mail.ts': 'a', 'src/old.ts': 'b' },
    files: { 'src/cart.ts': '', 'src/mail.ts': 'c', 'bin/my tool': 'd', 'src/new.ts': 'e' },
  };
  expect(compareWork(contextOf(text, work)).findings).toEqual([]);
  expect(analysisOf(text, { files: work.files }).result()).toMatchObject({
    findings: [],
    tasks: { total: 1, done: 0 },
  });
});

it('writes nothing into a code block that is never closed', () => {
  expect(addFile(parsePlan('# Plan\n\n```sh\nls\n'), 'a.ts', 'edit')).toBeUndefined();
});
