import type { Rule } from '../../engine/types';
import { whileInUse } from '../tasks/support';
import { emptySection } from './empty-section';
import { leftoverPlaceholder } from './placeholder';
import { requiredSection } from './required-section';
import { unclosedFence } from './unclosed-fence';
import { unknownKind } from './unknown-kind';

export const planRules: readonly Rule[] = [
  emptySection,
  whileInUse(leftoverPlaceholder),
  requiredSection,
  whileInUse(unclosedFence),
  unknownKind,
];
