import type { RowOperation, UnsavedText } from '../../shared/view/protocol/messages';
import type { ReviewAction } from '../../shared/view/protocol/review';
import { subtreeText, type Key, type RowKind, type Rows } from '../../shared/view/protocol/rows';
import { tidy } from '../../shared/view/protocol/typed-text';
import type { Draft, Note } from './store';

const MAY_BE_EMPTY: ReadonlySet<Draft['kind']> = new Set<RowKind>(['cell', 'prose', 'code']);
const GOES_WHEN_EMPTY: ReadonlySet<Draft['kind']> = new Set<RowKind>(['paragraph', 'item', 'entry', 'html']);

export function isEdited({ kind, text, expect, adding }: Draft): boolean {
  return tidy(kind, text) !== (adding ? '' : tidy(kind, expect));
}

/** What committing a draft asks of the host, if anything. */
export function operationFor(draft: Draft, rows: Rows, newKey: Key): RowOperation | undefined {
  if (!isEdited(draft)) return undefined;
  const { key, expect, kind, adding, isNew } = draft;
  const text = tidy(kind, draft.text);
  if (adding) return { op: 'insert', key, expect, ...adding, newKey, text };
  if (text !== '' || MAY_BE_EMPTY.has(kind)) return { op: 'setText', key, expect, text, ...(isNew && { isNew }) };
  // Clearing a row deletes it, but never the rows inside it.
  return GOES_WHEN_EMPTY.has(kind) && subtreeText(rows, key) === expect ? { op: 'remove', key, expect } : undefined;
}

/** What sending a note asks of the host. Undefined while nothing has been typed in it. */
export function actionFor({ text: typed, aim, quote, replacement, thread }: Note): ReviewAction | undefined {
  const text = typed.trim();
  if (replacement !== undefined && replacement !== quote) return { type: 'add', text, aim, replacement };
  return text ? (thread ? { ...thread, text } : { type: 'add', text, aim }) : undefined;
}

export function typedIn({ id, text, quote, replacement }: Note): UnsavedText {
  return { id, text: [replacement !== quote && replacement, text].filter(Boolean).join('\n\n') };
}

/** Leaves out what has reached the document after all, and what is listed already. */
export function stillMissing(texts: readonly UnsavedText[], rows: Rows, listed: readonly UnsavedText[]): UnsavedText[] {
  const written = new Set([...rows.values()].map((row) => row.text.trim()));
  const ids = new Set(listed.map(({ id }) => id));
  return texts.filter(({ id, text }) => !written.has(text.trim()) && !ids.has(id) && ids.add(id));
}
