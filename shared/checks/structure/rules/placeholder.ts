import type { Rule } from '../../../core/types';
import { placeholdersIn } from '../../../document/placeholders';
import { spanIn } from '../../../base/spans';

export const leftoverPlaceholder: Rule = {
  id: 'plan/placeholder',
  severity: 'warning',
  kinds: 'all',
  subject: 'text',
  summary: 'No placeholder from a template or quick fix is left.',
  why: 'Templates and quick fixes write `[TODO: …]` where only the author knows the answer. Inserting a section therefore never makes a plan pass.',
  example: {
    bad: '## Assumptions\n\n- [TODO: what this plan takes for granted]\n',
    good: '## Assumptions\n\n- A room has one host at a time.\n',
  },
  *check({ plan }) {
    if (!plan.text.includes('[TODO:')) return;
    for (const passage of plan.passages) {
      for (const piece of placeholdersIn(passage.inline)) {
        const hint = piece.text.slice('[TODO: '.length, -1).replace(/\.$/, '');
        yield { span: spanIn(passage, piece), message: `This is still a placeholder. Replace it: ${hint}.` };
      }
    }
  },
};
