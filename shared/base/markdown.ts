/** Writes Markdown in which words from elsewhere stay text. */

import { baseName } from './paths';
import { listed } from './quote';

const MAX_NAME_LENGTH = 80;
const PLAIN_NAME = /^[a-z][a-z\d]*(?:[-_][a-z\d]+)*$/i;
/** The audit's messages put names in backticks and message types in quotes. */
const NAMED = /`([^`]{1,300})`|"([^"]{1,300})"/;

const oneLine = (words: string): string => words.replace(/[\s\p{Cc}\u202A-\u202E\u2066-\u2069]+/gu, ' ');

export function clipped(words: string, limit = MAX_NAME_LENGTH): string {
  const characters = [...oneLine(words).trim()];
  return characters.length > limit ? `${characters.slice(0, limit - 1).join('')}…` : characters.join('');
}

function longestRun(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}

/** With the fewest backslashes, for Markdown that is read as it is written, such as a brief or a plan. */
export function escaped(text: string): string {
  return oneLine(text).replace(/[`*<[\]]|\\(?!\w)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|~(?=~)/gu, '\\$&');
}

export function code(text: string): string {
  const ticks = '`'.repeat(longestRun(text) + 1);
  const padding = ticks.length > 1 ? ' ' : '';
  return ticks + padding + oneLine(text) + padding + ticks;
}

export function fenced(text: string, language = ''): string {
  const fence = '`'.repeat(Math.max(2, longestRun(text)) + 1);
  return `${fence}${language}\n${text.replace(/\r\n?/g, '\n').trimEnd()}\n${fence}`;
}

/** For a report that a code host renders, where `$`, `&` and `~` have a meaning too. */
export function text(words: string): string {
  return oneLine(words).replace(/[\\`*[\]<>&~$]|\b_|_\b/g, '\\$&');
}

/** For a hover, where no mark at all may count: not even an address becomes a link. */
export const literal = (words: string): string => words.replace(/[!-/:-@[-`{-~]/g, '\\$&');

/** A name from elsewhere, cut to a length that suits a table. */
export function shortCode(words: string, limit?: number): string {
  // In a table, a backslash before a pipe would undo the pipe's own escape.
  return code(clipped(words, limit).replaceAll('\\|', '\\\u200B|') || '""');
}

/** A component's name: as a word where that is safe, and otherwise as code. */
export const word = (name: string): string => (PLAIN_NAME.test(name) ? clipped(name) : shortCode(name));

/** A message of the audit. */
export function sentence(message: string): string {
  const parts: (string | undefined)[] = message.split(NAMED);
  return parts
    .map((part, index) => (part === undefined ? '' : index % 3 === 0 ? text(part) : shortCode(part)))
    .join('');
}

/** "a, b and 3 more". */
export function some(items: readonly string[], limit: number): string {
  const left = items.length - limit;
  return listed(left > 1 ? [...items.slice(0, limit), `${left} more`] : items);
}

/** Cells are Markdown already. Empty without rows. */
export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  if (rows.length === 0) return '';
  return [header, header.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n');
}

export const bullets = (items: readonly string[]): string => items.map((item) => `- ${item}`).join('\n');

/** An item's further lines are nested in it. */
export function numbered(items: readonly string[]): string {
  return items
    .map((item, index) => {
      const marker = `${index + 1}. `;
      return marker + item.replaceAll('\n', `\n${' '.repeat(marker.length)}`);
    })
    .join('\n');
}

export const blocks = (...parts: readonly (string | false)[]): string => parts.filter(Boolean).join('\n\n');

export type Link = (place: { readonly file: string; readonly line: number }) => string;

/**
 * `root` leads from where the document is shown to the audited project. By default links start with `/`, which editors
 * and code hosts take from the project's root, so that they work wherever in it the document is saved.
 */
export function linksFrom(root = ''): Link {
  const encode = (segment: string): string =>
    segment.replace(/[^\p{L}\p{N}.@+~_-]/gu, (character) =>
      character < '\x80' ? `%${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}` : character,
    );
  return ({ file, line }) =>
    `[${text(baseName(file))}:${line}](${`${root}/${file}`.split('/').map(encode).join('/')}#L${line})`;
}

export const distinct = <T>(items: readonly T[]): T[] => [...new Set(items)];

export function grouped<T>(items: readonly T[], keyOf: (item: T) => unknown): [T, ...T[]][] {
  const groups = new Map<unknown, [T, ...T[]]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}
