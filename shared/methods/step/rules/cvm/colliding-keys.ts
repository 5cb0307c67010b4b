import { keyOf } from '../../cvm/keys';
import type { PlanContext, Problem, Rule } from '../../../../core/types';
import { insert } from '../../../../base/edits';
import type { Entry } from '../../../../document/model';
import { textAt } from '../../../../base/spans';
import { hasWords } from '../support/lists';
import { samplePlan } from '../support/samples';
import { partsNamed } from '../support/tags';

export const collidingKeys: Rule = {
  id: 'cvm/colliding-keys',
  severity: 'error',
  kinds: ['step'],
  summary: 'The tests of a block differ in their ASCII letters or digits.',
  why: 'CVM cross-checks each test under a key made of its ASCII letters and digits, and rejects a block in which two tests share one. CVM 1.2 cuts keys at 40 characters and silently checks only one of the two; a collision that only that version has is advice. Actions may share keys.',
  example: {
    bad: samplePlan({ actions: '- test: rejects a total < 0\n- test: rejects a total = 0' }),
    good: samplePlan({ actions: '- test: rejects a total below 0\n- test: rejects a total of 0' }),
  },
  check: keyCollisions,
};

export function keyCollisions({ plan }: PlanContext): Problem[] {
  return plan.tagged.steps.flatMap((block) => {
    const whole = new Map<string, Entry>();
    const cut = new Map<string, Entry>();
    const tests = partsNamed(block, 'red').flatMap(({ entries }) => entries.filter(hasWords));
    return tests.flatMap((entry, index): Problem[] => {
      const text = textAt(plan, entry.words);
      const twin = claim(whole, keyOf(text, 'current'), entry);
      const other = claim(cut, keyOf(text, '1.2'), entry) ?? twin;
      if (!other) return [];
      return [
        {
          span: entry.words,
          severity: twin ? 'error' : 'info',
          message: twin
            ? 'To CVM this test equals an earlier one, since it compares only ASCII letters and digits. Reword one of them.'
            : 'CVM 1.2 cannot tell this test from an earlier one, since it compares only the first 40 characters. Put the difference first.',
          related: [{ span: (twin ?? other).words, message: 'The test with the same key' }],
          fixes: [{ title: 'Number the test', edits: [insert(plan, entry.words.start, `(${index + 1}) `)] }],
        },
      ];
    });
  });
}

/** Returns the entry that holds the key already, if any. */
function claim(holders: Map<string, Entry>, key: string, entry: Entry): Entry | undefined {
  const holder = holders.get(key);
  if (!holder) holders.set(key, entry);
  return holder;
}
