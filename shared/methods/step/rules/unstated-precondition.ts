import { insert } from '../../../base/edits';
import { citationsIn, type Citation } from '../../../checks/citations/facts';
import { stepName, type PlanStep } from '../../../core/steps';
import type { Fix, Rule } from '../../../core/types';
import { perWholePlan, wholePlan } from '../../../core/whole-plan';
import type { Element, Plan } from '../../../document/model';
import { isUnwritten } from '../../../document/placeholders';
import { labelsOrder, orderOf, preconditionsOf, speaksOfOrder } from '../facts/preconditions';
import { samplePlan } from './support/samples';
import { counterpart } from './support/tags';

const hasOneOmission = perWholePlan((context) => {
  const { steps } = wholePlan(context);
  const stated = steps.filter((step) => speaksOfOrder(context, step));
  const later = stated.filter(({ position }) => position > 0);
  return stated.length >= Math.min(2, steps.length - 1) && later.length === steps.length - 2;
});

/** Where every other intro has the label, a word in passing does not stand for it. */
const hasLabelHabit = perWholePlan((context) => {
  const { steps } = wholePlan(context);
  return steps.filter(labelsOrder).length >= Math.max(2, steps.length - 1);
});

const sourcesOf = perWholePlan((context) => {
  const creators = new Map<string, Creation>();
  return wholePlan(context).steps.map((step) => sourceFor(step, creators));
});

export const unstatedPrecondition: Rule = {
  id: 'step/unstated-precondition',
  severity: 'warning',
  kinds: ['step'],
  wording: true,
  summary: 'The intro of each later step says what must come first, or that nothing must.',
  why: 'Whoever runs, reorders or reverts one step needs to know what it rests on. It is a warning where the step works on a file that an earlier step creates, or where it is the only step that does not say; otherwise it is advice, as it is where the intro hints at earlier work ("the module is now unused"), unless every other intro has a label such as "Preconditions:".',
  example: {
    bad: samplePlan(
      { actions: '- action: Create src/mail.js with a `send` function' },
      {
        id: '02-wire-mail',
        intro: 'Sends invoices.',
        actions: '- action: Import `send` from src/mail.js in src/invoice.js',
      },
    ),
    good: samplePlan({}, { id: '02-drop-queue', intro: 'Precondition: step 1 is complete.' }),
  },
  *check(context) {
    const { steps, ownSteps, current } = wholePlan(context);
    for (const step of ownSteps) {
      const [previous, { intro }] = [steps[step.position - 1], step.block];
      const [isSilent, order] = [!speaksOfOrder(context, step), orderOf(context, step)];
      // Reading the paths of every action is the costly part, and most plans do not need it.
      if (!previous || !intro || isUnwritten(intro.content.inline) || !(isSilent || order === 'nothing')) continue;
      const source = sourcesOf(context)[step.position];
      if (source && (isSilent || preconditionsOf(context, step).length === 0)) {
        yield {
          span: intro.open,
          severity: order === 'hinted' ? 'info' : 'warning',
          message: `This step works on ${source.citation.path}, which ${stepName(source.step)} creates. Name that step as a precondition.`,
          related: [counterpart(current, source.step.file, source.citation, 'The file is created here')],
          fixes: isSilent ? [stating(context.plan, intro, source.step)] : [],
        };
      } else if (isSilent) {
        const mayBeThere = !hasLabelHabit(context) && (order === 'hinted' || mayState(intro, step, previous));
        yield {
          span: intro.open,
          severity: hasOneOmission(context) && !mayBeThere ? 'warning' : 'info',
          message: 'This intro does not say which steps must come first. Name them, or write "No preconditions."',
          fixes: [stating(context.plan, intro, previous), stating(context.plan, intro, undefined)],
        };
      }
    }
  },
};

/** An intro may name the step before it by its subject: "the shim is in" after `01-add-shim`. */
function mayState({ content: { inline } }: Element, { id }: PlanStep, previous: PlanStep): boolean {
  const subjects = previous.id.split('-').filter((word, index) => index > 1 && word.length > 3 && !id.includes(word));
  return subjects.some((word) => inline.prose.toLowerCase().includes(`the ${word} `));
}

interface Creation {
  readonly step: PlanStep;
  readonly citation: Citation;
}

/** The earlier creation of a file that a step works on. Adds the step's own new files to `creators`. */
function sourceFor(step: PlanStep, creators: Map<string, Creation>): Creation | undefined {
  let source: Creation | undefined;
  for (const { words } of step.block.work) {
    for (const citation of citationsIn(words)) {
      const known = creators.get(citation.path);
      if (known && known.step !== step) source ??= known;
      if (!known && citation.intent === 'create' && citation.certain) creators.set(citation.path, { step, citation });
    }
  }
  return source;
}

function stating(plan: Plan, intro: Element, needed: PlanStep | undefined): Fix {
  const sentence = needed ? `Precondition: ${stepName(needed)} is complete.` : 'No preconditions.';
  return {
    title: `Add "${sentence}"`,
    edits: [insert(plan, intro.content.start, sentence + (intro.open.endsLine ? '\n' : ' '))],
  };
}
