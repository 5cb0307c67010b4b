import type { PlanContext } from '../../../core/types';
import { headingName, passagesUnder } from '../../../document/headings';
import { perInline } from '../../../document/inline';
import type { Passage } from '../../../document/model';
import { isUnwritten } from '../../../document/placeholders';
import { perContext } from '../../../core/per-context';
import {
  anyOf,
  clausesOf,
  cue,
  isWritten,
  pointsOfBlocks,
  pointsUnder,
  saysNothing,
  type Point,
} from '../../../document/points';
import { writtenPassages, writtenSections } from '../../../core/sections';
import { firstMention, wholeMention } from './mentions';
import type { Lesson, Mention } from './types';

const IRREGULAR_PAST = String.raw`was|(?<!\bif (?:\w+ ){1,3})were|had|did|didn't|wasn't|weren't|couldn't|could not|(?:over|under|re|mis)?(?:broke|lost|went|fell|took|ran|sent|paid|got|saw|came|kept|wrote|became|began|stood|froze|hung|sat|spent|told|gave|woke|drove|sold|threw|blew|ate|rang|drew|flew|rose|sank|forgot|brought|bought|caught)|(?<=\b(?:we|i|they) )found`;
/** Before a word in -ed, these make it an adjective or a passive: "a unified model", "is handled". */
const NO_SUBJECT = String.raw`is|are|be|been|being|an?|the|of|and|or|more|most|less|in|to|with|for|by|on|as|gets?|stays?|remains?|wants?|needs?|keeps?|it|them|our|its|their|well|\w+ly`;
const COMMON_PAST = String.raw`(?:fail|crash|stopp|dropp|happen|occurr|return|receiv|show|miss|report|caus|shipp|stall|expir|reject|accept|charg|arriv|open|clos|stay|turn|pass|reach|start|ignor|treat|assum|delet|leak|wait|call|chang|skipp|disappear|vanish|doubl)ed`;
const OTHER_PAST = String.raw`(?<=\w )[a-z]{3,}(?<!e|bas|relat|compar)ed(?= (?:the|an?|another|its|their|our|every|all|twice|for|at|after|when|during|without|out|up|down|off|over|\d[\d,]*)\b)`;
const PAST = String.raw`${IRREGULAR_PAST}|(?<!\b(?:is|are|be|been|being|an?|the|of|and|or|more|in|to|with|for) )${COMMON_PAST}|(?<!\b(?:${NO_SUBJECT}) )${OTHER_PAST}`;
const past = cue(anyOf(PAST));
const record = cue(
  /\b(?:post-?mortem|retrospective|(?:the|that|this|an?) (?:[\w-]+ ){0,2}(?:incident|outage))\b|^(?:incident|outage|symptoms?|trigger|what (?:happened|broke))(?:[:.]|$)|LESSONS?[_.-]\w|\b(?:INC|SEV)-?\d|incidents?\//i,
  'text',
);
const datedEvent = cue(
  /\b(?:(?:[Oo]n|[Ii]n|[Dd]uring|[Ss]ince) (?:\d{1,2} )?(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|20\d\d)|[Ll]ast (?:week|month|year|quarter|night|spring|summer|autumn|winter|\w+day)|[Tt]he (?:January|February|March|April|May|June|July|August|September|October|November|December) \w|20\d\d-\d\d|(?:weeks|days|months) ago)/,
);
const NAMED_CAUSE = anyOf(
  String.raw`root[ -]causes?|rca|(?:the|underlying|real|its) (?:cause|reason|culprit|fault)|(?:underlying|real) (?:problem|issue|bug)|(?:causes?|mechanism|origin|culprit)(?=:|$)|caused(?: by)?|traced (?:\w+ ){0,3}to`,
  String.raw`stem(?:s|med) from|(?:came|comes|boil(?:s|ed)) down to|turned out|to blame|at fault|result(?:ed)? (?:from|of)|attribut\w+ to|originat\w+ (?:in|from)`,
  String.raw`why(?=[.:?]|$)|why it (?:happened|broke|failed)|what (?:went wrong|we (?:missed|got wrong))|diagnosis|the (?:bug|defect|problem|mistake|flaw) (?:was|is|lay)|at (?:the )?(?:root|bottom)`,
);
const EXPLAINS =
  /\b(?:because|due to|owing to|since (?:the|it|each|no)|why(?! now)|led to|as a result)\b|, so (?!that)/i;
/** A story can give its cause without announcing it, by telling what the system had done or does wrong. */
const mechanism = cue(
  anyOf(
    String.raw`had (?:\w+ly |already )?(?:(?!passed)\w+ed|been|no|lost|gone|run|kept|left|set|sent|written)`,
    String.raw`(?:ignor|treat|assum|discard|swallow|skipp?|cach|truncat|expect|round|pars|interpret|trust|reus|stripp?|dropp?|hard-?cod|default|compar|disagree?|drift|diverg)(?:e?d|e?s)`,
    String.raw`overw(?:rote|rites)|mis(?:took|read\w*|match\w*)|(?:its|their) own|whereas|instead of|(?:nothing|nobody|never) \w+(?:ed|s)`,
  ),
);
const UNKNOWN =
  /\b(?:unknown|unclear|not (?:yet )?(?:been )?(?:known|found|identified|understood|established)|never (?:found|identified|established)|tb[dc]|to be (?:determined|found|investigated)|under investigation|(?:do not|don't|nobody) knows?|(?:not|n't|never) (?:yet )?(?:worked|found|figured) out)\b/i;
