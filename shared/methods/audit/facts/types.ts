import type { Passage, Span, Table } from '../../../document/model';
import type { Point } from '../../../document/points';

export type Column = 'variable' | 'owner' | 'location' | 'redundancy' | 'risk';
/** Columns that the method does not ask for: other writers of today, and the owner to come. */
export type Extra = 'rivals' | 'future';

/** A cell, or the value after a label such as "Owner:". */
export interface Field extends Span {
  readonly text: string;
  readonly passage: Passage;
}

/** One variable of the conflict matrix: a table's row or column, a list item or a subsection. */
export interface MatrixRow extends Span {
  /** The variable as the report writes it. */
  readonly variable: string;
  /** The identifiers or phrases in the variable's cell. One row may cover several. */
  readonly names: readonly string[];
  /** What else it goes by: `V3`, or "row 3". */
  readonly tag: string | undefined;
  /** The components that write it. Those that are said only to read it are left out. */
  readonly owners: readonly string[];
  /** Where the row also says who is to own it. */
  readonly future: (Field & { readonly owners: readonly string[] }) | undefined;
  /** Undefined where the answer is missing or is neither yes nor no. */
  readonly redundant: boolean | undefined;
  /** It has several owners or is marked as redundant. */
  readonly contested: boolean;
  readonly fields: Readonly<Partial<Record<Column, Field>>> & { readonly variable: Field };
  readonly table: Table | undefined;
}

export interface MatrixTable {
  readonly table: Table;
  /** Its variables run across, and its "columns" are rows. */
  readonly isTransposed: boolean;
  /** The index of each column that it has. */
  readonly columns: Readonly<Partial<Record<Column | Extra, number>>>;
  /** Those that it neither has nor names in a heading such as "Redundancy / Risk". */
  readonly lacks: readonly Column[];
}

/** The roadmap's words that give a variable to an owner. */
export interface Assignment extends Span {
  readonly row: MatrixRow;
  readonly owners: readonly string[];
}

export interface RoadmapStep extends Point {
  /** Its words, without markup. */
  readonly text: string;
  /** The variables of the matrix that it names. */
  readonly rows: readonly MatrixRow[];
  readonly assignments: readonly Assignment[];
}

export type SovereigntyTest = 'passive' | 'lock' | 'commands';

/** A row of a table that answers the tests. */
export interface Evaluation {
  readonly variable: Field;
  readonly rows: readonly MatrixRow[];
  /** One that may be a test in other words. */
  readonly hasOtherColumn: boolean;
  readonly answers: Readonly<Partial<Record<SovereigntyTest, Field>>>;
}
