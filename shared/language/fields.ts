// The names of a notation's columns and labels, in the method's words and in the team's.
import { perText } from '../base/per-text';
import type { Field, SectionSpec } from '../core/outline';
import type { Config } from '../core/types';
import { plainName } from '../document/headings';
import type { Row, Table } from '../document/model';

export interface Notation {
  /** The first names the thing that a record is about. */
  readonly fields: readonly Field[];
  /** The id of the field that a column heading or label names. */
  fieldOf(name: string): string | undefined;
  /** What to call a field when writing: the team's first name for it, or else its title. */
  titleOf(field: Field): string;
}

export const NO_NOTATION: Notation = { fields: [], fieldOf: () => undefined, titleOf: ({ title }) => title };

type Noted = Pick<SectionSpec, 'id' | 'fields'>;
const known = new WeakMap<Noted, { readonly key: string; readonly notation: Notation }>();

/** The same object for as long as `headings` gives the same names, so that what was read with it can be kept. */
export function notationOf(spec: Noted, headings: Config['headings']): Notation {
  const { id, fields } = spec;
  if (!fields) return NO_NOTATION;
  const extras = (field: Field): readonly string[] => headings[`${id}.${field.id}`] ?? [];
  const key = JSON.stringify(fields.map(extras));
  const earlier = known.get(spec);
  if (earlier?.key === key) return earlier.notation;
  const exact = new Map(
    fields.flatMap((field) => [field.title, ...extras(field)].map((name) => [plainName(name), field.id])),
  );
  const find = perText((written) => {
    const name = plainName(written);
    return exact.get(name) ?? fields.find(({ synonyms }) => synonyms?.test(name))?.id ?? '';
  });
  const notation: Notation = {
    fields,
    fieldOf: (name) => find(name) || undefined,
    titleOf: (field) => extras(field)[0] ?? field.title,
  };
  known.set(spec, { key, notation });
  return notation;
}

/** Whether the fields run down the first column, so that each further column is a record. */
export function isTransposed({ header, rows }: Table, { fields, fieldOf }: Notation): boolean {
  const [key] = fields;
  const corner = fieldOf(header.cells[0]?.inline.text ?? '') ?? key?.id;
  if (!key || key.isLabel || corner !== key.id || rows.length > fields.length + 2) return false;
  const count = (cells: Row['cells']): number =>
    new Set(cells.flatMap(({ inline }) => fieldOf(inline.text) ?? [])).size;
  return count(header.cells.slice(1)) === 0 && count([header, ...rows].flatMap(({ cells }) => cells.slice(0, 1))) >= 2;
}
