import type { Located, Piece } from '../../plan/model';
import { clausesOf } from '../points';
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
const WAITS_FOR = String.raw`depend(?:s|ing|ent)? (?:only |also )?(?:up)?on|dependenc(?:y|ies)(?: on|:)|deps?:|depends:|prerequisites?:|(?:blocked|gated|preceded|unblocked) (?:by|on)|wait(?:s|ing)? (?:for|on|until)|(?:builds?|built|rel(?:y|ies)) on|(?:not|never|cannot|can't) (?:\w+ ){0,2}(?:before|until)|needs?|requires?|follows?|following|after|once`;
const ARROW = String.raw`→|⟶|⇒|-{1,2}>|=>`;
const MARKER = new RegExp(String.raw`(?<arrow>${ARROW})|\b(?:(?<waits>${WAITS_FOR})|${LEADS_TO})(?!\w)`, 'gi');
const DENIED = /(?:\bnot|n't|\bno|\bnever|\bnothing|\bwithout|\bneither|\bnor|\bor|\bno longer) (?:\w+ )?$/i;
const BEFORE_OBJECT =
  /^[: ]*(?:(?:both|all of|only|the|on|that|completion of|release of|step) ){0,3}(?:[\w-]+ ){0,3}\(?$/i;
const DIRECTLY = /^[: ]*(?:(?:both|all of|only|the|on) ){0,3}$/i;
const JOINT =
  /^(?:\)| ?\([^()]{0,60}\))?(?:,? (?:and|&|plus) |, ?| ?[+/&] ?|\.{2,3}|[–…-]| to | through )?(?:on |(?<=and )after |the )*$/;
const OWN_VERB =
  /^(?:\)| ?\([^()]{0,60}\))? (?:then |also |only )?(?:is|has|can|may|must|will|should|(?:goe|come|start|begin|ship|land|run|follow|depend|need|require|wait|build|proceed)s)\b/;
const ENDS_NAME =
  /^(?:$|[.,;:)]| [(—–-]| (?:and|is|are|has|have|lands?|ships?|work|workstream|change|being|because|so|since)\b)/;
const ASIDE = /\b(?:because|since|so that|so|as it|which|whose|independent(?:ly)? of|unlike)\b/i;

/** References that stand together, as in "WS1, WS2 and WS3". */
interface Run {
  readonly members: Found[];
  readonly from: number;
  to: number;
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
  for (const clause of clausesOf(located.inline)) {
    const first = next;
    while ((references[next]?.from ?? Infinity) < clause.to) next++;
    const runs = runsOf(located.inline.text, references.slice(first, next).slice(0, 60));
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

function readClause(text: string, clause: Piece, runs: readonly Run[], topic: readonly Reference[]): Ordering {
  if (runs.length === 0) return { subjects: [], links: [] };
  const markers = [...clause.text.matchAll(MARKER)].slice(0, 60).map((match) => {
    const from = clause.from + match.index;
    const to = from + match[0].length;
    const arrow = match.groups?.arrow !== undefined;
    const object = runs.find((run) => run.from >= to);
    const follows = object && (arrow || isObject(text, to, object));
    return { from, arrow, waits: match.groups?.waits !== undefined, object: follows ? object : undefined };
  });
  const objects = new Set(markers.flatMap(({ arrow, object }) => (arrow ? [] : [object])));
  const free = runs.filter((run) => !objects.has(run));
  const asideAt = clause.from + (ASIDE.exec(clause.text)?.index ?? clause.text.length);
  const main = free.filter((run) => run.from < asideAt);

  const links = markers.flatMap(({ from, arrow, waits, object }): Link[] => {
    const before = text.slice(Math.max(clause.from, from - 30), from);
    if (!object || DENIED.test(before)) return [];
    const earlier = (arrow || /\bwhich (?:\w+ ){0,2}$/.test(before) ? runs : free).filter((run) => run.to <= from);
    // "WS2, alongside WS3, needs WS1" is about WS2; "first, because WS2 needs WS1" is about the nearest.
    const near = arrow || from > asideAt || OWN_VERB.test(text.slice(earlier.at(-1)?.to ?? 0, from + 12));
    const subject = (near ? earlier.at(-1) : earlier[0]) ?? (from === clause.from ? main[0] : undefined);
    const others = subject?.members ?? (arrow ? [] : topic);
    return others.flatMap((other) =>
      object.members.map((member) =>
        waits
          ? { dependent: other, prerequisite: member, object: member }
          : { dependent: member, prerequisite: other, object: member },
      ),
    );
  });
  return { subjects: main.flatMap(({ members }) => members), links };
}

/** A name is an object only on its own: "needs the gateway", but not "needs the gateway team's consent". */
function isObject(text: string, markerEnd: number, { members: [first], from, to }: Run): boolean {
  const gap = text.slice(markerEnd, from);
  if (gap.length > 60) return false;
  if (first?.byName) return DIRECTLY.test(gap) && ENDS_NAME.test(text.slice(to, to + 14));
  return BEFORE_OBJECT.test(gap) && !/\b(?:no|not|nothing|none|it|this|which|and|then|but)\b/i.test(gap);
}
