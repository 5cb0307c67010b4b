import { readinessOf } from '../../../shared/engine/readiness';
import type { Answer } from '../../../shared/engine/readiness/types';
import { type Indexed, type IndexUpdate, PlanIndex } from '../checklist/plan-index';
import type { DocumentRef, Progress } from '../messages';
import type { Service, Session } from '../session';

const indexes = new WeakMap<Session, PlanIndex>();

export const checklistServices = {
  async readiness(session: Session, document: DocumentRef): Promise<Answer[]> {
    const { context, result } = await session.analyse(document);
    return context ? readinessOf(context, result()) : [];
  },

  /** For a background worker, which keeps the index between calls. The first call scans the workspace. */
  listPlans(session: Session, update: IndexUpdate, report: (progress: Progress) => void): Promise<Indexed> {
    const index = indexes.get(session) ?? new PlanIndex(session.environment);
    indexes.set(session, index);
    return index.update(update, report);
  },
} satisfies Record<string, Service>;
