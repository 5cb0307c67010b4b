import type { PlanContext } from '../../../core/types';
import { perInline } from '../../../document/inline';
import type { Inline } from '../../../document/model';
import { mentionsIn, resolve, type StepMention, type StepReference } from './references';
import type { PlanStep } from '../../../core/steps';

/** A step that an intro says must be finished first. "Step 1 (01-unwire)" gives two, one of each form. */
export type Precondition = StepReference;

/** `loose` wording, such as "once step 4 lands", may as well look ahead. */
type Claim = 'firm' | 'loose' | 'none';

const LABEL = String.raw`pre-?conditions?|prerequisites?(?: blocks:)?|prereqs?|(?:dependenc(?:y|ies)|deps|after|depends|upstream):`;
const NEEDS = String.raw`depends on|dependent on|requires?|needs|assumes|presupposes|follows|(?:relies|builds|depends)(?: \w+ly)? (?:up)?on|blocked (?:by|on|until)|waits? (?:for|on|until)|must follow|continues from|picks up (?:from|where)`;
/** These are said of the product as well, so they count only of this step and of what another one makes. */
const USES = String.raw`(?<=^|[.;:] |\bthis (?:step |block )?)(?:uses|reads|imports|calls)(?= [^.;,()]{1,80} (?:from(?! \w+ \d+ on)|that|(?:created|added|introduced|written) (?:in|by)) )`;
const TIME = String.raw`after|once|when|following|since|now that|with|(?:not|n't|cannot) (?:be )?(?:start|begin|beg[au]n|run|do|done|proceed)\w{0,3}(?: this| it| step| block){0,2} (?:until|before|unless)`;
const NOT_NEEDED = [
  String.raw`(?:pre-?conditions?|prerequisites?|required|needed) (?:for|of|by|to)|no (?:pre-?conditions?|prerequisites?|dependenc\w+)`,
  String.raw`(?:not|n't|never) (?:depend on|require|need|rely on|wait for)|independent(?:ly)? of|parallel (?:with|to)`,
  String.raw`none|nothing|before|precedes|ahead of|until|so|otherwise|because|which|unblocks?|prepares?|enables?|later|see|unlike|why|but`,
  String.raw`(?:next|blocks|followed by|downstream):`,
].join('|');
const CUE = new RegExp(
  String.raw`\b(?:(${NOT_NEEDED})|(${LABEL})|(${NEEDS}|${USES})|(${TIME}))(?![\w-])|[.!?;](?= |$)`,
  'gi',
);

