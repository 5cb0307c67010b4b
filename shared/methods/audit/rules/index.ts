import type { Rule } from '../../../core/types';
import { addedHandshake } from './added-handshake';
import { conflictNotInRoadmap } from './conflict-not-in-roadmap';
import { duplicateRow } from './duplicate-row';
import { hollowSection } from './hollow-section';
import { incompleteRow } from './incomplete-row';
import { logicIntoStore } from './logic-into-store';
import { missingColumn } from './missing-column';
import { missingSection } from './missing-section';
import { noIntentLock } from './no-intent-lock';
import { noMatrix } from './no-matrix';
import { redundancyMismatch } from './redundancy-mismatch';
import { roadmapTwoOwners } from './roadmap-two-owners';
import { rowWithoutOwner } from './row-without-owner';
import { sovereigntyTests } from './sovereignty-tests';
import { unanalysedRedundancy } from './unanalysed-redundancy';
import { unlistedVariable } from './unlisted-variable';
import { unreadSection } from './unread-section';

export const auditRules: readonly Rule[] = [
  missingSection,
  hollowSection,
  unreadSection,
  noMatrix,
  missingColumn,
  rowWithoutOwner,
  incompleteRow,
  redundancyMismatch,
  duplicateRow,
  unlistedVariable,
  sovereigntyTests,
  unanalysedRedundancy,
  conflictNotInRoadmap,
  logicIntoStore,
  roadmapTwoOwners,
  noIntentLock,
  addedHandshake,
];
