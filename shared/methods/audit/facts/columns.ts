import type { Table } from '../../../document/model';
import { columnName } from '../../../document/points';
import { yesOrNo } from './owners';
import type { Column, MatrixTable } from './types';

/** In the method's order. */
export const COLUMNS: readonly Column[] = ['variable', 'owner', 'location', 'redundancy', 'risk'];

export const COLUMN_TITLES: Readonly<Record<Column, string>> = {
  variable: 'Variable',
  owner: 'Current Owner',
  location: 'Logic Location',
  redundancy: 'Redundancy',
  risk: 'Risk',
};

/** The first that matches decides, so "Duplication risk" is redundancy and "Where it forks" is risk. */
const COLUMN_NAMES: readonly (readonly [Column | undefined, RegExp])[] = [
  [undefined, /^(?:new|should)\b|\b(?:proposed|target|future|intended|recommended|desired)\b(?<!current.*)/],
  [
    'redundancy',
    /redundan|duplica|\bcopies\b|\bcopied\b|\bderived\b|\bmirrored\b|\boverlap|\b(?:held|stored|kept) (?:twice|more than once)|second copy/,
  ],
  [
    'risk',
    /\b(?:risks?|hazards?|dangers?|impact|failure|symptoms?|consequences?|severity|forks|correct|exposure|threat)\b|wrong|breaks|happen/,
  ],
  [
    'location',
    /\b(?:locations?|logic|code|sites?|files?|implementations?|where|located|(?:decided|defined|written|set|changed|lives) (?:in|at))\b/,
  ],
  [
    'owner',
    /\b(?:own(?:ers?|ed|s|ership)|writers?|writes|(?:written|held|set|mutated|changed|updated|managed|controlled) by|who|source of truth|authority|ssot|holders?|sovereign)\b/,
  ],
  [
    'variable',
    /\b(?:var(?:iable)?s?|state|fields?|propert(?:y|ies)|value|name|atom|store|hook|art[ie]fact|surface|concept|path|datum|data|item|key|slice)\b/,
  ],
];
const OTHER_COLUMN =
  /^(?:|id|no|ref|row|notes?|comments?|remarks?|purpose|description|meaning|type|kind|layer|status|priority|readers?|read by|consumers?|fix|action|(?:proposed|target|new|future|intended|recommended|desired|should)\b.*)$/;

export function columnOf(name: string): Column | undefined {
  return COLUMN_NAMES.find(([, pattern]) => pattern.test(name))?.[0];
}

/** Whether a heading such as "Redundancy / Risk" stands for a column beside another. */
export function sharesHeading({ header }: Table, column: Column): boolean {
  return header.cells.some(({ inline }) => {
    const parts = columnName(inline).split(' and ');
    return parts.length > 1 && parts.some((part) => columnOf(part) === column);
  });
}

/** A column is known by its name, else by what it holds, else by standing where the method puts it. */
export function readHeader(table: Table): MatrixTable {
  const columns: Partial<Record<Column, number>> = {};
  const names = table.header.cells.map(({ inline }) => columnName(inline));
  const unclaimed = (): number[] =>
    [...names.keys()].filter(
      (index) => !Object.values(columns).includes(index) && !OTHER_COLUMN.test(names[index] ?? ''),
    );
  const claim = (column: Column, index: number | undefined): void => {
    if (index !== undefined) columns[column] ??= index;
  };
  const mostly = (test: (text: string) => boolean): number | undefined =>
    unclaimed().find(
      (index) => table.rows.filter(({ cells }) => test(cells[index]?.inline.text ?? '')).length * 2 > table.rows.length,
    );

  // Beside "Current owner", a "Sovereign owner" is the one to come.
  const current = names.findIndex((name) => columnOf(name) === 'owner' && /\b(?:current|today|now|actual)/.test(name));
  if (current >= 0) columns.owner = current;
  names.forEach((name, index) => {
    const column = columnOf(name);
    if (column) claim(column, index);
  });
  if (columns.redundancy === undefined)
    claim(
      'redundancy',
      mostly((text) => yesOrNo(text) !== undefined),
    );
  if (columns.location === undefined)
    claim(
      'location',
      mostly((text) => /\w\.[a-z]{1,5}\b|\(\)/.test(text)),
    );
  if (Object.keys(columns).length < 2) return { table, columns };
  for (const [at, column] of COLUMNS.entries()) {
    const floor = Math.max(-1, ...COLUMNS.slice(0, at).map((earlier) => columns[earlier] ?? -1));
    const ceiling = Math.min(...COLUMNS.slice(at + 1).map((later) => columns[later] ?? Infinity));
    claim(
      column,
      unclaimed().find((index) => floor < index && index < ceiling),
    );
  }
  return { table, columns };
}
