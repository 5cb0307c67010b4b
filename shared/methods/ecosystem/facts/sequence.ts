import type { PlanContext } from '../../../core/types';
import { parseInline } from '../../../document/inline';
import { linesIn } from '../../../document/lines';
import { flatMap } from '../../../document/lists';
import type { Located, Passage, Section, Span } from '../../../document/model';
import { spanIn, textAt, within } from '../../../base/spans';
import { perContext } from '../../../core/per-context';
import { cue, isWritten, pointsUnder, type Point } from '../../../document/points';
import { statementsIn } from '../../../language/statements';
import { notationFor, notesOf, withColumns, type Note } from './notes';
import { readOrdering, type Link } from './ordering';
import { planWideSections } from './plan-wide';
import { referenceFinder, type Found } from './references';
import type { BuildSequence, BuildStep, Dependency, Reference, Workstream } from './types';
import { workstreamsOf } from './workstreams';

const ID = 'build-sequence';
const STEP_NUMBERS = /\b(?:after|on|needs|requires|follows|once):? steps? \d{1,2}(?:(?:,| and|, and) \d{1,2}){0,9}\b/gi;
const namesStep = cue(/\bsteps? \d/i);
const STATES_DEPENDENCY =
  /^(?:(?:It|This(?: workstream)?) )?(?:Depends (?:up)?on|Blocked by|Needs|Requires|Waits for|(?:Starts|Comes|Lands) after) /i;
/** Ends the list that a cell or a label gives. */
const REMARK = /[.;] |\b(?:none|nothing|not?|parallel|independent|alongside|before|(?:un)?blocks|so|which|because)\b/i;

type Finder = (located: Located) => Found[];

interface Source {
  readonly start: number;
  readonly end: number;
  readonly words: readonly Located[];
  readonly position: number | undefined;
  readonly passages?: readonly Passage[];
  readonly series?: Span | undefined;
}

/** The steps of the build sequence, and every dependency that it or a workstream states. */
export const buildSequenceOf: (context: PlanContext) => BuildSequence = perContext((context) => {
  const workstreams = workstreamsOf(context);
  const sources = flatMap(planWideSections(context, ID), (section) => sourcesOf(context, section));
  const findAll = referenceFinder(workstreams);
  const everything = new Map<Located, Found[]>();
  for (const { words } of sources) for (const located of words) everything.set(located, findAll(located));
  // Beside ids, a name is more often the running system than the workstream that changes it.
  const usesIds = [...everything.values()].some((found) =>
    found.some(({ byName, workstream }) => !byName && workstream),
  );
  const find: Finder = (located) => {
    const found = everything.get(located) ?? findAll(located);
    return usesIds ? found.filter(({ byName }) => !byName) : found;
  };

  const read = sources.map((source) => readStep(context, source, find));
  const steps = read.map(({ step }) => step);
  const byPosition = new Map(steps.toReversed().map((step) => [step.position, step]));
  const dependencies: Dependency[] = [];
  const add = (links: readonly Link[], step?: BuildStep): void => {
    for (const link of links) dependencies.push(toDependency(link, step));
  };
  for (const { step, links } of read) add(links, step);
  for (const { step, needs } of read) add(numberedLinks(step, needs, byPosition), step);
  for (const workstream of workstreams) add(ownLinks(context, workstream, find));
  const references: Found[] = [];
  for (const located of everything.keys()) for (const found of find(located)) references.push(found);
  return { steps, dependencies, references };
});

function toDependency({ dependent, prerequisite, object }: Link, step: BuildStep | undefined): Dependency {
  return { start: object.start, end: object.end, dependent, prerequisite, step };
}

/** The number of a line or heading that opens with "Wave 2" or the like. */
function waveOf(located: Located | undefined): number | undefined {
  const number = /^(?:wave|phase|stage|step) (\d{1,2})\b(?![.-]\d)/i.exec(located?.inline.text ?? '')?.[1];
  return number === undefined ? undefined : Number(number);
}

function sourcesOf(context: PlanContext, section: Section): Source[] {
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
  const headings = within(plan.passages, { start: section.bodyStart, end: section.end }).filter(
    ({ type }) => type === 'heading',
  );
  const drawn = within(plan.code, section)
    .flatMap(({ body }) => linesIn(plan, body))
    .map((line) => ({
      ...line,
      inline: parseInline(textAt(plan, line).replace(/\[[^\]]{0,80}\]/g, (label) => ' '.repeat(label.length))),
    }));
  return [
    ...points.map((point) => ({
      start: point.start,
      end: point.end,
      words: point.passages,
      position: positionOf(point),
      passages: point.passages,
      series: point.item?.list ?? point.row?.table,
    })),
    ...[...headings, ...drawn].map((located) => ({
      start: located.start,
      end: located.end,
      words: [located],
      position: scale ? undefined : waveOf(located),
    })),
  ].sort((a, b) => a.start - b.start);
}

