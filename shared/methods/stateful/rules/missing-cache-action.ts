import type { Rule } from '../../../core/types';
import { headingSpan } from '../../../core/sections';
import { cacheFactsOf } from '../facts/cache';
import type { CacheAction } from '../facts/cache-actions';
import { finishedSection, mention, passagesFor } from '../facts/mentions';
import { statementCount } from '../facts/sections';
import { within } from '../../../base/spans';
import { absence } from '../../../checks/structure/absence';
import { listed } from '../../../base/quote';

const QUESTIONS: readonly (readonly [CacheAction, string])[] = [
  ['cache', 'what updates the cache'],
  ['send', 'what is sent at once'],
  ['replay', 'what is replayed on reconnect'],
];
const waives = mention(
  /^(?:not applicable|n\/a[.:,] |none[.:,] )|\b(?:there is|keeps?|has|needs?) no cache\b|\bnothing is cached\b/i,
);
const CACHE = '## Cache and Reconnect\n\n- Cache update: each till status overwrites the stored basket.\n';

export const missingCacheAction: Rule = {
  id: 'stateful/missing-cache-action',
  severity: 'warning',
  kinds: ['stateful'],
  wording: true,
  summary: 'The cache section says what updates the cache, what is sent at once and what is replayed on reconnect.',
  why: 'The one that is left out gets folded into another. Labels are welcome but not needed, and a system that keeps no cache may say so. A statement that the rule cannot place may be the missing one, so it gives advice where there are too few such statements and is silent where there are enough.',
  example: {
    bad: CACHE,
    good: `${CACHE}- Active send: a scan is sent at once.\n- Replay: the stored basket, once for each reconnect.\n`,
  },
  *check(context) {
    const section = finishedSection(context, 'cache-reconnect');
    const { actions, hinted, unread, blurs } = cacheFactsOf(context);
    if (!section || blurs.length > 0 || waives(passagesFor(context, 'cache-reconnect'))) return;
    const unsaid = QUESTIONS.filter(([action]) => !actions.has(action) && !hinted.has(action));
    const isBare = actions.size + hinted.size === 0 && statementCount(context, 'cache-reconnect') < QUESTIONS.length;
    if (unsaid.length <= unread || within(context.plan.code, section).length > 0) return;
    const questions = unsaid.map(([, question]) => question);
    yield {
      span: headingSpan(section),
      ...absence(
        isBare || unread === 0,
        `This section does not say ${listed(questions, 'or')}. State each of the three on its own.`,
      ),
    };
  },
};
