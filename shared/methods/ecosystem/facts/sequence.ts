import { textAt, within } from '../../../base/spans';
import { perContext } from '../../../core/per-context';
import type { PlanContext } from '../../../core/types';
import { passagesUnder } from '../../../document/headings';
import { parseInline, perInline } from '../../../document/inline';
import { linesIn } from '../../../document/lines';
import { flatMap } from '../../../document/lists';
import type { Located, Section, Span } from '../../../document/model';
import { isWritten, pointsUnder, type Point } from '../../../document/points';
import { statementsIn } from '../../../language/statements';
import { piecesIn } from '../../../language/words';
import { allMentions, planWideSections } from './mentions';
import { notationFor, notesOf, withColumns, type Note } from './notes';
import { linksOf, readOrdering, type Link } from './ordering';
import { referenceFinder, type Found, type Reference } from './references';
import { workstreamsOf, type Workstream } from './workstreams';

const ID = 'build-sequence';
const STEP_NUMBERS = /\b(?:after|on|needs|requires|follows|once):? steps? \d{1,2}(?:(?:,| and|, and) \d{1,2}){0,9}\b/gi;
const stepNumbersIn = perInline(({ prose }) =>
  piecesIn(prose, STEP_NUMBERS).flatMap(({ text, from }) => piecesIn(text, /\d+/g, from)),
);
const STATES_DEPENDENCY =
  /^(?:(?:It|This(?: workstream)?) )?(?:Depends (?:up)?on|Blocked by|Needs|Requires|Waits for|(?:Starts|Comes|Lands) after) /i;
/** Ends the list that a cell or a label gives. */
const REMARK = /[.;] |\b(?:none|nothing|not?|parallel|independent|alongside|before|(?:un)?blocks|so|which|because)\b/i;

type Finder = (located: Located) => Found[];

/** A list item, table row, paragraph, subheading or drawn line of the build sequence. */
export interface BuildStep extends Span {
  readonly words: readonly Located[];
  /** Its number in a list or table, or that of its wave. Other prose and bullets imply no order. */
  readonly position: number | undefined;
  /** The list or table that it is part of. */
  readonly series: Span | undefined;
  builds: readonly Reference[];
}

export interface Dependency extends Link {
  /** Undefined where the workstream's own text states it. */
  readonly step?: BuildStep;
}

/** The steps of the build sequence, every dependency that it or a workstream states, and its mentions of workstreams. */
export const buildSequenceOf = perContext((context) => {
  const workstreams = workstreamsOf(context);
  const steps = flatMap(planWideSections(context, ID), (section) => stepsIn(context, section));
  const findAll = referenceFinder(workstreams);
  const everything = new Map(flatMap(steps, ({ words }) => words).map((located) => [located, findAll(located)]));
  // Beside ids, a name is more often the running system than the workstream that changes it.
  const usesIds = [...everything.values()].flat().some(({ byName, workstream }) => !byName && workstream);
  const find: Finder = (located) =>
    (everything.get(located) ?? findAll(located)).filter(({ byName }) => !usesIds || !byName);

  const stated = flatMap(steps, (step) => readStep(context, step, find).map((link) => ({ ...link, step })));
  const byPosition = new Map(steps.toReversed().map((step) => [step.position, step]));
  const dependencies: readonly Dependency[] = [
    ...stated,
    ...flatMap(steps, (step) => numberedLinks(context, step, byPosition).map((link) => ({ ...link, step }))),
    ...flatMap(workstreams, (workstream) => ownLinks(context, workstream, find)),
  ];
  return { steps, dependencies, usesIds, references: flatMap([...everything.keys()], find) };
});

/** The number of a line or heading that opens with "Wave 2" or the like. */
function waveOf(located: Located | undefined): number | undefined {
  const number = /^(?:wave|phase|stage|step) (\d{1,2})\b(?![.-]\d)/i.exec(located?.inline.text ?? '')?.[1];
  return number === undefined ? undefined : Number(number);
}

