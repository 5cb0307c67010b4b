/** A plan as the views see it: a tree of rows. Rows hold no positions, so an edit elsewhere leaves them equal. */

/** Names one row for as long as its document is open. A retired key is never used again. */
export type Key = string;

export const ROOT: Key = 'root';

/**
 * The root holds sections (all levels side by side), steps and the mission. `prose` is a mission or an intro, and
 * `part` is a list tag such as `actions`, which holds entries. A table's first `tableRow` is its header.
 */
export type RowKind =
  | 'root'
  | 'section'
  | 'paragraph'
  | 'item'
  | 'quote'
  | 'code'
  | 'html'
  | 'break'
  | 'table'
  | 'tableRow'
  | 'cell'
  | 'todo'
  | 'step'
  | 'prose'
  | 'part'
  | 'entry';

export type RunStyle = 'code' | 'strong' | 'emphasis' | 'struck';

/** A stretch of rendered text in one style. */
export interface Run {
  readonly text: string;
  readonly styles?: readonly RunStyle[];
  /** Shown to the reader, never opened. */
  readonly url?: string;
  /** Set on a fenced block inside a mission or an intro; empty if it names none. */
  readonly language?: string;
}

export interface TaskState {
  readonly done: boolean;
  /** How many tasks it is nested in, by indentation or by number. */
  readonly depth: number;
  /** The mark as written, where it is not the usual one: `X`, `-` or `in_progress`. */
  readonly mark?: string;
  readonly optional?: boolean;
  /** In a tagged plan, what running the criterion's commands has shown, and a line that tells of it. */
  readonly evidence?: { readonly state: 'verified' | 'stale' | 'failed'; readonly description: string };
}

export interface RowContent {
  readonly kind: RowKind;
  /** The Markdown that a field edits: `\n` between lines, and no marker, box or indentation. */
  readonly text: string;
  /** How `text` reads; left out where it reads as it is written. */
  readonly runs?: readonly Run[];
  /** An ordered item's number, a code block's language, a tag's name, `Step 2`, or a headless section's title. */
  readonly label?: string;
  /** A section's heading level; 0 if it has no heading. */
  readonly level?: number;
  /** A step's block id, or the headings above a section whose own heading is not unique. */
  readonly name?: string;
  /** A cell's alignment, where its column asks for another than the usual. */
  readonly align?: 'center' | 'right';
  readonly task?: TaskState;
  /** Set on a step that CVM has run to its end. */
  readonly finishedByCvm?: boolean;
}

export interface Row extends RowContent {
  readonly key: Key;
  readonly parent: Key | undefined;
  readonly children: readonly Key[];
}

export type Rows = ReadonlyMap<Key, Row>;

export interface Progress {
  readonly done: number;
  readonly total: number;
}

export function childrenOf(rows: Rows, key: Key): Row[] {
  return (rows.get(key)?.children ?? []).flatMap((child) => rows.get(child) ?? []);
}

/** A row and everything in it, in document order. */
export function subtree(rows: Rows, key: Key): Row[] {
  const found: Row[] = [];
  const visit = (at: Key): void => {
    const row = rows.get(at);
    if (!row) return;
    found.push(row);
    row.children.forEach(visit);
  };
  visit(key);
  return found;
}

/** All the text that deleting a row would delete. */
export function subtreeText(rows: Rows, key: Key): string {
  return subtree(rows, key)
    .map((row) => row.text)
    .join('\n');
}

export function progressOf(rows: Rows, key: Key): Progress {
  const tasks = subtree(rows, key).filter((row) => row.task);
  return { done: tasks.filter((row) => row.task?.done).length, total: tasks.length };
}

/** A row's words without markup, which is also its accessible name. */
export function plainText(row: RowContent): string {
  return row.runs ? row.runs.map((run) => run.text).join('') : row.text;
}
