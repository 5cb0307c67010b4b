import type { Rule } from '../../../core/types';
import { assumedOwner } from './assumed-owner';
import { deepWithoutFiles } from './deep-without-files';
import { deepWithoutTests } from './deep-without-tests';
import { dependencyCycle } from './dependency-cycle';
import { dependsOnLater } from './depends-on-later';
import { duplicateWorkstream } from './duplicate-workstream';
import { factWithoutEvidence } from './fact-without-evidence';
import { forgottenWorkstream } from './forgotten-workstream';
import { hearsay } from './hearsay';
import { hollowSection } from './hollow-section';
import { menuOfOptions } from './menu-of-options';
import { missingSection } from './missing-section';
import { noAdvisorReview } from './no-advisor-review';
import { noDepth } from './no-depth';
import { noInvariant } from './no-invariant';
import { noLesson } from './no-lesson';
import { noLockedDecisions } from './no-locked-decisions';
import { noRationale } from './no-rationale';
import { noRisks } from './no-risks';
import { noRootCause } from './no-root-cause';
import { proofWithoutBudget } from './proof-without-budget';
import { proofWithoutCommand } from './proof-without-command';
import { roadmapWithoutSeams } from './roadmap-without-seams';
import { riskyOrder } from './risky-order';
import { ruledOut } from './ruled-out';
import { shallowProof } from './shallow-proof';
import { thinVerification } from './thin-verification';
import { unknownWorkstream } from './unknown-workstream';
import { unreadSection } from './unread-section';

export const ecosystemRules: readonly Rule[] = [
  missingSection,
  hollowSection,
  unreadSection,
  noLesson,
  noRootCause,
  noLockedDecisions,
  factWithoutEvidence,
  hearsay,
  menuOfOptions,
  noRationale,
  noDepth,
  deepWithoutFiles,
  deepWithoutTests,
  roadmapWithoutSeams,
  duplicateWorkstream,
  noInvariant,
  proofWithoutCommand,
  proofWithoutBudget,
  dependencyCycle,
  dependsOnLater,
  unknownWorkstream,
  forgottenWorkstream,
  shallowProof,
  riskyOrder,
  ruledOut,
  assumedOwner,
  thinVerification,
  noRisks,
  noAdvisorReview,
];
