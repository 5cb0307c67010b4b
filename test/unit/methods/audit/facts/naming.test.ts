import { expect, it } from 'vitest';
import { rowsIn } from '../../../../../shared/methods/audit/facts/naming';
import { matrix } from '../../../../../shared/methods/audit/rules/sample';
import { contextOf } from '../../../../support/rules';

it.each([
  ['The store tests the lap.', ['lap']],
  ['The store holds the 10-lap test.', []],
])('finds the variables that %j names', (text, names) => {
  const context = contextOf(matrix('`lap` | Store | `race.ts` | No | None'), { kind: 'audit' });
  expect(rowsIn(context, text).map(({ variable }) => variable)).toEqual(names);
});
