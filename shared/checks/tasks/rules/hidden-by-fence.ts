import type { Rule } from '../../../core/types';
import { namedTasks } from '../facts';
import { textAt } from '../../../base/spans';

export const hiddenByFence: Rule = {
  id: 'tasks/hidden-by-fence',
  severity: 'warning',
  kinds: ['generic'],
  summary: 'No task heading is lost inside a code fence.',
  why: 'A fence inside a fence of the same length ends it early, and the next one then swallows the following task. A heading in a fence is reported only if it fills a gap in the numbering, so quoted examples are left alone.',
  example: {
    bad: '### Task 1: Schema\n\n```sql\nselect 1;\n\n### Task 2: Mail\n\n```\n\n### Task 3: Expiry\n',
    good: '### Task 1: Schema\n\n```sql\nselect 1;\n```\n\n### Task 2: Mail\n\n### Task 3: Expiry\n',
  },
  *check(context) {
    const numbers = new Map(
      namedTasks(context).flatMap(({ task, name }) =>
        task || !/^\d/.test(name.id) ? [] : [[Number(name.id), name.start] as const],
      ),
    );
    for (const code of numbers.size > 1 ? context.plan.code : []) {
      for (const match of textAt(context.plan, code.body).matchAll(/^#{2,4} Task (\d+)\b/gm)) {
        const number = Number(match[1]);
        const start = code.body.start + match.index;
        const fillsGap = (numbers.get(number - 1) ?? Infinity) < start && (numbers.get(number + 1) ?? -1) > start;
        if (numbers.has(number) || !fillsGap) continue;
        yield {
          span: { start, end: start + match[0].length },
          message: `Task ${number} is inside a code fence, so it is no task. Close the fence above it, or make the outer fence longer.`,
          related: [{ span: { start: code.start, end: code.start + 3 }, message: 'The fence opens here' }],
        };
      }
    }
  },
};
