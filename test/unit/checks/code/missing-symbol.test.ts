import { expect, it } from 'vitest';
import { missingSymbol as rule } from '../../../../shared/checks/code/rules/missing-symbol';
import { checkDiagnostics, checkFix } from '../../../support/rules';
import { ecosystem, facts, files, generic, step, steps } from '../citations/rules/plans';

it.each([
  [facts('`«applyTax»()` in `src/cart/total.ts` rounds twice.'), ecosystem],
  [facts('`src/cart/total.ts` exports `«applyTax»`.'), ecosystem],
  [facts('See `src/cart/total.ts::«applyTax»`.'), ecosystem],
  [steps('Delete the «toJson» import from src/cart/total.ts'), step],
  [steps('Make the existing `«applyTax»()` in `src/cart/total.ts` round once'), step],
  [steps('Swap `«applyTax»` in src/cart/total.ts for `roundSum`'), step],
  ['`Cart.«applyTax»` (`src/cart/total.ts:2`) rounds twice.', generic],
])('reports: %s', (text, options) => expect(checkDiagnostics(rule, text, options)[0].severity).toBe('warning'));

it.each([
  [facts('`roundTotal()` in `src/cart/total.ts` rounds twice.'), ecosystem],
  [facts('There is no `applyTax` in `src/cart/total.ts`.'), ecosystem],
  [steps('Add `applyTax` to src/cart/total.ts', 'Change `applyTax` in src/cart/total.ts'), step],
  [steps('Rename `roundTotal` to `roundSum` in src/cart/total.ts'), step],
  [steps('Swap `roundTotal()` for `money.roundSum()` in src/cart/total.ts'), step],
  [steps('Swap in `roundSum` in src/cart/total.ts'), step],
  [steps('Exchange `roundTotal` for `roundSum` in src/cart/total.ts'), step],
  [steps('Drop `roundTotal` in favour of `roundSum` in src/cart/total.ts'), step],
  [steps('Set `taxRate` in src/cart/total.ts'), step],
  [steps('Call `toXml` from src/cart/total.ts'), step],
  [steps('Import `toXml` in src/cart/total.ts'), step],
  ['`toXml` (`src/cart/total.ts:1`, `src/cart/xml.ts:1`) is shared.', generic],
  ['Change `applyTax` in `src/cart/total.ts`:\n\n```ts\nfunction applyTax() {}\n```', generic],
  ['`applyTax` (`src/index.ts:1`)', { files: { ...files, 'src/index.ts': "export * from './tax';\n" } }],
])('accepts: %s', (text, options) => checkDiagnostics(rule, text, options));

it('offers the nearest name', () => {
  checkFix(rule, 'Remove `roundTotals()` from `total.ts`.', 'Remove `roundTotal()` from `total.ts`.', generic);
});
