/** Finds an anchor's place in a later version of its plan. docs/accuracy.md says how well. */

import { diffArrays } from 'diff';
import type { Anchor } from './anchor';
import { type Words, wordsIn } from './likeness';
import type { Plan, Span } from './model';
import { digestOfQuote, likenessIn, pathAt, REACH, type Unit, unitsOf } from './units';

export interface Followed {
  readonly passage: 'unchanged' | 'changed' | 'gone';
  /** Empty for a passage that is gone: the end of what came before it, if that is known. */
  readonly span: Span | undefined;
  /** The place is only the likeliest, and the reader must be told so. */
  readonly doubtful?: boolean;
}

/** A unit of the plan as it was. Only those in and beside the quote still have their words. */
interface Former {
  readonly digest: string;
  readonly wasUnique: boolean;
  readonly words: Words | undefined;
}

interface Landing {
  readonly index: number;
  readonly score: number;
  readonly doubtful?: boolean;
}

/** The units between two that have stayed as they were, and how many stood there before. Both ends are exclusive. */
interface Gap {
  readonly from: number;
  readonly to: number;
  readonly held: number;
}

/** A score is a likeness from 0 to 1, plus these for the right surroundings. */
const IN_GAP = 0.2;
const SAME_HEADING = 0.1;
const NEIGHBOURS = 0.3;
const LIKELY = 0.55;
const CERTAIN = 0.75;
const CLEAR_LEAD = 0.12;
/** The share of a piece's words that the whole had. */
const PIECE = 0.85;
/** A long quote is found by this many lines at each end, which keeps the time linear. */
const ENDS = 16;
const CANDIDATES = 12;
/** A passage of fewer words, such as `return nil`, can turn up anywhere by chance. */
const TELLING_WORDS = 5;

export function follow(plan: Plan, anchor: Anchor): Followed {
  const { list } = unitsOf(plan);
  const search = new Search(plan, anchor);
  const { quoted } = search;
  const landings = quoted.filter((_, line) => line < ENDS || line >= quoted.length - ENDS).map((at) => search.land(at));
  const found = landings.filter((landing) => landing !== undefined);
  const best = found.reduce<Landing | undefined>((a, b) => (a && a.score >= b.score ? a : b), undefined);
  // Of several lines, a stray `}` is not the passage.
  if (!best || (landings.length > 1 && best.score < 1 && found.length * 3 < landings.length)) {
    const end = list[search.predecessor()]?.end;
    return { passage: 'gone', span: end === undefined ? undefined : { start: end, end } };
  }
  const together = found.map(({ index }) => index).filter((at) => Math.abs(at - best.index) <= 2 * quoted.length + 8);
  const [first = 0, last = 0] = [Math.min, Math.max].map((most) => together.reduce((a, b) => most(a, b)));
  const units = list.slice(search.widened(first, -1), search.widened(last, 1) + 1);
  const isSame = units.map(({ digest }) => digest).join() === anchor.quote.split('\n').map(digestOfQuote).join();
  const span = { start: units[0]?.start ?? 0, end: units.at(-1)?.end ?? 0 };
  return { passage: isSame ? 'unchanged' : 'changed', span, ...(best.doubtful && { doubtful: true }) };
}

class Search {
  /** Indexes into `former`. */
  readonly quoted: readonly number[];
  private readonly former: readonly Former[];
  private readonly units: readonly Unit[];
  private readonly places: ReadonlyMap<string, readonly number[]>;
  /** What was in the plan beside the quote, and so is no rewrite of it. */
  private readonly known: ReadonlySet<string>;
  /** Where each former unit stands now, if it has stayed as it was. -1 and the length stand for the plan's two ends. */
  private readonly stayed = new Map<number, number>();

  constructor(
    private readonly plan: Plan,
    private readonly anchor: Anchor,
  ) {
    ({ list: this.units, places: this.places } = unitsOf(plan));
    const lines = anchor.quote.split('\n');
    const { digests, at = 0, before = [], after = [], rivals = '' } = anchor.context ?? {};
    const texts = [...before, ...lines, ...after];
    this.former = (digests?.split(' ') ?? lines.map(digestOfQuote)).map((digest, index) => {
      const text = texts[index - at + before.length];
      const words = text === undefined ? undefined : wordsIn(text);
      return { digest: digest.replace('*', ''), wasUnique: !digest.endsWith('*'), words };
    });
    this.quoted = lines.map((_, index) => at + index);
    this.known = new Set([...this.former.map(({ digest }) => digest), ...rivals.split(' ')]);
    if (digests) this.align(at, at + lines.length);
  }

