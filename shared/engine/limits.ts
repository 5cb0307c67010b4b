import { MAX_INDENT, MAX_MARKERS } from '../plan/shadow';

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
  'm',
);

export function assertWithinLimits(text: string): void {
  const excess = excessOf(text);
  if (excess) throw new Refusal(excess);
}

/** How a text is past the limits, if it is. */
export function excessOf(text: string): string | undefined {
  const size = (count: number): string => count.toLocaleString('en-US');
  if (text.length > LIMITS.planCharacters) {
    return `too large: ${size(text.length)} characters, and the limit is ${size(LIMITS.planCharacters)}`;
  }
  if (text.length > LIMITS.planLines && (text.match(/\r\n?|\n/g)?.length ?? 0) > LIMITS.planLines) {
    return `too long: the limit is ${size(LIMITS.planLines)} lines`;
  }
  const deep = TOO_DEEP.exec(text);
  if (!deep) return undefined;
  const line = text.slice(0, deep.index).split(/\r\n?|\n/).length;
  return `nested too deeply on line ${line}: the limit is ${MAX_MARKERS} markers or ${MAX_INDENT} columns of indentation`;
}
