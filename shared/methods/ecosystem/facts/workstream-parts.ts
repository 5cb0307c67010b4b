import { spanIn, within } from '../../../base/spans';
import { headingName, passagesUnder } from '../../../document/headings';
import { perInline } from '../../../document/inline';
import { flatMap } from '../../../document/lists';
import type { Passage, Plan, Row, Section, Span } from '../../../document/model';
import { isUnwritten } from '../../../document/placeholders';
import { columnName, isWritten, pointsOfBlocks, type Point } from '../../../document/points';
import type { Notation } from '../../../language/fields';
import { depthNamed, type Depth } from './depth';
import { readLabel, type Label } from './ids';
import { withColumns } from './notes';

/** A stretch of the plan that introduces a workstream. One workstream may have two: an overview row and a section. */
export interface Part extends Span {
  readonly label: Label;
  readonly labelSpan: Span;
  readonly passages: readonly Passage[];
  readonly section?: Section;
  /** Its row of a table, or the header above its column. */
  readonly row?: Row;
  /** From a line such as "Roadmap depth:" above it. */
  readonly depth?: Depth | undefined;
}

const GROUP =
  /^(?:deep|roadmap|execution|core|downstream)(?: depth| level)?(?: (?:work ?streams?|tracks?|work|tail))?$/;
const ASIDE =
  /^(?:overview|summary|at a glance|notes?|legend|conventions|dependenc|(?:shared )?contracts?\b|shared\b|ownership|out of scope|non goals|deploy(?:ment)? note|depth|repos?$|files$|tests?$|approach$|recommend|option|phase|risks?$|seams?\b|data ?flow|(?:what|how|why) |not in scope)|\b(?:between|across) (?:the |all )?(?:work ?streams|tracks|them)/;
const LABEL_COLUMN = /^(?:no|tracks|streams|layer|title|)$/;

const NAME_WITH_DEPTH = /^[^.:(]{2,40} \((?:deep|road ?map|execution)[^)]{0,20}\)(?=[.:]| [—–-])/i;
const MOST_GROUPS = 10;

const labelOf = perInline(({ text }) => readLabel(text));

const NAMED = /^[^a-z]{0,8}work ?stream ?[:—–-] ?/i;
const labelOfSection = ({ heading }: Section): Label => (heading ? labelOf(heading.inline) : readLabel(''));

/** Whatever the plan's layout: headings, bold bullets or paragraphs, or table rows. */
export function partsOf(plan: Plan, section: Section, notation: Notation): Part[] {
  const isOne = labelOfSection(section).explicit || NAMED.test(section.heading?.inline.text ?? '');
  return isOne ? sectionPart(plan, section) : partsInside(plan, section, notation);
}

/** Subsections with no text of their own, whose children are named like no aspect of a design, and each differently. */
function holdsGroups({ children }: Section): boolean {
  const names = children.length > 3 ? [] : children.flatMap((child) => child.children.map(headingName));
  return (
    names.length > 2 &&
    children.every((child) => child.children.length > 0 && child.blocks.length === 0) &&
    new Set(names).size === names.length &&
    !names.some((name) => ASIDE.test(name) || /^(?:design|changes?|goal|scope|steps?|tasks?)$/.test(name))
  );
}

const hasId = (section: Section): boolean => labelOfSection(section).ids.length > 0;

function partsInside(plan: Plan, container: Section, notation: Notation): Part[] {
  const isGrouped = holdsGroups(container);
  const isGroup = (section: Section): boolean =>
    GROUP.test(headingName(section)) ||
    (!hasId(section) && (isGrouped || section.children.some((child) => labelOfSection(child).explicit)));
  const headed = new Set<string | undefined>(
    container.children.flatMap((child) => labelOfSection(child).ids.map(({ key }) => key)),
  );
  const idsInUse = headed.size > 0;
  const sections = flatMap(container.children, (child) => {
    if (isGroup(child)) return partsInside(plan, child, notation);
    if (idsInUse ? hasId(child) : !ASIDE.test(headingName(child))) return sectionPart(plan, child);
    const points = pointsOfBlocks(plan, child.blocks);
    const listed = idsInUse && depthNamed(child.heading?.inline.prose ?? '') ? proseParts(plan, points, true) : [];
    return [...rowParts(points, notation), ...listed.filter(({ label }) => !headed.has(label.ids[0]?.key))].filter(
      ({ label }) => label.explicit,
    );
  });
  const points = pointsOfBlocks(plan, container.blocks).filter(isWritten);
  const rows = rowParts(points, notation);
  const hasHeadings = sections.some(({ section }) => section);
  return [...rows, ...(hasHeadings ? [] : proseParts(plan, points, rows.length > 0)), ...sections];
}

