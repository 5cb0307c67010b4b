import path from 'node:path';
import type { Stored } from '../../../shared/records/ticks/file';
import { planChange } from '../../../shared/view/changes';
import { placeRows } from '../../../shared/view/plan-view';
import { recordsOf } from '../../../shared/view/records';
import { buildTree } from '../../../shared/view/tree';
import { THIS_FILE, type ChangeOutcome, type PlanView, type RowChange } from '../../../shared/view/types';
import type { DocumentRef } from '../messages';
import type { Service, Session } from '../session';
import { reviewOnRows, type ReviewSource } from './review';
import { picturesOf } from '../../../shared/engine/pictures';

interface ViewRequest {
  readonly document: DocumentRef;
  /** The progress file as the host has just read it; this thread may not have heard of the last tick yet. */
  readonly stored: Stored;
  readonly tree: string | undefined;
  readonly review?: ReviewSource;
}

export const viewsServices = {
  async planView(session: Session, { document, stored, tree, review }: ViewRequest): Promise<PlanView> {
    const { plan, context, detection, result, input, root } = await session.analyse(document);
    const records = recordsOf(context ?? { plan: plan(), path: input.path, ownFiles: undefined }, stored, tree);
    const pictures = context ? picturesOf(context) : [];
    const placed = placeRows(buildTree(plan(), records), result().findings, plan().lineStarts);
    return {
      root,
      path: input.path,
      detection,
      skipped: result().skipped,
      pictures,
      ...placed,
      ...(review && reviewOnRows(plan(), placed.rows, review)),
    };
  },

  /** The paths of other files come back absolute. */
  planChange(session: Session, { document, change }: { document: DocumentRef; change: RowChange }): ChangeOutcome {
    const { plan, context, root = '' } = session.open(document);
    const outcome = planChange(plan(), change, context);
    if ('refusal' in outcome) return outcome;
    const absolute = <T extends { readonly path: string }>(file: T): T =>
      file.path === THIS_FILE ? file : { ...file, path: path.join(root, file.path) };
    const { edits, others, progress } = outcome;
    return {
      edits,
      others: others?.map(absolute),
      progress: progress && { ...progress, moves: progress.moves?.map(absolute) },
    };
  },
} satisfies Record<string, Service>;
