import type { PlanContext } from '../../../core/types';
import { parseInline } from '../../../document/inline';
import { linesIn } from '../../../document/lines';
import { flatMap } from '../../../document/lists';
import type { Located, Passage, Plan, Row, Section, Span } from '../../../document/model';
import { spanIn, textAt, within } from '../../../base/spans';
import { perContext } from '../../../core/per-context';
import { cellsUnder, cue, isWritten, pointsUnder, type Point } from '../../../document/points';
import { cellsGiving, isTransposed } from './aspects';
import { readOrdering, type Link } from './ordering';
import { planWideSections } from './plan-wide';
import { referenceFinder, type Found } from './references';
import type { BuildSequence, BuildStep, Dependency, Reference, Workstream } from './types';
import { workstreamsOf } from './workstreams';

const NEEDS_COLUMN =
  /^(?:(?:can ?not|can t|not) (?:\w+ )?(?:before|until)|only after|gated|depend|deps\b|after\b|needs\b|requires\b|prereq|precondition|blocked (?:by|on)|waits? |follows\b|(?:must |starts? |comes? )(?:after|follow|wait))/;
const UNBLOCKS_COLUMN = /^(?:(?:un)?blocks|unlocks|enables|before)\b/;
const REMARK_COLUMN = /^(?:why|reason|rationale|notes?|comments?|risks?|gate|exit)\b/;
const STEP_NUMBERS =
  /\b(?:after|on|needs|requires|follows|once) steps? (\d{1,2}(?:(?:,| and|, and) \d{1,2}){0,9})\b/dgi;
const namesStep = cue(/\bsteps? \d/i);
const statesDependency = cue(
  /(?:^|[.;] )(?:(?:It|This workstream) )?(?:Depends (?:up)?on|Dependencies:|Blocked by|Prerequisites?:|Needs:|Requires:|After:)/i,
);

type Finder = (located: Located) => Found[];

interface Source {
  readonly start: number;
  readonly end: number;
  readonly words: readonly Located[];
  readonly position: number | undefined;
  readonly row?: Row | undefined;
  readonly series?: Span | undefined;
}

/** The steps of the build sequence, and every dependency that it or a workstream states. */
export const buildSequenceOf: (context: PlanContext) => BuildSequence = perContext((context) => {
  const workstreams = workstreamsOf(context);
  const sources = flatMap(planWideSections(context, 'build-sequence'), (section) => sourcesOf(context.plan, section));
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

  const read = sources.map((source) => readStep(source, find));
  const steps = read.map(({ step }) => step);
  const byPosition = new Map(steps.toReversed().map((step) => [step.position, step]));
  const dependencies: Dependency[] = [];
  const add = (links: readonly Link[], step?: BuildStep): void => {
    for (const link of links) dependencies.push(toDependency(link, step));
  };
  for (const { step, links } of read) add(links, step);
  for (const { step, row } of read) add(numberedLinks(step, row, byPosition), step);
  for (const workstream of workstreams) add(ownLinks(workstream, find));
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

function sourcesOf(plan: Plan, section: Section): Source[] {
  const points = pointsUnder(plan, section).filter(isWritten);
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
      row: point.row,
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

function readStep(source: Source, find: Finder): { step: BuildStep; links: Link[]; row: Row | undefined } {
  const { start, end, words, position, row, series } = source;
  const linked: Located[] = row ? [...cellsUnder(row, NEEDS_COLUMN), ...cellsUnder(row, UNBLOCKS_COLUMN)] : [];
  const remarks: Located[] = row ? cellsUnder(row, REMARK_COLUMN) : [];
  const links: Link[] = [];
  let builds: readonly Reference[] = [];
  for (const located of words) {
    if (linked.includes(located)) continue;
    const ordering = readOrdering(located, find(located), builds);
    for (const link of ordering.links) links.push(link);
    if (builds.length === 0 && !remarks.includes(located)) builds = ordering.subjects;
  }
  if (row) for (const link of cellLinks(row.cells, builds, find)) links.push(link);
  return { step: { start, end, words, position, series, builds }, links, row };
}

function cellLinks(cells: readonly Passage[], subjects: readonly Reference[], find: Finder): Link[] {
  const named = (column: RegExp): Found[] =>
    cellsGiving(cells, column).flatMap((cell) => {
      const remark = cell.inline.prose.search(/\b(?:none|nothing|not?|parallel|independent|alongside)\b/i);
      return find(cell).filter(({ from }) => remark < 0 || from < remark);
    });
  return subjects.flatMap((subject) => [
    ...named(NEEDS_COLUMN).map((object) => ({ dependent: subject, prerequisite: object, object })),
    ...named(UNBLOCKS_COLUMN).map((object) => ({ dependent: object, prerequisite: subject, object })),
  ]);
}

/** "After step 2", or bare numbers under "Depends on". */
function numberedLinks(
  step: BuildStep,
  row: Row | undefined,
  byPosition: ReadonlyMap<number | undefined, BuildStep>,
): Link[] {
  if (!row && !step.words.some(({ inline }) => namesStep(inline))) return [];
  const cells = new Set<Located>(row ? cellsUnder(row, NEEDS_COLUMN) : []);
  return step.words.flatMap((located) => {
    const { prose } = located.inline;
    const lists =
      cells.has(located) && /^(?:steps? )?[\d, and]{1,40}$/i.test(prose)
        ? [{ text: prose, from: 0 }]
        : [...prose.matchAll(STEP_NUMBERS)].map((match) => ({
            text: match[1] ?? '',
            from: match.indices?.[1]?.[0] ?? 0,
          }));
    return lists.flatMap(({ text, from }) =>
      [...text.matchAll(/\d+/g)].flatMap(({ index, 0: number }) => {
        const span = spanIn(located, { from: from + index, to: from + index + number.length });
        return (byPosition.get(Number(number))?.builds ?? []).flatMap((prerequisite) =>
          step.builds.map((dependent) => ({ dependent, prerequisite, object: { ...prerequisite, ...span } })),
        );
      }),
    );
  });
}

/** In a workstream's own text only a plain "Depends on …" counts; the rest is design, not order. */
function ownLinks(workstream: Workstream, find: Finder): Link[] {
  if (!workstream.passages.some(({ row, inline }) => row ?? statesDependency(inline))) return [];
  const self: Reference = {
    start: workstream.label.start,
    end: workstream.label.end,
    text: workstream.id,
    workstream,
    part: undefined,
  };
  // A table inside a workstream orders its tasks, unless it lists the workstream's aspects.
  const cells = workstream.passages.filter(
    ({ row }) => row && (isTransposed(row.table) || !workstream.section?.blocks.includes(row.table)),
  );
  const stated = workstream.passages.flatMap((passage) => {
    const statement = statesDependency(passage.inline);
    if (!statement) return [];
    const stop = passage.inline.prose.indexOf('. ', statement.to);
    const references = find(passage).filter(({ from }) => from >= statement.to && (stop < 0 || from < stop));
    return readOrdering(passage, references, [self]).links;
  });
  return [...cellLinks(cells, [self], find), ...stated];
}
