import { digestOf } from '../base/digest';
import { textAt, trimmed } from '../base/spans';
import { type Anchor, quoteOf } from './anchor';
import { lineage, titleOf } from './headings';
import { Likeness, wordsIn } from './likeness';
import { lastAtMost, lineAt, lineSpan } from './lines';
import type { Plan, Span } from './model';
import { perVersion } from './per-version';

/**
 * The least that an anchor quotes: a paragraph, a heading, a list item's words, a table row, or any other line, such as
 * one of code. Markers and boxes are left out, so ticking, renumbering and wrapping change nothing.
 */
export interface Unit extends Span {
  readonly quote: string;
  readonly digest: string;
}

export interface Units {
  readonly list: readonly Unit[];
  /** The indexes of the units with each digest. */
  readonly places: ReadonlyMap<string, readonly number[]>;
}

/** How many units on each side an anchor knows by digest, and how many by their words. */
export const REACH = 24;
const NEAR = 3;
const NEAR_LENGTH = 200;
const RIVALS = 24;
const RIVAL_LIKENESS = 0.25;

export const digestOfQuote = (quote: string): string => digestOf(quote.replace(/\s+/g, ' '));

export const unitsOf: (plan: Plan) => Units = perVersion((plan: Plan) => {
  const list: Unit[] = [];
  const add = ({ start, end }: Span): void => {
    const quote = quoteOf(plan.text.slice(start, end).replace(/([\r\n])[ \t>]+/g, '$1'));
    if (quote) list.push({ ...trimmed(plan.text, start, end), quote, digest: digestOfQuote(quote) });
  };
  let line = 0;
  let last: Span | undefined;
  for (const passage of plan.passages) {
    const span = passage.row ?? passage;
    if (span === last) continue;
    for (const first = lineAt(plan, span.start); line < first; line++) add(lineSpan(plan, line));
    add((last = span));
    line = lineAt(plan, span.end) + 1;
  }
  for (; line < plan.lineStarts.length; line++) add(lineSpan(plan, line));

  const places = new Map<string, number[]>();
  list.forEach(({ digest }, index) => places.get(digest)?.push(index) ?? places.set(digest, [index]));
  return { list, places };
});

export const likenessIn: (plan: Plan) => Likeness = perVersion(
  (plan: Plan) => new Likeness(unitsOf(plan).list.map(({ quote }) => wordsIn(quote))),
);

const sectionStarts = perVersion((plan: Plan) => plan.sections.map(({ start }) => start));

/** The headings above a place. The title is left out, since it is above everything. */
export function pathAt(plan: Plan, offset: number): string[] {
  const section = plan.sections[lastAtMost(sectionStarts(plan), offset)];
  const above = section ? lineage(section).toReversed() : [];
  return above
    .filter((each) => each !== titleOf(plan) && (each.heading?.end ?? 0) <= offset)
    .map(({ heading }) => (heading ? textAt(plan, heading) : ''));
}

/** An anchor for the units that a span touches, with their span. Undefined where it touches none. */
export function anchorAt(plan: Plan, span: Span): { anchor: Anchor; span: Span } | undefined {
  const { list, places } = unitsOf(plan);
  const first = list.findIndex(({ end }) => end > span.start);
  const next = list.findLastIndex(({ start }) => start < span.end) + 1;
  const [start, end] = [list[first]?.start, list[next - 1]?.end];
  if (start === undefined || end === undefined || next <= first) return undefined;

  const quotes = (from: number, to: number): string[] => list.slice(Math.max(0, from), to).map(({ quote }) => quote);
  const clipped = (quote: string): string => quote.slice(0, NEAR_LENGTH);
  const from = Math.max(0, first - REACH);
  const alike = quotes(first, Math.min(next, first + REACH))
    .flatMap((quote) => [...likenessIn(plan).all(wordsIn(quote))])
    .filter(([index, likeness]) => likeness >= RIVAL_LIKENESS && (index < from || index >= next + REACH))
    .sort(([, a], [, b]) => b - a);
  const context = {
    digests: list
      .slice(from, next + REACH)
      .map(({ digest }) => (places.get(digest)?.length === 1 ? digest : `${digest}*`))
      .join(' '),
    at: first - from,
    before: quotes(first - NEAR, first).map(clipped),
    after: quotes(next, next + NEAR).map(clipped),
    rivals: [...new Set(alike.map(([index]) => list[index]?.digest))].slice(0, RIVALS).join(' '),
  };
  return {
    anchor: { path: pathAt(plan, start), quote: quotes(first, next).join('\n'), context },
    span: { start, end },
  };
}
