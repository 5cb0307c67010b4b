import type { Rule } from '../../../core/types';
import { missionChecks } from '../facts';
import { isAboutChecks } from '../facts/repeats';
import { type Doubt, isMereOpinion, readCriterion } from '../facts/wording/criteria';
import { isStranger, termsIn } from '../facts/substance';
import { isLiteral } from '../../../language/own-names';
import { samplePlan } from './support/samples';
import { isWritten } from './support/texts';

const MESSAGES: Record<Doubt, string> = {
  opinion: 'This criterion is a matter of opinion. Give a command and its result, or the exact thing to look for.',
  'no-measure': 'This criterion has nothing to measure against. Give the figure that counts as success.',
  'no-check':
    'This criterion does not say how to tell that it holds. Give a command and its result, or something to observe.',
};

export const unverifiableSuccess: Rule = {
  id: 'step/unverifiable-success',
  severity: 'warning',
  kinds: ['step'],
  wording: true,
  summary: 'Each criterion has a yes-or-no check.',
  why: 'Whoever did the work will always find that it "works". A command with its result, a figure, or something anyone can observe leaves no room for that. A criterion need not be a command: "the login page shows no fax field" passes, and so does one that says the mission\'s checks are clean.',
  example: {
    bad: samplePlan({ success: '- [ ] Invoices still work properly' }),
    good: samplePlan({ success: '- [ ] `grep -r sendFax src` finds nothing' }),
  },
  *check(context) {
    for (const { words } of context.plan.tagged.steps.flatMap(({ criteria }) => criteria).filter(isWritten)) {
      const { inline } = words;
      const doubt = readCriterion(inline);
      const isForeign =
        doubt === 'unread' && termsIn(inline).length < 2 && !isLiteral(inline.text) && isStranger(context, inline);
      if (doubt === 'verifiable' || (doubt === 'unread' && !isForeign) || isAboutChecks(inline, missionChecks(context)))
        continue;
      // The criteria of a TDDAB block restate its tests, which are the real check.
      const severity = context.dialect === 'tddab' && !isMereOpinion(inline) ? 'info' : 'warning';
      yield { span: words, severity, message: MESSAGES[doubt === 'unread' ? 'no-check' : doubt] };
    }
  },
};
