import { pinsPathOf } from '../../../records/pins/file';
import { textAt } from '../../../base/spans';
import type { Past } from '../../../core/history';
import { perContext } from '../../../core/per-context';
import type { PlanContext } from '../../../core/types';
import { lineAt, lineSpan } from '../../../document/lines';
import { type Drift, driftIn, fileThen, pastOf, workStateOf } from './drift';
import { followLines, type Whereabouts } from './follow-lines';
import { fileHistory, type FileUse } from './history';

/** A citation that was right when it was written, and has been left behind. */
export interface Moved {
  /** The cited file, by its path of that time. */
  readonly path: string;
  readonly drift: Drift;
  /** Given if the cited lines are no longer what and where they were. */
  readonly lines: Whereabouts | undefined;
}

/** The open citations whose file has been renamed, or whose lines have moved or changed, but not by the plan's work. */
export const movedCitations: (context: PlanContext) => ReadonlyMap<FileUse, Moved> = perContext((context) => {
  const moved = new Map<FileUse, Moved>();
  const isPinned = context.ownFiles?.stat(pinsPathOf(context.path)) === 'file';
  for (const use of context.history ? fileHistory(context).open : []) {
    const { citation, resolution, intent, evidence } = use;
    if (intent === 'create' || citation.absent || (isPinned && evidence)) continue;
    if (resolution.status !== 'missing' && !(resolution.status === 'found' && citation.lines)) continue;
    const found = follow(context, use);
    if (found) moved.set(use, found);
  }
  return moved;
});

function follow(context: PlanContext, use: FileUse): Moved | undefined {
  const past = pastOf(context, textAt(context.plan, use.citation.pathSpan));
  const path = past && fileThen(use, past);
  const drift = past && path ? driftIn(context, past, path) : undefined;
  if (!path || !drift) return undefined;
  if (drift.to) return drift.isOwnWork ? undefined : { path, drift, lines: linesNow(context, use, path, drift.to) };
  if (drift.change !== 'edited' || (drift.isOwnWork && workStateOf(context) !== 'waiting')) return undefined;
  const lines = linesNow(context, use, path, path);
  // To change the cited lines is what the plan is for.
  return lines && !(drift.isOwnWork && lines.isChanged) ? { path, drift, lines } : undefined;
}

function linesNow(context: PlanContext, use: FileUse, from: string, to: string): Whereabouts | undefined {
  const { lines } = use.citation;
  const past = lines && pastOfLines(context, use);
  if (!lines || !past?.isExact || past.changeWithPlan(from)?.change === 'edited') return undefined;
  const [then, now] = [past.read(from), context.workspace?.read(to)];
  return then === undefined || now === undefined ? undefined : followLines(then, now, lines);
}

const masked = (text: string): string => text.replace(/\[.\]|\d+/g, '');

/** A corrected line number speaks of a later commit than the rest. A tick, or another number on its line, does not. */
export function pastOfLines({ plan, history }: PlanContext, { citation: { lines } }: FileUse): Past | undefined {
  if (!lines) return undefined;
  const line = lineSpan(plan, lineAt(plan, lines.start));
  const [own, numbers] = [masked(textAt(plan, line)).trim(), textAt(plan, lines)];
  const place = textAt(plan, { start: line.start, end: lines.start }).match(/\d+/g)?.length ?? 0;
  const wanted = numbers.match(/\d+/g) ?? [];
  return history?.since((text) =>
    text.split(/[\r\n]+/).some((other) => {
      if (!other.includes(numbers) || !masked(other).includes(own)) return false;
      const given = other.match(/\d+/g) ?? [];
      return wanted.every((number, index) => given[place + index] === number);
    }),
  );
}
