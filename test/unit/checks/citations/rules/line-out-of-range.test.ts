import { expect, it } from 'vitest';
import { lineOutOfRange as rule } from '../../../../../shared/checks/citations/rules/line-out-of-range';
import { checkDiagnostics } from '../../../../support/rules';
import { ecosystem, facts, files, generic, step, steps } from './plans';

it.each([
  '`src/cart/total.ts:«4»` rounds.',
  'It never retries (src/cart/total.ts:«40-44»).',
  'The key is stored in `cart/total.ts:«40»`.',
  '`total.ts#L«9»`',
  'Line «12» of `src/cart/total.ts` rounds.',
  '`src/cart/total.ts`, lines «2-90», rounds.',
  '[«the rounding»](../src/cart/total.ts#L30)',
])('reports: %s', (fact) => {
  expect(checkDiagnostics(rule, facts(fact), ecosystem)[0].severity).toBe('warning');
});

it.each([
  '`src/cart/total.ts:3`',
  '`src/cart/total.ts:1-4`',
  '`src/cart/total.ts:3:80`',
  '`src/cart/none.ts:9`',
  'Append at `src/cart/total.ts:4`',
])('accepts: %s', (text) => checkDiagnostics(rule, text, generic));

it('names the length of the file, whatever its line ends', () => {
  const [finding] = checkDiagnostics(rule, '`src/a.ts:«5»`', { files: { 'src/a.ts': 'a\r\nb' } });
  expect(finding.message).toContain('has 2 lines');
});

it('only advises on a range that overshoots in a generic plan', () => {
  expect(checkDiagnostics(rule, '`src/cart/total.ts:«1-10»`', generic)[0].severity).toBe('info');
});

it('only advises where a generic plan gives a bare name', () => {
  expect(checkDiagnostics(rule, '`total.ts:«10»`', generic)[0].severity).toBe('info');
});

it('accepts a short path that may mean a longer file', () => {
  checkDiagnostics(rule, '`docs/cart.md:3`', { files: { ...files, 'web/docs/cart.md': '1\n2\n3\n' } });
});

it('accepts a line that an earlier step may add', () => {
  checkDiagnostics(rule, steps('Add a tax function to src/cart/total.ts', 'Edit src/cart/total.ts:9'), step);
  checkDiagnostics(rule, steps('Edit src/cart/total.ts:«9»', 'Add a tax function to src/cart/total.ts'), step);
});
