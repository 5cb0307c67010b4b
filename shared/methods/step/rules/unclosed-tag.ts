import type { Rule } from '../../../core/types';
import { samplePlan } from './support/samples';
import { unclosedTags } from './support/unclosed';

export const unclosedTag: Rule = {
  id: 'step/unclosed-tag',
  severity: 'error',
  kinds: ['step'],
  summary: 'Every tag is closed before the next one opens.',
  why: 'Only a block holds other tags. CVM reads on to the closing tag, so an open one takes in whatever follows. Where that would silently merge two blocks, `cvm/merged-blocks` reports it instead.',
  example: { bad: samplePlan().replace('</actions>\n', ''), good: samplePlan() },
  *check({ plan }) {
    for (const { open, swallowed, fixes } of unclosedTags(plan)) {
      if (swallowed) continue;
      const message = `This <${open.name}> is not closed where its content ends. Add </${open.name}> on a line of its own.`;
      yield { span: open, message, fixes };
    }
  },
};
