import type { Plan } from '../document/model';
import { MAX_INDENT, MAX_MARKERS } from '../document/shadow';

/** Far above any real plan: the largest public one that we know is under 200 KB. */
export const LIMITS = {
  planCharacters: 5_000_000,
  planLines: 200_000,
  /** Other files, such as one that a plan cites. */
  fileBytes: 20_000_000,
  workspaceFiles: 200_000,
  /** For one rule in one plan; a summary stands for the rest. */
  findingsPerRule: 200,
} as const;

/** A file that is not checked, with the cause as its message. */
export class Refusal extends Error {}

const TOO_DEEP = new RegExp(
  String.raw`^(?:(?:[ \t]{0,4}(?:>|(?:[-+*]|\d{1,9}[.)])[ \t])){${MAX_MARKERS + 1}}(?![-*_ \t]*$)|[ \t]{${MAX_INDENT + 1}}[-+*>\d])`,
  'gm',
);

export function assertWithinLimits(text: string, parse: () => Plan): void {
  const excess = excessOf(text, parse);
  if (excess) throw new Refusal(excess);
}

/** How a text is past the limits, if it is. Only one of a permitted size is parsed. */
export function excessOf(text: string, parse: () => Plan): string | undefined {
  const size = (count: number): string => count.toLocaleString('en-US');
  if (text.length > LIMITS.planCharacters) {
    return `too large: ${size(text.length)} characters, and the limit is ${size(LIMITS.planCharacters)}`;
  }
  if (text.length > LIMITS.planLines && (text.match(/\r\n?|\n/g)?.length ?? 0) > LIMITS.planLines) {
    return `too long: the limit is ${size(LIMITS.planLines)} lines`;
  }
  const deep = tooDeepAt(text, parse);
  if (deep === undefined) return undefined;
  const line = text.slice(0, deep).split(/\r\n?|\n/).length;
  return `nested too deeply on line ${line}: the limit is ${MAX_MARKERS} markers or ${MAX_INDENT} columns of indentation`;
}

/** In code, comments and front matter, what looks like markers is text. */
function tooDeepAt(text: string, parse: () => Plan): number | undefined {
  if (text.search(TOO_DEEP) < 0) return undefined;
  const { code, comments, frontMatter } = parse();
  const literal = [...code, ...comments, ...(frontMatter ? [frontMatter] : [])].sort((a, b) => a.start - b.start);
  let next = 0;
  for (const { index, 0: markers } of text.matchAll(TOO_DEEP)) {
    const last = index + markers.length - 1;
    while ((literal[next]?.end ?? Infinity) <= last) next++;
    if ((literal[next]?.start ?? Infinity) > last) return index;
  }
  return undefined;
}
