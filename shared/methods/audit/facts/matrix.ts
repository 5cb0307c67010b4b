import { textAt, within } from '../../../base/spans';
import { perContext } from '../../../core/per-context';
import { sectionsFor } from '../../../core/sections';
import type { PlanContext } from '../../../core/types';
import { plainName } from '../../../document/headings';
import { parseInline } from '../../../document/inline';
import type { Passage, Span, Table } from '../../../document/model';
import { saysNothing } from '../../../document/points';
import { inEnglish } from '../../../language/english';
import { phraseIn, type Entry } from '../../../language/entries';
import { recordsIn, type Value } from '../../../language/notation';
import { entriesFor } from '../../../language/sections';
import { isBlank, upTo } from '../../../language/words';
import { COLUMNS, notationFor, readHeader } from './columns';
import { ownersIn, yesOrNo } from './owners';
import type { Column, Extra, Field, MatrixRow, MatrixTable } from './types';

type Fields = Partial<Record<Column | Extra, Field>>;

/** `V3` or `3.` before a variable, or alone in its cell. */
const LEADING_TAG = /^([A-Z]{1,3}-?\d+|\d+)(?:$|[.:)]? (?:[—–·-] )?)/;

export function fieldOf(passage: Passage): Field {
  return { start: passage.start, end: passage.end, text: passage.inline.text, passage };
}

const tableOf = ({ passages }: Entry): Table | undefined => passages[0]?.row?.table;

/** The conflict matrix, whether it is one table, several, or a list with labels. */
export const matrixOf = perContext((context): { tables: readonly MatrixTable[]; rows: readonly MatrixRow[] } => {
  const notation = notationFor(context, 'conflict-matrix');
  const candidates = sectionsFor(context, 'conflict-matrix')
    .flatMap((section) => within(context.plan.tables, section))
    .filter((table, index) => index === 0 || !isProposal(table))
    .map((table) => readHeader(table, notation));
  const size = ({ lacks }: MatrixTable): number => COLUMNS.length - lacks.length;
  // A legend or a summary may stand beside the matrix; it has fewer of the columns.
  const most = candidates.reduce((best, each) => Math.max(best, size(each)), 0);
  const tables = candidates.filter((each) => size(each) >= Math.max(2, Math.min(most, 4)));
  const entries = entriesFor(context, 'conflict-matrix');
  if (tables.length === 0) return { tables, rows: labelledRows(context, entries) };
  const rows = tables.flatMap((each) =>
    rightWayUp(entries.flatMap((entry) => (tableOf(entry) === each.table ? tableRow(context, entry, each) : []))),
  );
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
  const isAsked = rows[0]?.table?.header.cells.some(({ inline }) => /redundan|duplica/i.test(inline.text));
  if (!isInverted || (isAsked && answered.some(({ fields }) => /\p{L}/u.test(fields.redundancy?.text ?? ''))))
    return rows;
  return rows.map((row) =>
    row.redundant === undefined ? row : { ...row, redundant: !row.redundant, contested: !row.redundant },
  );
}

function tableRow(context: PlanContext, entry: Entry, { table, columns, isTransposed }: MatrixTable): MatrixRow[] {
  const cells = entry.passages.slice(0, entry.width);
  const fields: Fields = {};
  for (const [column, index] of Object.entries(columns))
    if (cells[index]) fields[column as Column] = fieldOf(cells[index]);
  const [first, ...others] = cells;
  // Labels and values under a subheading describe that one variable.
  const heading = isTransposed && table.header.cells.length === 2 && first?.inline.code.length === 0;
  if (heading && table.section.parent && !sectionsFor(context, 'conflict-matrix').includes(table.section))
    fields.variable = table.section.heading && fieldOf(table.section.heading);
  const isDivider =
    others.every(({ inline }) => inline.text === '') &&
    (first?.inline.code.length === 0 || context.plan.text[first?.start ?? 0] === '*');
  const isTotal = /^totals?: \d/i.test(first?.inline.prose ?? '') && !fields.owner?.text;
  return isDivider || isTotal ? [] : toRow(context, entry.span, fields, table, first?.inline.text);
}

function labelledRows(context: PlanContext, entries: readonly Entry[]): MatrixRow[] {
  return recordsIn(entries.filter(({ width }) => width === 0)).flatMap(({ values, ...span }) => {
    const fields: Fields = {};
    for (const [column, value] of values) {
      const words = column === 'variable' ? upTo(value.words, /: | [—–-] |\. /) : value.words;
      fields[column as Column] = placed({ ...value, words });
    }
    return toRow(context, span, fields, undefined);
  });
}

function placed({ entry, words }: Value): Field {
  const { start, end, text } = phraseIn(entry, words);
  return { start, end, text, passage: entry.passages[words.source] as Passage };
}

/** "`a`, `b` (remark)" covers `a` and `b`; a cell without code is one phrase, or several between commas. */
function namesIn({ text, passage }: Field): string[] {
  const outside = text
    .slice(0, 300)
    .replace(/\([^()]*\)/g, '')
    .trim()
    .replace(LEADING_TAG, (tag, _, __, all: string) => (tag === all ? tag : ''));
  const code = passage.inline.code
    .map((piece) => piece.text)
    .filter((name) => text.includes(name) && !/[\\/]/.test(name));
  const phrases = code.some((name) => outside.includes(name)) ? [] : outside.split(/, | \/ /);
  return [...phrases, ...code].filter((name) => /\p{L}/u.test(name));
}

/** In a cell, `<br>` separates one owner from the next. In another language, only that and `+` do. */
function ownersOf(context: PlanContext, field: Field): readonly string[] {
  const lines = textAt(context.plan, field).split(/<br ?\/?>/i);
  const text = lines.length > 1 ? lines.map((line) => parseInline(line).text).join(' + ') : field.text;
  // One piece of code is one name, whatever slashes or words it holds.
  const name = text.replace(/ \([^()]*\)$/, '');
  if (field.passage.inline.code.some((code) => code.text === name) && !/[+,]/.test(name)) return [name];
  return inEnglish(context) ? ownersIn(text) : text.split(/ ?\+ ?(?![^()]*\))/).filter(Boolean);
}

