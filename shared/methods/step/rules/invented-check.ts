import { spanIn } from '../../../base/spans';
import type { Rule } from '../../../core/types';
import { wholePlan } from '../../../core/whole-plan';
import { perInline } from '../../../document/inline';
import type { Entry, Span } from '../../../document/model';
import { everyOf, occurrencesIn } from '../../../language/occurrences';
import { statementsInTag } from '../../../language/statements';
import { missionChecks } from '../facts';
import { kindIn, kindOf } from '../facts/checks';
import { checksBeyond } from '../facts/repeats';
import { workOf } from '../facts/texts';
import { CHECK, samplePlan } from './support/samples';
import { counterpart } from './support/tags';

const ABSENT_TOOL = everyOf(
  String.raw`(?<=\b(?:no|neither|nor|without|no \w+(?: \w+)?(?:,|,? or)) (?:an? )?)(?:linter|type[- ]?checker|(?:lint|type-?check|build) (?:step|gate|script|tool\w*))`,
);
const QUALIFIED = /\b(?:yet|until|today|errors?|warnings?|config\w*|rules?|suppress\w*)\b/;

const absentIn = perInline((inline) =>
  occurrencesIn(statementsInTag(inline), ABSENT_TOOL)
    .filter(({ after }) => !QUALIFIED.test(after.slice(0, 30)))
    .map((found) => ({ ...found, kind: kindIn(found.text.toLowerCase().replace(/er$/, '').replace('type ', 'type')) })),
);

export const inventedCheck: Rule = {
  id: 'step/invented-check',
  severity: 'warning',
  kinds: ['step'],
  wording: true,
  summary: 'No criterion runs a tool that the mission says the project lacks.',
  why: 'A gate on a tool that does not exist can never pass, or tempts the executor to install one. The rule is silent if an action of the plan names that tool, since the plan may bring it in.',
  example: {
    bad: samplePlan({ success: `${CHECK}\n- [ ] \`npm run lint\` exits 0` }).replace(
      '</mission>',
      'There is no linter.\n</mission>',
    ),
    good: samplePlan().replace('</mission>', 'There is no linter.\n</mission>'),
  },
  *check(context) {
    const { mission, steps, ownSteps, current, root } = wholePlan(context);
    if (!mission) return;
    for (const denial of absentIn(mission.content.inline)) {
      if (steps.flatMap(workOf).some(({ text }) => kindIn(text) === denial.kind)) continue;
      const gatesIn = ({ words }: Entry): Span[] =>
        checksBeyond(words.inline, missionChecks(context)).flatMap((each) =>
          kindOf(each) === denial.kind ? spanIn(words, each) : [],
        );
      const [span] = ownSteps.flatMap(({ block }) => block.criteria).flatMap(gatesIn);
      if (!span) continue;
      yield {
        span,
        message: `The mission says that the project has no ${denial.text}. Remove this gate, or correct the mission.`,
        related: [counterpart(current, root, spanIn(mission.content, denial), 'The mission says so here')],
      };
    }
  },
};
