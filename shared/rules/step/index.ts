import type { Rule } from '../../engine/types';
import { blockId } from './block-id';
import { duplicateId } from './duplicate-id';
import { emptyTag } from './empty-tag';
import { fileList } from './file-list';
import { itemFormat } from './item-format';
import { misplacedTag } from './misplaced-tag';
import { missingPart } from './missing-part';
import { missingTag } from './missing-tag';
import { mixedPlan } from './mixed-plan';
import { rawTagName } from './raw-tag-name';
import { repeatedTag } from './repeated-tag';
import { unclosedTag } from './unclosed-tag';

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

export const stepRules: readonly Rule[] = [...formatRules];