function toRow(context: PlanContext, span: Span, all: Fields, table: Table | undefined, lead?: string): MatrixRow[] {
  const { variable, rivals, future: toCome, ...others } = all;
  if (!variable) return [];
  const hasRivals =
    rivals && !saysNothing(rivals.passage.inline) && !isBlank(rivals.text) && !/test/i.test(rivals.text);
  const named = [others.owner, hasRivals ? rivals : undefined].flatMap((field) =>
    field ? ownersOf(context, field) : [],
  );
  const owners = others.owner ? [...new Set(named)] : [];
  const redundant = yesOrNo(others.redundancy?.text ?? '');
  const tag = LEADING_TAG.exec(variable.text)?.[1] ?? LEADING_TAG.exec(lead ?? variable.passage.inline.text)?.[1];
  const contested = owners.length > 1 || redundant === true;
  const naming = { variable: variable.text, names: namesIn(variable), tag: tag?.replace(/^\d+$/, 'row $&') };
  const fields = { variable, ...others };
  const future = toCome && { ...toCome, owners: ownersOf(context, toCome) };
  return [{ start: span.start, end: span.end, ...naming, owners, future, redundant, contested, fields, table }];
}

/** The rows that ought to fill a column: those of a table that has it, or of a list in which it is used. */
export function rowsWith(context: PlanContext, column: Column): MatrixRow[] {
  const { tables, rows } = matrixOf(context);
  const having = new Set(tables.filter(({ columns }) => columns[column] !== undefined).map(({ table }) => table));
  const isUsed = rows.filter(({ fields }) => fields[column]).length * 2 > rows.length;
  return rows.filter(({ table }) => (table ? having.has(table) : isUsed));
}
