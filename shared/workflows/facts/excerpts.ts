/** The source text that a fact shows, and where it stands. */

import { type Found, signatureOf } from '../../code/symbols';
import type { Definition, Fact } from '../../core/facts';
import { linesOfFile } from '../../checks/code/facts/occurrences';
import type { PlanContext } from '../../core/types';
import { lineAt, lineSpan } from '../../document/lines';

const MOST_LINES = 20;
const LONGEST_COMMENT = 10;
const LONGEST_LINE = 200;

export function definitionAt(context: PlanContext, file: string, offset: number): Definition {
  const text = file === context.path ? context.plan : linesOfFile(context, file);
  const line = lineAt(text, offset);
  return { file, line: line + 1, column: offset - lineSpan(text, line).start + 1 };
}

/** Cut to the size of a hover, and without the indentation that its lines share. */
function excerptOf(source: string, language: string): Fact['excerpt'] {
  const all = source.trimEnd().split(/\r\n?|\n/, MOST_LINES + 1);
  const lines = all.slice(0, MOST_LINES);
  const indent = Math.min(...lines.flatMap((line) => (line.trim() ? line.search(/\S/) : [])));
  const shown = lines.map((line) => line.slice(indent, LONGEST_LINE) + (line.length > LONGEST_LINE ? '…' : ''));
  const text = [...shown, ...(all.length > lines.length ? ['…'] : [])].join('\n');
  return text.trim() ? { text, language } : undefined;
}

/** With its comment. A function is shown without its body. */
export function declarationExcerpt(found: Found): Fact['excerpt'] {
  const { text, language } = found.file;
  const { kind, leadStart, start, end } = found.declaration;
  const [lead, whole] = [text.slice(leadStart, start), text.slice(start, end)];
  const from = lead.split('\n').length <= LONGEST_COMMENT ? leadStart : start;
  const indent = /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', from) + 1, from))?.[0] ?? '';
  const shown = kind === 'function' ? signatureOf(found) : whole;
  return excerptOf(indent + text.slice(from, start) + shown, language.id);
}

/** Counted from 1. Undefined past the file's end. */
export function linesExcerpt(context: PlanContext, path: string, first: number, last = first): Fact['excerpt'] {
  const file = linesOfFile(context, path);
  if (first < 1 || first > file.lineStarts.length || file.text.includes('\0')) return undefined;
  const text = file.text.slice(file.lineStarts[first - 1], file.lineStarts[last]);
  return excerptOf(text, /\.(\w+)$/.exec(path)?.[1] ?? '');
}
