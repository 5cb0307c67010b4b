import { globMatcher } from '../engine/globs';
import type { Config, Detection, Kind } from '../engine/types';
import type { Plan } from '../plan/model';
import { declaredKind } from './declared';
import { isTagged, methodByOutline } from './method';

export interface Candidate {
  readonly path: string;
  readonly text: string;
  readonly config: Config;
  /** A kind that the caller insists on. */
  readonly kind?: Kind;
  /** Called only if the file may be a plan. */
  plan(): Plan;
}

export function detect(candidate: Candidate): Detection {
  const plan = candidate.plan();
  const byGlob = Object.entries(candidate.config.kinds).findLast(([glob]) => globMatcher([glob])(candidate.path))?.[1];
  const kind =
    candidate.kind ??
    declaredKind(plan.frontMatter) ??
    byGlob ??
    (isTagged(plan) ? 'step' : methodByOutline(plan, candidate.config)) ??
    'generic';
  const isTddab = plan.tagged.steps.some((step) => step.parts.some((part) => part.name === 'red'));
  return { kind, dialect: kind === 'step' ? (isTddab ? 'tddab' : 'step') : undefined, suggests: [], reason: '' };
}