/** What else a context speaks of: the damage, the first aid, the deadline and where it is written up. */
const NOT_A_CAUSE = anyOf(
  String.raw`(?<=^|: |\b(?:about|some|over|for|took|lost|and) )\d[\d,]*|refund\w*|complain\w*|customers|cost|angry|hotfix|workaround|stopgap|rolled back|by hand|passed|validated|green|noticed|(?<=^|\b(?:and|our|called) )support|support (?:calls|tickets|team|desk)|threaten\w*`,
  String.raw`now|next|soon|again|deadline|due|launch\w*|season|weeks?|months?|quarter|year|spring|summer|autumn|winter|January|February|March|April|June|July|August|September|October|November|December`,
  String.raw`post-?mortem|retro\w*|write-up|written up|this plan|we (?:will|want|need|have agreed|are \w+ed|apologi[sz]ed|restated)|scope|separate|deep|road ?map|locked|decisions?`,
);
const mayGiveCause = perInline((inline) =>
  clausesOf(inline).filter(({ text }) => text.split(' ', 5).length > 4 && !NOT_A_CAUSE.test(text)),
);
const WISH = anyOf(String.raw`should|ought|wants?|needs?|will|would|must|goals?|aims?|vision|this plan|why now|due`);
const FIGURE = /\d|\b\w+ (?:hours|days|weeks|months) of\b/;
/** A figure, a ticket or a link in an opening that wishes for nothing: "Every Monday 3% of the rows go missing". */
const isConcrete = perInline(
  (inline) => (inline.links.length > 0 || FIGURE.test(inline.prose)) && !WISH.test(clausesOf(inline)[0]?.text ?? ''),
);
/** The opening sentence may go on to its cause: "Doors stayed shut: a counter wraps after 49 days". */
const explainsItself = cue(/^[^.]{20,300}?(?:: | [—–] | (?:when|after) (?:the|an?|its|our) )(?:[^\s.]+ ){3}/);
const decisionLabel = cue(/^[^.:]{0,50}\b(?:decisions?|locked|decided|agreed|settled)\b[^.:]{0,90}(?::|\.?$)/i);
const decisionWords = cue(
  anyOf(
    String.raw`decisions?|decided|locked|agreed|settled|constraints?|chose|chosen|ruled|(?:in|out of) scope|signed off`,
  ),
);

const PAST_WORD = anyOf(PAST, String.raw`\w{3,}ed`);

/** The reason for acting now is not the reason for the failure. */
const URGENCY = /^(?:why )?now\b|\bnow,? because\b|\b(?:urgent|timing)\b[^.]{0,20}(?::|because)/i;
const isAboutUrgency = ({ inline, section }: Passage): boolean =>
  /^why now\b/i.test(inline.text) || headingName(section) === 'why now';

const causeIn = perInline((inline) =>
  clausesOf(inline).find(({ text }) => {
    const named = NAMED_CAUSE.exec(text);
    if (named) return !UNKNOWN.test(text.slice(Math.max(0, named.index - 25), named.index + named[0].length + 30));
    return EXPLAINS.test(text) && PAST_WORD.test(text) && !URGENCY.test(text);
  }),
);

/** The context, with any section of its own that the lesson, the cause or the decisions were given. */
const backgroundSections = perContext((context) => {
  const own = writtenSections(context, 'context');
  const apart = context.plan.sections.filter(
    (section) =>
      /^(?:the )?(?:root cause|lessons?|incident|what (?:broke|went wrong))\b/.test(headingName(section)) &&
      !own.includes(section),
  );
  return [...own, ...apart];
});

/** The answers that fix the plan's shape: depth, path, what is separate and what counts as done. */
export const lockedDecisionsOf: (context: PlanContext) => readonly Mention[] = perContext((context) => {
  const { plan } = context;
  const headed = plan.sections.filter(
    (section) =>
      section.level > 1 && /\bdecisions\b/.test(headingName(section)) && !/\bopen\b/.test(headingName(section)),
  );
  const points =
    headed.length > 0
      ? headed.flatMap((section) => pointsUnder(plan, section))
      : writtenSections(context, 'context').flatMap((section) => decisionPoints(pointsOfBlocks(plan, section.blocks)));
  const decisions = points
    .filter(isWritten)
    .flatMap(({ row, passages }) => (row ? passages.slice(-1) : passages))
    .map(wholeMention);
  const worded =
    decisions.length > 0 ? undefined : writtenPassages(context, 'context').find(({ inline }) => decisionWords(inline));
  return worded ? [wholeMention(worded)] : decisions;
});

