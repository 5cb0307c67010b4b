import { groupBy } from '../../../base/group';
import { spanIn } from '../../../base/spans';
import { numberInId, type PlanFile, type PlanStep } from '../../../core/steps';
import type { PlanContext } from '../../../core/types';
import { perWholePlan, wholePlan } from '../../../core/whole-plan';
import { perInline } from '../../../document/inline';
import type { Inline, Located, Piece, Span } from '../../../document/model';
import { piecesIn } from '../../../language/words';

/** Words that may name a step. The piece is the id, or the digits alone. */
export interface StepMention extends Piece {
  readonly form: 'id' | 'number';
  /** Where the phrase starts, such as "steps 1 and 2", in the inline's text. */
  readonly phraseFrom: number;
  /** It follows "step" or "block", so it is meant as a step whether or not one exists. */
  readonly announced: boolean;
}

/** The span is the id, or the digits of "step N". */
export interface StepReference extends Span {
  readonly file: PlanFile;
  readonly form: 'id' | 'number';
  readonly text: string;
  /** Undefined if the plan has no such step. */
  readonly target: PlanStep | undefined;
}

const ID = String.raw`(?<![\w/.\\-])\d{2}(?:-[a-z0-9]{1,40}){1,20}(?![\w/\\-]|\.\w)`;
const NUMBER = String.raw`#?\d{1,3}(?![\w%]|[.,:]\d|-[a-z])`;
const UNIT = String.raw`(?! ?(?:ms|s|seconds?|minutes?|hours?|days?|tests?|files?|errors?|warnings?|rows?|bytes?|[KMG]B)\b)`;
const JOIN = String.raw`(?:, (?:and |or )?| (?:and|or|to|through|&|\+) | ?[–-] ?|,)`;
const PLURAL = String.raw`\b(?:steps|blocks|tddabs) \d{1,3}(?:${JOIN}${NUMBER}${UNIT}){1,30}`;
const SINGULAR = String.raw`\b(?:steps?|blocks?|tddab)[ -]${NUMBER}(?:(?:,? and | & )${NUMBER}(?=[.,;)]|$| (?:are|have|must)\b))?`;
const STEP_LABEL = '(?:depends on:?|deps:|preconditions?:|prerequisites?:|prerequisite (?:steps|blocks):)(?: [—–])? ';
const PADDED = String.raw`(?<=\b(?:${STEP_LABEL}|(?:after|requires|needs):? |dependenc(?:y|ies): ))0\d(?![\w:/-]|\.\d)(?:${JOIN}\d\d(?![\w-])${UNIT}){0,30}`;
/** Without its zero, a number is a step only under a label: "retries stop after 5" names none. */
const LABELLED = String.raw`(?<=\b${STEP_LABEL})[1-9](?:(?:,| and) \d){0,30}(?=\.?$|\. )`;
const MENTION = new RegExp(`(${ID})|${PLURAL}|${SINGULAR}|${PADDED}|${LABELLED}`, 'gi');
const ANNOUNCED = /\b(?:steps?|blocks?)(?: \d{1,3})? ?[("']{0,2}$/i;
/** "Step 4 of the runbook" is none of ours. */
const ELSEWHERE =
  /^ (?:of|in|from) (?!this plan|the plan\b)(?:the |that |our |its )?(?:\S{1,80}\.\w{2,4}\b|(?:[\w-]{1,30} ){0,3}(?:plan|rfc|spec|issue|article|standard|algorithm|guide|runbook|readme|docs?|manual|wizard|tutorial|checklist|procedure|flow|workflow|pipeline|form)\b)/i;

/** Nor is "the wizard's step 2". */
const SOMEONE_ELSES = /\w(?<!\b(?:plan|it|that|here|there|let))'s $/i;

export const mentionsIn: (inline: Inline) => readonly StepMention[] = perInline(({ text, prose, links }) => {
  if (!/\d/.test(text)) return [];
  const linkStarts = new Set(links.map(({ from }) => from));
  return [...text.matchAll(MENTION)].flatMap(({ index, 0: phrase, 1: id }): StepMention[] => {
    const end = index + phrase.length;
    if (ELSEWHERE.test(text.slice(end, end + 160))) return [];
    if (id) {
      // "01-05" is a range of steps.
      if (!/[a-z]/i.test(id)) return [];
      const announced = ANNOUNCED.test(text.slice(Math.max(0, index - 16), index));
      return [{ form: 'id', text: id, from: index, to: end, phraseFrom: index, announced }];
    }
    if (prose[index] !== text[index] || SOMEONE_ELSES.test(text.slice(Math.max(0, index - 12), index))) return [];
    const preposition = /^ (?:of|in|from) /.exec(text.slice(end, end + 6))?.[0];
    if (preposition && linkStarts.has(end + preposition.length)) return [];
    return piecesIn(phrase, /\d+/g, index).map((each) => ({
      ...each,
      form: 'number',
      phraseFrom: index,
      announced: true,
    }));
  });
});

const stepIndex = perWholePlan((context) => {
  const { steps } = wholePlan(context);
  // The first step with a key has it, and a heading's number counts before that of an id.
  const keyed = (keyOf: (step: PlanStep) => unknown): [unknown, PlanStep][] =>
    steps.toReversed().map((step) => [keyOf(step), step]);
  return new Map([...keyed(({ id }) => numberInId(id)), ...keyed(({ number }) => number), ...keyed(({ id }) => id)]);
});

export const stepNamed = (
  context: PlanContext,
  { form, text }: Pick<StepMention, 'form' | 'text'>,
): PlanStep | undefined => stepIndex(context).get(form === 'id' ? text : Number(text));

export function resolve(
  context: PlanContext,
  file: PlanFile,
  place: Located,
  mention: Piece & Pick<StepMention, 'form'>,
): StepReference {
  return {
    ...spanIn(place, mention),
    file,
    form: mention.form,
    text: mention.text,
    target: stepNamed(context, mention),
  };
}

/**
 * Every reference to a step in all files of the plan, in order. A block's own id and heading number are no references
 * (see `PlanStep`), and neither is a word like "64-bit" that only looks like an id.
 */
export const stepReferences: (context: PlanContext) => readonly StepReference[] = perWholePlan((context) => {
  const { files, steps } = wholePlan(context);
  const byFile = groupBy(steps, ({ file }) => file);
  return files.flatMap((file) => {
    const ownNumbers = new Set(byFile.get(file)?.map((step) => step.numberSpan?.start));
    return file.plan.passages.flatMap((passage) =>
      mentionsIn(passage.inline).flatMap((mention) => {
        const reference = resolve(context, file, passage, mention);
        return (reference.target || mention.announced) && !ownNumbers.has(reference.start) ? [reference] : [];
      }),
    );
  });
});
