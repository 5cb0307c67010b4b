import type { Rule } from '../../engine/types';
import { isPast } from '../../facts/citations/under-way';
import { lifecycleOf } from '../../facts/lifecycle';

/** Nobody mends a plan that is over. The rule is silent in an archived plan, and advice in a finished or old one. */
export function whileInUse(rule: Rule): Rule {
  return {
    ...rule,
    *check(context) {
      if (context.kind !== 'generic') return yield* rule.check(context);
      for (const problem of rule.check(context)) {
        const lifecycle = lifecycleOf(context);
        if (lifecycle === 'archived') return;
        yield lifecycle === 'finished' || isPast(context) ? { ...problem, severity: 'info' } : problem;
      }
    },
  };
}
