import { writtenPassages } from '../../../core/sections';
import type { Rule } from '../../../core/types';
import { bareRecommendationIn } from '../facts/choices';

export const noRationale: Rule = {
  id: 'ecosystem/no-rationale',
  severity: 'info',
  kinds: ['ecosystem'],
  wording: true,
  summary: 'A recommendation gives its reason.',
  why: 'One line of reasoning lets the reader agree, and tells the builder when the choice no longer holds.',
  example: {
    bad: '## Workstream A: Clock (deep)\n\nRecommended: server time.\n',
    good: '## Workstream A: Clock (deep)\n\nRecommended: server time, because NTP is blocked on site.\n',
  },
  *check(context) {
    const bare = bareRecommendationIn(writtenPassages(context, 'workstreams'));
    if (bare)
      yield {
        span: bare,
        message: 'This recommendation gives no reason. Add one line that says why it beats the alternative.',
      };
  },
};
