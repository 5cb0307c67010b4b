// Writes Markdown in which names from the audited code stay text.
import { baseName } from './paths';
import { listed } from './quote';
import type { Place } from '../code/audit/types';

const MAX_NAME_LENGTH = 80;
const PLAIN_NAME = /^[a-z][a-z\d]*(?:[-_][a-z\d]+)*$/i;
/** The audit's messages put names in backticks and message types in quotes. */
const NAMED = /`([^`]{1,300})`|"([^"]{1,300})"/;

const oneLine = (words: string): string => words.replace(/[\s\p{Cc}\u202A-\u202E\u2066-\u2069]+/gu, ' ');

export function clipped(words: string, limit = MAX_NAME_LENGTH): string {
  const characters = [...oneLine(words).trim()];
  return characters.length > limit ? `${characters.slice(0, limit - 1).join('')}…` : characters.join('');
}

export function text(words: string): string {
  return oneLine(words).replace(/[\\`*[\]<>&~$]|\b_|_\b/g, '\\$&');
}

export function code(words: string, limit?: number): string {
  // In a table, a backslash before a pipe would undo the pipe's own escape.
  const content = clipped(words, limit).replaceAll('\\|', '\\\u200B|') || '""';
  const fence = '`'.repeat(Math.max(0, ...(content.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return fence.length > 1 ? `${fence} ${content} ${fence}` : `${fence}${content}${fence}`;
}

/** A component's name: as a word where that is safe, and otherwise as code. */
export const word = (name: string): string => (PLAIN_NAME.test(name) ? clipped(name) : code(name));

/** A message of the audit. */
export function sentence(message: string): string {
  const parts: (string | undefined)[] = message.split(NAMED);
  return parts.map((part, index) => (part === undefined ? '' : index % 3 === 0 ? text(part) : code(part))).join('');
}

/** "a, b and 3 more". */
export function some(items: readonly string[], limit: number): string {
  const left = items.length - limit;
  return listed(left > 1 ? [...items.slice(0, limit), `${left} more`] : items);
}

export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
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

export type Link = (place: Pick<Place, 'file' | 'line'>) => string;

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
