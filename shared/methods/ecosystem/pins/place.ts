import type { LineRange } from '../../../checks/citations/facts';
import { digestOf } from '../../../base/digest';
import type { Fingerprint } from '../../../records/pins/file';

const NEIGHBOURS = 2;
/** How far to look for them past blank lines. */
const NEIGHBOUR_REACH = 8;
/** How far from the cited line an edited text is looked for. */
const SUCCESSOR_REACH = 30;
/** A line that a file repeats more often than this, such as a lone brace, cannot be followed. */
const MAX_CANDIDATES = 200;

/** A file's lines, compared without regard to indentation, spacing or line ends. Numbers start at 1. */
export class SourceLines {
  private readonly lines: readonly string[];
  private lineDigests: readonly string[] | undefined;

  constructor(readonly whole: string) {
    const lines = whole.replace(/^\uFEFF/, '').split(/\r\n?|\n/);
    this.lines = lines.at(-1) === '' ? lines.slice(0, -1) : lines;
  }

  get count(): number {
    return this.lines.length;
  }

  text({ first, last }: LineRange): string[] {
    return this.lines.slice(first - 1, last).map((line) => line.replace(/\s+/g, ' ').trim());
  }

  digest(range: LineRange): string {
    return digestOf(this.text(range).join('\n'));
  }

  wholeDigest(): string {
    return digestOf(this.digestsOfLines().join());
  }

  fingerprint(range: LineRange): Fingerprint {
    const { first } = range;
    const own = { ...range, opening: this.digest({ first, last: first }), digest: this.digest(range) };
    return { ...own, ...this.surroundings(range), unique: this.copiesOf(own).length === 1 };
  }

  /** Where the pinned text stands now. Among equal copies, its old neighbours decide, and then the cited line. */
  find(print: Fingerprint, citedLine: number): LineRange | undefined {
    const cited = rangeAt(citedLine, print);
    const isAtCited = cited.last <= this.count && this.digest(cited) === print.digest;
    if (isAtCited && this.likeness(cited, print) === 2) return cited;
    const copies = this.copiesOf(print).map((range) => ({ range, likeness: this.likeness(range, print) }));
    const most = Math.max(0, ...copies.map(({ likeness }) => likeness));
    if (isAtCited && this.likeness(cited, print) >= most) return cited;
    const [best, rival] = copies.filter(({ likeness }) => likeness === most);
    // Text that the file held twice may have been changed here and left alone there.
    return rival || (!print.unique && most < 2) ? undefined : best?.range;
  }

  /** What stands where the pinned text stood: after its old neighbours, or else at the cited line. */
  successor(print: Fingerprint, citedLine: number): LineRange {
    const cited = rangeAt(citedLine, print);
    const shifts = Array.from({ length: 2 * SUCCESSOR_REACH }, (_, index) =>
      index % 2 === 0 ? index / 2 : -(index + 1) / 2,
    );
    const nearby = shifts
      .map((shift) => rangeAt(citedLine + shift, print))
      .filter(({ first, last }) => first >= 1 && last <= this.count && this.lines[first - 1]?.trim());
    const alike = (sides: number): LineRange | undefined =>
      nearby.find((range) => this.likeness(range, print) === sides);
    return alike(2) ?? (cited.first > this.count ? undefined : alike(1)) ?? cited;
  }

  private digestsOfLines(): readonly string[] {
    return (this.lineDigests ??= this.text({ first: 1, last: this.count }).map(digestOf));
  }

  private copiesOf(print: Pick<Fingerprint, 'first' | 'last' | 'opening' | 'digest'>): LineRange[] {
    const starts: number[] = [];
    this.digestsOfLines().forEach((digest, index) => digest === print.opening && starts.push(index + 1));
    if (starts.length > MAX_CANDIDATES) return [];
    return starts.map((line) => rangeAt(line, print)).filter((range) => this.digest(range) === print.digest);
  }

  private surroundings({ first, last }: LineRange): Pick<Fingerprint, 'before' | 'after'> {
    const above = this.text({ first: Math.max(1, first - NEIGHBOUR_REACH), last: first - 1 }).filter(Boolean);
    const below = this.text({ first: last + 1, last: last + NEIGHBOUR_REACH }).filter(Boolean);
    return {
      before: digestOf(above.slice(-NEIGHBOURS).join('\n')),
      after: digestOf(below.slice(0, NEIGHBOURS).join('\n')),
    };
  }

  /** On how many sides a range has the pinned neighbours. */
  private likeness(range: LineRange, print: Fingerprint): number {
    const { before, after } = this.surroundings(range);
    return Number(before === print.before) + Number(after === print.after);
  }
}

function rangeAt(first: number, like: LineRange): LineRange {
  return { first, last: first + like.last - like.first };
}
