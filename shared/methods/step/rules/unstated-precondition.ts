import type { Fix, Rule } from '../../../core/types';
import { type Citation, citationsIn } from '../../../checks/citations/facts';
import { mentionsIn, preconditionsOf } from '../facts';
import { insert } from '../../../base/edits';
import { perInline } from '../../../document/inline';
import type { Element, Plan } from '../../../document/model';
import { isUnwritten } from '../../../document/placeholders';
import { samplePlan } from './support/samples';
import { counterpart } from './support/tags';
import { type PlanStep, stepName } from '../../../core/steps';
import { wholePlan } from '../../../core/whole-plan';

const ORDER = new RegExp(
  String.raw`\b(?:${[
    String.raw`pre-?conditions?|prereq\w*|depend(?:s|ent|encies|ency:)|independent(?:ly)?|stand-?alone|stands alone|self-contained|on its own|by itself|beforehand|any (?:order|time)|requires|assumes|relies|builds on|follows`,
    String.raw`(?:previous|prior|earlier|preceding|first|last|final|other|all) (?:\w+ )?(?:steps?|blocks?)|(?:steps?|blocks?) (?:above|one|two|three|four|five|six)`,
    String.raw`after|once|when|now that|(?:runs?|comes?|goes) (?:first|second|third|next|last)|(?:second|third|last) of|with [^.,]{1,60} (?:gone|removed|done|in place)|must (?:already|be (?:done|complete|finished|merged)|have)`,
  ].join('|')})(?!\w)`,
  'i',
);
const NEEDS_NOTHING =
  /\bno (?:pre-?conditions?|prerequisites?|dependencies)\b|\b(?:pre-?conditions?|prerequisites?|depends on):? (?:none|nothing)\b/i;

/** "Needs 02", "#2 first", "← 1". */
const BARE_NUMBER = /(?:\b(?:needs?|deps?|blocked by|waits? (?:for|on)):? |#|[←⇐] ?)\d{1,2}\b|\(0\d\)/i;
/** Describes a state that earlier work has brought about, or gives a reason for the order. */
const HINTS_AT_ORDER =
  /\b(?:needs?|expects?|already|now|prior|continu\w+|picks? up|next|then|second|third|stage|phase|so far|remaining|left(?:over)?|no longer|any ?more|(?:has|have) been|earlier|previous\w*|above|until|only (?:safe|possible|then)|at this (?:point|stage)|(?:has|have) to be|must be|last|finally|just \w+ed|0\d)\b/i;

const hintsAtOrder = perInline(({ prose }) => HINTS_AT_ORDER.test(prose));
const speaksOfOrder = perInline(
  (inline) => ORDER.test(inline.prose) || BARE_NUMBER.test(inline.prose) || mentionsIn(inline).length > 0,
);
const mayOmit = perInline((inline) => !speaksOfOrder(inline) || NEEDS_NOTHING.test(inline.prose));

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
    const { steps, current } = wholePlan(context);
    // Reading the paths of every action is the costly part, and most plans do not need it.
    if (!steps.some(({ position, block }) => position > 0 && block.intro && mayOmit(block.intro.content.inline)))
      return;
    const stated = steps.filter(({ block }) => block.intro && speaksOfOrder(block.intro.content.inline));
    const later = stated.filter(({ position }) => position > 0);
    const isOnlyOmission = stated.length >= Math.min(2, steps.length - 1) && later.length === steps.length - 2;
    const creators = new Map<string, Creation>();
    for (const step of steps) {
      const source = sourceFor(step, creators);
      const { intro } = step.block;
      const previous = steps[step.position - 1];
      if (step.file !== current || !previous || !intro || isUnwritten(intro.content.inline)) continue;
      const isSilent = !speaksOfOrder(intro.content.inline);
      if (
        source &&
        (isSilent || (NEEDS_NOTHING.test(intro.content.inline.prose) && preconditionsOf(context, step).length === 0))
      ) {
        yield {
          span: intro.open,
          severity: isSilent && hintsAtOrder(intro.content.inline) ? 'info' : 'warning',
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
  return hintsAtOrder(inline) || subjects.some((word) => inline.prose.toLowerCase().includes(`the ${word} `));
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
