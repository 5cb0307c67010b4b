import { perContext } from '../../../core/per-context';
import { writtenPassages } from '../../../core/sections';
import type { PlanContext } from '../../../core/types';
import type { Passage } from '../../../document/model';
import { cue } from '../../../document/points';
import { stancesOn } from '../../../language/denial';
import { clausesIn, pastFormIn, statementsIn, statementWhere, uncommonTerms } from '../../../language/statements';
import { anyOf } from '../../../language/words';
import { firstMention, headed, wholeMention, type Mention } from './mentions';
import { answersOf, isNil, notesOf } from './notes';

const record = stancesOn(/\b(?:post-?mortem|retro(?:spective)?|incident|outage)\b|LESSONS?[_.-]\w|\b(?:INC|SEV)-?\d/);
const SUPPOSES = /^(?:\w+: )?(?:imagine|suppose|if|say|picture|hypothetical\w*|in theory)\b|\bwould\b/i;
const CAUSE = anyOf(
  'root[ -]causes?|caused?|because|due to|owing to|traces?d? .{0,20}to|(?:came|comes) down to|why(?! now)|, so(?! that)',
);
const UNKNOWN = anyOf(
  String.raw`(?:unknown|unclear)(?! [a-z]{4})|tb[dc]|under investigation|(?:not|never|nobody|\w+n't) (?:\w+ ){0,2}(?:kn[eo]w[ns]?|(?:worked|figured) out|investigated|found|identified|understood|established|determined)`,
);
const FIGURE = /^[^.]*(?:\d\d|\d%|(?:hours|days|weeks) of)/;
const DECIDED = anyOf('decisions?|decided|locked|agreed|settled|chose|chosen|picked|(?:in|out of) scope');
/** Looks ahead to a date, and so gives the reason to act now and not the reason for the failure. */
const DEADLINE = anyOf(
  String.raw`now|next|deadline|due|will|(?:in|before|by|on) (?:the |\d+ )?(?:(?:jan|feb|apr|jun|jul|aug|sep|oct|nov|dec)\w*|march|may|spring|summer|autumn|winter|q\d|year end|\w+ weeks)`,
);

const pastIn = statementWhere(
  (text) => (pastFormIn(text) ?? /\b20\d\d\b/.test(text)) && !DECIDED.test(text) && !SUPPOSES.test(text),
);
/** "There was no incident" and "nothing has gone wrong yet". Whoever says so has no lesson, whatever else they tell. */
const noEventIn = cue(
  /(?:^|\bthere (?:is|was|has been) |\bwe have had )no (?:\w+ ){0,2}(?:incident|outage|failure)s?(?: or \w+)? (?:behind|so far|yet|has (?:occurred|happened)|prompted|motivat\w+|to (?:date|point))|\bnothing has (?:\w+ )?(?:broken|failed|gone wrong)/i,
);
const causeIn = statementWhere(
  (text) => CAUSE.test(text) && !DECIDED.test(text) && !DEADLINE.test(text.split(CAUSE, 1)[0]?.slice(-25) ?? ''),
);
const urgencyIn = statementWhere(
  (text) =>
    DEADLINE.test(text) && !DECIDED.test(text) && (!pastFormIn(text) || /\b(?:now|next|due|weeks)\b/.test(text)),
);
const decisionIn = statementWhere((text, each) => DECIDED.test(text) && !clausesIn(each)[0]?.negated && !isNil(text));

/** Of a row, that is its last cell. */
const isAnswer = ({ type, row, inline, end }: Passage): boolean =>
  type !== 'heading' && !isNil(inline.text) && (!row || (row !== row.table.header && row.cells.at(-1)?.end === end));

/** The list or table that follows a paragraph about decisions. */
function listedDecisions(context: PlanContext): Passage[] {
  let isIntroduced = false;
  return writtenPassages(context, 'context').filter(({ item, row, inline }) => {
    if (item ?? row) return isIntroduced;
    isIntroduced = DECIDED.test(statementsIn(inline).at(-1)?.text ?? '');
    return false;
  });
}

/** The answers that fix the plan's shape: depth, path, what is separate and what counts as done. */
export const lockedDecisionsOf: (context: PlanContext) => readonly Mention[] = perContext((context) => {
  const own = headed(context, /^(?!.*\bopen\b).*\bdecisions\b/).filter(isAnswer);
  const listed = own.length > 0 ? own : listedDecisions(context).filter(isAnswer);
  if (listed.length > 0) return listed.map(wholeMention);
  if (notesOf(context, 'context', 'decisions').length > 0) return answersOf(context, 'context', 'decisions');
  const worded = firstMention(writtenPassages(context, 'context'), decisionIn);
  return worded ? [worded] : [];
});

/** Whether a cause is one is for a person to judge. */
export const lessonOf = perContext((context) => {
  const asides = ['decisions', 'urgency'].flatMap((field) => notesOf(context, 'context', field));
  const opensAside = new Set([
    ...asides.filter(({ from }) => from < 40).map(({ passage }) => passage),
    ...listedDecisions(context),
  ]);
  const story = writtenPassages(context, 'context').filter((each) => each.type !== 'heading' && !opensAside.has(each));
  const marked = notesOf(context, 'context', 'cause');
  const [apart] = headed(context, /^(?:the )?root cause\b/).filter(isAnswer);
  const stated = marked.find((note) => !note.isNil) ?? (apart ? wholeMention(apart) : firstMention(story, causeIn));
  const isOpen = stated ? UNKNOWN.test(stated.text.slice(0, 60)) : marked.length > 0;
  const told = firstMention(story, noEventIn) ? [] : story;
  return {
    urgency: answersOf(context, 'context', 'urgency')[0] ?? firstMention(story, urgencyIn),
    /** Words that tell of something that happened. */
    event:
      firstMention(told, (inline) => pastIn(inline) ?? record.affirmed(inline)) ??
      answersOf(context, 'context', 'lesson', told).find(
        ({ text }) => /\d/.test(text) || uncommonTerms(text).length > 3,
      ),
    rootCause: isOpen ? undefined : stated,
    /** It holds a figure or a link, though nothing in the past tense. */
    mayHoldEvent: told.some(({ inline }) => inline.links.length > 0 || FIGURE.test(inline.text)),
    /** A further sentence could be the cause, though nothing marks it as one. */
    mayHoldCause: !isOpen && !stated && speaksOfSystem(context, story),
  };
});

/** A cause is about the system. So it comes after the opening clause, and names something that the facts or the work name. */
function speaksOfSystem(context: PlanContext, story: readonly Passage[]): boolean {
  const later = ['verified-facts', 'workstreams'].flatMap((id) => writtenPassages(context, id));
  const terms = new Set(later.flatMap(({ inline }) => uncommonTerms(inline.text)));
  const [first = '', ...others] = story
    .flatMap(({ inline }) => statementsIn(inline))
    .map(({ words }) => words.text.replace(/^\w+(?: \w+)?(?:: |$)/, ''))
    .filter(Boolean);
  const tail = /.{30}(?:: | [—–] |, so | (?:when|after) )(.*)/.exec(first)?.[1] ?? '';
  return [tail, ...others.filter((text) => !DECIDED.test(text) && (pastFormIn(text) ?? !DEADLINE.test(text)))].some(
    (text) => uncommonTerms(text).some((term) => terms.size === 0 || terms.has(term)),
  );
}
