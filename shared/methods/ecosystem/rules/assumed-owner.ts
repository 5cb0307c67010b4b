import type { Rule } from '../../../core/types';
import { perInline } from '../../../document/inline';
import { statementWhere } from '../../../language/statements';
import { anyOf } from '../../../language/words';
import { flagsDoubt } from '../facts/choices';
import { firstMention } from '../facts/mentions';
import { writtenWorkstreams } from './written';

const OTHERS = anyOf('teams?|vendors?|maintainers?|owners?');
const CONSENT = '(?:accept|merge|take|agree|approve|mind|object|go along)';
const ASSUMES = anyOf(
  String.raw`(?:we (?:\w+ )?(?:assume|trust|hope)|presumably|hopefully)\b.{1,80}\b(?:will|'ll|won't) (?:\w+ )?${CONSENT}`,
  'no need to (?:ask|tell|consult|involve)|we (?:will )?(?:\\w+ ){1,8}without (?:asking|telling|consulting)',
);
const FOLLOWS_UP = anyOf('confirm\\w*|agreed|decision|if not|otherwise|fallback');

const assumes = statementWhere((text) => ASSUMES.test(text));
const assumptionIn = perInline((inline) =>
  OTHERS.test(inline.prose) && !FOLLOWS_UP.test(inline.prose) && !flagsDoubt(inline) ? assumes(inline) : undefined,
);

export const assumedOwner: Rule = {
  id: 'ecosystem/assumed-owner',
  severity: 'warning',
  kinds: ['ecosystem'],
  wording: true,
  summary: "A change to somebody else's code is agreed, not assumed.",
  why: 'An owner who says no stops every workstream that waits for theirs. Reported only where a workstream takes their consent for granted in so many words, and does not flag that as a risk.',
  example: {
    bad: '## Workstream A: Clock (deep)\n\nThe vendor owns the firmware. We assume that they will merge the patch.\n',
    good: '## Workstream A: Clock (deep)\n\nThe vendor owns the firmware, and has agreed to merge the patch.\n',
  },
  *check(context) {
    for (const { passages } of writtenWorkstreams(context)) {
      const span = firstMention(passages, assumptionIn);
      if (span)
        yield {
          span,
          message: "This takes the owner's consent for granted. Ask, and record the answer as a decision.",
        };
    }
  },
};
