import { perInline } from '../../../document/inline';
import { flatMap } from '../../../document/lists';
import type { Located } from '../../../document/model';
import { statementsIn } from '../../../language/statements';
import type { Found } from './references';
import type { Reference } from './types';

/** What one passage says about the order of workstreams. */
export interface Ordering {
  /** What its first sentence is about. */
  readonly subjects: readonly Reference[];
  readonly links: readonly Link[];
}

export interface Link {
  readonly dependent: Reference;
  readonly prerequisite: Reference;
  /** The end that follows the linking words. */
  readonly object: Reference;
}

const LEADS_TO = String.raw`(?:is |are )?(?:required|needed|followed) (?:by|for)|(?:is |are )?(?:a |the )?prerequisites? (?:for|of)|before|ahead of|prior to|(?:un)?blocks|unlocks|enables|precedes|gates`;
const WAITS_FOR = String.raw`depend(?:s|ing|ent)? (?:only |also )?(?:up)?on|dependenc(?:y|ies)(?: on|:)|deps?:|depends:|prerequisites?:|(?:blocked|gated|preceded|unblocked) (?:by|on)|wait(?:s|ing)? (?:for|on|until)|(?:builds?|built|rel(?:y|ies)) on|(?:not|never|cannot|can't) (?:\w+ ){0,2}(?:before|until)|needs?|requires?|follows?|following|after|once|as soon as|(?<=\b(?:only|starts?|begins?) )when`;
const ARROW = String.raw`→|⟶|⇒|[-─][>►▶]|=>`;
const MARKER = new RegExp(
  String.raw`(?<arrow>${ARROW})|(?<back>←|<-)|\b(?:(?<waits>${WAITS_FOR})|${LEADS_TO})(?!\w)`,
  'gi',
);
const DENIED = /(?:\bnot|n't|\bno|\bnever|\bnothing|\bwithout|\bneither|\bnor|\bor|\bno longer) (?:\w+ )?$/i;
const BEFORE_OBJECT =
  /^[: ]*(?:(?:both|all of|only|the|on|that|completion of|release of|step) ){0,3}(?:[\w-]+ ){0,3}\(?$/i;
const DIRECTLY = /^[: ]*(?:(?:both|all of|only|the|on) ){0,3}$/i;
const JOINT =
  /^(?:\)| ?\([^()]{0,60}\))?(?:,? (?:and|&|plus) |, ?| ?[+/&] ?|\.{2,3}|[–…-]| to | through )?(?:on |(?<=and )after |the )*$/;
const OWN_VERB =
  /^(?:\)| ?\([^()]{0,60}\))? (?:then |also |only )?(?:is|has|can|may|must|will|should|(?:goe|come|start|begin|ship|land|run|follow|depend|need|require|wait|build|proceed)s)\b/;
const ENDS_NAME =
  /^(?:$|[.,;:)]| [(—–-]| (?:and|is|are|has|have|lands?|ships?|work|workstream|change|being|because|so|since|first|to (?:be|land|ship|finish)|in place|live|deployed|merged|released|done)\b)/;
/** "Ships dark and is switched on after WS3": what waits is a later stage, not the building of the workstream. */
const LATER_STAGE =
  /\b(?:but|and|then|later|only|it|is|are|be)\b.{0,40}\b(?:enabl|switch|turn|flipp?|remov|delet|dropp?|retir|enforc|clean|activat|tighten)(?:e|e?d|e?s)?\b|^(?:enabl|switch|turn|flip|remov|delet|drop|retir|enforc|clean|activat|tighten)\w* (?:on |off |up )?(?:the|it|its)\b|\b(?:dark|off|disabled|dormant|flag)\b/i;
