import { pointsUnder } from '../../document/points';
import { ecosystemOutline } from '../../methods/ecosystem/outline';
import { namesOf, titleOf } from '../../document/headings';
import type { Plan } from '../../document/model';
import { isUnwritten, placeholder as todo } from '../../document/placeholders';
import { SCOPE_QUESTIONS } from './questions';
import { ecosystemTemplate } from '../../methods/ecosystem/method';
import { bullets, code, escaped } from '../../base/markdown';
import { wordsOf } from '../../document/words';

export const LESSON_TEMPLATE = `# Retrospective: ${todo('the failure, in a few words')}

## What broke

${todo('what happened, when, and who noticed')}

## Root cause

${todo('why it happened, and why nothing caught it')}

## The fix

${todo('what was changed, and what was tried first and failed')}

## The proof

${todo('the command or observation that shows that it works now')}
`;

const LESSON_PATH = /(?:^|[^a-z])(?:lessons?|retros?|retrospectives?|post-?_?mortems?|incidents?|rca)(?:[^a-z]|$)/i;
const TITLE_LABEL = /^(?:lessons?(?: learned)?|retro(?:spective)?|post-?mortem|incident(?: report)?) ?[:—–-] /i;
const EVENT_HEADING = /^(?:what (?:broke|happened|went wrong)|summary|(?:the )?(?:incident|problem|failure)|impact)$/;
const CAUSE_HEADING = /^(?:(?:the )?(?:root )?causes?(?: analysis)?|why(?: it (?:happened|broke))?)$/;
const FIX_HEADING = /^(?:(?:the )?(?:fix|resolution|remedy)|what we changed)$/;

export const isLessonPath = (path: string): boolean => LESSON_PATH.test(path);

export interface Lesson {
  /** From the root of the new plan. */
  readonly path: string;
  readonly document: Plan;
}

/** `decisions` answers `SCOPE_QUESTIONS`, in order. What only the author knows is left as placeholders. */
export function newEcosystemPlan({ path, document }: Lesson, decisions: readonly string[]): string {
  const heading = titleOf(document)?.heading?.inline;
  const title = heading && !isUnwritten(heading) ? escaped(heading.text.replace(TITLE_LABEL, '')) : undefined;
  const fix = openingUnder(document, FIX_HEADING);
  const context = [
    `This plan carries the lesson in ${code(path)} through every layer.`,
    `What broke: ${openingUnder(document, EVENT_HEADING) ?? todo('what really happened')}`,
    `Root cause: ${openingUnder(document, CAUSE_HEADING) ?? todo('why it happened')}`,
    ...(fix ? [`The fix so far: ${fix}`] : []),
    `Why now: ${todo('why this is due now')}`,
    'Locked decisions:',
    bullets(
      SCOPE_QUESTIONS.map(
        ({ topic, question }, index) => `${topic}: ${decisions[index]?.replace(/\s+/g, ' ').trim() || todo(question)}`,
      ),
    ),
  ].join('\n\n');
  const unwritten = ecosystemOutline.find(({ id }) => id === 'context')?.body ?? '';
  return ecosystemTemplate.write(title).replace(unwritten, () => context);
}

/** The first thing that a retrospective says under a heading. Its line numbers are history, so they are dropped. */
function openingUnder(document: Plan, heading: RegExp): string | undefined {
  const opening = document.sections
    .filter((section) => section.heading && namesOf(section.heading.inline).some((name) => heading.test(name)))
    .flatMap((section) => pointsUnder(document, section))
    .find(({ row, lead }) => !row && !isUnwritten(lead.inline));
  return opening && wordsOf(opening.lead.inline).replace(/(?<=\.[a-z]{1,8}):\d+(?:-\d+)?(?=`)/g, '');
}
