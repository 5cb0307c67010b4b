import { contains } from '../../../base/spans';
import { perContext } from '../../../core/per-context';
import { writtenPassages, writtenSections } from '../../../core/sections';
import type { PlanContext } from '../../../core/types';
import { flatMap } from '../../../document/lists';
import type { Passage, Section, Span } from '../../../document/model';
import { isUnwritten } from '../../../document/placeholders';
import { cue, isWritten, pointAt, pointsOfBlocks, type Point } from '../../../document/points';
import { inEnglish } from '../../../language/english';
import type { Notation } from '../../../language/fields';
import { labelsOf } from '../../../language/notation';
import { uncommonTerms } from '../../../language/statements';
import { evidenceIn, supportIn, tellsOfLook } from './evidence';
import { trustIn, wasLookedInto } from './hearsay';
import { allMentions, firstMention, mentionOf, type Mention } from './mentions';
import { notationFor, notesOf, withColumns } from './notes';

const ID = 'verified-facts';
const MOST_JOINED = 50;

const wholesale = cue(
  /\b(?:all|each|every\w*|these|below|following|facts|claims)\b.{0,80}\b(?:checked|verified|confirmed|read|measured|reproduced)\b|\b(?:checked|verified|confirmed|read) (?:all|each|every|these|the following|at|on|against)\b/i,
);
/** Opens what follows from the facts, or what is openly kept out of them. */
const opensAside = cue(
  /^(?:[→⇒∴]|(?:notes?|consequences?|implications?|upshot|conclusion|therefore|hence|so|(?:taken )?together|in short|(?:what )?(?:this|that) means|legend)\b(?!-)|(?:\w+ ){0,3}(?:(?:not|n't) (?:yet )?(?:verif|check|confirm)\w*|un(?:verified|confirmed)|assum(?:ed|ptions))(?:$|:| \())/i,
);

export interface VerifiedFact extends Point {
  /** The words that make the claim. */
  readonly claim: Passage;
  /** It gives a file, a command, a link or a first-hand observation. */
  readonly hasEvidence: boolean;
  /** It says more than its claim, in words that might be its evidence. */
  readonly mayHoldEvidence: boolean;
  /** Words that show that the fact was taken on trust. */
  readonly hearsay: Mention | undefined;
}

export const verifiedFactsOf: (context: PlanContext) => readonly VerifiedFact[] = perContext((context) =>
  flatMap(writtenSections(context, ID), (section) => pointsIn(context, section))
    .filter(isWritten)
    .map((point) => toFact(context, point))
    .filter(({ claim }) => !isUnwritten(claim.inline)),
);

/** A transcript above the list, or words that say once how all the facts were checked, such as "Read at commit 4f2a91c". */
export function blanketCheckOf(context: PlanContext): Span | undefined {
  const [first, second] = writtenSections(context, ID)[0]?.blocks ?? [];
  if (first?.type === 'code' && second?.type === 'list') return first;
  const inFacts = new Set(verifiedFactsOf(context).flatMap(({ passages }) => passages));
  const remarks = writtenPassages(context, ID).filter((each) => !inFacts.has(each) && !each.row);
  return firstMention(remarks, (inline) => wholesale(inline) ?? evidenceIn(inline)[0]);
}

const isListed = ({ item, row }: Point): boolean => Boolean(item ?? row);
const isBoldClaim = (point: Point): boolean =>
  !isListed(point) && point.lead.inline.strong[0]?.from === 0 && point.lead.inline.text.split(' ', 5).length > 4;

/** One point for each fact: the items and rows if there are any, or else the paragraphs, each with what goes on from it. */
function pointsIn(context: PlanContext, section: Section): Point[] {
  const { plan } = context;
  const notation = notationFor(context, ID);
  // A subheading over prose states one fact; over a list it only groups them.
  const nested = section.children
    .filter(({ heading }) => !(heading && opensAside(heading.inline)))
    .flatMap((child) => (isOneFact(child) ? pointAt(plan, child) : pointsIn(context, child)));
  const points = withoutAsides(withColumns(withLeadingCode(section, pointsOfBlocks(plan, section.blocks)), notation));
  const bold = points.filter(isBoldClaim);
  if (bold.length > 1)
    return [...joined(points.slice(points.indexOf(bold[0] as Point)), (point) => !isBoldClaim(point)), ...nested];
  const listed = points.filter(isListed);
  const isRemark = ({ lead: { inline } }: Point): boolean =>
    points.length > 1 && evidenceIn(inline).length === 0 && wholesale(inline) !== undefined;
  const own = listed.length + nested.length > 0 ? listed : points.filter((point) => !isRemark(point));
  const facts = joined(own, (point, last) => continues(point, last, notation));
  // A bullet that is only a short label, such as a repository's name, groups the facts under it.
  const ungrouped = flatMap(facts, (point) => {
    const { item, lead } = point;
    const isGroup =
      item?.children.length && lead.inline.text.split(' ', 4).length < 4 && evidenceIn(lead.inline).length === 0;
    return isGroup ? item.children.flatMap((child) => pointAt(plan, child, { item: child })) : [point];
  });
  return [...ungrouped, ...nested];
}

function isOneFact({ heading, blocks, children }: Section): boolean {
  const isNumbered = /^(?:\w{0,4} ?\d+)\b/.test(heading?.inline.text ?? '');
  return children.length === 0 && (isNumbered || !blocks.some(({ type }) => type === 'list' || type === 'table'));
}

/** Leaves out a point that opens an aside, and the list that it introduces. */
function withoutAsides(points: readonly Point[]): Point[] {
  let isIntroduced = false;
  return points.filter((point) => {
    const { inline } = point.lead;
    const isAside = !point.row && opensAside(inline) !== undefined;
    if (!isListed(point)) isIntroduced = isAside && (inline.text.endsWith(':') || inline.strong[0]?.from === 0);
    return !isAside && !isIntroduced;
  });
}

/** A section that opens with a transcript puts each one before the fact that it shows. */
function withLeadingCode({ blocks }: Section, points: readonly Point[]): readonly Point[] {
  if (blocks[0]?.type !== 'code') return points;
  const before = new Map(blocks.map(({ start }, index) => [start, blocks[index - 1]]));
  return points.map((point) => {
    const block = before.get(point.start);
    return block?.type === 'code' ? { ...point, code: [block, ...point.code] } : point;
  });
}

function continues({ lead: { inline }, item, row }: Point, last: Point, notation: Notation): boolean {
  const isDetail = labelsOf(inline, notation).some(({ field, label }) => label.from === 0 && field !== 'fact');
  const refersBack = /^(?:see|this|that|it)\b/i.test(inline.text) || last.lead.inline.text.endsWith(':');
  return !row && (isDetail || (!item && refersBack));
}

function joined(points: readonly Point[], goesOn: (point: Point, last: Point) => boolean): Point[] {
  const all: Point[] = [];
  for (const point of points) {
    const last = all.at(-1);
    if (!last || last.passages.length >= MOST_JOINED || !goesOn(point, last)) all.push(point);
    else {
      const passages = [...last.passages, ...point.passages];
      all[all.length - 1] = { ...last, end: point.end, passages, code: [...last.code, ...point.code] };
    }
  }
  return all;
}

function toFact(context: PlanContext, point: Point): VerifiedFact {
  const { row, passages, code, lead } = point;
  const named = row && notesOf(context, ID, 'fact', passages)[0]?.passage;
  const claim = named ?? (row && passages.find(({ inline }) => inline.text.includes(' '))) ?? lead;
  const noted = notesOf(context, ID, 'evidence', passages);
  // "Confirmed" and "known behaviour" fill the place of evidence, and name none. Nor does the claim said again.
  const answers = noted.filter(
    ({ isNil, text, passage }) =>
      !isNil &&
      (passage === claim || text !== claim.inline.text) &&
      !trustIn(passage.inline) &&
      (uncommonTerms(text).length > 0 || tellsOfLook(text)),
  );
  const cited: Span[] = [...allMentions(passages, evidenceIn), ...answers, ...code];
  const hearsay = hearsayIn(passages, cited);
  const words = noted.length > 0 ? [] : [claim, ...passages.filter((each) => each !== claim)];
  const support = cited.length > 0 ? undefined : supportIn(words);
  const mayHoldEvidence = Boolean(support?.isThere) || (noted.length === 0 && !inEnglish(context));
  const { start, end, item } = point;
  return {
    start,
    end,
    lead,
    passages,
    code,
    item,
    row,
    claim,
    hasEvidence: !hearsay && (support?.isRead ?? true),
    mayHoldEvidence,
    hearsay,
  };
}

function hearsayIn(passages: readonly Passage[], evidence: readonly Span[]): Mention | undefined {
  for (const passage of passages) {
    const trust = trustIn(passage.inline);
    if (!trust) continue;
    const words = mentionOf(passage, trust);
    const isCited = evidence.some((span) => trust.isAmbiguous || !contains(words, span));
    if (trust.isAdmitted || !(isCited || passages.some(({ inline }) => wasLookedInto(inline)))) return words;
  }
  return undefined;
}
