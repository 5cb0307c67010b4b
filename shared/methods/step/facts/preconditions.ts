import { around } from '../../../base/spans';
import type { PlanStep } from '../../../core/steps';
import type { PlanContext } from '../../../core/types';
import { perInline } from '../../../document/inline';
import type { Inline, Piece } from '../../../document/model';
import { notationOf } from '../../../language/fields';
import { labelsOf } from '../../../language/notation';
import { statementsInTag } from '../../../language/statements';
import { anyOf, piecesIn, upTo, type Words } from '../../../language/words';
import { INTRO } from '../method';
import { mentionsIn, resolve, stepNamed, type StepMention, type StepReference } from './references';

/** A step that an intro says must be finished first. "Step 1 (01-unwire)" gives two, one of each form. */
export type Precondition = StepReference;

/** `loose` wording, such as "once step 4 lands", may as well look ahead. */
type Claim = 'firm' | 'loose' | 'none';

const LABEL = String.raw`\b(?:pre-?conditions?|prerequisites?(?: blocks)?|prereqs?|(?:dependenc(?:y|ies)|deps|after):)`;
const NEEDS = String.raw`(?:depends on|dependent on|requires?|needs|assumes|follows|(?:relies|builds|depends)(?: \w+ly)? (?:up)?on|blocked (?:by|on|until)|(?:waits?|holds? off) (?:for|on|until)|must follow)`;
/** The words that an intro puts before a cue to speak of its own step. */
const THIS_STEP = String.raw`(?:^|: |\band )(?:[ *-]|(?:this|it|step|block|\d+|is|to|be|can|may|must|should|has|only|also|safe|right|directly|strictly|runs?|do(?:ne)?|start(?:s|ed)?|begins?|comes?|goes|happens?|executed|applied|lands?)\b)*`;
const AFTER = String.raw`(?:(?:after|following|(?<=\w )(?:once|when))|(?:not|cannot|don't) (?:be )?(?:start|begin|run|do)\w*(?: this| it| step)* (?:until|before))`;
const DIRECT = String.raw`:?[ *—–=|→-]*(?:(?:is|are|that|both|only|the|completion|of|(?:finish|complet|merg)ing|step|block) ){0,4}[("'#]?`;
/** "The helper from", "the table dropped in", "the new guide (". "It is removed in" tells what is still to come. */
const ORIGIN = String.raw`[^(),]{1,80}(?: from |(?<! (?:is|are|be|gets?)) (?:\w+ed|made|done|built|(?:re)?written) (?:in|by) |(?<=(?:on|:) the \w+| work) (?:in|of) | \()(?:step |block )?`;
const DONE = String.raw`(?:complete|completed|done|finished|merged|committed|landed|applied|deployed|live|run|in place)(?: in \w+$)?`;
const ASIDE = String.raw`^\)?(?: \([^()]{1,80}\))?,? `;

const NEEDED = new RegExp(
  `(?:(?:${LABEL}|${THIS_STEP}(?:${NEEDS}|${AFTER}))(?:${DIRECT}|${ORIGIN})|^uses ${ORIGIN}|(?:sure|confirm|you've finished) (?:that )?)$`,
  'i',
);
const COMES_FIRST = new RegExp(
  String.raw`${ASIDE}(?:(?:must|has to|needs? to|should) (?:\w+ ){0,3}?(?:${DONE}|land|come|go|be in)(?=$|[,)]| first| before| and)|is (?:required|needed|(?:an? |the )pre\w+(?! (?:for|of|to) (?!this))))|^ (?:first|before (?:this|start))`,
  'i',
);
const IS_DONE = new RegExp(String.raw`${ASIDE}(?:(?:is|are|has|have) (?:been |already )?)?${DONE}\b`, 'i');
const LOOKS_AHEAD = new RegExp(
  String.raw`${ASIDE}(?:will|later|can|depends|relies|builds|follows|needs(?! to)|requires|on(?:wards)?$|onwards|to (?!be ${DONE}|have)\w+|(?:is|are|has|must) (?:not|still))\b`,
  'i',
);
const CUE = anyOf(LABEL, NEEDS, 'after|once|when|following|since|now that|with');
const NOT_NEEDED = anyOf(
  String.raw`(?:pre-?conditions?|prerequisites?|required|needed) (?:for|of|by|to)|no|not(?! (?:be )?(?:start|begin|run))|none|nothing|independent(?:ly)?|parallel|unlike`,
  'guide(?=,)|runbook|wizard|tutorial',
);
const NEEDS_THAT = new RegExp(`${NEEDS} [^(),]+ that $`, 'i');
const IS_NEEDING = new RegExp(`^ ${NEEDS} `);
/** Between two members of a list of steps. */
const JOINS = new RegExp(String.raw`^(?:[\s,&+()"'*–-]|and|to|through|steps?|blocks?|is|${DONE}){0,20}$`, 'i');

