import { listed } from '../../../base/quote';
import { within } from '../../../base/spans';
import { waiverFor } from '../../../checks/structure/hollow-sections';
import { headingSpan } from '../../../core/sections';
import type { Rule } from '../../../core/types';
import { type CacheAction } from '../facts/actions';
import { cacheFactsOf } from '../facts/cache';
import { unlessNoted } from '../facts/sections';
import { finishedSection } from './support';

const QUESTIONS: readonly (readonly [CacheAction, string])[] = [
  ['update', 'what updates the cache'],
  ['send', 'what is sent at once'],
  ['replay', 'what is replayed on reconnect'],
];

const SAMPLE = '## Cache and Reconnect\n\n- Cache update: each till status overwrites the stored basket.\n';

export const missingCacheAction: Rule = {
  id: 'stateful/missing-cache-action',
  severity: 'warning',
  kinds: ['stateful'],
  wording: unlessNoted('cache-reconnect'),
  summary: 'The cache section says what updates the cache, what is sent at once and what is replayed on reconnect.',
  why: 'The one that is left out gets folded into another. Labels are welcome but not needed, and a system that keeps no cache may say why. The rule speaks only where the section has too few labels and clauses to answer all three in any words.',
  example: {
    bad: SAMPLE,
    good: `${SAMPLE}- Active send: a scan is sent at once.\n- Replay: the stored basket, once for each reconnect.\n`,
  },
  *check(context) {
    const section = finishedSection(context, 'cache-reconnect');
    const { actions, isTooShort, blurs } = cacheFactsOf(context);
    if (!section || !isTooShort || blurs.length > 0 || waiverFor(context, 'cache-reconnect')) return;
    const unsaid = QUESTIONS.flatMap(([action, question]) => (actions.has(action) ? [] : question));
    if (unsaid.length === 0 || within(context.plan.code, section).length > 0) return;
    yield {
      span: headingSpan(section),
      message: `This section does not say ${listed(unsaid, 'or')}. State each of the three on its own.`,
    };
  },
};
