import { perInline } from '../../../document/inline';
import { flatMap } from '../../../document/lists';
import type { Located, Span } from '../../../document/model';
import { AUXILIARIES } from '../../../language/grammar-words';
import { pastFormIn, statementsIn, type Statement } from '../../../language/statements';
import { VERB_FORMS } from '../../../language/verbs';
import { NEGATION } from '../../../language/words';
import type { Found, Reference } from './references';

/** `dependent` cannot start before `prerequisite`. The span is the end that follows the linking words. */
export interface Link extends Span {
  readonly dependent: Reference;
  readonly prerequisite: Reference;
}

/** What one passage says about the order of workstreams. */
interface Ordering {
  /** What its first sentence is about. */
  readonly subjects: readonly Reference[];
  readonly links: readonly Link[];
}

/** Links each subject with each object, which the subject `waits` for or else comes before. */
export const linksOf = (
  subjects: readonly Reference[],
  objects: readonly Reference[],
  waits: boolean,
): readonly Link[] =>
  flatMap(subjects, (subject) =>
    objects.map((object) => {
      const [dependent, prerequisite] = waits ? [subject, object] : [object, subject];
      return { start: object.start, end: object.end, dependent, prerequisite };
    }),
  );

const LEADS_TO = String.raw`(?:is |are )?(?:required|needed|followed) (?:by|for)|(?:is |are )?(?:a |the )?prerequisites? (?:for|of)|(?:un)?blocks|unlocks|enables|precedes|gates`;
const WAITS_FOR = String.raw`depend(?:s|ing|ent)? (?:only |also )?(?:up)?on|dependenc(?:y|ies)(?: on|:)|deps?:|depends:|prerequisites?:|(?:blocked|gated|preceded|unblocked) (?:by|on)|wait(?:s|ing)? (?:for|on|until)|(?:builds?|built|rel(?:y|ies)) on|(?:not|never|cannot|can't) (?:\w+ ){0,2}(?:before|until)|needs?|requires?|follows?`;
/** An arrow, a verb or a preposition that links workstreams. */
const MARKER = new RegExp(
  String.raw`(?<arrow>→|⟶|⇒|[-─][>►▶]|=>)|(?<back>←|<-)|\b(?:(?<waits>${WAITS_FOR})|(?<after>following|after|once|as soon as|when)|(?<before>before|ahead of|prior to)|${LEADS_TO})(?!\w)`,
  'gi',
);
const WORK = String.raw`(?:start|begin|began|follow|ship|land|go|come|run|deploy|merg|releas|build|built|schedul|roll|happen|do)\w*`;
/** All that may stand between a workstream and "after": "WS2 can only start after". */
const ONLY_WORK = new RegExp(
  String.raw`^(?:(?:it|this|and|but|then|can|may|will|must|should|is|are|be|out|first|last|next|only|right|just|strictly|immediately|${WORK}) )*$`,
  'i',
);
const BEFORE_OBJECT =
  /^[: ]*(?:(?:both|all of|only|the|on|that|completion of|release of|step) ){0,3}(?:[\w-]+ ){0,3}\(?$/i;
const DIRECTLY = /^[: ]*(?:(?:both|all of|only|the|on) ){0,3}$/i;
const JOINT =
  /^(?:\)| ?\([^()]{0,60}\))?(?:,? (?:and|&|plus) |, ?| ?[+/&] ?|\.{2,3}|[–…-]| to | through )?(?:on |(?<=and )after |the )*$/;
const OWN_VERB =
  /^(?:\)| ?\([^()]{0,60}\))? (?:then |also |only )?(?:is|has|can|may|must|will|should|(?:goe|come|start|begin|ship|land|run|follow|depend|need|require|wait|build|proceed)s)\b/;
const ENDS_NAME =
  /^(?:$|[.,;:)]| [(—–-]| (?:and|is|are|has|have|lands?|ships?|work|workstream|change|being|because|so|since|first|to (?:be|land|ship|finish)|in place|live|deployed|merged|released|done)\b)/;
