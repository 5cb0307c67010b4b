import type { PlanContext } from '../../../core/types';
import { passagesUnder } from '../../../document/headings';
import { flatMap } from '../../../document/lists';
import type { Inline, Passage, Plan, Row, Section, Span, Table } from '../../../document/model';
import { isUnwritten } from '../../../document/placeholders';
import { contains, spanIn } from '../../../base/spans';
import { perContext } from '../../../core/per-context';
import { cellsUnder, cue, isWritten, pointAt, pointsOfBlocks, saysNothing, type Point } from '../../../document/points';
import { writtenSections } from '../../../core/sections';
import { evidenceIn, goesOn, lastMark, supportIn } from './evidence';
import { authorLooked, trustIn } from './hearsay';
import { allMentions, firstMention, mentionOf } from './mentions';
import type { Mention, VerifiedFact } from './types';

const wholesale = cue(
  /\b(?:all|each|every\w*|these|below|following|facts|claims)\b.{0,80}\b(?:checked|verified|confirmed|read|measured|observed|reproduced|taken)\b|^(?:cross-)?(?:checked|verified|confirmed|read|measured)\b|\b(?:checked|verified|confirmed|read) (?:all|each|every|these|the following)\b/i,
);
const aboutTheFacts = cue(
  /^(?:note|n\.?b\.?|legend|consequence|implication|therefore|so|hence|together|taken together|in short|this means|that means|these|those|(?:the )?(?:#1|top|main|biggest|number one|highest) risk|(?:the )?(?:\w+ )?(?:facts?|rows?|claims?|agents?|reports?) (?:\w+ ){0,2}(?:above|below|disagreed|was|were)|anything|nothing (?:here|below)|no fact|paths)\b/i,
);
const EVIDENCE_COLUMN =
  /\b(?:evidence|basis|how|sources?|proof|method|where|citation|ref(?:erence)?s?|command|checks?|(?:verified|checked|confirmed|seen|shown|established) (?:by|in|at|with|via|through))\b/;
const CLAIM_COLUMN = /\b(?:facts?|claims?|findings?|statement|assertion)\b/;
const BARE_ASSURANCE =
  /^(?:yes|ok|true|done|confirmed|verified|checked|known|obvious|common knowledge|well known|every(?:one|body) knows(?: \w+)?|self-evident|(?:known|standard|expected|default) behaviou?r|should be(?: \w+){1,2})\.?$/i;

export const verifiedFactsOf: (context: PlanContext) => readonly VerifiedFact[] = perContext((context) => {
  const points = flatMap(writtenSections(context, 'verified-facts'), (section) =>
    statementsIn(context.plan, section),
  ).filter(isWritten);
  const labelled = points.filter(({ passages }) => passages.some(({ inline }) => labelsEvidence(inline))).length;
  const usesLabels = labelled > 1 && labelled === points.length - 1;
  return points.map((point) => toFact(point, usesLabels)).filter(({ claim }) => !isUnwritten(claim.inline));
});

/** A transcript above the list, or words that say once how all the facts were checked, such as "Read at commit 4f2a91c". */
export function blanketCheckOf(context: PlanContext): Span | undefined {
  const inFacts = new Set(verifiedFactsOf(context).flatMap(({ passages }) => passages));
  const sections = writtenSections(context, 'verified-facts');
  const remarks = sections
    .flatMap((section) => passagesUnder(context.plan, section))
    .filter((each) => !inFacts.has(each) && !each.row);
  const headings = sections.flatMap(({ heading }) => heading ?? []);
  const [first, second] = sections[0]?.blocks ?? [];
  if (first?.type === 'code' && second?.type === 'list') return first;
  return firstMention(remarks, (inline) => wholesale(inline) ?? evidenceIn(inline)[0]) ?? firstMention(headings, dated);
}

const dated = cue(/\b20\d\d\b|\b[\da-f]{7,40}\b/, 'text');

function statementsIn(plan: Plan, section: Section): Point[] {
  const points = withoutAsides(withLeadingCode(section, pointsOfBlocks(plan, section.blocks)));
  const listed = joinAspects(points.filter(({ item, row }) => item ?? row));
  const paragraphs = points.filter(({ item, row }) => !item && !row);
  // A subheading over prose states one fact; over a list it only groups them.
  const nested = section.children
    .filter(({ heading }) => !(heading && opensAside(heading.inline)))
    .flatMap((child) => (isOneFact(child) ? pointAt(plan, child) : statementsIn(plan, child)));
  if (isProseWithDetails(points)) return [...joinDetails(points), ...nested];
  if (listed.length > 0 || nested.length > 0)
    return [...flatMap(listed, (point) => (isComment(point) ? [] : ungroup(plan, point))), ...nested];
  return joinDetails(paragraphs.filter((point) => !isRemark(point, paragraphs.length)));
}

const setsApart = cue(
  /^\W{0,4}(?:(?:what|things|claims?|facts?|still|i|we|is|was|that) ){0,3}(?:(?:not|could not|couldn't|did not|didn't) (?:yet |be )?(?:verif|check|confirm)|un(?:verified|confirmed|checked)|assum(?:ed|ptions)\b|to (?:be )?(?:verif|confirm))/i,
);

/** A title for what follows from the facts, or for what is openly kept out of them. */
const opensAside = (inline: Inline): boolean => Boolean(setsApart(inline) ?? drawsConclusion(inline));

/** Leaves out a paragraph that opens an aside, with the list that it introduces. */
function withoutAsides(points: readonly Point[]): Point[] {
  let isAside = false;
  return points.filter(({ item, row, lead: { inline } }) => {
    if (item ?? row) return !isAside;
    const isTitle = inline.text.endsWith(':') || inline.strong[0]?.to === inline.text.length;
    isAside = isTitle && opensAside(inline);
    return !isAside && !setsApart(inline);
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

function isOneFact({ heading, blocks, children }: Section): boolean {
  const isNumbered = /^(?:\w{0,4} ?\d+)\b/.test(heading?.inline.text ?? '');
  return children.length === 0 && (isNumbered || !blocks.some(({ type }) => type === 'list' || type === 'table'));
}

function isRemark({ lead: { inline }, code }: Point, paragraphs: number): boolean {
  return (
    paragraphs > 1 &&
    code.length === 0 &&
    evidenceIn(inline).length === 0 &&
    Boolean(wholesale(inline) ?? aboutTheFacts(inline))
  );
}

const drawsConclusion = cue(
  /^(?:[→⇒∴]|(?:consequences?|implications?|upshot|takeaway|conclusion|therefore|hence|so|net|taken together|in short|(?:this|that|which) means|what this means|legend)\b(?!-))/i,
);

/** A bullet that draws a conclusion from the facts is not one of them. */
const isComment = ({ item, lead }: Point): boolean => item !== undefined && drawsConclusion(lead.inline) !== undefined;

const opensInBold = ({ item, row, lead }: Point): boolean =>
  !item && !row && lead.inline.strong[0]?.from === 0 && !lead.inline.text.endsWith(':');
const continuation = cue(/^(?:evidence|source|proof|checked|verified|confirmed|output|see|this|that|it|which)\b/i);

function isProseWithDetails(points: readonly Point[]): boolean {
  return points.filter((point) => opensInBold(point) && point.lead.inline.text.split(' ').length > 4).length > 1;
}

const MOST_JOINED = 50;

function join(first: Point, next: Point): Point {
  const passages = [...first.passages, ...next.passages];
  return { ...first, end: next.end, passages, code: [...first.code, ...next.code] };
}

const EVIDENCE_LABEL = String.raw`evidence|check(?:ed)?|source|proof|verified|how(?: \w+)?`;
const labelsEvidence = cue(new RegExp(String.raw`(?<=^|[.;—–] )(?:${EVIDENCE_LABEL})(?: by| with| via)?:`, 'i'));
const labelsAspect = cue(
  new RegExp(String.raw`^(?:${EVIDENCE_LABEL}|result|verdict|status|reality|impact|why it matters):`, 'i'),
);

/** Bullets such as "Evidence: …" and "Impact: …" belong to the one before them. */
function joinAspects(points: readonly Point[]): Point[] {
  const joined: Point[] = [];
  for (const point of points) {
    const last = joined.at(-1);
    const continues = point.item && point.item.list === last?.item?.list && labelsAspect(point.lead.inline);
    if (last && continues && last.passages.length < MOST_JOINED) joined[joined.length - 1] = join(last, point);
    else joined.push(point);
  }
  return joined;
}

/** Joins to a paragraph what goes on from it, such as "Evidence: …" or the bullets under a bold claim. */
function joinDetails(points: readonly Point[]): Point[] {
  const byBold = isProseWithDetails(points);
  const joined: Point[] = [];
  for (const point of points) {
    const last = joined.at(-1);
    const continues = byBold
      ? !opensInBold(point)
      : Boolean(continuation(point.lead.inline)) || last?.lead.inline.text.endsWith(':');
    if (last && continues && last.passages.length < MOST_JOINED) joined[joined.length - 1] = join(last, point);
    else if (!byBold || opensInBold(point)) joined.push(point);
  }
  return joined;
}

/** A bullet that is only a short label, such as a repository's name, groups the facts under it. */
function ungroup(plan: Plan, point: Point): Point[] {
  const { item, lead } = point;
  const isLabel =
    item && item.children.length > 0 && lead.inline.text.split(' ').length <= 3 && evidenceIn(lead.inline).length === 0;
  return isLabel ? item.children.flatMap((child) => pointAt(plan, child, { item: child })) : [point];
}

const sourceColumns = new WeakMap<Table, number>();

/** A column is one of evidence by its name, or because other rows cite their sources in it. */
function evidenceCells(row: Row): Passage[] {
  const { table } = row;
  const named = cellsUnder(row, EVIDENCE_COLUMN);
  if (named.length > 0) return named;
  if (!sourceColumns.has(table)) {
    const counts = table.header.cells.map(
      (_, index) =>
        table.rows.filter(({ cells: { [index]: cell } }) => cell && evidenceIn(cell.inline).length > 0).length,
    );
    const most = Math.max(...counts);
    sourceColumns.set(table, most * 3 >= table.rows.length ? counts.indexOf(most) : -1);
  }
  return row.cells.filter((_, index) => index === sourceColumns.get(table));
}

/** The marks after which the plan's facts cite their sources. */
const marksOfSources = perContext(
  (context) =>
    new Set(
      verifiedFactsOf(context).flatMap(({ claim: { inline } }) => {
        const mark = lastMark(inline);
        return mark && evidenceIn(inline).some(({ from }) => from > mark.from) ? mark.text : [];
      }),
    ),
);

/** Whether a fact says more than its claim, in words that might be its evidence. */
export function mayHoldEvidence(context: PlanContext, { row, claim, passages, standsOut }: VerifiedFact): boolean {
  if (standsOut) return false;
  if (marksOfSources(context).has(lastMark(claim.inline)?.text ?? '')) return true;
  if (!row) return goesOn(passages);
  return (
    evidenceCells(row).every((cell) => cell === claim) && goesOn([claim, ...row.cells.filter((cell) => cell !== claim)])
  );
}

function toFact(point: Point, usesLabels: boolean): VerifiedFact {
  const { row, passages, code } = point;
  const claim =
    (row && (cellsUnder(row, CLAIM_COLUMN)[0] ?? row.cells.find(({ inline }) => inline.text.includes(' ')))) ??
    point.lead;
  const answers = (row ? evidenceCells(row) : []).filter(
    ({ inline }) =>
      inline.text !== claim.inline.text &&
      !saysNothing(inline) &&
      !BARE_ASSURANCE.test(inline.text) &&
      !trustIn(inline),
  );
  const cited = (allMentions(passages, evidenceIn) as Span[]).concat(answers, code);
  const hearsay = hearsayIn(passages, cited);
  const standsOut = usesLabels && !passages.some(({ inline }) => labelsEvidence(inline));
  const own = passages.filter((each) => !row || each === claim);
  const evidence = cited.length > 0 || hearsay ? cited : supportIn(own, !standsOut);
  const { start, end, lead, item } = point;
  return { start, end, lead, passages, code, item, row, claim, evidence, hearsay, standsOut };
}

function hearsayIn(passages: readonly Passage[], evidence: readonly Span[]): Mention | undefined {
  for (const passage of passages) {
    const trust = trustIn(passage.inline);
    if (!trust) continue;
    const clause = spanIn(passage, trust.clause);
    const isBackedUp =
      evidence.some((span) => trust.ambiguous || !contains(clause, span)) ||
      passages.some(({ inline }) => authorLooked(inline));
    if (trust.admitted || !isBackedUp) return mentionOf(passage, trust.words);
  }
  return undefined;
}
