import { expect, test } from 'vitest';
import { tickedBox } from '../../../../../../shared/methods/step/rules/progress/ticked-box';
import { checkDiagnostics } from '../../../../../support/rules';

const step = (criteria) => `<block id="01-a">\n<success>\n${criteria}\n</success>\n</block>\n`;

test('reports each ticked criterion, with fixes that only the editor applies', () => {
  const [first] = checkDiagnostics(tickedBox, step('- «[x]» A\n- [ ] B\n- «[X]» C'));
  expect(first.message).toBe('CVM drops a ticked criterion. Clear this box and keep the tick in plan.progress.json.');
  expect(first.fixes.map(({ edits, safe, command }) => [edits, safe, command.arguments])).toEqual([
    [[], undefined, [{ path: 'plans/plan.md', address: { block: '01-a', criterion: 'A', step: expect.any(String) } }]],
    [[], undefined, [{ path: 'plans/plan.md' }]],
  ]);
});

test('says that a fully ticked block is rejected', () => {
  expect(checkDiagnostics(tickedBox, step('- «[x]» A'))[0].message).toContain('rejects');
});

test('leaves boxes outside the criteria and in examples alone', () => {
  checkDiagnostics(tickedBox, `- [x] Reviewed\n\n${step('- [ ] A')}\n\`\`\`\n${step('- [x] A')}\`\`\`\n`);
});
