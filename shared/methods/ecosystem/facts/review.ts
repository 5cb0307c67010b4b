import { writtenPassages } from '../../../core/sections';
import type { PlanContext } from '../../../core/types';
import { perInline } from '../../../document/inline';
import { cue } from '../../../document/points';
import { stancesOn } from '../../../language/denial';
import { pastFormIn, statementsIn, statementWhere } from '../../../language/statements';
import { anyOf, NEGATION } from '../../../language/words';
import { firstMention, type Mention } from './mentions';
import { answersOf, isNil } from './notes';

const reviewer = cue(
  anyOf(String.raw`advis[oe]r|(?:independent|fresh|second|outside|external)(?: \w+)? (?:review\w*|reader)|reviewed by`),
);

/** Its opening statement about the review tells of the past, and denies nothing. */
const reviewIn = perInline((inline) => {
  const from = reviewer(inline)?.from ?? 0;
  const statement = statementsIn(inline).find(({ to }) => to > from);
  if (!statement) return undefined;
  const [opening = ''] = statement.text.split(/ (?:that|found|noted|caught|pointed|flagged) /, 1);
  const isDenied =
    NEGATION.test(opening) || /\b(?:skipped|pending|outstanding|will|to be|planned|scheduled)\b/i.test(opening);
  return !isDenied && (pastFormIn(statement.text) || /\b(?:read|done)\b/.test(statement.text)) ? statement : undefined;
});

/** Where the plan records that an independent reader went through it. */
export function advisorReviewOf(context: PlanContext): Mention | undefined {
  const [noted] = answersOf(context, 'advisor-review', 'reviewer');
  const recorded = writtenPassages(context, 'advisor-review');
  const [first] = recorded;
  if (noted || (first && NEGATION.test(first.inline.prose.split(' ', 3).join(' ')))) return noted;
  const told = first
    ? recorded
    : context.plan.passages.filter(({ type, inline }) => type !== 'heading' && reviewer(inline));
  return firstMention(told, reviewIn);
}

const review = stancesOn(
  anyOf(String.raw`advis[oe]r(?: pass| review)?|(?:independent|second|outside|external) (?:review\w*|opinion|reader)`),
);
const WAIVED =
  /^(?:skipped|waived|not (?:needed|required|done)|none needed)\b|\b(?:I|we) (?:\w+ ){1,4}(?:myself|ourselves)\b|\bself-review/i;
const waiverIn = statementWhere((text) => WAIVED.test(text));
const givesReason = cue(anyOf('because|since'));
const correction = stancesOn(anyOf('addressed|incorporated|folded|acted on'));

/** Where the plan says that it does without the review, or without its corrections. One that is yet to come is no waiver. */
export function waivedReviewOf(context: PlanContext): Mention | undefined {
  const recorded = writtenPassages(context, 'advisor-review');
  if (advisorReviewOf(context)) {
    const isAnswered = firstMention(recorded, (inline) => correction.affirmed(inline) ?? givesReason(inline));
    return isAnswered ? undefined : firstMention(recorded, correction.denied);
  }
  const waiver =
    firstMention(recorded, waiverIn) ??
    firstMention(context.plan.passages, (inline) => reviewer(inline) && review.denied(inline));
  return waiver && !/\b(?:yet|pending|until|before)\b/i.test(waiver.text) ? waiver : undefined;
}

/** "Status: approved" or "Approved by: …", in the front matter or near the top or the end. */
export function approvalOf({ plan }: PlanContext): string | undefined {
  const lines = [...plan.passages.slice(0, 12), ...plan.passages.slice(-4)].map(({ inline }) => inline.text);
  return [`Status: ${plan.frontMatter?.fields.get('status')?.value}`, ...lines]
    .find((line) => {
      const approver = /^approved (?:by|on)\b:? ?(.+?)\.?$/i.exec(line.slice(0, 300))?.[1];
      return approver ? !isNil(approver) && !NEGATION.test(approver) : /\bstatus: ?(?:approved|accepted)\b/i.test(line);
    })
    ?.slice(0, 300);
}
