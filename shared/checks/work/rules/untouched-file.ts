import type { Rule } from '../../../core/types';
import { quotePath } from '../../citations/rules/support';
import { brokenClaims } from '../facts/broken-claims';
import { inPlan, RUNS_IN_DIFF } from './support';

export const untouchedFile: Rule = {
  id: 'work/untouched-file',
  severity: 'warning',
  kinds: 'all',
  needs: ['work'],
  summary: 'A finished task has created, changed or deleted the files that it names.',
  why: `A tick says that the work is done, and whoever reads the plan believes it. The files of open tasks are progress, not faults. The rule is silent for a task that only looks at a file or says why it was left out, and gives advice where the plan's words do not surely mean a change. ${RUNS_IN_DIFF}`,
  example: {
    bad: '- [x] Modify `src/total.ts`\n',
    good: '- [ ] Modify `src/total.ts`\n',
    before: { 'src/total.ts': 'export const total = 1;\n' },
    files: { 'src/total.ts': 'export const total = 1;\n' },
  },
  *check(context) {
    for (const { file, use, fate, isSure, doubt } of brokenClaims(context)) {
      const place = inPlan(context, use.file, use.citation.pathSpan);
      const message = `This task is marked as done, but ${quotePath(file.path)} ${fate}. Do the work, reopen the task, or correct the plan.`;
      yield doubt
        ? { span: place.span, passedOver: doubt }
        : { ...place, message, ...(!isSure && { severity: 'info' }) };
    }
  },
};
