import type { Rule } from '../../../core/types';
import { blurredCache } from './blurred-cache';
import { effectOnMirror } from './effect-on-mirror';
import { feedbackTrigger } from './feedback-trigger';
import { incompleteEffectAudit } from './incomplete-effect-audit';
import { incompleteScope } from './incomplete-scope';
import { mirrorWrites } from './mirror-writes';
import { missingCacheAction } from './missing-cache-action';
import { missingRole } from './missing-role';
import { missingScenarioTest } from './missing-scenario-test';
import { hollowSection } from './hollow-section';
import { missingSection } from './missing-section';
import { missingTrigger } from './missing-trigger';
import { noForbiddenTrigger } from './no-forbidden-trigger';
import { noLoopTest } from './no-loop-test';
import { noPositiveTest } from './no-positive-test';
import { oneSidedInvariants } from './one-sided-invariants';
import { triggerConflict } from './trigger-conflict';
import { twoOwners } from './two-owners';
import { unclearOwner } from './unclear-owner';
import { unreadSection } from './unread-section';
import { vagueTrigger } from './vague-trigger';

export const statefulRules: readonly Rule[] = [
  missingSection,
  hollowSection,
  unreadSection,
  incompleteScope,
  missingRole,
  twoOwners,
  unclearOwner,
  mirrorWrites,
  missingTrigger,
  vagueTrigger,
  noForbiddenTrigger,
  triggerConflict,
  feedbackTrigger,
  missingCacheAction,
  blurredCache,
  incompleteEffectAudit,
  effectOnMirror,
  oneSidedInvariants,
  noPositiveTest,
  noLoopTest,
  missingScenarioTest,
];
