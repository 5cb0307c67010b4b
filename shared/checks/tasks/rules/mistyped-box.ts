import type { Rule } from '../../../core/types';
import { quote } from '../../../base/quote';
import { mistypedBoxes } from '../../lifecycle/mistyped-boxes';

export const mistypedBox: Rule = {
  id: 'tasks/mistyped-box',
  severity: 'warning',
  kinds: ['generic'],
  summary: 'Each task box is written so that Markdown reads it.',
  why: 'With a space too few or too many, as in `- []`, `-[ ]` or `- [x]Done`, a box is plain text. The task is in no count and no checklist, so the plan can look finished without it.',
  example: {
    bad: '- [ ] Add the invites table\n- [] Send the invitation mail\n',
    good: '- [ ] Add the invites table\n- [ ] Send the invitation mail\n',
  },
  *check(context) {
    for (const { start, end, corrected } of mistypedBoxes(context)) {
      const box = quote(corrected.trimEnd());
      yield {
        span: { start, end },
        message: `This box is mistyped, so the task is not counted. Write ${box} and a space.`,
        fixes: [{ title: `Change to ${box}`, edits: [{ start, end, text: corrected }] }],
      };
    }
  },
};
