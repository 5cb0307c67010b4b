import { expect, test } from 'vitest';
import { remarksIn } from '../../../../shared/workflows/review/advisor';
import { citedDeclarations } from '../../../../shared/workflows/review/declarations';
import { contextOf } from '../../../support/rules';
import { symbols } from '../../../support/symbols';

test('a reply is cut into remarks, however it is dressed, and none of it is dropped', () => {
  const reply =
    'Two gaps.\n\n1. **Line 4:** No rollback.\n   Add one.\n- Lines 7-9 – Wrong order.\n\nGeneral: I ran nothing.';
  expect(remarksIn(reply).map(({ first, last, said }) => [first, last, said])).toEqual([
    [0, 0, 'Two gaps.'],
    [4, 4, 'No rollback.\n   Add one.'],
    [7, 9, 'Wrong order.'],
    [0, 0, 'I ran nothing.'],
  ]);
});

test('the advisor is given the declarations that the plan cites, without bodies, and no others', () => {
  const tax =
    'export interface Rate {\n  percent: number;\n}\nexport function addTax(net: number) {\n  return secret;\n}\nexport function other() {}\n';
  const context = contextOf('# Plan\n\n- [ ] In `src/tax.ts`, give `addTax` a `Rate`.\n', {
    files: { 'src/tax.ts': tax },
  });
  expect(citedDeclarations({ ...context, symbols })).toBe(
    'src/tax.ts:1\nexport interface Rate {\n  percent: number;\n}\n\nsrc/tax.ts:4\nexport function addTax(net: number)',
  );
});
