import type { Rule } from '../../../core/types';
import { lineAt, lineSpan } from '../../../document/lines';
import { textAt } from '../../../base/spans';

export const unclosedFence: Rule = {
  id: 'plan/unclosed-fence',
  severity: 'warning',
  kinds: 'all',
  subject: 'text',
  summary: 'No code fence swallows the rest of the plan.',
  why: 'Everything after an unclosed fence is code: its sections, tasks and steps are neither shown nor checked. The rule speaks only when a heading, task or tag is lost that way.',
  example: {
    bad: '```sh\nnpm test\n\n## Rollback\n',
    good: '```sh\nnpm test\n```\n\n## Rollback\n',
  },
  *check({ plan }) {
    const last = plan.code.at(-1);
    if (!last || last.closed || !/^(?:#{2,6} \S|[-*] \[[ xX]\] |<block )/m.test(textAt(plan, last.body))) return;
    yield {
      span: { start: last.start, end: lineSpan(plan, lineAt(plan, last.start)).end },
      message:
        'This code fence is never closed, so the rest of the plan is read as code. Close it, or mend an unpaired fence above.',
    };
  },
};