function readStep(
  context: PlanContext,
  source: Source,
  find: Finder,
): { step: BuildStep; links: Link[]; needs: Note[] } {
  const { start, end, words, position, passages = [], series } = source;
  const [needs = [], unblocks = [], remarks = []] = ['depends', 'unblocks', 'remark'].map((field) =>
    notesOf(context, ID, field, passages),
  );
  const listed = new Set([...needs, ...unblocks].flatMap((note) => listedIn(note, find)).map((found) => found.start));
  const links: Link[] = [];
  let builds: readonly Reference[] = [];
  for (const located of words) {
    const isCellOf = (notes: readonly Note[]): boolean =>
      notes.some(({ passage }) => passage === located && passage.row);
    if (isCellOf(needs) || isCellOf(unblocks)) continue;
    const ordering = readOrdering(
      located,
      find(located).filter((found) => !listed.has(found.start)),
      builds,
    );
    for (const link of ordering.links) links.push(link);
    if (builds.length === 0 && !isCellOf(remarks)) builds = ordering.subjects;
  }
  return {
    step: { start, end, words, position, series, builds },
    links: [...links, ...notedLinks(builds, needs, unblocks, find)],
    needs,
  };
}

function listedIn({ passage, from, to }: Note, find: Finder): Found[] {
  const remark = passage.inline.prose.slice(from, to).search(REMARK);
  return find(passage).filter((found) => found.from >= from && found.from < (remark < 0 ? to : from + remark));
}

function notedLinks(
  subjects: readonly Reference[],
  needs: readonly Note[],
  unblocks: readonly Note[],
  find: Finder,
): Link[] {
  const named = (notes: readonly Note[]): Found[] => notes.flatMap((note) => listedIn(note, find));
  return subjects.flatMap((subject) => [
    ...named(needs).map((object) => ({ dependent: subject, prerequisite: object, object })),
    ...named(unblocks).map((object) => ({ dependent: object, prerequisite: subject, object })),
  ]);
}

/** "After step 2", or bare numbers under "Depends on". */
function numberedLinks(
  step: BuildStep,
  needs: readonly Note[],
  byPosition: ReadonlyMap<number | undefined, BuildStep>,
): Link[] {
  const bare = needs
    .filter(({ text }) => /^[\d, and]{1,40}$/.test(text))
    .map((note) => ({ ...note, located: note.passage }));
  const worded = step.words
    .filter(({ inline }) => namesStep(inline))
    .flatMap((located) =>
      [...located.inline.prose.matchAll(STEP_NUMBERS)].map((match) => ({ located, text: match[0], from: match.index })),
    );
  return [...bare, ...worded].flatMap(({ located, text, from }) =>
    [...text.matchAll(/\d+/g)].flatMap(({ index, 0: number }) => {
      const span = spanIn(located, { from: from + index, to: from + index + number.length });
      return (byPosition.get(Number(number))?.builds ?? []).flatMap((prerequisite) =>
        step.builds.map((dependent) => ({ dependent, prerequisite, object: { ...prerequisite, ...span } })),
      );
    }),
  );
}

/** In a workstream's own text only a sentence such as "Depends on …" or "Needs …" counts; the rest is design, not order. */
function ownLinks(context: PlanContext, workstream: Workstream, find: Finder): Link[] {
  const { label, id, passages, section } = workstream;
  const self: Reference = { start: label.start, end: label.end, text: id, workstream, part: undefined };
  // The rows of a table inside a workstream order its tasks.
  const isOfTask = ({ passage: { row } }: Note): boolean =>
    Boolean(row && row.cells.length > 2 && section?.blocks.includes(row.table));
  const [needs = [], unblocks = []] = ['depends', 'unblocks'].map((field) =>
    notesOf(context, 'workstreams', field, passages).filter((note) => !isOfTask(note)),
  );
  const stated = passages.flatMap((passage) => {
    const own = statementsIn(passage.inline).filter(({ text }) => STATES_DEPENDENCY.test(text));
    if (own.length === 0) return [];
    const references = find(passage).filter((found) =>
      own.some(({ from, to }) => from <= found.from && found.from < to),
    );
    return readOrdering(passage, references, [self]).links;
  });
  return [
    ...notedLinks(
      [self],
      needs,
      unblocks.filter(({ passage }) => passage.row),
      find,
    ),
    ...stated,
  ];
}
