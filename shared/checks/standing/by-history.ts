import { append } from '../../base/group';
import { perContext } from '../../core/per-context';
import { textAt } from '../../base/spans';
import type { PlanContext, Problem } from '../../core/types';
import type { Span } from '../../document/model';
import { driftIn, fileThen, OWN_WORK, pastOf, workStateOf } from '../citations/facts/drift';
import { linesOf } from '../citations/facts/follow-lines';
import { fileHistory, type FileUse } from '../citations/facts/history';
import { movedCitations, pastOfLines } from '../citations/facts/moved';
import { configuredSeverity } from '../../core/severity';
import type { Leniency } from './standing';

/** Tells a mistake from drift and from the plan's own work, for a problem with what the plan says of one file. */
export function leniencyByHistory(context: PlanContext, { span, about }: Problem): Leniency | undefined {
  const use = context.history && citationAt(context, span);
  const isOfPlace = use && !use.citation.symbols.some((symbol) => overlap(symbol, span));
  const past = pastOf(context, textAt(context.plan, isOfPlace ? use.citation : span));
  if (!past) return undefined;
  const path = about ?? (use && fileThen(use, past));
  const drift = path ? driftIn(context, past, path) : undefined;
  if (!path || !drift) return undefined;

  if (
    isOfPlace &&
    configuredSeverity(context.config.rules, 'workspace/moved-code') !== 'off' &&
    movedCitations(context).has(use)
  )
    return { effect: 'drop' };
  if (use?.citation.lines && overlap(use.citation.lines, span) && wasPastTheEnd(context, use, path)) return undefined;
  if (drift.isOwnWork || (drift.change !== 'added' && workStateOf(context) === 'advanced')) {
    return past.isExact
      ? { effect: 'drop', reason: OWN_WORK }
      : { effect: 'lower', reason: 'the plan is not committed, and its work may have changed a cited file' };
  }
  if (!past.isExact || drift.change === 'added') return undefined;
  return {
    remark: `The file has been ${drift.change === 'edited' ? 'changed' : drift.change} since the plan was written.`,
  };
}

const overlap = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

const STRETCH = 64;

const partsOf = ({ citation }: FileUse): Span[] => [citation.pathSpan, citation.lines ?? [], citation.symbols].flat();

function* stretchesOf({ start, end }: Span): Iterable<number> {
  for (let stretch = Math.floor(start / STRETCH); stretch * STRETCH <= end; stretch++) yield stretch;
}

/** The positions of the uses that reach into each stretch of the text. Every finding asks. */
const usesByStretch = perContext((context) => {
  const byStretch = new Map<number, number[]>();
  for (const [position, use] of fileHistory(context).own.entries())
    for (const part of partsOf(use)) for (const stretch of stretchesOf(part)) append(byStretch, stretch, position);
  return byStretch;
});

function citationAt(context: PlanContext, span: Span): FileUse | undefined {
  const { own } = fileHistory(context);
  return [...stretchesOf(span)]
    .flatMap((stretch) => usesByStretch(context).get(stretch) ?? [])
    .sort((a, b) => a - b)
    .map((position) => own[position])
    .find((use) => use && partsOf(use).some((part) => overlap(part, span)));
}

/** Then the citation was wrong from the start, whatever has happened since. */
function wasPastTheEnd(context: PlanContext, use: FileUse, path: string): boolean {
  const past = pastOfLines(context, use);
  const text = past && !past.changeWithPlan(path) ? past.read(path) : undefined;
  return text !== undefined && linesOf(text).length < (use.citation.lines?.first ?? 0);
}
