// Comments that turn a rule off for a line or a file.
import type { SourceFinding } from '../types';

const DIRECTIVE = /(?:\/\/|\/\*|<!--)[ \t]*planwarden-disable-(next-line|line|file)(?![\w-])([^\r\n]*)/g;

interface Directive {
  /** Undefined for the whole file. */
  readonly line: number | undefined;
  /** Empty for every rule. */
  readonly rules: readonly string[];
}

function directivesIn(text: string): Directive[] {
  if (!text.includes('planwarden-disable-')) return [];
  return text.split(/\r\n?|[\n\u2028\u2029]/).flatMap((content, index) =>
    [...content.matchAll(DIRECTIVE)].map(([, scope, rest = '']) => {
      const [list = ''] = rest.split(/\s--|-->|\*\//);
      const line = scope === 'file' ? undefined : index + (scope === 'line' ? 1 : 2);
      return { line, rules: list.split(/[\s,]+/).filter(Boolean) };
    }),
  );
}

export function isSilenced({ rule, line }: SourceFinding, text: string): boolean {
  return directivesIn(text).some(
    ({ line: target = line, rules }) =>
      target === line && (rules.length === 0 || rules.includes(rule) || rules.includes('source/*')),
  );
}
