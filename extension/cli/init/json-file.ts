import { applyEdits, type JSONPath, modify, parse, type ParseError, printParseErrorCode } from 'jsonc-parser';
import { indexLines, lineEndOf, positionAt } from '../../../shared/plan/lines';

/** Throws for a text that is not a JSON object, since adding to it could lose what it holds. */
export function parseSettings(text: string): Record<string, unknown> {
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true }) ?? {};
  if (errors[0]) {
    const { line } = positionAt(indexLines(text), errors[0].offset);
    throw new Error(`line ${line} is not valid JSON (${printParseErrorCode(errors[0].error)})`);
  }
  if (typeof value !== 'object' || Array.isArray(value)) throw new Error('it does not hold a JSON object');
  return value as Record<string, unknown>;
}

/** Sets one value, keeping comments, order, indentation and line ends. An index of -1 appends to a list. */
export function withValue(text: string, path: JSONPath, value: unknown): string {
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const formattingOptions = { insertSpaces: indent[0] === ' ', tabSize: indent.length, eol: lineEndOf(text) };
  const base = text.trim() ? text : '{}\n';
  return applyEdits(base, modify(base, path, value, { formattingOptions }));
}
