import type { NewRowKind } from './messages';
import type { RowKind } from './rows';

const ONE_LINE: ReadonlySet<RowKind | NewRowKind> = new Set([
  'section',
  'cell',
  'tableRow',
  'column',
  'entry',
  'todo',
  'step',
]);

export function isOneLine(kind: RowKind | NewRowKind): boolean {
  return ONE_LINE.has(kind);
}

/** Typed text as the document will hold it. Both sides use this, so that a view can predict its own edit. */
export function tidy(kind: RowKind | NewRowKind, typed: string): string {
  const text = typed.replace(/\r\n?/g, '\n');
  if (kind === 'code' || kind === 'html') return text;
  if (!isOneLine(kind)) return text.trim();
  const line = text
    .split('\n')
    .map((part) => part.trim())
    .filter(Boolean)
    .join(' ');
  // A bare pipe would start another cell.
  return kind === 'cell' || kind === 'tableRow' || kind === 'column' ? line.replace(/\\.|\|/g, escapePipe) : line;
}

function escapePipe(match: string): string {
  return match === '|' ? '\\|' : match;
}