function sectionPart(plan: Plan, section: Section): Part[] {
  const { heading, start, end } = section;
  if (!heading) return [];
  const passages = [heading, ...passagesUnder(plan, section)];
  const label = labelOf(heading.inline);
  return [
    { start, end, label: { ...label, name: label.name.replace(NAMED, '') }, labelSpan: heading, passages, section },
  ];
}

/** The depth that a line such as "**Deep**" or "At roadmap depth:" gives to the workstreams below it. */
const depthAnnounced = perInline(({ prose, strong: [bold] }) => {
  const isTitle = prose.endsWith(':') || (bold?.from === 0 && bold.to >= prose.length - 1);
  const opens = /^(?:(?:at|the|to) )?(?:deep|road ?map|execution)\b/i.test(prose);
  return isTitle && opens && prose.length < 60 ? depthNamed(prose) : undefined;
});

/** A table gives a workstream in each row or, transposed, in each column. */
function rowParts(points: readonly Point[], notation: Notation): Part[] {
  return withColumns(points, notation).flatMap(({ row, start, end, lead, passages }): Part[] => {
    if (!row || isUnwritten(lead.inline)) return [];
    const own = labelOf(lead.inline);
    const part = { start, end, label: own, labelSpan: lead, passages, row };
    const { header } = row.table;
    if (row === header) return header.cells.length > 2 || own.explicit ? [part] : [];
    const fields = header.cells.map(({ inline }) => notation.fieldOf(inline.text));
    const named = row.cells[fields.lastIndexOf('workstream')];
    const isLabelled = LABEL_COLUMN.test(columnName((header.cells[0] ?? lead).inline)) || fields.includes('depth');
    if (!own.explicit && !named && !isLabelled) return [];
    const other = labelOf(((named === lead && own.name === '' ? undefined : named) ?? row.cells[1] ?? lead).inline);
    return [{ ...part, label: other.explicit ? other : { ...own, name: own.name || other.name } }];
  });
}

/** The first words of a passage, and whether they would introduce a workstream. */
const openingOf = perInline(({ text, strong }) => {
  const bold = strong[0]?.from === 0 ? strong[0] : undefined;
  const named = NAME_WITH_DEPTH.exec(text)?.[0];
  const opening =
    bold && readLabel(bold.text).name
      ? bold.text
      : (named ?? /^.{1,12}?[:.] [^.:]{1,80}|^[^.:]{1,80}/.exec(text)?.[0] ?? '');
  const label = readLabel(opening);
  const isStatement = !bold && /^(?:,|and |are |is |to |through |has |have |go |goes )/.test(label.name);
  const opens = label.ids.length > 0 ? !isStatement : Boolean(bold ?? named) && !ASIDE.test(label.name.toLowerCase());
  return { label, length: opening.length, opens };
});

/** A bullet or paragraph that opens with an id or a bold name. What follows belongs to it, up to the next. */
function proseParts(plan: Plan, points: readonly Point[], hasRows: boolean): Part[] {
  const prose = points.filter(({ row }) => !row);
  const dividers = new Set(prose.filter(({ item, lead }) => !item && depthAnnounced(lead.inline)));
  const candidates = prose.flatMap((point) => {
    if (dividers.has(point)) return [];
    const { label, length, opens } = openingOf(point.lead.inline);
    return opens && (label.ids.length > 0 || !hasRows)
      ? [{ point, label, labelSpan: spanIn(point.lead, { from: 0, to: length }) }]
      : [];
  });
  const explicit = candidates.filter(({ label }) => label.explicit);
  const withIds = explicit.length > 0 ? explicit : candidates.filter(({ label }) => label.ids.length > 0);
  const paragraphs = candidates.filter(({ point }) => !point.item);
  const openers = withIds.length > 0 ? withIds : paragraphs.length > 1 ? paragraphs : candidates;
  const groups = [...dividers].slice(0, MOST_GROUPS);
  return openers.map(({ point, label, labelSpan }, index) => {
    const next = openers[index + 1]?.point.start ?? prose.at(-1)?.end ?? point.end;
    const above = groups.findLast(({ start }) => start < point.start);
    const below = groups.find(({ start }) => start > point.start);
    const span = { start: point.start, end: Math.min(next, below?.start ?? next) };
    const number = label.ids.length === 0 && point.item?.list.ordered ? String(index + 1) : undefined;
    return {
      ...span,
      label: number ? { ...label, ids: [{ id: number, key: number }] } : label,
      labelSpan,
      passages: within(plan.passages, span),
      depth: above && depthAnnounced(above.lead.inline),
    };
  });
}
