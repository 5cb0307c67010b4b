import type { PlanContext } from '../../../core/types';
import { headingName } from '../../../document/headings';
import type { Plan } from '../../../document/model';
import { claudePlan } from './claude-plan';
import { cursor } from './cursor';
import type { Dialect, Signs } from './dialect';
import { execplan } from './execplan';
import { kiro } from './kiro';
import { openspec } from './openspec';
import { specKit } from './spec-kit';
import { superpowers } from './superpowers';

/** Of two that are equally likely, the earlier wins. */
const DIALECTS: readonly Dialect[] = [cursor, openspec, specKit, kiro, execplan, superpowers, claudePlan];

/** The id of the tool whose format a file is in. Some files are wholly in another language, so path and syntax come first. */
export function dialectOf(plan: Plan, path: string): string | undefined {
  const headings = plan.sections.map(headingName);
  const signs: Signs = {
    plan,
    path: `/${path.toLowerCase()}`,
    opening: plan.text.slice(0, 3000),
    hasHeading: (pattern) => headings.some((name) => pattern.test(name)),
    tasksLike: (pattern) => plan.tasks.slice(0, 20).filter(({ inline }) => pattern.test(inline.text)).length,
  };
  const by = (test: 'isSure' | 'isLikely' | 'isPossible'): string | undefined =>
    DIALECTS.find((dialect) => dialect[test]?.(signs))?.id;
  return by('isSure') ?? by('isLikely') ?? by('isPossible');
}

export const dialectIn = ({ dialect }: PlanContext): Dialect | undefined => DIALECTS.find(({ id }) => id === dialect);