  land(at: number): Landing | undefined {
    const own = this.former[at];
    if (!own?.words) return undefined;
    const twins = this.places.get(own.digest) ?? [];
    const isTelling = own.words.size >= TELLING_WORDS;
    const [only] = twins;
    if (own.wasUnique && twins.length === 1 && only !== undefined && isTelling) return { index: only, score: 2 };
    const index = this.stayed.get(at);
    if (index === undefined) return this.successor(at, own.words);
    const isBeside = [-1, 1].some((step) => this.stayed.get(at + step) === index + step);
    const isHeld = isBeside || (own.wasUnique && twins.length === 1) || this.neighbourliness(at, index) > 0.4;
    return { index, score: isHeld && isTelling ? 1.5 : LIKELY, doubtful: !isHeld };
  }

  /** A passage that was cut in pieces, as a formatter cuts a long line, has become all of them. */
  widened(index: number, step: 1 | -1): number {
    const own = wordsIn(this.anchor.quote);
    const isPiece = (unit: Unit | undefined): boolean => {
      const words = [...wordsIn(unit?.quote ?? '')];
      const isNew = unit !== undefined && !this.known.has(unit.digest);
      return isNew && words.length > 0 && words.filter((word) => own.has(word)).length >= PIECE * words.length;
    };
    if (this.known.has(this.units[index]?.digest ?? '')) return index;
    while (isPiece(this.units[index + step])) index += step;
    return index;
  }

  /** The unit after which the quote would stand if it were still there, or -1. */
  predecessor(): number {
    const [at = 0] = this.quoted;
    const gap = this.gapAround(at);
    let before = at - 1;
    while (before >= 0 && !this.stayed.has(before)) before--;
    return gap ? Math.min(gap.to - 1, this.stayed.has(before) ? gap.from + at - before - 1 : Infinity) : -1;
  }

  private gapAround(at: number): Gap | undefined {
    let [before, after] = [at - 1, at + 1];
    while (before >= -1 && !this.stayed.has(before)) before--;
    while (after <= this.former.length && !this.stayed.has(after)) after++;
    const [from, to] = [this.stayed.get(before), this.stayed.get(after)];
    if (from !== undefined && to !== undefined) return { from, to, held: after - before - 1 };
    if (from !== undefined) return { from, to: from + 2 * (at - before) + 8, held: Infinity };
    return to === undefined ? undefined : { from: to - 2 * (after - at) - 8, to, held: Infinity };
  }

  /**
   * Lays the former units over the plan, starting from a landmark: the nearest unit that was unique and still is. Of
   * several landmarks, the one wins that brings most of the quote's surroundings into line.
   */
  private align(first: number, next: number): void {
    const { former, units } = this;
    const distance = (at: number): number => Math.max(0, first - at, at - next + 1);
    const marks = former.flatMap(({ digest, wasUnique }, at) => {
      const [index, another] = this.places.get(digest) ?? [];
      return wasUnique && index !== undefined && another === undefined ? [{ at, index }] : [];
    });
    const before = marks.filter(({ at }) => at < first).slice(-2);
    const starts = [...before, ...marks.filter(({ at }) => at >= first).slice(0, 3)];
    if (starts.length === 0 && first < REACH) starts.push({ at: -1, index: -1 });
    const worth = (pairs: readonly (readonly [number, number])[]): number =>
      pairs.reduce((sum, [at]) => sum + (former[at]?.wasUnique ? 1 : 0.3) / (1 + distance(at)), 0);
    const [best = []] = starts
      .map(({ at, index }) => [...this.walk(at, index, -1), [at, index] as const, ...this.walk(at, index, 1)])
      .sort((a, b) => worth(b) - worth(a));
    for (const [at, index] of best) this.stayed.set(at, index);
    if (first < REACH) this.stayed.set(-1, -1);
    if (former.length - next < REACH) this.stayed.set(former.length, units.length);
  }

  /** Pairs equal units on one side of a landmark, from it outwards, and from landmark to landmark. */
  private walk(at: number, index: number, step: 1 | -1): (readonly [number, number])[] {
    const pairs: (readonly [number, number])[] = [];
    const between = (list: readonly { digest: string }[], from: number, count: number): string[] =>
      Array.from({ length: count }, (_, offset) => list[from + step * (offset + 1)]?.digest ?? []).flat();
    for (;;) {
      const mark = this.nextLandmark(at, index, step);
      const count = mark ? Math.abs(mark.at - at) - 1 : step > 0 ? this.former.length - at - 1 : at;
      const room = mark ? Math.abs(mark.index - index) - 1 : count + 8;
      let [a, b] = [at, index];
      for (const part of diffArrays(between(this.former, at, Math.max(0, count)), between(this.units, index, room))) {
        for (let left = part.count; left > 0; left--) {
          if (!part.added) a += step;
          if (!part.removed) b += step;
          if (!part.added && !part.removed) pairs.push([a, b]);
        }
      }
      if (!mark) return pairs;
      ({ at, index } = mark);
      pairs.push([at, index]);
    }
  }

