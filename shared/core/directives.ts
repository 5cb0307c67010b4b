/** The grammar of the comments that silence a rule, in plans and in source code. */

import type { Span } from '../document/model';
import { familyOf } from './severity';

export const KEYWORD = 'planwarden-disable';
const MAX_LENGTH = 2000;

export type Scope = 'next-line' | 'line' | 'file';

export const SCOPES: ReadonlyMap<string, Scope> = new Map([
  [`${KEYWORD}-next-line`, 'next-line'],
  [`${KEYWORD}-line`, 'line'],
  [`${KEYWORD}-file`, 'file'],
  [KEYWORD, 'file'],
]);

/** In lower case. */
interface Word extends Span {
  readonly text: string;
}

export interface Directive {
  readonly keyword: Word;
  /** Undefined if the keyword is mistyped. */
  readonly scope: Scope | undefined;
  /** What stands in the place of rule ids. Only a comment without any means every rule. */
  readonly names: readonly Word[];
}

/** Reads a comment from its keyword on, which stands at `offset`. */
export function readDirective(source: string, offset = 0): Directive | undefined {
  const [list = ''] = source.slice(0, MAX_LENGTH).split(/\s--|-->|\*\//, 1);
  const [keyword, ...words] = [...list.matchAll(/[^\s,;:`'"()[\]]*[^\s,;:`'"()[\].]/g)].map(({ 0: text, index }) => {
    const start = offset + index;
    return { text: text.toLowerCase(), start, end: start + text.length };
  });
  // A plain word after the ids begins a reason.
  const reason = words.findIndex(({ text }, index) => index > 0 && !/\w[/-]./.test(text));
  return keyword && { keyword, scope: SCOPES.get(keyword.text), names: reason < 0 ? words : words.slice(0, reason) };
}

export function covers({ names }: Directive, rule: string): boolean {
  return names.length === 0 || names.some(({ text }) => text === rule || text === familyOf(rule));
}