/** A labelled paragraph, or the list or table that such a label introduces. */
function decisionPoints(points: readonly Point[]): Point[] {
  const at = points.findIndex(({ lead }) => decisionLabel(lead.inline));
  const label = points[at];
  if (!label) return [];
  const rest = points.slice(at + 1);
  const end = rest.findIndex(({ item, row }) => !item && !row);
  const listed = label.item || label.row ? [] : rest.slice(0, end < 0 ? undefined : end);
  return listed.length > 0 ? listed : [label];
}

/** Undefined while the context is absent or still holds a placeholder. */
export const lessonOf: (context: PlanContext) => Lesson | undefined = perContext((context) => {
  const sections = backgroundSections(context);
  const [section] = writtenSections(context, 'context');
  const all = sections.flatMap((each) => passagesUnder(context.plan, each));
  if (!section || all.some(({ inline }) => inline.text.includes('[TODO: '))) return undefined;
  const decisions = new Set(
    sections
      .flatMap((each) => decisionPoints(pointsOfBlocks(context.plan, each.blocks)))
      .flatMap(({ passages }) => passages),
  );
  const story = all.filter(
    (passage) =>
      !decisions.has(passage) && !opensDecisions(passage) && !isUnwritten(passage.inline) && !isEmptyLabel(passage),
  );
  const headings = sections.flatMap(({ heading }) => heading ?? []);
  const told = story.filter(({ type }) => type !== 'heading');
  const reasons = told.filter((passage, index) => index === 0 || !isAboutUrgency(passage));
  const isCauseOpen = all.some(({ inline }) => admitsNoCause(inline));
  const opening = told[0];
  const hasRoom =
    (opening !== undefined && explainsItself(opening.inline) !== undefined) ||
    reasons.some((passage) => mayGiveCause(passage.inline).some(({ from }) => from > 0 || passage !== opening));
  return {
    section,
    mayHoldEvent: opening !== undefined && (opening.row?.cells ?? [opening]).some(({ inline }) => isConcrete(inline)),
    mayHoldCause: hasRoom && !isCauseOpen,
    event: firstMention(told, (inline) => record(inline) ?? past(inline) ?? datedEvent(inline)),
    rootCause:
      firstMention([...story, ...headings], causeIn) ?? (isCauseOpen ? undefined : firstMention(reasons, mechanism)),
  };
});

const admitsNoCause = perInline((inline) =>
  clausesOf(inline).some(({ text }) => NAMED_CAUSE.test(text) && UNKNOWN.test(text)),
);

function opensDecisions({ inline }: Passage): boolean {
  return decisionLabel(inline) !== undefined && clausesOf(inline).length === 1;
}

/** "Root cause" in a table's first column, with nothing beside it. */
function isEmptyLabel(passage: Passage): boolean {
  const [first, ...others] = passage.row?.cells ?? [];
  return first === passage && others.every(({ inline }) => saysNothing(inline));
}

/** What the cross-cutting section says must hold in every layer, and the chores that keep it so. */
export const invariantsOf: (context: PlanContext) => readonly Point[] = perContext((context) =>
  writtenSections(context, 'cross-cutting')
    .flatMap((section) => pointsUnder(context.plan, section))
    .filter(
      (point) =>
        isWritten(point) &&
        point.passages.some(({ inline }) => (invariantWords(inline) ?? fullSentence(inline)) && !saysNothing(inline)),
    ),
);

/** A rule needs none of the usual words, but a list of topics is none. */
const fullSentence = cue(/(?:^|[.:;] )(?:[^\s,.;]+ ){7}/);
const invariantWords = cue(
  anyOf(
    String.raw`invariants?|must|shall|never|always|every\w*|each|all|any|no|none|not|only|same|one|single|identical|unchanged|preserved?|stays?|remains?|keeps?|end[ -]to[ -]end|throughout|everywhere|from (?:\S+ ){1,3}to`,
  ),
);

const reviewWords = cue(
  anyOf(
    String.raw`advis[oe]r(?:'s)? (?:\w+ ){0,2}(?:review\w*|pass|read|found|caught|flagged|pointed|noted|asked)|(?:by|with|from) (?:an?|the) (?:\w+ )?advis[oe]r`,
    String.raw`(?:independent|fresh|second|outside|external)(?:[ -]\w+)? (?:review(?:er)?|reader|pair of eyes)|(?:plan|draft) (?:was|has been) (?:\w+ )?reviewed|reviewed by`,
  ),
);
const notDone = cue(
  /^(?:none|n\/a|skipped|not (?:yet )?(?:done|run|reviewed|held|needed))\b|\b(?:no|without an?) (?:\w+ )?review\b|\breview (?:\w+ ){0,2}(?:skipped|pending|outstanding|not (?:yet )?(?:done|run))\b/i,
);

/** Where the plan records that an independent reader went through it. */
export function advisorReviewOf(context: PlanContext): Mention | undefined {
  const recorded = writtenPassages(context, 'advisor-review');
  const [first] =
    recorded.length > 0
      ? recorded
      : context.plan.passages.filter(({ type, inline }) => type !== 'heading' && reviewWords(inline));
  if (!first || notDone(first.inline) || isUnwritten(first.inline)) return undefined;
  return wholeMention(first);
}