  private nextLandmark(from: number, index: number, step: 1 | -1): { at: number; index: number } | undefined {
    for (let at = from + step, unit; (unit = this.former[at]); at += step) {
      const [place, another] = this.places.get(unit.digest) ?? [];
      if (!unit.wasUnique || place === undefined || another !== undefined) continue;
      const ahead = (place - index) * step;
      if (ahead > 0 && ahead <= Math.abs(at - from) + 4 * REACH) return { at, index: place };
    }
    return undefined;
  }

  /** The unit that a passage has become, or has moved to. */
  private successor(at: number, words: Words): Landing | undefined {
    const likeness = likenessIn(this.plan);
    const own = this.former[at];
    const gap = this.gapAround(at);
    const isInGap = (index: number): boolean => gap !== undefined && gap.from < index && index < gap.to;
    const taken = new Set(this.stayed.values());
    const isFree = (index: number): boolean => {
      const digest = this.units[index]?.digest ?? '';
      if (taken.has(index)) return false;
      // One of several equal passages counts only where its surroundings have come along.
      if (digest === own?.digest) return own.wasUnique || this.neighbourliness(at, index) > 0.5;
      return !this.known.has(digest);
    };
    // Nearly every passage shares some word, so only the likeliest are kept and asked whether they are free.
    const [inside, outside]: [[number, number][], [number, number][]] = [[], []];
    likeness.all(words).forEach((value, index) => {
      const kept = isInGap(index) ? inside : outside;
      if (value <= (kept[CANDIDATES - 1]?.[1] ?? -1) || !isFree(index)) return;
      kept.splice(kept.findLastIndex(([, other]) => other >= value) + 1, 0, [index, value]);
      kept.splice(CANDIDATES);
    });
    const [best, second] = [...inside, ...outside]
      .filter(([index, value]) => !this.isNeighbours(at, index, value))
      .map(([index, value]) => {
        const isUnder = pathAt(this.plan, this.units[index]?.start ?? 0).at(-1) === this.anchor.path.at(-1);
        const around = NEIGHBOURS * this.neighbourliness(at, index) + (isUnder ? SAME_HEADING : 0);
        const weight = isInGap(index) || words.size >= TELLING_WORDS ? 1 : 0.6;
        return { index, score: weight * value + around + (isInGap(index) ? IN_GAP : 0), value };
      })
      .sort((a, b) => b.score - a.score);

    // One passage has given way to one other, between the same two neighbours.
    const isReplaced = gap?.held === 1 && gap.to - gap.from === 2 && isFree(gap.from + 1);
    if (isReplaced && !(best && best.index !== gap.from + 1 && best.value >= CERTAIN))
      return { index: gap.from + 1, score: LIKELY, doubtful: likeness.of(words, gap.from + 1) < 0.25 };
    if (!best || best.score < LIKELY || best.value < 0.2) return undefined;
    return {
      ...best,
      doubtful: best.value < 0.4 || best.score < CERTAIN || best.score - (second?.score ?? 0) < CLEAR_LEAD,
    };
  }

  /** Whether a unit is rather what one of the passages beside this one has become. */
  private isNeighbours(at: number, index: number, value: number): boolean {
    return [-3, -2, -1, 1, 2, 3].some((step) => {
      const words = this.former[at + step]?.words;
      return words && !this.stayed.has(at + step) && likenessIn(this.plan).of(words, index) > value + 0.1;
    });
  }

  /** How much the units around one resemble those that were around the passage, from 0 to 1. */
  private neighbourliness(at: number, index: number): number {
    const values = [-3, -2, -1, 1, 2, 3].flatMap((step) => {
      const { words, digest } = this.former[at + step] ?? {};
      if (!words) return [];
      const like = (other: number): number =>
        this.units[other]?.digest === digest ? 1 : likenessIn(this.plan).of(words, other);
      const slack = [step - 1, step + 1].filter(Boolean).map((offset) => 0.7 * like(index + offset));
      return Math.max(like(index + step), ...slack);
    });
    return values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);
  }
}
