import { type Hunk, hunksBetween, lineHunks, tokensOf, withMark } from './hunks';

export type Side = 'mine' | 'theirs' | 'both';

/** A stretch of the base, and what each side made of it. */
interface Region {
  readonly base: readonly string[];
  readonly mine: readonly string[];
  readonly theirs: readonly string[];
}

/** Git's markers, for which the text editor offers its own buttons. */
const OPEN = '<<<<<<< Your edit';
const DIVIDER = '=======';
const CLOSE = '>>>>>>> Changed on disk';
const CONFLICT = new RegExp(`^${OPEN}\\r?\\n([^]*?)^${DIVIDER}\\r?\\n([^]*?)^${CLOSE}(\\r?\\n|$)`, 'gm');

const linesOf = (text: string): string[] => text.split(/\r\n?|\n/);
const unticked = (text: string): string[] => linesOf(text).map((line) => withMark(line, ' '));
const isSame = (a: readonly string[], b: readonly string[]): boolean => a.length === b.length && startsWith(a, b);
const startsWith = (a: readonly string[], b: readonly string[]): boolean => b.every((piece, at) => piece === a[at]);

/**
 * Brings what changed from `base` to `theirs` into `mine`. Where both changed the same words, both versions are kept
 * between markers. Line ends are no change, and the result has `eol`.
 */
export function merge(base: string, mine: string, theirs: string, eol = '\n'): string {
  const whole = { base: linesOf(base), mine: linesOf(mine), theirs: linesOf(theirs) };
  const lines = regionsOf(swap(followMoves(swap(followMoves(whole)))), lineHunks, false).flatMap((region) => {
    const merged = undisputed(region) ?? bothInserted(region) ?? mergeWords(region);
    return merged ?? [OPEN, ...region.mine, DIVIDER, ...region.theirs, CLOSE];
  });
  return lines.join(eol);
}

export const differsOnlyInTicks = (a: string, b: string): boolean => isSame(unticked(a), unticked(b));

export const countConflicts = (text: string): number => text.match(CONFLICT)?.length ?? 0;

/** Settles every conflict that `merge` marked and that is still there. */
export function resolveConflicts(text: string, side: Side): string {
  return text.replace(CONFLICT, (_, mine: string, theirs: string, end: string) => {
    const kept = { mine, theirs, both: mine + theirs }[side];
    return end ? kept : kept.replace(/\r?\n$/, '');
  });
}

/**
 * A stand-in for a base that nobody recorded. The file is taken as unchanged, except that a tick which the document
 * lacks could be either side's doing, and so becomes a conflict.
 */
export function guessBase(mine: string, theirs: string): string {
  const own = new Set(linesOf(mine));
  const isInDoubt = (line: string): boolean => !own.has(line) && own.has(withMark(line, ' '));
  return linesOf(theirs)
    .map((line) => (isInDoubt(line) ? withMark(line, '?') : line))
    .join('\n');
}

const swap = ({ base, mine, theirs }: Region): Region => ({ base, mine: theirs, theirs: mine });

/** Makes their ticks in the base and in my text too, wherever I have put those lines. */
function followMoves({ base, mine, theirs }: Region): Region {
  const ticked = new Map<string, string>();
  const [onceInBase, onceInMine] = [uniqueLines(base), uniqueLines(mine)];
  for (const { from, to, pieces } of lineHunks(base, theirs)) {
    const [old = '', next = ''] = [base[from], pieces[0]];
    const isTick = to - from === 1 && pieces.length === 1 && withMark(old, ' ') === withMark(next, ' ');
    if (isTick && onceInBase.has(old) && onceInMine.has(old)) ticked.set(old, next);
  }
  const tick = (line: string): string => ticked.get(line) ?? line;
  return { base: base.map(tick), mine: mine.map(tick), theirs };
}

function uniqueLines(lines: readonly string[]): Set<string> {
  const [unique, seen] = [new Set(lines), new Set<string>()];
  for (const line of lines) {
    if (seen.has(line)) unique.delete(line);
    seen.add(line);
  }
  return unique;
}

function undisputed({ base, mine, theirs }: Region): readonly string[] | undefined {
  if (isSame(base, mine)) return theirs;
  return isSame(base, theirs) || isSame(mine, theirs) ? mine : undefined;
}

function bothInserted({ base, mine, theirs }: Region): readonly string[] | undefined {
  if (base.length > 0) return undefined;
  if (startsWith(mine, theirs)) return mine;
  return startsWith(theirs, mine) ? theirs : [...mine, ...theirs];
}

function mergeWords({ base, mine, theirs }: Region): string[] | undefined {
  if ([base, mine, theirs].some((lines) => lines.length !== 1)) return undefined;
  const words = ([line = '']: readonly string[]): string[] => tokensOf(line);
  const line = { base: words(base), mine: words(mine), theirs: words(theirs) };
  const parts = regionsOf(line, hunksBetween, true).map(undisputed);
  return parts.includes(undefined) ? undefined : [parts.flat().join('')];
}

/** Cuts the three texts into matching stretches. Hunks that overlap share one, and so may hunks that only touch. */
function regionsOf({ base, mine, theirs }: Region, compare: typeof hunksBetween, joinsTouching: boolean): Region[] {
  const own = new Set(compare(base, mine));
  const groups: { from: number; to: number; hunks: Hunk[] }[] = [];
  for (const hunk of [...own, ...compare(base, theirs)].sort((a, b) => a.from - b.from || a.to - b.to)) {
    const last = groups.at(-1);
    if (last && (hunk.from < last.to || hunk.to === last.from || (joinsTouching && hunk.from === last.to))) {
      last.to = Math.max(last.to, hunk.to);
      last.hunks.push(hunk);
    } else groups.push({ from: hunk.from, to: hunk.to, hunks: [hunk] });
  }

  const patched = (from: number, to: number, hunks: readonly Hunk[]): string[] => [
    ...hunks.flatMap((hunk, at) => [...base.slice(hunks[at - 1]?.to ?? from, hunk.from), ...hunk.pieces]),
    ...base.slice(hunks.at(-1)?.to ?? from, to),
  ];
  const region = (from: number, to: number, hunks: readonly Hunk[] = []): Region => {
    const side = (isOwn: boolean): Hunk[] => hunks.filter((hunk) => own.has(hunk) === isOwn);
    return { base: base.slice(from, to), mine: patched(from, to, side(true)), theirs: patched(from, to, side(false)) };
  };
  return [
    ...groups.flatMap(({ from, to, hunks }, at) => [region(groups[at - 1]?.to ?? 0, from), region(from, to, hunks)]),
    region(groups.at(-1)?.to ?? 0, base.length),
  ];
}
