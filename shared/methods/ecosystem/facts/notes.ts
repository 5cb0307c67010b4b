// What the plan says in the exact notation of `outline.ts`. It is read without grammar, so in any language.
import { perText } from '../../../base/per-text';
import { perContext } from '../../../core/per-context';
import type { PlanContext } from '../../../core/types';
import { parseInline } from '../../../document/inline';
import type { Located, Passage, Piece, Table } from '../../../document/model';
import { headerAbove, saysNothing, type Point } from '../../../document/points';
import { perEntry, phraseIn } from '../../../language/entries';
import { isTransposed, NO_NOTATION, notationOf, type Notation } from '../../../language/fields';
import { labelsIn } from '../../../language/notation';
import { entriesFor, specOf } from '../../../language/sections';
import type { Mention } from './mentions';

/** A cell, or what follows a label or stands under it. */
export interface Note extends Mention, Piece {
  readonly field: string;
  readonly passage: Passage;
  /** Empty, "none", "TBD" or the like. */
  readonly isNil: boolean;
}

const NIL =
  /^(?:none|nobody|no one|nothing|not(?: yet)?|to be)(?: \w+){0,2}$|^(?:none(?: so far| yet)?|n\/a|skipped|(?:not|none) (?:needed|required|planned))(?:[.,;:]| [—–(-]| (?:because|since|as) )/i;
const parsed = perText(parseInline);
export const isNil = (text: string): boolean => NIL.test(text) || (text.length < 80 && saysNothing(parsed(text)));

const read = perEntry(({ words, sentences, cells, frames, notation }) => {
  const key = cells[0] && notation.fieldOf(cells[0].words.text);
  if (cells.length > 0) return cells.map((cell, index) => ({ ...cell, field: cell.field ?? (index > 0 && key) }));
  const labels = labelsIn(words, notation);
  const titled = sentences.flatMap(({ label, opens, body }) =>
    label && opens && labels.length === 0 ? { field: notation.fieldOf(label.text), words: body } : [],
  );
  return [...labels, ...titled, { field: frames.map(({ text }) => notation.fieldOf(text)).find(Boolean), words }];
});

const known = perContext(() => new Map<string, Map<Located, Note[]>>());

function byPassage(context: PlanContext, id: string): Map<Located, Note[]> {
  let notes = known(context).get(id);
  if (notes) return notes;
  known(context).set(id, (notes = new Map<Located, Note[]>()));
  for (const entry of entriesFor(context, id)) {
    for (const { field, words } of read(entry)) {
      const passage = entry.passages[words.source];
      if (!field || !passage) continue;
      const { start, end, text } = phraseIn(entry, words);
      const note = {
        start,
        end,
        text,
        from: words.from,
        to: words.from + text.length,
        field,
        passage,
        isNil: isNil(text),
      };
      notes.set(passage, [...(notes.get(passage) ?? []).slice(0, 20), note]);
    }
  }
  return notes;
}

/** The notes of a field under an id of the outline, or only those in some of its passages. */
export function notesOf(context: PlanContext, id: string, field: string, passages?: readonly Located[]): Note[] {
  const notes = byPassage(context, id);
  if (notes.size === 0) return [];
  const all = passages ? passages.flatMap((passage) => notes.get(passage) ?? []) : [...notes.values()].flat();
  return all.filter((note) => note.field === field);
}

export const answersOf: typeof notesOf = (...where) => notesOf(...where).filter((note) => !note.isNil);

export function notationFor(context: PlanContext, id: string): Notation {
  const spec = specOf(context, id);
  return spec ? notationOf(spec, context.config.headings) : NO_NOTATION;
}

/** Puts the columns of a transposed table in the place of its rows. A column's span is the cell that heads it. */
export function withColumns(points: readonly Point[], notation: Notation): Point[] {
  const columnsOf = ({ header, rows }: Table): Point[] =>
    header.cells.slice(1).map((lead, index) => {
      const passages = [lead, ...rows.flatMap(({ cells }) => cells[index + 1] ?? [])];
      return { start: lead.start, end: lead.end, lead, passages, code: [], item: undefined, row: header };
    });
  return points.flatMap((point) => {
    const table = point.row?.table;
    if (!table || !isTransposed(table, notation)) return point;
    return point.row === table.rows[0] ? columnsOf(table) : [];
  });
}

/** The cell that says what a workstream's cell holds, whichever way their table runs. */
export function aspectOf(context: PlanContext, cell: Passage): Passage | undefined {
  const { row } = cell;
  if (!row || row === row.table.header) return undefined;
  return isTransposed(row.table, notationFor(context, 'workstreams')) ? row.cells[0] : headerAbove(cell);
}
