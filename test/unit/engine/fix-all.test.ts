import { expect, it } from 'vitest';
import { fixAll } from '../../../shared/engine/fix-all';
import { LIMITS } from '../../../shared/core/limits';

const plan = (marker, count) =>
  `<mission>\nA library.\n</mission>\n\n<block id="01-a">\n## Step 1: A\n\n<intro>\nNo preconditions.\n</intro>\n\n<actions>\n- action: Delete a.js\n</actions>\n\n<success>\n${Array.from({ length: count }, (_, index) => `${marker} [ ] \`test -f f${index}\` exits 0\n`).join('')}</success>\n</block>\n`;

it('mends many times more findings than a rule lists', () => {
  const count = LIMITS.findingsPerRule * 10 + 1;
  expect(fixAll({ path: 'plan.md', text: plan('*', count) })).toBe(plan('-', count));
});