/** The way back, the flow of data and what would happen in another order are not the order of building. */
const NO_ORDER =
  /^\W{0,4}(?:if|were|had|otherwise|nothing in|to (?:undo|revert|roll back))\b|^[^:,(—–]{0,20}\b(?:roll(?:ed|s|ing)?[ -]?back|revert\w*|undo|back[ -]?out|reverse|(?:runtime|data|request) (?:flow|path))\b|\b(?:would|rejected)\b/i;
/** Work against a stand-in does not wait for the real thing. */
const NO_OBJECT =
  /\b(?:(?:stub|mock|fake|contract|schema|interface|spec)s?|no|not|nothing|none|it|this|which|and|then|but)\b/i;
const ASIDE =
  /\b(?:because|since|so that|so|as it|which|whose|until|even (?:if|without)|independent(?:ly)? of|unlike)\b/i;

/** References that stand together, as in "WS1, WS2 and WS3". */
interface Run {
  readonly members: Found[];
  readonly from: number;
  to: number;
}

const MOST_PER_STATEMENT = 60;

const markedIn = perInline((inline) =>
  statementsIn(inline).map((statement) => {
    const { text, from } = statement;
    const isOff = NO_ORDER.test(text);
    const markers = (isOff ? [] : [...text.matchAll(MARKER)].slice(0, MOST_PER_STATEMENT)).map(
      ({ index, 0: words, groups = {} }) => ({
        from: from + index,
        to: from + index + words.length,
        kind: Object.keys(groups).find((name) => groups[name] !== undefined),
      }),
    );
    // It turns to reasons and remarks at `asideAt`.
    return { statement, markers, asideAt: from + (isOff ? 0 : (ASIDE.exec(text)?.index ?? text.length)) };
  }),
);

/** `topic` is what a statement without a subject, such as "Needs WS1", is about. */
export function readOrdering(
  { inline }: Located,
  references: readonly Found[],
  topic: readonly Reference[] = [],
): Ordering {
  const links: Link[] = [];
  let subjects: readonly Reference[] | undefined;
  let next = 0;
  for (const marked of markedIn(inline)) {
    const first = next;
    while ((references[next]?.from ?? Infinity) < marked.statement.to) next++;
    if (first === next) continue;
    const runs = runsOf(inline.text, references.slice(first, next).slice(0, MOST_PER_STATEMENT));
    const read = readStatement(inline.text, marked, runs, subjects ?? topic);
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

/**
 * Whether "after" or "before" orders the work itself: nothing but its name or a verb of building leads up to it.
 * "Is switched on after WS3" and "can start before WS1" make nothing wait.
 */
function ordersWork(statement: Statement, at: number, isBefore: boolean, runs: readonly Run[]): boolean {
  const run = runs.findLast(({ to }) => to <= at);
  const since = statement.text.slice(Math.max(0, (run?.to ?? 0) - statement.from), at - statement.from);
  const phrase = (since.split(/[(),:—–→]/).at(-1) ?? '').trimStart();
  const isFree =
    /\b(?:can|may|could|even|safe|fine)\b/i.test(since) || NEGATION.test(statement.text.slice(0, at - statement.from));
  if ((isBefore && isFree) || /\b(?:dark|off|disabled|dormant|flag)\b/i.test(since)) return false;
  const isVerb = (word: string): boolean =>
    AUXILIARIES.has(word) || VERB_FORMS.has(word) || pastFormIn(word) !== undefined;
  return (
    ONLY_WORK.test(phrase.replace(/(?<=^(?:start|begin)s? )\w+ing /, '')) ||
    (run !== undefined && !phrase.toLowerCase().split(' ').some(isVerb))
  );
}

function readStatement(
  text: string,
  { statement, markers, asideAt }: ReturnType<typeof markedIn>[number],
  runs: readonly Run[],
  topic: readonly Reference[],
): Ordering {
  const linking = markers.flatMap(({ from, to, kind }, index) => {
    const object = runs.find((run) => run.from >= to);
    const next = markers[index + 1];
    if (!object) return [];
    // In "off → on, after WS1" and "WS1 ← WS2 needs this" the arrow is about something else.
    const isTaken =
      next && next.kind !== 'arrow' && next.kind !== 'back' && (kind === 'back' || next.to <= object.from);
    if (kind === 'arrow') return isTaken || isReturn(text, object, runs) ? [] : [{ from, kind, object, isIdle: false }];
    const isIdle =
      kind === 'back'
        ? Boolean(isTaken)
        : (kind === 'after' || kind === 'before') && !ordersWork(statement, from, kind === 'before', runs);
    return isIdle || isObject(text, to, object) ? [{ from, kind, object, isIdle }] : [];
  });
  const free = runs.filter((run) => !linking.some(({ kind, object }) => kind !== 'arrow' && object === run));
  const main = free.filter((run) => run.from < asideAt);

  const links = flatMap(linking, ({ from, kind, object, isIdle }): readonly Link[] => {
    const before = text.slice(Math.max(statement.from, from - 30), from);
    if (isIdle || /(?:\b(?:not|no|never|nothing|without|neither|n?or)|n't) (?:\w+ )?$/i.test(before)) return [];
    const isArrow = kind === 'arrow';
    const earlier = (isArrow || /\bwhich (?:\w+ ){0,2}$/.test(before) ? runs : free).filter((run) => run.to <= from);
    // "WS2, alongside WS3, needs WS1" is about WS2; "first, because WS2 needs WS1" is about the nearest.
    const near = isArrow || from > asideAt || OWN_VERB.test(text.slice(earlier.at(-1)?.to ?? 0, from + 12));
    const subject = (near ? earlier.at(-1) : earlier[0]) ?? (from === statement.from ? main[0] : undefined);
    const waits = kind === 'waits' || kind === 'after' || kind === 'back';
    return linksOf(subject?.members ?? (isArrow ? [] : topic), object.members, waits);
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
  if (gap.length > 60 || gap === ' (' || NO_OBJECT.test(gap)) return false;
  if (first?.byName) return DIRECTLY.test(gap) && ENDS_NAME.test(text.slice(to, to + 14));
  return BEFORE_OBJECT.test(gap);
}
