import type { Rule } from '../../../core/types';
import { headingSpan } from '../../../core/sections';
import { effectsOf } from '../facts';
import { finishedSection, mention, passagesFor } from '../facts/mentions';
import { statementCount } from '../facts/sections';
import { anyOf, NEGATION } from '../../../language/words';
import { absence } from '../../../checks/structure/absence';

const restricts = mention(anyOf(NEGATION.source, 'only|once|alone|entry|forbidden|independent|without|n/a'));
const keepsOut = mention(
  anyOf(
    NEGATION.source,
    'forbidden|independent|without|n/a|exclud\\w+|(?:kept|keeps?|left|leaves|stays?) (?:\\S+ ){0,3}(?:out|away|from)',
  ),
);
const AUDIT = '## Effect Dependency Audit\n\n- The total label may depend on mirrored state.\n';

export const incompleteEffectAudit: Rule = {
  id: 'stateful/incomplete-effect-audit',
  severity: 'warning',
  kinds: ['stateful'],
  wording: true,
  summary: 'The effect audit says which effects run on entry only and which are kept from mirrored state.',
  why: 'The audit exists to find the effect that would turn a report into a restart. A list of effects that restricts none of them finds nothing. If it limits some effect, or holds statements that the rule cannot read, but never says what must not depend on mirrored state, the finding is advice. "There are no effects" is an answer.',
  example: {
    bad: AUDIT,
    good: `${AUDIT}- The sign-in effect runs on mode entry only and must not depend on mirrored state.\n`,
  },
  *check(context) {
    const section = finishedSection(context, 'effect-audit');
    if (!section) return;
    const passages = passagesFor(context, 'effect-audit');
    if (keepsOut(passages) || effectsOf(context).some(({ policy }) => policy === 'must-not-mirror')) return;
    const allowing = effectsOf(context).filter(({ policy }) => policy === 'may-mirror');
    const isRead =
      statementCount(context, 'effect-audit') <= Math.max(1, new Set(allowing.map(({ start }) => start)).size);
    yield {
      span: headingSpan(section),
      ...absence(
        isRead && !restricts(passages),
        'The audit keeps no effect from mirrored state. List the effects that run on entering a mode only, and those that must not depend on mirrored state.',
      ),
    };
  },
};
