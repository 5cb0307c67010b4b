import type { PlanContext } from '../../../core/types';
import { passagesUnder, plainName } from '../../../document/headings';
import { parseInline, perInline } from '../../../document/inline';
import type { Inline, Passage, Plan, Section, Span, Table } from '../../../document/model';
import { isUnwritten } from '../../../document/placeholders';
import { spanIn, textAt, within } from '../../../base/spans';
import { perContext } from '../../../core/per-context';
import { cellsUnder, columnName, pointsUnder, saysNothing } from '../../../document/points';
import { sectionsFor } from '../../../core/sections';
import { columnOf, COLUMNS, readHeader } from './columns';
import { ownersIn, yesOrNo } from './owners';
import type { Column, Field, Matrix, MatrixRow, MatrixTable } from './types';

const LABEL =
  /(?:^|(?<=[.:;,|·—–(-] |\())((?:current |sovereign )?owners?|owned by|writers?|written by|logic(?: location)?|location|redundan(?:cy|t)\??|risks?)(?:: ?|(?<=by) |(?<=logic) in )/gi;

const OTHER_WRITERS =
  /^(?:(?:other|competing|rival|second\w*|additional) (?:writers?|owners?)|also (?:written|set) by)\b/;
const NO_RIVAL = /^(?:none|nobody|no|(?:only )?tests?)\b/i;

/** `V3` or `3.` before a variable, or alone in its cell. */
export const LEADING_TAG: RegExp = /^([A-Z]{1,3}-?\d+|\d+)(?:$|[.:)]? (?:[—–·-] )?)/;

export function fieldOf(passage: Passage): Field {
  return { start: passage.start, end: passage.end, text: passage.inline.text, passage };
}

/** The conflict matrix, whether it is one table, several, or a list with labels. */
export const matrixOf: (context: PlanContext) => Matrix = perContext((context) => {
  const { plan } = context;
  const sections = sectionsFor(context, 'conflict-matrix');
  const candidates = sections
    .flatMap((section) => within(plan.tables, section))
    .filter((table, index) => index === 0 || !isProposal(table))
    .map(readHeader);
  const size = ({ columns }: MatrixTable): number => Object.keys(columns).length;
  // A legend or a summary may stand beside the matrix; it has fewer of the columns.
  const most = candidates.reduce((best, each) => Math.max(best, size(each)), 0);
  const tables = candidates.filter((each) => size(each) >= Math.max(2, Math.min(most, 4)) && !isRecord(each.table));
  const rows =
    tables.length > 0
      ? tables.flatMap((each) => rightWayUp(tableRows(plan, each)))
      : sections.flatMap((section) => labelledRows(plan, section));
  return { tables, rows };
});

/** A later table may show the owners to come. */
function isProposal(table: Table): boolean {
  const { blocks, heading } = table.section;
  const above = blocks[blocks.indexOf(table) - 1];
  const title = above?.type === 'paragraph' ? above : heading;
  return /^(?:the )?(?:proposed|target|desired|after|to[ -]be)\b/.test(plainName(title?.inline.text ?? ''));
}

/** A tick may mean "fine", and a column may ask "Single source?". Then every answer seems to be the wrong one. */
function rightWayUp(rows: MatrixRow[]): MatrixRow[] {
  const answered = rows.filter(({ redundant, owners }) => redundant !== undefined && owners.length > 0);
  const isInverted =
    new Set(answered.map(({ redundant }) => redundant)).size === 2 &&
    answered.every(({ redundant, owners }) => redundant === (owners.length === 1));
  if (!isInverted || answered.some(saysRedundant)) return rows;
  return rows.map((row) =>
    row.redundant === undefined ? row : { ...row, redundant: !row.redundant, contested: !row.redundant },
  );
}

function saysRedundant({ fields: { redundancy } }: MatrixRow): boolean {
  const row = redundancy?.passage.row;
  return !row || (/\p{L}/u.test(redundancy.text) && cellsUnder(row, /redundan|duplica/).length > 0);
}

/** A table of labels and values that describes one variable. */
function isRecord({ header, rows }: Table): boolean {
  return (
    header.cells.length === 2 &&
    rows.some(({ cells: [label] }) => label && /^(?:current )?owners?$/.test(columnName(label.inline)))
  );
}

function tableRows(plan: Plan, { table, columns }: MatrixTable): MatrixRow[] {
  return table.rows.flatMap((row) => {
    const fields: Partial<Record<Column, Field>> = {};
    for (const column of COLUMNS) {
      const cell = row.cells[columns[column] ?? -1];
      if (cell) fields[column] = fieldOf(cell);
    }
    const [first, ...others] = row.cells;
    const isDivider =
      others.every(({ inline }) => inline.text === '') &&
      (first?.inline.code.length === 0 || plan.text[first?.start ?? 0] === '*');
    if (/^totals?: \d/i.test(first?.inline.prose ?? '') && !fields.owner?.text) return [];
    const rivals = cellsUnder(row, OTHER_WRITERS).filter(
      (cell) => cell !== fields.owner?.passage && !saysNothing(cell.inline) && !NO_RIVAL.test(cell.inline.text),
    );
    return hasVariable(fields) && !isDivider ? [toRow(plan, row, fields, table, rivals.map(fieldOf))] : [];
  });
}

function hasVariable(fields: Partial<Record<Column, Field>>): fields is MatrixRow['fields'] {
  return fields.variable !== undefined;
}

const labelsIn = perInline(({ prose }) => [...prose.matchAll(LABEL)]);

function labelledRows(plan: Plan, section: Section): MatrixRow[] {
  const describe = (span: Span, passages: readonly Passage[]): MatrixRow[] => {
    const [lead] = passages;
    if (!lead || isUnwritten(lead.inline)) return [];
    const fields = Object.fromEntries(passages.flatMap(labelledFields).toReversed());
    const from = LEADING_TAG.exec(lead.inline.text)?.[0].length ?? 0;
    const stop = Math.min(
      from + lead.inline.prose.slice(from).search(/: | [—–(-]|\. |[.:]?$/),
      labelsIn(lead.inline)[0]?.index ?? Infinity,
    );
    const isRow = stop > 0 && Object.keys(fields).length > 0;
    return isRow ? [toRow(plan, span, { ...fields, variable: partOf(lead, 0, stop) }, undefined)] : [];
  };
  const listed = pointsUnder(plan, section).flatMap((point) => describe(point, point.passages));
  if (listed.length > 0) return listed;
  return section.children.flatMap((child) =>
    child.heading ? describe(child, [child.heading, ...passagesUnder(plan, child)]) : [],
  );
}

function labelledFields(passage: Passage): [Column, Field][] {
  const { row, inline } = passage;
  const labelCell = row?.cells[1] === passage ? row.cells[0] : undefined;
  const recorded = labelCell && columnOf(columnName(labelCell.inline));
  if (recorded) return [[recorded, fieldOf(passage)]];
  const labels = labelsIn(inline);
  return labels.flatMap((label, index): [Column, Field][] => {
    const column = columnOf(plainName(label[1] ?? ''));
    const from = label.index + label[0].length;
    const value = inline.text.slice(from, labels[index + 1]?.index).replace(/[ .;,|·—–-]{1,4}$/, '');
    return column ? [[column, partOf(passage, from, from + value.length)]] : [];
  });
}

function partOf(passage: Passage, from: number, to: number): Field {
  const span = to > from ? spanIn(passage, { from, to }) : passage;
  return { start: span.start, end: span.end, text: passage.inline.text.slice(from, to), passage };
}

/** "`a`, `b` (remark)" covers `a` and `b`; a cell without code is one phrase, or several between commas. */
export function namesIn({ text, passage }: Field): readonly string[] {
  return text === passage.inline.text ? namesInCell(passage.inline) : namesAmong(text, passage.inline);
}

const namesInCell = perInline((inline) => namesAmong(inline.text, inline));

function namesAmong(text: string, inline: Inline): string[] {
  const outside = text
    .slice(0, 300)
    .replace(/\([^()]*\)/g, '')
    .trim()
    .replace(LEADING_TAG, (tag, _, __, all: string) => (tag === all ? tag : ''));
  const code = inline.code.map((piece) => piece.text).filter((name) => text.includes(name) && !/[\\/]/.test(name));
  const phrases = code.some((name) => outside.includes(name)) ? [] : outside.split(/, | \/ /);
  return [...phrases, ...code].filter((name) => /\p{L}/u.test(name));
}

/** In a cell, `<br>` separates one owner from the next. */
function withLineBreaks(plan: Plan, field: Field): string {
  const lines = textAt(plan, field).split(/<br ?\/?>/i);
  return lines.length > 1 ? lines.map((line) => parseInline(line).text).join('; ') : field.text;
}

function toRow(
  plan: Plan,
  { start, end }: Span,
  fields: MatrixRow['fields'],
  table: Table | undefined,
  rivals: readonly Field[] = [],
): MatrixRow {
  const [named = [], ...others] = (fields.owner ? [fields.owner, ...rivals] : []).map((field) =>
    ownersIn(withLineBreaks(plan, field)),
  );
  const owners = [...named, ...others.flat().filter((other) => !named.includes(other))];
  const redundant = yesOrNo(fields.redundancy?.text ?? '');
  const { variable } = fields;
  const contested = owners.length > 1 || redundant === true;
  return {
    start,
    end,
    variable: variable.text,
    names: namesIn(variable),
    owners,
    redundant,
    contested,
    fields,
    table,
  };
}

/** The rows that ought to fill a column: those of a table that has it, or of a list in which it is used. */
export function rowsWith(context: PlanContext, column: Column): MatrixRow[] {
  const { tables, rows } = matrixOf(context);
  const having = new Set(tables.filter(({ columns }) => columns[column] !== undefined).map(({ table }) => table));
  const isUsed = rows.filter(({ fields }) => fields[column]).length * 2 > rows.length;
  return rows.filter(({ table }) => (table ? having.has(table) : isUsed));
}
