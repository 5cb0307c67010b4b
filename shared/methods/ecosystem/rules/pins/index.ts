import type { Rule } from '../../../../core/types';
import { changed } from './changed';
import { gone } from './gone';
import { moved } from './moved';
import { sharedPlace } from './shared-place';
import { unreadablePins } from './unreadable-file';

export const pinsRules: readonly Rule[] = [moved, changed, gone, sharedPlace, unreadablePins].map((rule) => ({
  ...rule,
  hasOwnRecord: true,
}));
