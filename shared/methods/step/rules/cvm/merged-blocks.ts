import type { Rule } from '../../../../core/types';
import { samplePlan } from '../support/samples';
import { unclosedTags } from '../support/unclosed';

const TWO_BLOCKS = samplePlan({}, { id: '02-drop-queue' });

export const mergedBlocks: Rule = {
  id: 'cvm/merged-blocks',
  severity: 'error',
  kinds: ['step'],
  summary: 'No forgotten closing tag runs one block into the next.',
  why: "CVM reads on to the next block's closing tag and accepts the result: two steps become one under the first id, and one of the intros is lost.",
  example: { bad: TWO_BLOCKS.replace('</block>\n', ''), good: TWO_BLOCKS },
  *check({ plan }) {
    for (const { open, swallowed, fixes } of unclosedTags(plan)) {
      if (!swallowed) continue;
      yield {
        span: open,
        message: `This <${open.name}> is never closed, so CVM would merge the next block into this one. Add </${open.name}>.`,
        related: [{ span: swallowed.open, message: 'The block that would vanish' }],
        fixes,
      };
    }
  },
};
