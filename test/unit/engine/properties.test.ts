import fc from 'fast-check';
import { expect, it } from 'vitest';
import { analyse, check } from '../../../shared/engine/check';
import { fixAll, safeEdits } from '../../../shared/engine/fix-all';
import { memoryWorkspace } from '../../support/memory-workspace';
import { applyEdits } from '../../../shared/base/edits';
import { planText, SEEDED } from '../../support/arbitrary-markdown';

const workspace = memoryWorkspace({
  'src/a.ts': 'one line',
  'src/bb.ts': '',
  'package.json': '{"scripts":{"test":"x","lints":"x"}}',
});
const input = fc.record({
  text: planText,
  kind: fc.constantFrom(undefined, 'stateful', 'ecosystem', 'audit', 'step', 'generic'),
  path: fc.constantFrom('plans/a.md', 'specs/001-a/tasks.md'),
  workspace: fc.constant(workspace),
});

it('no rule throws, and every range and edit lies in the text', () => {
  fc.assert(
    fc.property(input, (given) => {
      const { findings } = check(given);
      expect(findings.filter(({ rule }) => rule === 'plan/rule-failed').map(({ message }) => message)).toEqual([]);
      const spans = findings.flatMap(({ span, fixes }) => [span, ...fixes.flatMap(({ edits }) => edits)]);
      expect(spans.filter(({ start, end }) => !(start >= 0 && start <= end && end <= given.text.length))).toEqual([]);
      for (const fix of findings.flatMap(({ fixes }) => fixes)) applyEdits(given.text, fix.edits);
    }),
    { ...SEEDED, numRuns: 600 },
  );
});

it('a check after any edits equals a fresh check', () => {
  const edit = fc.tuple(
    fc.nat(),
    fc.nat(12),
    fc.oneof(
      fc.constantFrom('', '\n', '```\n', '## ', '<!--', '- '),
      planText.map((text) => text.slice(0, 30)),
    ),
  );
  fc.assert(
    fc.property(input, fc.array(edit, { minLength: 1, maxLength: 4 }), (given, edits) => {
      let { text } = given;
      let previous = analyse(given);
      for (const [place, length, inserted] of edits) {
        previous.result();
        const start = place % (text.length + 1);
        text = text.slice(0, start) + inserted + text.slice(start + length);
        previous = analyse({ ...given, text, previous: previous.plan() });
        expect(previous.result()).toEqual(check({ ...given, text }));
      }
    }),
    { ...SEEDED, numRuns: 150 },
  );
});

it('fix-all leaves no safe fix behind', () => {
  fc.assert(
    fc.property(input, (given) => {
      const text = fixAll(given);
      expect(safeEdits(check({ ...given, text }).findings)).toEqual([]);
    }),
    SEEDED,
  );
});

it('a cell that typing makes equal to its neighbour is judged as in a fresh check', () => {
  const facts = (evidence) => ({
    path: 'plans/a.md',
    kind: 'ecosystem',
    text: `## Verified facts\n\n| Fact | Evidence |\n|-|-|\n| Codes expire | \`a.ts:1\` |\n| Clocks drift | ${evidence} |\n`,
  });
  const typed = analyse({ ...facts('Clocks drift'), previous: analyse(facts('Clocks drif')).plan() }).result();
  expect(typed.findings.map(({ rule }) => rule)).toContain('ecosystem/fact-without-evidence');
  expect(typed).toEqual(check(facts('Clocks drift')));
});
