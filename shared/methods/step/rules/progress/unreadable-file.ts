import type { Rule } from '../../../../core/types';
import { baseName } from '../../../../base/paths';
import { readStored } from '../../../../records/ticks/progress';
import { faultMessage, progressPathOf } from '../../../../records/ticks/file';

const BLOCK = '<block id="01-drop-fax">\n<success>\n- [ ] `npm test` exits 0\n</success>\n</block>\n';

export const unreadableFile: Rule = {
  id: 'progress/unreadable-file',
  severity: 'error',
  kinds: ['step'],
  summary: 'The progress file beside a tagged plan can be read.',
  why: 'A file that is damaged, holds a merge conflict or comes from a newer Planwarden is never overwritten. Until it is repaired or deleted, its steps show as not done and no tick can be saved. A file without blocks has no progress of its own.',
  example: {
    path: 'plans/fax.md',
    files: { 'plans/fax.progress.json': '{ "version": 1, "ticks": [' },
    bad: BLOCK,
    good: '<mission>\nRetire the fax gateway.\n</mission>\n',
  },
  *check(context) {
    const [first] = context.plan.tagged.steps;
    const fault = first && readStored(context).fault;
    if (first && fault)
      yield { span: first.open, message: faultMessage(progressPathOf(baseName(context.path)), fault) };
  },
};