const IN_TIME = /^(?:after|once|following|when|as soon as)$/i;
/** The way back, the flow of data and what would happen in another order are not the order of building. */
const NO_ORDER =
  /^\W{0,4}(?:if|were|had|otherwise|nothing in|we (?:considered|rejected)|to (?:undo|revert|roll back))\b|^[^:,(—–]{0,20}\b(?:roll(?:ed|s|ing)?[ -]?back|revert\w*|undo|back[ -]?out|reverse|(?:runtime|data|request) (?:flow|path))\b/i;
/** "Can start before WS1" and "must not reach users before WS1" do not make WS1 wait. */
const PERMITS =
  /(?:\b(?:can|may|could|even|safe to|fine to) (?:[\w-]+ ){0,3}|(?:\bnot|n't|\bnever) (?:[\w-]+ ){0,8})$/i;
const WOULD = /^ (?:\S+ ){1,3}(?:would|could|breaks|risks)\b/;
/** A sentence without a workstream for its subject speaks of the step's own only in words such as these. */
const OF_THE_STEP =
  /(?:^|[(,:—–] ?|\b(?:it|this|and|but|(?:start|begin|began|ship|land|go|come|run|deploy|merg|releas|build|built|schedul|roll|out|happen|do|done)\w*) )(?:(?:only|right|just|strictly|immediately) )?$/i;
/** "When" and "as soon as" mostly tell what the product does. They order work only right after its name or its start. */
const STARTS_WORK =
  /(?:^|[(),:—–] ?|(?:\d|\b[a-z]|\b(?:it|this)(?= \w)) )(?:(?:can|may|will|only) ){0,2}(?:(?:start|begin|ship|land)s? )?(?:only )?$/i;
/** In "WS1 ← WS2 needs this" the arrow only points at a note. */
const ORDER_WORD = new RegExp(String.raw`\b(?:${WAITS_FOR}|${LEADS_TO})(?!\w)`, 'i');
/** Work against a stand-in does not wait for the real thing. */
const STAND_IN = /\b(?:stub|mock|fake|contract|schema|interface|spec)s?\b/i;
const ASIDE =
  /\b(?:because|since|so that|so|as it|which|whose|until|even (?:if|without)|independent(?:ly)? of|unlike)\b/i;

/** References that stand together, as in "WS1, WS2 and WS3". */
interface Run {
  readonly members: Found[];
  readonly from: number;
  to: number;
}

/** Words that link workstreams, such as "depends on", "before" or an arrow. */
interface Marker {
  readonly from: number;
  readonly to: number;
  readonly arrow: boolean;
  /** What follows it is the prerequisite. */
  readonly waits: boolean;
  /** It names a workstream without putting it in order. */
  readonly isIdle: boolean;
  /** It may take the step's workstream for its subject. */
  readonly isOfStep: boolean;
}

interface Clause {
  readonly from: number;
  readonly to: number;
  readonly markers: readonly Marker[];
  /** Where it turns to reasons and remarks. */
  readonly asideAt: number;
}

const MOST_PER_CLAUSE = 60;

const clausesIn = perInline((inline): Clause[] =>
  statementsIn(inline).map(({ text, from, to }) => ({
    from,
    to,
    asideAt: from + (NO_ORDER.test(text) ? 0 : (ASIDE.exec(text)?.index ?? text.length)),
    markers: NO_ORDER.test(text)
      ? []
      : [...text.matchAll(MARKER)].slice(0, MOST_PER_CLAUSE).map((match) => toMarker(match, from)),
  })),
);

const isOfLater = (words: string, before: string): boolean =>
  (IN_TIME.test(words) && LATER_STAGE.test(before)) ||
  (/^(?:when|as soon as)$/i.test(words) && !STARTS_WORK.test(before));

function toMarker({ index, input, 0: words, groups = {} }: RegExpExecArray, offset: number): Marker {
  const before = input.slice(Math.max(0, index - 100), index);
  const after = input.slice(index + words.length, index + 60);
  const isBefore = /^(?:before|ahead of)$/i.test(words);
  return {
    from: offset + index,
    to: offset + index + words.length,
    arrow: groups.arrow !== undefined,
    waits: (groups.waits ?? groups.back) !== undefined,
    isIdle: groups.back
      ? ORDER_WORD.test(after)
      : isBefore
        ? PERMITS.test(before) || WOULD.test(after)
        : isOfLater(words, before),
    isOfStep: !(isBefore || IN_TIME.test(words)) || OF_THE_STEP.test(before),
  };
}

/** `topic` is what a clause without a subject, such as "Needs WS1", is about. */
export function readOrdering(
  located: Located,
  references: readonly Found[],
  topic: readonly Reference[] = [],
): Ordering {
  const links: Link[] = [];
  let subjects: readonly Reference[] | undefined;
  let next = 0;
  for (const clause of clausesIn(located.inline)) {
    const first = next;
    while ((references[next]?.from ?? Infinity) < clause.to) next++;
    const runs = runsOf(located.inline.text, references.slice(first, next).slice(0, MOST_PER_CLAUSE));
    const read = readClause(located.inline.text, clause, runs, subjects ?? topic);
    links.push(...read.links);
    if (read.subjects.length > 0) subjects ??= read.subjects;
  }
  return { subjects: subjects ?? [], links };
}

function runsOf(text: string, references: readonly Found[]): Run[] {
  const runs: Run[] = [];
  for (const reference of references) {
    const run = runs.at(-1);
    const gap = run ? text.slice(run.to, Math.max(run.to, reference.from)) : '';
    const startsClause = /,|and/.test(gap) && OWN_VERB.test(text.slice(reference.to, reference.to + 90));
    const isPluralSubject = runs.length === 1 && run?.from === 0;
    if (run && JOINT.test(gap) && (!startsClause || isPluralSubject)) {
      run.members.push(reference);
      run.to = reference.to;
    } else runs.push({ members: [reference], from: reference.from, to: reference.to });
  }
  return runs;
}

function readClause(text: string, clause: Clause, runs: readonly Run[], topic: readonly Reference[]): Ordering {
  const { asideAt } = clause;
  if (runs.length === 0) return { subjects: [], links: [] };
  const markers = clause.markers.map(({ from, to, arrow, waits, isIdle, isOfStep }, index) => {
    const object = runs.find((run) => run.from >= to);
    // In "off → on, after WS1" the arrow is about something else.
    const next = clause.markers[index + 1];
    const isTaken = object && next && !next.arrow && next.to <= object.from;
    const follows =
      object && !isIdle && (arrow ? !isTaken && !isReturn(text, object, runs) : isObject(text, to, object));
    return { from, arrow, waits, isOfStep, object: follows ? object : undefined, awaited: isIdle ? object : undefined };
  });
  const objects = new Set(markers.map(({ arrow, object, awaited }) => (arrow ? undefined : (object ?? awaited))));
  const free = runs.filter((run) => !objects.has(run));
  const main = free.filter((run) => run.from < asideAt);

  const links = flatMap(markers, ({ from, arrow, waits, isOfStep, object }): readonly Link[] => {
    const before = text.slice(Math.max(clause.from, from - 30), from);
    if (!object || DENIED.test(before)) return [];
    const earlier = (arrow || /\bwhich (?:\w+ ){0,2}$/.test(before) ? runs : free).filter((run) => run.to <= from);
    // "WS2, alongside WS3, needs WS1" is about WS2; "first, because WS2 needs WS1" is about the nearest.
    const near = arrow || from > asideAt || OWN_VERB.test(text.slice(earlier.at(-1)?.to ?? 0, from + 12));
    const subject = (near ? earlier.at(-1) : earlier[0]) ?? (from === clause.from ? main[0] : undefined);
    const others = subject?.members ?? (arrow || !isOfStep ? [] : topic);
    return flatMap(others, (other) =>
      object.members.map((member) =>
        waits
          ? { dependent: other, prerequisite: member, object: member }
          : { dependent: member, prerequisite: other, object: member },
      ),
    );
  });
  return { subjects: flatMap(main, ({ members }) => members), links };
}

/** Whether a chain comes back to a workstream for other work, as in "WS1 → WS2 → WS1 (cleanup)". */
function isReturn(text: string, run: Run, runs: readonly Run[]): boolean {
  const taskOf = ({ to }: Run): string => /^ \(?([a-z][\w -]{2,30})/i.exec(text.slice(to, to + 34))?.[1]?.trim() ?? '';
  const first = runs.find(({ members }) => members.some(({ workstream }) => workstream === run.members[0]?.workstream));
  return first !== undefined && taskOf(run) !== '' && taskOf(run) !== taskOf(first);
}

/** A name is an object only on its own: "needs the gateway", but not "needs the gateway team's consent". */
function isObject(text: string, markerEnd: number, { members: [first], from, to }: Run): boolean {
  const gap = text.slice(markerEnd, from);
  if (gap.length > 60 || gap === ' (' || STAND_IN.test(gap)) return false;
  if (first?.byName) return DIRECTLY.test(gap) && ENDS_NAME.test(text.slice(to, to + 14));
  return BEFORE_OBJECT.test(gap) && !/\b(?:no|not|nothing|none|it|this|which|and|then|but)\b/i.test(gap);
}
