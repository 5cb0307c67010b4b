import type { Rule } from '../../../core/types';
import { wholePlan } from '../../../core/whole-plan';
import { isUnwritten } from '../../../document/placeholders';
import { statementsInTag } from '../../../language/statements';
import { speaksOfOrder } from '../facts/preconditions';
import { contextIn, isStranger, namesOwn, purposeIn } from '../facts/substance';
import { samplePlan } from './support/samples';

/** In a small plan, a shorter text may name its subject in a word that nothing repeats: "Docs only." */
const ENOUGH_WORDS = 8;

const EXPLAINS_ORDER = /\b(?:first|last|before|after|now)\b[^.]{0,80}\b(?:so|because|since|otherwise)\b/i;

export const hollowSection: Rule = {
  id: 'step/hollow-section',
  severity: 'warning',
  kinds: ['step'],
  wording: true,
  summary: "The mission and each intro name some of the plan's own files, commands or terms.",
  why: "An executor sees only the mission and one block, and words that would fit any plan tell it nothing. A text passes if it holds code, a path or a figure, or an uncommon word that the steps use too. The mission's clean policy does not count as its context. An intro that only gives its precondition, or the reason for its place, is left to the checklist.",
  example: {
    bad: samplePlan({ intro: 'This step takes care of the next part of the work.' }),
    good: samplePlan({ intro: 'Deletes the fax module, which nothing calls.' }),
  },
  *check(context) {
    const { mission, role, steps, ownSteps } = wholePlan(context);
    // The block of a plan with one step can hold all the context.
    if (mission && role !== 'part' && steps.length > 1 && !isUnwritten(mission.content.inline)) {
      const said = contextIn(mission.content.inline);
      if (!namesOwn(context, said) && said.terms.length < 4)
        yield {
          span: mission.open,
          message:
            'Beside its checks, the mission names nothing that the steps work on. Say what the project is, what changes and what must keep working.',
        };
    }
    for (const step of ownSteps) {
      const { intro } = step.block;
      if (!intro || isUnwritten(intro.content.inline)) continue;
      const [said, statesOrder] = [purposeIn(intro.content.inline), speaksOfOrder(context, step)];
      const isOnlyOrder =
        statementsInTag(intro.content.inline).length <= 1 && statesOrder && said.words < 2 * ENOUGH_WORDS;
      const isTerse =
        said.words < ENOUGH_WORDS &&
        (statesOrder || (said.terms.length > 0 && !isStranger(context, intro.content.inline)));
      const explainsOrder = statesOrder && EXPLAINS_ORDER.test(intro.content.inline.prose);
      if (explainsOrder || isOnlyOrder || isTerse || said.terms.length > 2 || namesOwn(context, said)) continue;
      const message =
        "This intro names none of the plan's files, commands or terms. Say what the step does, and where.";
      yield { span: intro.open, message };
    }
  },
};
