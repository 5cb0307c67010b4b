import { it } from 'vitest';
import { existingFile as rule } from '../../../../../shared/checks/citations/rules/existing-file';
import { checkDiagnostics } from '../../../../support/rules';
import { generic } from './plans';

it.each([
  'Create `«src/cart/total.ts»` and `src/cart/tax.ts`.',
  '- `«src/cart/total.ts»` (new)',
  'Create the tax function in `src/cart/total.ts`.',
  'Create or update `src/cart/total.ts`.',
  'Create `src/App.tsx`.',
  'Delete `src/cart/total.ts`. Create `src/cart/total.ts` from scratch.',
  '- [x] Create `src/cart/total.ts`\n- [ ] Ship',
])('%s', (text) => checkDiagnostics(rule, text, generic));
