import { NO_FACTS, type PlanFacts } from '../../../shared/core/facts';
import { factsOf } from '../../../shared/workflows/facts';
import type { DocumentRef } from '../messages';
import type { Service, Session } from '../session';

export const factsServices = {
  async planFacts(session: Session, document: DocumentRef): Promise<PlanFacts> {
    const { context } = await session.analyse(document);
    return context ? factsOf(context) : NO_FACTS;
  },
} satisfies Record<string, Service>;
