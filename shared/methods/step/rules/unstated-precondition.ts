import type { Fix, Rule } from '../../../core/types';
import { type Citation, citationsIn } from '../../../checks/citations/facts';
import { labelledIn, orderIn, preconditionsOf } from '../facts/preconditions';
import { insert } from '../../../base/edits';
import type { Element, Plan } from '../../../document/model';
import { isUnwritten } from '../../../document/placeholders';
import { samplePlan } from './support/samples';
import { counterpart } from './support/tags';
import { type PlanStep, stepName } from '../../../core/steps';
import { perWholePlan, wholePlan } from '../../../core/whole-plan';

const ordersOf = perWholePlan((context) => {
  const { steps } = wholePlan(context);
  const orders = steps.map(
    ({ block: { intro } }) =>
      intro && (labelledIn(context, intro.content.inline).length > 0 ? 'stated' : orderIn(intro.content.inline)),
  );
  const orderOf = ({ position }: PlanStep): (typeof orders)[number] => orders[position];
  const stated = steps.filter((step) => (orderOf(step) ?? 'hinted') !== 'hinted');
  const later = stated.filter(({ position }) => position > 0);
  return {
    orderOf,
    isOnlyOmission: stated.length >= Math.min(2, steps.length - 1) && later.length === steps.length - 2,
  };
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
  why: 'Whoever runs, reorders or reverts one step needs to know what it rests on. It is a warning where the step works on a file that an earlier step creates, or where it is the only step that does not say; otherwise it is advice, as it is where the intro hints at earlier work ("the module is now unused").',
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
    const { orderOf, isOnlyOmission } = ordersOf(context);
    const speaks = (step: PlanStep): boolean => (orderOf(step) ?? 'hinted') !== 'hinted';
    for (const step of ownSteps) {
      // Reading the paths of every action is the costly part, and most plans do not need it.
      if (step.position === 0 || (speaks(step) && orderOf(step) !== 'nothing')) continue;
      const source = sourcesOf(context)[step.position];
      const { intro } = step.block;
      const previous = steps[step.position - 1];
      if (!previous || !intro || isUnwritten(intro.content.inline)) continue;
      const isSilent = !speaks(step);
      if (source && (isSilent || (orderOf(step) === 'nothing' && preconditionsOf(context, step).length === 0))) {
        yield {
          span: intro.open,
          severity: orderOf(step) === 'hinted' ? 'info' : 'warning',
          message: `This step works on ${source.citation.path}, which ${stepName(source.step)} creates. Name that step as a precondition.`,
          related: [counterpart(current, source.step.file, source.citation, 'The file is created here')],
          fixes: isSilent ? [stating(context.plan, intro, source.step)] : [],
        };
      } else if (isSilent) {
        yield {
          span: intro.open,
          severity: isOnlyOmission && !mayState(intro, step, previous) ? 'warning' : 'info',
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
  return orderIn(inline) === 'hinted' || subjects.some((word) => inline.prose.toLowerCase().includes(`the ${word} `));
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
