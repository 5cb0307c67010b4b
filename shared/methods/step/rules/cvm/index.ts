import type { Rule } from '../../../../core/types';
import { collidingKeys } from './colliding-keys';
import { droppedBlock } from './dropped-block';
import { droppedCriterion } from './dropped-criterion';
import { hiddenTag } from './hidden-tag';
import { inlineTag } from './inline-tag';
import { liveExample } from './live-example';
import { lostTitle } from './lost-title';
import { mergedBlocks } from './merged-blocks';

export const cvmRules: readonly Rule[] = [
  liveExample,
  mergedBlocks,
  hiddenTag,
  inlineTag,
  droppedCriterion,
  droppedBlock,
  collidingKeys,
  lostTitle,
];
