import type { Edit, Plan, Span } from '../../../shared/document/model';
import { parsePlan } from '../../../shared/document/parse';
import type { Thread } from '../../../shared/records/comments/file';
import { type PlacedThread, placementAt, placementOnLines, placeThread } from '../../../shared/records/comments/place';
import type { Placement, ReviewChange } from '../../../shared/records/comments/threads';
import { placeRows } from '../../../shared/view/plan-view';
import type { ViewReview } from '../../../shared/view/protocol/review';
import { differencesOf } from '../../../shared/view/review/differences';
import { threadOnRow } from '../../../shared/view/review/threads';
import { buildTree } from '../../../shared/view/tree';
import type { PlacedRow } from '../../../shared/view/types';
import { remarksIn } from '../../../shared/workflows/review/advisor';
import type { DocumentRef } from '../messages';
import type { Service, Session } from '../session';

/** A review as the host has just read it. */
export interface ReviewSource {
  readonly fault?: string;
  readonly threads: readonly Thread[];
  readonly waiting?: ViewReview['waiting'];
  /** The version to compare with. */
  readonly base?: { readonly since: string; readonly text: string };
}

/** The version to compare with stays the same from keystroke to keystroke. */
let lastBase: { readonly text: string; readonly rows: readonly PlacedRow[] } | undefined;

export function reviewOnRows(
  plan: Plan,
  rows: readonly PlacedRow[],
  { fault, threads, waiting, base }: ReviewSource,
): { review: ViewReview<number>; suggestions: Record<string, Edit | undefined> } {
  const placed = threads.map((thread) => placeThread(plan, thread));
  if (base && base.text !== lastBase?.text)
    lastBase = { ...base, rows: placeRows(buildTree(parsePlan(base.text)), []).rows };
  const comparison = base && { since: base.since, differences: differencesOf(lastBase?.rows ?? [], rows) };
  return {
    review: { fault, waiting, threads: placed.map((thread) => threadOnRow(plan.text, rows, thread)), comparison },
    suggestions: Object.fromEntries(placed.map(({ id, edit }) => [id, edit])),
  };
}

export const reviewServices = {
  placeThreads(
    session: Session,
    { document, threads }: { document: DocumentRef; threads: readonly Thread[] },
  ): PlacedThread[] {
    const plan = session.open(document).plan();
    return threads.map((thread) => placeThread(plan, thread));
  },

  /** The text may be that of an earlier version. */
  placeComment(_session: Session, { text, span }: { text: string; span: Span }): Placement {
    const placement = placementAt(parsePlan(text), span);
    if (!placement) throw new Error('There are no words there to comment on.');
    return placement;
  },

  /** A remark on a line without words, or on none, becomes a comment on the whole plan. */
  placeRemarks(_session: Session, { text, reply }: { text: string; reply: string }): ReviewChange[] {
    const plan = parsePlan(text);
    return remarksIn(reply).map(({ first, last, said, whole }) => {
      try {
        return { type: 'add', text: said, ...placementOnLines(plan, first, last) };
      } catch {
        return { type: 'add', text: whole };
      }
    });
  },
} satisfies Record<string, Service>;