/** More than any intro names; it bounds the work for a pasted line. */
const MAX_MENTIONS = 200;
const REACH = 200;

/** What the words around each mention say about it. */
const claimsIn = perInline((inline: Inline) => {
  const { text, prose } = inline;
  const statements = statementsInTag(inline).map(({ from, to }) => ({ start: from, end: to }));
  const claims: { mention: StepMention; claim: Claim; subject: StepMention | undefined }[] = [];
  for (const mention of mentionsIn(inline).slice(0, MAX_MENTIONS)) {
    const { start = 0, end = text.length } = around(statements, mention.from) ?? {};
    const lead = prose.slice(Math.max(start, mention.phraseFrom - REACH), mention.phraseFrom);
    const after = text.slice(mention.to, Math.min(end, mention.to + REACH));
    const previous = claims.findLast((other) => other.mention.from >= start);
    const isJoined = previous?.claim === 'firm' && JOINS.test(text.slice(previous.mention.to, mention.from));
    const isDone = IS_DONE.test(after);
    // An intro does not open by looking ahead.
    const opens = start === 0 && /^(?:once|with) $/i.test(lead) && isDone && !/\bthis step\b/.test(after);
    const isNeeded =
      NEEDED.test(lead) &&
      (!/^after $/i.test(lead) || !isDone) &&
      (!/(?:sure|confirm) /.test(lead) || isDone || lead.endsWith('ed '));
    const isListed = isJoined && (isDone || /^(?:$|[,)]| \(| and| [—–-])/.test(after));
    const isProvided = NEEDS_THAT.test(lead) && /^ (?:add|creat|introduc|provid)/.test(after);
    const isOff = LOOKS_AHEAD.test(after) || NOT_NEEDED.test(lead);
    const isFirm = COMES_FIRST.test(after) || opens || isNeeded || isListed || isProvided;
    const isLoose = isDone || CUE.test(lead);
    // "Step 3 needs step 2" is said of step 3.
    const subject =
      previous && IS_NEEDING.test(text.slice(previous.mention.to, mention.from)) ? previous.mention : undefined;
    claims.push({ mention, claim: isOff ? 'none' : isFirm ? 'firm' : isLoose ? 'loose' : 'none', subject });
  }
  return claims;
});

/** What stands under the team's own names for "Depends on", up to the end of that sentence. It is read in any language. */
function labelledIn({ config }: PlanContext, inline: Inline): Words[] {
  if (!config.headings[`${INTRO.id}.depends-on`]) return [];
  return labelsOf(inline, notationOf(INTRO, config.headings)).map(({ words }) => upTo(words, /[.;。] /));
}

/** The steps that a step's intro names as needed before it, whether or not they exist or come earlier. */
export function preconditionsOf(context: PlanContext, step: PlanStep): Precondition[] {
  const content = step.block.intro?.content;
  if (!content) return [];
  const noted = labelledIn(context, content.inline)
    .flatMap(({ text, from }) => piecesIn(text, /(?<![\w-])\d{1,3}(?:-[a-z][a-z0-9]*)*(?!\w)/g, from))
    .map((piece) =>
      resolve(context, step.file, content, { ...piece, form: piece.text.includes('-') ? 'id' : 'number' }),
    );
  if (noted.length > 0) return noted;
  return claimsIn(content.inline).flatMap(({ mention, claim, subject }) => {
    const reference = resolve(context, step.file, content, mention);
    const { target } = reference;
    if (claim === 'none' || (subject && (stepNamed(context, subject)?.position ?? 0) > step.position)) return [];
    if (target) return claim === 'firm' || target.position < step.position ? [reference] : [];
    // A step that does not exist is wrong whichever way the words look.
    return mention.announced || (claim === 'firm' && looksLikeId(content.inline, mention)) ? [reference] : [];
  });
}

