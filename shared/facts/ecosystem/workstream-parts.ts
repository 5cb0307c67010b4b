import { headingName, passagesUnder } from '../../plan/headings';
import { perInline } from '../../plan/inline';
import { flatMap } from '../../plan/lists';
import type { Passage, Plan, Row, Section, Span, Table } from '../../plan/model';
import { isUnwritten } from '../../plan/placeholders';
import { spanIn, within } from '../../plan/spans';
import { cellsUnder, columnName, isWritten, pointsOfBlocks, type Point } from '../points';
import { readLabel, type Label } from './ids';
import { DESIGN_LABEL } from './shapes';

/** A stretch of the plan that introduces a workstream. One workstream may have two: an overview row and a section. */
export interface Part extends Span {
  readonly label: Label;
  readonly labelSpan: Span;
  readonly passages: readonly Passage[];
  readonly section: Section | undefined;
  readonly row: Row | undefined;
}

const GROUP =
  /^(?:deep|roadmap|execution|core|downstream)(?: depth| level)?(?: (?:work ?streams?|tracks?|work|tail))?$/;
const ASIDE =
  /^(?:overview|summary|at a glance|notes?|legend|conventions|dependenc|(?:shared )?contracts?\b|shared\b|ownership|out of scope|non goals|deploy(?:ment)? note|depth|repos?$|files$|tests?$|approach$|recommend|option|phase|risks?$|seams?$)/;
const LABEL_COLUMN = /^(?:id|no|ws|work ?streams?|tracks?|streams?|layer|name|title|)$/;

const labelOf = perInline(({ text }) => readLabel(text));

const headingLabel = perInline((inline): Label => {
  const label = labelOf(inline);
  return { ...label, name: label.name.replace(/^work ?stream ?[:—–-] ?/i, '') };
});

/** Whatever the plan's layout: headings, bold bullets or paragraphs, or table rows. */
export function partsOf(plan: Plan, section: Section): Part[] {
  if (section.heading && (labelOf(section.heading.inline).explicit || isNamedWorkstream(section)))
    return sectionPart(plan, section);
  return partsInside(plan, section);
}

function isNamedWorkstream({ heading }: Section): boolean {
  return /^[^a-z]{0,8}work ?stream ?[:—–-]/i.test(heading?.inline.text ?? '');
}

/** Subsections with no text of their own, whose children are named like no aspect of a design, and each differently. */
function holdsGroups({ children }: Section): boolean {
  if (children.length > 3) return false;
  const names = children.flatMap((child) => child.children.map(headingName));
  return (
    names.length > 2 &&
    children.every((child) => child.children.length > 0 && child.blocks.length === 0) &&
    new Set(names).size === names.length &&
    !names.some((name) => DESIGN_LABEL.exec(name)?.index === 0)
  );
}

function partsInside(plan: Plan, container: Section): Part[] {
  const hasId = ({ heading }: Section): boolean => heading !== undefined && labelOf(heading.inline).ids.length > 0;
  const isGrouped = holdsGroups(container);
  const isGroup = (section: Section): boolean =>
    GROUP.test(headingName(section)) ||
    (!hasId(section) &&
      (section.children.some(({ heading }) => heading && labelOf(heading.inline).explicit) ||
        (isGrouped && section.children.length > 0)));
  const idsInUse = container.children.some(hasId);
  const sections = flatMap(container.children, (child) => {
    if (isGroup(child)) return partsInside(plan, child);
    if (idsInUse ? hasId(child) : !ASIDE.test(headingName(child))) return sectionPart(plan, child);
    return pointsOfBlocks(plan, child.blocks)
      .flatMap(rowPart)
      .filter(({ label }) => label.explicit);
  });
  const points = pointsOfBlocks(plan, container.blocks).filter(isWritten);
  const rows = points.flatMap(rowPart);
  const hasHeadings = sections.some(({ section }) => section);
  return [...rows, ...(hasHeadings ? [] : proseParts(plan, points, rows.length > 0)), ...sections];
}

function sectionPart(plan: Plan, section: Section): Part[] {
  const { heading, start, end } = section;
  if (!heading) return [];
  const passages = [heading, ...passagesUnder(plan, section)];
  return [{ start, end, label: headingLabel(heading.inline), labelSpan: heading, passages, section, row: undefined }];
}

/** A table with a column for each workstream has their aspects for rows. It is not read. */
function isTransposed({ rows }: Table): boolean {
  return rows
    .slice(0, 6)
    .some(({ cells: [first] }) => first && /^(?:depth|files|tests)$/.test(columnName(first.inline)));
}

function rowPart({ row, start, end, passages }: Point): Part[] {
  const header = row?.table.header.cells[0];
  if (!row || !header || isTransposed(row.table)) return [];
  const [first, second] = row.cells;
  if (!first || isUnwritten(first.inline)) return [];
  const own = labelOf(first.inline);
  const named = cellsUnder(row, /^(?:work ?streams?|name|title|track|stream)$/).at(-1);
  if (!own.explicit && !named && !LABEL_COLUMN.test(columnName(header.inline)) && !cellsUnder(row, /depth/)[0])
    return [];
  const other = labelOf((named ?? second ?? first).inline);
  const label = other.explicit ? other : { ...own, name: own.name || other.name };
  return [{ start, end, label, labelSpan: first, passages, section: undefined, row }];
}

/** A bullet or paragraph that opens with an id or a bold name. What follows belongs to it, up to the next. */
function proseParts(plan: Plan, points: readonly Point[], hasRows: boolean): Part[] {
  const prose = points.filter(({ row }) => !row);
  const candidates = prose.flatMap((point) => {
    const { text, strong } = point.lead.inline;
    const bold = strong[0]?.from === 0 ? strong[0] : undefined;
    const opening =
      bold && readLabel(bold.text).name ? bold.text : (/^.{1,12}?[:.] [^.:]{1,80}|^[^.:]{1,80}/.exec(text)?.[0] ?? '');
    const label = readLabel(opening);
    const isStatement = !bold && /^(?:,|and |are |is |to |through |has |have |go |goes )/.test(label.name);
    const opens = label.ids.length > 0 ? !isStatement : bold && !hasRows && !ASIDE.test(label.name.toLowerCase());
    return opens ? [{ point, label, labelSpan: spanIn(point.lead, { from: 0, to: opening.length }) }] : [];
  });
  const explicit = candidates.filter(({ label }) => label.explicit);
  const withIds = explicit.length > 0 ? explicit : candidates.filter(({ label }) => label.ids.length > 0);
  const paragraphs = candidates.filter(({ point }) => !point.item);
  const openers = withIds.length > 0 ? withIds : paragraphs.length > 1 ? paragraphs : candidates;
  return openers.map(({ point, label, labelSpan }, index) => {
    const span = { start: point.start, end: openers[index + 1]?.point.start ?? prose.at(-1)?.end ?? point.end };
    const number = label.ids.length === 0 && point.item?.list.ordered ? String(index + 1) : undefined;
    return {
      ...span,
      label: number ? { ...label, ids: [{ id: number, key: number }] } : label,
      labelSpan,
      passages: within(plan.passages, span),
      section: undefined,
      row: undefined,
    };
  });
}
