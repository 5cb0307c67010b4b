import type { Rule } from '../../../core/types';
import { emptySection } from './empty-section';
import { leftoverPlaceholder } from './placeholder';
import { requiredSection } from './required-section';
import { unclosedFence } from './unclosed-fence';
import { unknownKind } from './unknown-kind';
import { unknownRule } from './unknown-rule';

export const planRules: readonly Rule[] = [
  emptySection,
  leftoverPlaceholder,
  requiredSection,
  unclosedFence,
  unknownKind,
  unknownRule,
];
