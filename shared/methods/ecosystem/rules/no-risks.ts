import { writtenPassages } from '../../../core/sections';
import type { PlanContext, Rule } from '../../../core/types';
import type { Passage } from '../../../document/model';
import { stancesOn } from '../../../language/denial';
import { statementsIn } from '../../../language/statements';
import { isNil } from '../facts/notes';

const risk = stancesOn(/\b(?:risks?|questions?|unknowns|assumptions?)\b/);
const GOES_ON = /\?|\b(?:but|except|other than|apart from|beyond|besides|however|if|may|might|could|whether)\b/i;

/** The section's only words, if they open by saying that there is no risk, and go on to none. */
export function deniedRisks(context: PlanContext): Passage | undefined {
  const [only, ...others] = writtenPassages(context, 'risks');
  if (!only || others.length > 0) return undefined;
  const { inline } = only;
  const isDenied = isNil(statementsIn(inline)[0]?.text ?? '?') || risk.denied(inline)?.from === 0;
  return isDenied && !risk.affirmed(inline) && !GOES_ON.test(inline.prose) ? only : undefined;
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
    const span = deniedRisks(context);
    if (span)
      yield {
        span,
        message: 'This names no risk. List the assumptions that should be confirmed early, the most dangerous first.',
      };
  },
};