const ASIDE = String.raw`^\)?(?: \([^()]{1,80}\))?,? `;
const DONE = String.raw`(?:complete|completed|done|finished|merged|committed|landed|applied|deployed|shipped|live|run|in place)(?: (?:in|to|on) (?:production|prod|staging|main)| everywhere)?\b`;
const ENDS = String.raw`(?= ?[.;:)]|$|,(?! (?:in|if|but|later)\b)| - | and\b| first| before| already| (?:for|of) this| or |(?: [\w-]{1,20}){1,2}:)`;
const COMES_FIRST = new RegExp(
  String.raw`${ASIDE}(?:(?:must|has to|have to|needs? to|should) (?:already |both |all )?(?:be |have (?:been )?)?(?:already )?(?:${DONE}|(?<=have )\w+ed [^.,;]{1,60}(?= first)|finish|land|precede this\b.{0,6}|(?:come|go)(?= first))|(?:is|are) (?:required|needed)|(?:comes?|goes)(?= first))${ENDS}|${ASIDE}(?:is|are) (?:a |the )?(?:hard )?(?:pre-?conditions?|prerequisites?)\b(?! (?:for|of|to) (?!this))`,
  'i',
);
const IS_FINISHED = new RegExp(
  String.raw`${ASIDE}(?:(?:(?:is|are|has|have) (?:been |already )?)?${DONE}|ha(?:s|ve) \w+ed\b)`,
  'i',
);
const IS_DONE = new RegExp(String.raw`${ASIDE}(?:(?:is|are|has been|have been) )?(?:already )?${DONE}${ENDS}`, 'i');
const LOOKS_AHEAD = new RegExp(
  String.raw`${ASIDE}(?:will|later|(?<!, )then|can|depends|relies|builds|follows|needs(?! to)|requires|(?:is|are|has|have|must) (?:not|still))\b`,
  'i',
);
const ENDS_ITEM = new RegExp(String.raw`^(?:${ENDS}|,| \(| [—–])`);
const JOINS = /^(?:[\s,&+()"'–-]|and|to|through|steps?|blocks?){0,20}$/i;

/** Between a cue and its own object: "requires the completion of". */
const DIRECT =
  /^:?[ *—–=|→-]*(?:(?:is|are|that|both|only|the|successful|completion|of|you|have|(?:finish|complet|merg)(?:ed|ing)|steps?|blocks?) ){0,4}[("'#]?$/i;
/** "The helper from", "the table dropped in". "It is removed in" tells what is still to come. */
const ORIGIN =
  /^[^(),]{1,80}(?: from| (?:work|changes?|output|results?) (?:of|in)|(?<! (?:is|are|be|gets?)) (?:\w+ed|made|built|(?:re)?written|done|set up) (?:in|by)) (?:step |block )?$/i;
/** "The upgrade in step 3" is that step's work; "a follow-up in step 3" is left to it. */
const WORK_OF = /^:? the (?:(?!(?:to|is|are|be|\w+ed) )[\w-]{1,30} ){1,3}(?:in|of) (?:step |block )?$/i;
/** "The helper that step 3 adds". */
const PROVIDES = /^ (?:add|creat|introduc|provid|writ|produc|install|defin|generat)\w{0,3}\b/;
/** Makes "step 3 is done" a supposition. */
const SUPPOSES =
  /\b(?:once|after|when(?:ever)?|until|till|before|if|unless|while|as (?:long|soon) as|by the time|whether|even|not|no|will)\b/i;
const ORDERS = /(?:^|\byou must )(?:do|run|finish|complete|merge|land) $/i;
const HAS_DONE = /\byou(?:'ve| have) (?:done|run|finished|completed|merged) $/i;
/** A step of something else may be meant. */
const HAS_OWN_STEPS = /\b(?:guide|runbook|wizard|tutorial|manual|checklist|procedure|form|flow)\b/i;
const OPENS_ITEM = /(?:,|\band|\bplus|\):|[ :][-*+]) (?:step |block )?$/i;
/** The words that an intro puts before "after" or "once" to speak of its own step. */
const OF_THIS_STEP =
  /^(?:[ *-]|\b(?:this|it|step|block|is|to|be|can|may|must|should|has|only|safe|possible|right|directly|strictly|runs?|do(?:ne)?|start(?:s|ed)?|begins?|comes?|goes|happens?|executed?|appl(?:y|ied)|perform(?:ed)?|lands?|order(?:ing)?)\b:?)*$/i;
const DENIES = /\b(?:no|not|nothing|none|neither|later|next)\b/i;

/** More than any intro names; it bounds the work for a pasted line. */
const MAX_MENTIONS = 200;
const REACH = 140;

interface Cue {
  readonly type: 'label' | 'verb' | 'time';
  readonly word: string;
  readonly from: number;
  readonly to: number;
  /** Where its sentence starts. */
  readonly opening: number;
}

interface Claimed {
  readonly mention: StepMention;
  readonly claim: Claim;
  /** The step of which it is said, as in "step 3 needs step 2". */
  readonly subject?: StepMention | undefined;
}

/** Whether a cue makes a mention a need of the intro's own step, beyond doubt. */
function binds({ prose }: Inline, cue: Cue, mention: StepMention, after: string): boolean {
  if (mention.phraseFrom - cue.to > 2 * REACH) return false;
  const lead = prose.slice(Math.max(cue.opening, cue.from - REACH), cue.from).replace(/^.*(?::|, and) (?=.)/, '');
  const gap = prose.slice(cue.to, mention.phraseFrom);
  const isFinished = IS_FINISHED.test(after);
  // "The new error type (block 01)".
  const isGloss =
    after.startsWith(')') && /^[^(),]{1,80} \((?:step |block )?$/i.test(gap.replace(/^.*\)(?:,| and)/, ''));
  if (cue.type === 'time') {
    if (!(DIRECT.test(gap) || isGloss) || !OF_THIS_STEP.test(lead) || cue.word === 'since') return false;
    if (cue.word === 'with') return lead.trim() === '' && IS_DONE.test(after);
    const isAnswer = /^(?:after|following)$/.test(cue.word) && /^\)? ?(?:\([^()]*\))?(?:\.|$| [A-Z])/.test(after);
    // An intro does not open by looking ahead.
    return /\w/.test(lead) || cue.word.includes(' ') || isAnswer || (cue.from === 0 && IS_DONE.test(after));
  }
  if (cue.type === 'verb' && DENIES.test(lead)) return false;
  if (
    DIRECT.test(gap) ||
    ORIGIN.test(gap) ||
    (WORK_OF.test(gap) && !/^(?:uses|reads|imports|calls|needs|follows)$/.test(cue.word))
  )
    return true;
  if (/^[^(),]{1,80} that $/.test(gap)) return PROVIDES.test(after);
  if (isGloss) return true;
  return OPENS_ITEM.test(gap) && !HAS_OWN_STEPS.test(gap) && (isFinished || ENDS_ITEM.test(after));
}

/** Whether the words around a mention put it first without a cue: "finish step 3 first", "make sure step 3 is done". */
function comesFirst(lead: string, after: string): boolean {
  if (COMES_FIRST.test(after) || (/^\W*$/.test(lead) && /^ first\b/.test(after))) return true;
  if (/\b(?:must|has to|have to|should) already\b[^(),]*\($/.test(lead) && after.startsWith(')')) return true;
  const clause = lead.replace(/^before [^,]*, /i, '');
  if (SUPPOSES.test(clause)) return false;
  if (HAS_DONE.test(clause)) return true;
  if (ORDERS.test(clause)) return /^ (?:first\b|before (?:this|(?:you )?(?:start|begin)))/.test(after);
  return /\b(?:sure|ensure|confirm|check|verify) (?:that )?(?:step |block )?$/i.test(clause) && IS_DONE.test(after);
}

/** What the nearest cue before each mention, or the words right after it, say about it. */
const claimsIn = perInline((inline: Inline): Claimed[] => {
  const { text, prose } = inline;
  const mentions = mentionsIn(inline).slice(0, MAX_MENTIONS);
  const matches = mentions.length > 0 ? [...prose.matchAll(CUE)] : [];
  const claims: Claimed[] = [];
  let [next, opening] = [0, 0];
  let cue: Cue | undefined;
  let subject: StepMention | undefined;
  for (const mention of mentions) {
    const previous = claims.at(-1);
    for (let match = matches[next]; match && match.index < mention.phraseFrom; match = matches[++next]) {
      const { index: from, 0: word, 2: label, 3: verb, 4: time } = match;
      const to = from + word.length;
      if (/^[.!?;]$/.test(word)) opening = to + 1;
      // "Precondition: the flag is off after step 2" is still a precondition.
      const isInLabel = cue?.type === 'label' && /^(?:after|once)$/i.test(word);
      const type = label || isInLabel ? 'label' : verb ? 'verb' : time ? 'time' : undefined;
      cue = type && { type, word: word.toLowerCase(), from, to, opening };
      subject = verb && previous && from - previous.mention.to === 1 ? previous.mention : undefined;
    }
    const after = text.slice(mention.to, mention.to + REACH);
    const isJoined =
      previous && previous.mention.from >= (cue?.to ?? 0) && JOINS.test(text.slice(previous.mention.to, mention.from));
    const lead = prose.slice(Math.max(opening, mention.phraseFrom - REACH), mention.phraseFrom);
    let claim: Claim = (cue || IS_FINISHED.test(after)) && !HAS_OWN_STEPS.test(lead) ? 'loose' : 'none';
    if (comesFirst(lead, after)) claim = 'firm';
    else if (LOOKS_AHEAD.test(after)) claim = 'none';
    else if (cue && binds(inline, cue, mention, after)) claim = 'firm';
    else if (isJoined && previous.claim === 'firm' && (ENDS_ITEM.test(after) || IS_FINISHED.test(after)))
      claim = 'firm';
    claims.push({ mention, claim, subject });
  }
  return claims;
});

/** The steps that a step's intro names as needed before it, whether or not they exist or come earlier. */
export function preconditionsOf(context: PlanContext, step: PlanStep): Precondition[] {
  const content = step.block.intro?.content;
  if (!content) return [];
  return claimsIn(content.inline).flatMap(({ mention, claim, subject }) => {
    const reference = resolve(context, step.file, content, mention);
    const { target } = reference;
    const isOfAnother =
      subject && (resolve(context, step.file, content, subject).target?.position ?? 0) > step.position;
    if (claim === 'none' || isOfAnother) return [];
    if (target) return claim === 'firm' || target.position < step.position ? [reference] : [];
    // A step that does not exist is wrong whichever way the words look.
    return mention.announced || (claim === 'firm' && looksLikeId(content.inline, mention)) ? [reference] : [];
  });
}

/** Tells "requires 12-drop-table" from "requires a 64-bit host". */
function looksLikeId({ text }: Inline, { text: id, from }: StepMention): boolean {
  const hasArticle = /\b(?:an?|the) $/i.test(text.slice(Math.max(0, from - 5), from));
  return /^0\d-[a-z]/.test(id) || (!hasArticle && /^\d\d-[a-z]\w*-[a-z]/.test(id));
}
