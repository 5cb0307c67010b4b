import type { PlanContext, Rule } from '../../../core/types';
import { writtenPassages } from '../../../core/sections';
import type { Passage } from '../../../document/model';

const NOTHING =
  /^(?:none|n\/a|nothing|(?:there are |we see )?no (?:\w+ ){0,2}(?:risks?|questions))(?: (?:known|identified|foreseen|remain|yet|so far|at (?:present|this (?:time|point|stage))))*\.?$/i;

/** The section's only words, if they say that there is no risk. */
export function deniedRisks(context: PlanContext): Passage | undefined {
  const [only, ...others] = writtenPassages(context, 'risks');
  return only && others.length === 0 && NOTHING.test(only.inline.text) ? only : undefined;
}

export const noRisks: Rule = {
  id: 'ecosystem/no-risks',
  severity: 'warning',
  kinds: ['ecosystem'],
  wording: true,
  summary: 'The risks section names at least one risk or assumption.',
  why: 'A change across several repositories always rests on something unconfirmed. "None" means that nobody looked.',
  example: {
    bad: '## Risks\n\nNone.\n',
    good: '## Risks\n\n- Old lockers may lack the flash space. Measure one this week.\n',
  },
  *check(context) {
    const only = deniedRisks(context);
    if (!only) return;
    yield {
      span: only,
      message: 'This names no risk. List the assumptions that should be confirmed early, the most dangerous first.',
    };
  },
};
