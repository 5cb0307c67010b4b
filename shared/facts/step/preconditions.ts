import type { PlanContext } from '../../engine/types';
import { perInline } from '../../plan/inline';
import type { Inline } from '../../plan/model';
import { mentionsIn, resolve, type StepMention, type StepReference } from './references';
import type { PlanStep } from './steps';

/** A step that an intro says must be finished first. "Step 1 (01-unwire)" gives two, one of each form. */
export type Precondition = StepReference;

/** `loose` wording, such as "once step 4 lands", may as well look ahead. */
type Claim = 'firm' | 'loose' | 'none';

const DOES = String.raw`(?:runs?|do(?:ne)?|starts?|started|begins?|comes?|goes|happens?|executed?|appl(?:y|ied)|perform(?:ed)?|lands?|only|must|order(?:ing)?:)`;
const FIRM = [
  String.raw`pre-?conditions?|prerequisites?|prereqs?|dependenc(?:y|ies):|depends(?: on|:)|dependent on`,
  // "Needs step 3" is a precondition; "needs a follow-up in step 3" is not.
  String.raw`(?:requires?|needs|assumes|follows)(?![^.;]{0,80}?(?<!ed|done|made|built|written) (?:in|at|by|to) (?:step|block) )`,
  String.raw`(?:uses|reads|imports|calls) [^.;,]{1,80} (?:created|added|introduced|written) (?:in|by)(?= (?:step|block) )`,
  String.raw`relies on|builds on|blocked (?:by|on|until)|waits? (?:for|on|until)|must follow|after:`,
  String.raw`${DOES}(?: (?:this|it|step|block|only|right|directly|strictly)){0,3} (?:after|once|when)`,
  String.raw`not (?:be )?(?:start|begin|run)\w{0,3}(?: this| it| step){0,2} (?:until|before)`,
].join('|');
const LOOSE = 'after|once|following|since|now that|with';
const NOT_NEEDED = [
  String.raw`(?:pre-?conditions?|prerequisites?|required|needed) (?:for|of|by)|no (?:pre-?conditions?|prerequisites?|dependenc\w+)`,
  String.raw`(?:not|n't|never) (?:depend on|require|need|rely on|wait for)|independent(?:ly)? of|parallel (?:with|to)`,
  String.raw`none|nothing|before|ahead of|until|so|otherwise|because|which|unblocks?|prepares?|enables?|later|see|unlike|why|but`,
].join('|');
const CUE = new RegExp(String.raw`\b(?:(${NOT_NEEDED})|(${FIRM})|(${LOOSE}))(?![\w-])|[.!?;](?= |$)`, 'gi');

const ASIDE = String.raw`^\)?(?: \([^()]{1,80}\))?,? `;
const FINISHED = String.raw`(?:complete|completed|done|finished|merged|committed|landed|applied|deployed|run|in place)\b`;
const COMES_FIRST = new RegExp(
  String.raw`${ASIDE}(?:(?:must|has to|have to|needs? to|should) (?:already )?(?:be |have (?:been )?)?(?:already )?(?:${FINISHED}|finish|land|precede|come first|go first)(?! (?:after|later|next|last))|(?:is|are) (?:a |the )?(?:required|needed|pre-?conditions?|prerequisites?)\b|(?:comes? |goes )?first\b)`,
  'i',
);
const IS_FINISHED = new RegExp(String.raw`${ASIDE}(?:(?:is|are|has|have) (?:been |already )?)?${FINISHED}`, 'i');
const LOOKS_AHEAD = new RegExp(String.raw`${ASIDE}(?:will|later|then|can|depends|relies|builds|follows)\b`, 'i');
const ONLY_JOINS = /^(?:[\s,&+()"'–-]|and|to|through|steps?|blocks?){0,20}$/i;

/** More than any intro names; it bounds the work for a pasted line. */
const MAX_MENTIONS = 200;

/** What the nearest cue before each mention, or the words right after it, say about it. */
const claimsIn = perInline((inline: Inline): { mention: StepMention; claim: Claim }[] => {
  const { text } = inline;
  const mentions = mentionsIn(inline).slice(0, MAX_MENTIONS);
  const cues = mentions.length > 0 ? [...inline.prose.matchAll(CUE)] : [];
  let next = 0;
  let claim: Claim = 'none';
  let chainEnd: number | undefined;
  return mentions.map((mention) => {
    for (let cue = cues[next]; cue && cue.index < mention.phraseFrom; cue = cues[++next]) {
      const isAnswered =
        /^after$/i.test(cue[0]) &&
        /^[^ ]* ?(?:\([^()]*\))?\.?(?:$| [A-Z])/.test(text.slice(mention.to, mention.to + 90));
      const opensSentence = /(?:^|[.:] )$/.test(text.slice(Math.max(0, cue.index - 2), cue.index));
      // "Precondition: the flag is off after step 2" stays firm.
      if (cue[3]) claim = claim === 'firm' || (isAnswered && opensSentence) ? 'firm' : 'loose';
      else claim = cue[2] ? 'firm' : 'none';
      chainEnd = undefined;
    }
    const after = text.slice(mention.to, mention.to + 140);
    const continuesChain = chainEnd === undefined || ONLY_JOINS.test(text.slice(chainEnd, mention.from));
    if (continuesChain) chainEnd = mention.to;
    if (COMES_FIRST.test(after)) return { mention, claim: 'firm' };
    if (LOOKS_AHEAD.test(after)) return { mention, claim: 'none' };
    const isFinished = IS_FINISHED.test(after);
    if (claim === 'none') return { mention, claim: isFinished ? 'loose' : 'none' };
    return { mention, claim: continuesChain || isFinished ? claim : 'loose' };
  });
});

/** The steps that a step's intro names as needed before it, whether or not they exist or come earlier. */
export function preconditionsOf(context: PlanContext, step: PlanStep): Precondition[] {
  const content = step.block.intro?.content;
  if (!content) return [];
  return claimsIn(content.inline).flatMap(({ mention, claim }) => {
    const reference = resolve(context, step.file, content, mention);
    const { target } = reference;
    if (claim === 'loose') return target && target.position < step.position ? [reference] : [];
    const isStep = target !== undefined || mention.announced || looksLikeId(content.inline, mention);
    return claim === 'firm' && isStep ? [reference] : [];
  });
}

/** Tells "requires 12-drop-table" from "requires a 64-bit host". */
function looksLikeId({ text }: Inline, { text: id, from }: StepMention): boolean {
  const hasArticle = /\b(?:an?|the) $/i.test(text.slice(Math.max(0, from - 5), from));
  return /^0\d-[a-z]/.test(id) || (!hasArticle && /^\d\d-[a-z]\w*-[a-z]/.test(id));
}
