import { expect, it } from 'vitest';
import { existingFile as rule } from '../../../../../shared/checks/citations/rules/existing-file';
import { checkDiagnostics, findingsOf } from '../../../../support/rules';
import { generic } from './plans';

it.each([
  'Create `«src/cart/total.ts»` and `src/cart/tax.ts`.',
  '- `«src/cart/total.ts»` (new)',
  'Create the tax function in `src/cart/total.ts`.',
  'List the imports for the new `src/cart/total.ts`:',
  'Create or update `src/cart/total.ts`.',
  'Create `src/App.tsx`.',
  'Delete `src/cart/total.ts`. Create `src/cart/total.ts` from scratch.',
  '- [x] Create `src/cart/total.ts`\n- [ ] Ship',
])('%s', (text) => checkDiagnostics(rule, text, generic));

it('takes a file that holds the code of the plan for its own work', () => {
  const text = '- Create: `src/tax.ts`\n\n```ts\nexport const rate = 20;\n```\n';
  const found = (code) => findingsOf(rule, text, { files: { 'src/tax.ts': code } });
  expect(found('export const rate = 20;\n')).toEqual([]);
  expect(found('export const levy = 5;\n')).toHaveLength(1);
});
