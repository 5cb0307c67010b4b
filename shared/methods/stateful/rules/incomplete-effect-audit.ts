import { headingSpan } from '../../../core/sections';
import type { Rule } from '../../../core/types';
import { NEGATION } from '../../../language/words';
import { effectsOf } from '../facts';
import { unlessNoted } from '../facts/sections';
import { finishedSection, isReadAs, passagesFor } from './support';

const AUDIT = '## Effect Dependency Audit\n\n- The total label may depend on mirrored state.\n';

export const incompleteEffectAudit: Rule = {
  id: 'stateful/incomplete-effect-audit',
  severity: 'warning',
  kinds: ['stateful'],
  wording: unlessNoted('effect-audit'),
  summary: 'The effect audit says which effects run on entry only and which are kept from mirrored state.',
  why: 'The audit exists to find the effect that would turn a report into a restart. A list of effects that restricts none of them finds nothing. "There are no effects", with a reason, is an answer. The rule speaks only where it has read every statement of the section.',
  example: {
    bad: AUDIT,
    good: `${AUDIT}- The sign-in effect runs on mode entry only and must not depend on mirrored state.\n`,
  },
  *check(context) {
    const section = finishedSection(context, 'effect-audit');
    const effects = effectsOf(context);
    if (!section || effects.some(({ policy }) => policy !== 'may-mirror')) return;
    const denies = passagesFor(context, 'effect-audit').some(({ inline }) => NEGATION.test(inline.text));
    if (denies || !isReadAs(context, 'effect-audit', effects)) return;
    yield {
      span: headingSpan(section),
      message:
        'The audit keeps no effect from mirrored state. List the effects that run on entering a mode only, and those that must not depend on mirrored state.',
    };
  },
};
