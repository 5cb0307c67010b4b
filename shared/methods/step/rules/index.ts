import type { Rule } from '../../../core/types';
import { blockId } from './block-id';
import { cleanPolicy } from './clean-policy';
import { compoundAction } from './compound-action';
import { duplicateId } from './duplicate-id';
import { earlierDiscussion } from './earlier-discussion';
import { emptyTag } from './empty-tag';
import { excusedFailure } from './excused-failure';
import { fileList } from './file-list';
import { hollowSection } from './hollow-section';
import { inventedCheck } from './invented-check';
import { irreversibleStep } from './irreversible-step';
import { itemFormat } from './item-format';
import { misplacedTag } from './misplaced-tag';
import { missingPart } from './missing-part';
import { missingTag } from './missing-tag';
import { mixedPlan } from './mixed-plan';
import { preconditionOrder } from './precondition-order';
import { rawTagName } from './raw-tag-name';
import { repeatedTag } from './repeated-tag';
import { shortPath } from './short-path';
import { stepSize } from './step-size';
import { successOmitsCheck } from './success-omits-check';
import { suppressedCheck } from './suppressed-check';
import { unclosedTag } from './unclosed-tag';
import { unknownStep } from './unknown-step';
import { unlistedCheck } from './unlisted-check';
import { unstatedPrecondition } from './unstated-precondition';
import { unverifiableSuccess } from './unverifiable-success';
import { vagueAction } from './vague-action';

/** The rules of the tag format. A plan with one of their errors does not compile. */
export const formatRules: readonly Rule[] = [
  missingTag,
  emptyTag,
  unclosedTag,
  misplacedTag,
  repeatedTag,
  blockId,
  duplicateId,
  itemFormat,
  mixedPlan,
  rawTagName,
  missingPart,
  fileList,
];

export const stepRules: readonly Rule[] = [
  ...formatRules,
  hollowSection,
  vagueAction,
  unverifiableSuccess,
  earlierDiscussion,
  preconditionOrder,
  unknownStep,
  unstatedPrecondition,
  cleanPolicy,
  unlistedCheck,
  inventedCheck,
  successOmitsCheck,
  suppressedCheck,
  excusedFailure,
  irreversibleStep,
  stepSize,
  compoundAction,
  shortPath,
];
