import type { Rule } from '../../../core/types';
import { namedTasks } from '../facts';
import { perInline } from '../../../document/inline';
import { spanIn } from '../../../base/spans';
import { dialectIn } from '../dialects';

const statedTotal = perInline(
  ({ prose }) => /(?:^|[.)] |\d )Total tasks?: (\d+)(?![\d+%~/-])/di.exec(prose)?.indices?.[1],
);

export const wrongTotal: Rule = {
  id: 'tasks/wrong-total',
  severity: 'warning',
  kinds: ['generic'],
  summary: 'A stated total of tasks matches the list.',
  why: 'A wrong total means that tasks were added or lost after it was written. The rule is silent where a plan states several totals.',
  example: {
    path: 'specs/004-invites/tasks.md',
    bad: '**Total Tasks**: 3\n\n- [ ] T001 Add the table\n- [ ] T002 Send the mail\n',
    good: '**Total Tasks**: 2\n\n- [ ] T001 Add the table\n- [ ] T002 Send the mail\n',
  },
  *check(context) {
    const actual = dialectIn(context)?.statesTotal ? namedTasks(context).length : 0;
    const [passage, ...others] = actual > 0 ? context.plan.passages.filter(({ inline }) => statedTotal(inline)) : [];
    const [from, to] = (passage && statedTotal(passage.inline)) ?? [0, 0];
    const stated = Number(passage?.inline.text.slice(from, to));
    if (!passage || others.length > 0 || stated === actual || stated === context.plan.tasks.length) return;
    const span = spanIn(passage, { from, to });
    yield {
      span,
      message: `The plan says ${stated} tasks but lists ${actual}. Correct the total, or restore what is missing.`,
      fixes: [{ title: `Change to ${actual}`, edits: [{ ...span, text: String(actual) }] }],
    };
  },
};