function stepsIn(context: PlanContext, section: Section): BuildStep[] {
  const { plan } = context;
  const points = withColumns(pointsUnder(plan, section), notationFor(context, ID)).filter(isWritten);
  // Several lists or tables, say one for each phase, cannot be put on one scale with any certainty.
  const first = points.find(({ item, row }) => item?.list.ordered || row);
  const scale = first?.item?.list ?? first?.row?.table;
  let count = 0;
  const positionOf = ({ item, row, lead }: Point): number | undefined => {
    if (!scale) return waveOf(lead) ?? waveOf(lead.section.heading);
    if ((item?.list ?? row?.table) !== scale) return undefined;
    if (!row) return ++count;
    const number = /^(?:step |phase |wave )?(\d{1,3})(?:\.|st|nd|rd|th)?$/i.exec(lead.inline.text)?.[1];
    return number ? Number(number) : undefined;
  };
  const headings = passagesUnder(plan, section).filter(({ type }) => type === 'heading');
  const drawn = within(plan.code, section)
    .flatMap(({ body }) => linesIn(plan, body))
    .map((line) => ({
      ...line,
      inline: parseInline(textAt(plan, line).replace(/\[[^\]]{0,80}\]/g, (label) => ' '.repeat(label.length))),
    }));
  const step = ({ start, end }: Span, words: readonly Located[], position?: number, series?: Span): BuildStep => ({
    start,
    end,
    words,
    position,
    series,
    builds: [],
  });
  return [
    ...points.map((point) => step(point, point.passages, positionOf(point), point.item?.list ?? point.row?.table)),
    ...[...headings, ...drawn].map((line) => step(line, [line], scale ? undefined : waveOf(line))),
  ].sort((a, b) => a.start - b.start);
}

/** Notes in a step what it builds, and returns the links that its words and its labels state. */
function readStep(context: PlanContext, step: BuildStep, find: Finder): Link[] {
  const [needs = [], unblocks = [], remarks = []] = ['depends', 'unblocks', 'remark'].map((field) =>
    notesOf(context, ID, field, step.words),
  );
  const listed = new Set(listedIn([...needs, ...unblocks], find).map(({ start }) => start));
  const links: Link[] = [];
  for (const located of step.words) {
    const isCell = ({ passage }: Note): boolean => passage === located && passage.row !== undefined;
    if (needs.some(isCell) || unblocks.some(isCell)) continue;
    const unlisted = find(located).filter(({ start }) => !listed.has(start));
    const ordering = readOrdering(located, unlisted, step.builds);
    for (const link of ordering.links) links.push(link);
    if (step.builds.length === 0 && !remarks.some(isCell)) step.builds = ordering.subjects;
  }
  return [
    ...links,
    ...linksOf(step.builds, listedIn(needs, find), true),
    ...linksOf(step.builds, listedIn(unblocks, find), false),
  ];
}

const listedIn = (notes: readonly Note[], find: Finder): Found[] =>
  notes.flatMap(({ passage, from, to }) => {
    const remark = passage.inline.prose.slice(from, to).search(REMARK);
    return find(passage).filter((found) => found.from >= from && found.from < (remark < 0 ? to : from + remark));
  });

/** "After step 2", or bare numbers under "Depends on". */
function numberedLinks(
  context: PlanContext,
  { words, builds }: BuildStep,
  byPosition: ReadonlyMap<number | undefined, BuildStep>,
): readonly Link[] {
  const bare = notesOf(context, ID, 'depends', words).filter(({ text }) => /^[\d, and]{1,40}$/.test(text));
  const numbers = [
    ...bare.flatMap(({ passage, text, from }) => allMentions([passage], () => piecesIn(text, /\d+/g, from))),
    ...allMentions(words, stepNumbersIn),
  ];
  const needed = numbers.flatMap(({ start, end, text }) =>
    (byPosition.get(Number(text))?.builds ?? []).map((built) => ({ ...built, start, end })),
  );
  return linksOf(builds, needed, true);
}

/** In a workstream's own text only a sentence such as "Depends on …" or "Needs …" counts; the rest is design, not order. */
function ownLinks(context: PlanContext, workstream: Workstream, find: Finder): Link[] {
  const { label, id, passages, section } = workstream;
  const self = [{ start: label.start, end: label.end, text: id, workstream }];
  // The rows of a table inside a workstream order its tasks.
  const isOfTask = ({ passage: { row } }: Note): boolean =>
    Boolean(row && row.cells.length > 2 && section?.blocks.includes(row.table));
  const [needs = [], unblocks = []] = ['depends', 'unblocks'].map((field) =>
    notesOf(context, 'workstreams', field, passages).filter((note) => !isOfTask(note)),
  );
  const stated = passages.flatMap((passage) => {
    const own = statementsIn(passage.inline).filter(({ text }) => STATES_DEPENDENCY.test(text));
    const isOwn = (found: Found): boolean => own.some(({ from, to }) => from <= found.from && found.from < to);
    return own.length > 0 ? readOrdering(passage, find(passage).filter(isOwn), self).links : [];
  });
  const cells = unblocks.filter(({ passage }) => passage.row);
  return [...linksOf(self, listedIn(needs, find), true), ...linksOf(self, listedIn(cells, find), false), ...stated];
}