/** A later step that the intro names in words that may make it a precondition. */
export function laterNeed(context: PlanContext, step: PlanStep): PlanStep | undefined {
  const inline = step.block.intro?.content.inline;
  const isReason = ({ from }: Piece): boolean =>
    /\b(?:so|before|until|which|because)\b[^.;]*$/.test(inline?.prose.slice(0, from) ?? '');
  return (inline ? claimsIn(inline) : [])
    .map(({ claim, mention }) => (claim === 'loose' && !isReason(mention) ? stepNamed(context, mention) : undefined))
    .find((target) => target && target.position > step.position);
}

/** Tells "requires 12-drop-table" from "requires a 64-bit host". */
function looksLikeId({ text }: Inline, { text: id, from }: StepMention): boolean {
  const hasArticle = /\b(?:an?|the) $/i.test(text.slice(Math.max(0, from - 5), from));
  return /^0\d-[a-z]/.test(id) || (!hasArticle && /^\d\d-[a-z]\w*-[a-z]/.test(id));
}

const NEEDS_NOTHING = anyOf(
  String.raw`no (?:\w+ )?(?:pre-?conditions?|prerequisites?|dependenc\w+|(?:earlier|prior|other) (?:step|block)s?)|(?:${LABEL}|${NEEDS}):? (?:none|nothing)`,
  String.raw`(?:not|\w+n't) (?:depend on|require|need) any|independent(?:ly)?|stand-?alone|stands alone|self-contained|any (?:order|time)`,
);
const NAMES_ORDER = anyOf(
  LABEL,
  String.raw`${NEEDS}(?<!needs|follows)|(?:previous|prior|earlier|preceding|other|all) (?:\w+ )?(?:steps?|blocks?)|(?:steps?|blocks?) (?:above|one|two|three|four|five|six)`,
  String.raw`(?:runs?|comes?|goes) after|now that|must (?:already|be ${DONE}|have)`,
);
const SPEAKS_OF_ORDER = new RegExp(
  String.raw`\b(?:after|once|when|follows|beforehand|on its own|(?:first|last|final) (?:step|block)|(?:runs?|comes?|goes) (?:first|second|third|next|last)|with [^.,]{1,60} (?:gone|removed|done|in place))\b|(?:\bneeds? |#|← ?)\d|\(0\d\)`,
  'i',
);
const HINTS_AT_ORDER = anyOf(
  String.raw`needs?|expects?|already|now|prior|continu\w+|next|then|second|third|stage|phase|so far|remaining|left(?:over)?|no longer|any ?more`,
  String.raw`(?:has|have) (?:been|to be)|earlier|previous\w*|above|until|at this (?:point|stage)|must be|last|finally|just \w+ed|0\d`,
);

type Order = 'nothing' | 'stated' | 'implied' | 'hinted' | undefined;

const orderIn = perInline((inline): Order => {
  const { prose } = inline;
  if (NEEDS_NOTHING.test(prose)) return 'nothing';
  if (NAMES_ORDER.test(prose)) return 'stated';
  if (SPEAKS_OF_ORDER.test(prose) || mentionsIn(inline).length > 0) return 'implied';
  return HINTS_AT_ORDER.test(prose) ? 'hinted' : undefined;
});

/** What a step's intro says of the order: that it needs `nothing`, that it needs something, or less and less than that. */
export const orderOf = (context: PlanContext, { block: { intro } }: PlanStep): Order =>
  intro && (labelledIn(context, intro.content.inline).length > 0 ? 'stated' : orderIn(intro.content.inline));

export const speaksOfOrder = (context: PlanContext, step: PlanStep): boolean =>
  (orderOf(context, step) ?? 'hinted') !== 'hinted';

const HAS_LABEL = new RegExp(`${LABEL}(?<=:)|${LABEL}(?=:)`, 'i');

/** Whether an intro gives its preconditions under a label, such as "Preconditions:". */
export const labelsOrder = ({ block: { intro } }: PlanStep): boolean =>
  HAS_LABEL.test(intro?.content.inline.prose ?? '');
