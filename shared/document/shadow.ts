/**
 * remark-parse spends its time on words, and can take seconds on a pasted log. Only the start of a line decides
 * block structure, so remark gets a shadow of each line: the same markers in the same columns, and `a` for the words.
 */

/** Quote and list markers beyond this many on one line, and deeper indentation, are past the nesting limit. */
export const MAX_MARKERS = 32;
export const MAX_INDENT = 400;

const MARKER = String.raw`(?:>|(?:[-+*]|\d{1,9}[.)])(?=[ \t]|$))`;
const INDENT = String.raw`[ \t]{0,${MAX_INDENT}}`;
const PREFIX = new RegExp(`^${INDENT}(?:${MARKER}${INDENT}){0,${MAX_MARKERS}}`);
const LONE_TAG = /^<\/?[a-z][\w-]*(?:[ \t][^<>]*)?\/?>[ \t]*$/i;
const RAW_OPEN = /^<(?:!--|(?:pre|script|style|textarea)(?=[ \t>]|$))/i;
const RAW_CLOSE = /-->|<\/(?:pre|script|style|textarea)>/i;

export function shadowOf(line: string): string {
  const prefix = PREFIX.exec(line)?.[0] ?? '';
  if (prefix.length === line.length) return prefix.trimEnd();
  const rest = line.slice(prefix.length);
  const close = rest.includes('>') ? RAW_CLOSE.exec(rest)?.[0] : undefined;
  return prefix + shadowOfWords(rest, prefix) + (close ? ` ${close}` : '');
}

function shadowOfWords(rest: string, prefix: string): string {
  switch (rest[0]) {
    case '#':
      return /^#{1,6}(?=[ \t]|$)/.exec(rest)?.[0] ?? 'a';
    case '`':
    case '~':
      return shadowOfFence(rest);
    case '-':
    case '=':
    case '*':
    case '_':
      return /^[-=*_ \t]+$/.test(rest) ? rest.slice(0, 80) : 'a';
    case '<':
      // As HTML, a tag would swallow the headings and lists below it. A thematic break only separates them.
      return RAW_OPEN.exec(rest)?.[0] ?? (prefix.trim() === '' && LONE_TAG.test(rest) ? '***' : 'a');
    default:
      return 'a';
  }
}

function shadowOfFence(rest: string): string {
  const fence = /^(?:`{3,}|~{3,})/.exec(rest)?.[0];
  if (!fence) return 'a';
  const info = rest.slice(fence.length);
  if (fence[0] === '`' && info.includes('`')) return 'a';
  return info.trim() ? `${fence}a` : fence;
}
