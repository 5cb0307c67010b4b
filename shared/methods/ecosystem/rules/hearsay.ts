import type { Rule } from '../../../core/types';
import { verifiedFactsOf } from '../facts';
import { quote } from '../../../base/quote';

export const hearsay: Rule = {
  id: 'ecosystem/hearsay',
  severity: 'warning',
  kinds: ['ecosystem'],
  wording: true,
  summary: "A verified fact rests on the author's own check, not on what somebody said.",
  why: `Agents and colleagues state wrong things with confidence, and this section exists to filter them out. A guess, or an admission that nobody looked, belongs under the risks.

Silent where the fact goes on to say what the author found on looking.`,
  example: {
    bad: '## Verified facts\n\n- According to the explore agent, the locker never syncs its clock.\n',
    good: '## Verified facts\n\n- An agent said that the locker syncs its clock. It does not: `firmware/boot.c:31`.\n',
  },
  *check(context) {
    for (const { hearsay } of verifiedFactsOf(context)) {
      if (hearsay)
        yield {
          span: hearsay,
          message: `${quote(hearsay.text, 80)} shows that this fact was taken on trust. Check it yourself and cite what you saw, or move it to the risks.`,
        };
    }
  },
};
