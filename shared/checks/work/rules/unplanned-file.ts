import type { Rule } from '../../../core/types';
import type { Change } from '../../../core/work';
import { groupBy } from '../../../base/group';
import { counted, listed } from '../../../base/quote';
import { titleSpan } from '../../../core/sections';
import { quotePath } from '../../citations/rules/support';
import { changedLines } from '../facts/lines';
import { namesItsFiles, type Unplanned, unplannedFiles } from '../facts/surprises';
import { inWork, RUNS_IN_DIFF } from './support';

const DONE = { create: 'was created', edit: 'was changed', delete: 'was deleted', move: 'was moved here' };
/** Past this many files, those of one folder share a finding. */
const MAX_SINGLE = 50;
const MAX_IN_FOLDER = 5;

const firstLine = (change: Change): number =>
  change.action === 'edit' ? (changedLines(change).added[0]?.line ?? 1) : 1;

/** The deepest folders that leave a readable number of groups. */
function grouped(files: readonly Unplanned[]): [string, Unplanned[]][] {
  for (let depth = files.length > MAX_SINGLE ? 6 : 0; depth > 0; depth--) {
    const groups = [...groupBy(files, ({ change }) => change.path.split('/').slice(0, -1).slice(0, depth).join('/'))];
    const parts = groups.flatMap(([folder, all]): [string, Unplanned[]][] =>
      all.length > MAX_IN_FOLDER ? [[folder, all]] : all.map((one) => [folder, [one]]),
    );
    if (parts.length <= MAX_SINGLE || depth === 1) return parts;
  }
  return files.map((one) => ['', [one]]);
}

export const unplannedFile: Rule = {
  id: 'work/unplanned-file',
  severity: 'warning',
  kinds: 'all',
  needs: ['work'],
  summary: 'The work changes only files that the plan names.',
  why: `Nobody reviewed a change that the plan does not have. Tests beside planned code, lock files after their manifest, generated files and the plan's own records are no surprise. Documents, other tests and files that the plan only hints at get advice. ${RUNS_IN_DIFF}`,
  example: {
    bad: '- [x] Modify `src/total.ts`\n',
    good: '- [x] Modify `src/total.ts` and `src/mail.ts`\n',
    before: { 'src/total.ts': 'export const total = 1;\n', 'src/mail.ts': 'export const retries = 1;\n' },
    files: { 'src/total.ts': 'export const total = 2;\n', 'src/mail.ts': 'export const retries = 5;\n' },
  },
  *check(context) {
    const all = unplannedFiles(context);
    if (context.work?.leftOut) yield { span: titleSpan(context.plan), passedOver: context.work.leftOut };
    if (!namesItsFiles(context) && all.some(({ verdict }) => verdict !== 'expected')) {
      yield { span: titleSpan(context.plan), passedOver: 'the plan names no file that it changes' };
      return;
    }
    for (const verdict of ['surprise', 'likely']) {
      for (const [folder, files] of grouped(all.filter((each) => each.verdict === verdict))) {
        const [first] = files;
        if (!first) continue;
        const { change, reason, ban } = first;
        const some = listed(files.slice(0, 2).map((each) => quotePath(each.change.path)));
        const message =
          files.length > 1
            ? `${counted(files.length, 'file')} in ${folder ? quotePath(folder) : 'the root'} changed that the plan does not name, such as ${some}. Add the folder to the plan, or undo the changes.`
            : ban
              ? `${quotePath(change.path)} ${DONE[change.action]}, but ${reason}. Undo the change, or correct the plan.`
              : `${quotePath(change.path)} ${DONE[change.action]}, which the plan does not ask for${reason && ` (${reason})`}. Add it to the plan, or undo the change.`;
        yield {
          ...inWork(context, { file: change.path, line: firstLine(change) }, message),
          ...(verdict === 'likely' && { severity: 'info' }),
        };
      }
    }
  },
};
