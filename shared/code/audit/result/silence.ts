// Comments that turn a rule off for a line or a file.
import { covers, KEYWORD, readDirective } from '../../../core/directives';
import type { SourceFinding } from '../types';

const OPENING = new RegExp(String.raw`(?://|/\*|<!--)[ \t]*(?=${KEYWORD})`, 'gi');

export function isSilenced({ rule, line }: SourceFinding, text: string): boolean {
  if (text.search(OPENING) < 0) return false;
  return text.split(/\r\n?|[\n\u2028\u2029]/).some((content, index) =>
    [...content.matchAll(OPENING)].some((opening) => {
      const directive = readDirective(content.slice(opening.index + opening[0].length));
      const target = directive?.scope && { file: line, line: index + 1, 'next-line': index + 2 }[directive.scope];
      return directive !== undefined && target === line && covers(directive, rule);
    }),
  );
}
