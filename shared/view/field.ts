import { difference, replace } from '../base/edits';
import { lineAt, lineSpan, linesIn } from '../document/lines';
import type { Edit, Plan, Span } from '../document/model';
import { textAt } from '../base/spans';

/** The part of the document that one text field shows. */
export interface Field extends Span {
  /** Each line without the indentation and quote marks that only keep it inside its list or quote. */
  readonly lines: readonly Span[];
  /** What a new line must start with to stay there. */
  readonly margin: string;
}

/** What stands before an offset on its line, with list markers turned into spaces. */
export function marginAt(plan: Plan, offset: number): string {
  return plan.text.slice(lineSpan(plan, lineAt(plan, offset)).start, offset).replace(/[^\t>]/g, ' ');
}

export function fieldOf(plan: Plan, { start, end }: Span, margin = ''): Field {
  const lines = linesIn(plan, { start, end }).map((line, index) => {
    if (index === 0) return line;
    let from = line.start;
    while (from < line.end && plan.text[from] === margin[from - line.start]) from++;
    return { start: from, end: line.end };
  });
  return { start, end, lines, margin };
}

export function readField(plan: Plan, field: Field): string {
  return field.lines.map((line) => textAt(plan, line)).join('\n');
}

/** The smallest edit that makes the field read `text`. */
export function writeField(plan: Plan, field: Field, text: string): Edit[] {
  const change = difference(readField(plan, field), text);
  if (change.start === change.end && change.text === '') return [];
  const span = { start: sourceOffset(field, change.start), end: sourceOffset(field, change.end) };
  return [replace(plan, span, withMargin(change.text, field.margin))];
}

/** Puts the margin before every line but the first, and leaves no trailing space on blank ones. */
export function withMargin(text: string, margin: string): string {
  return text.replace(/\n/g, (_, at: number) => `\n${text[at + 1] === '\n' ? margin.trimEnd() : margin}`);
}

function sourceOffset(field: Field, index: number): number {
  let rest = index;
  for (const { start, end } of field.lines) {
    if (rest <= end - start) return start + rest;
    rest -= end - start + 1;
  }
  return field.end;
}
