import fc from 'fast-check';
import { expect, it } from 'vitest';
import { compile } from '../../../../../shared/workflows/compile';
import { firstDisagreement } from '../../../../../shared/methods/step/cvm/disagreement';
import { readAsCvm } from '../../../../../shared/methods/step/cvm/read';
import { runRules } from '../../../../../shared/engine/run-rules';
import { applyEdits } from '../../../../../shared/base/edits';
import { parsePlan } from '../../../../../shared/document/parse';
import { cvmRules } from '../../../../../shared/methods/step/rules/cvm';
import { stepRules } from '../../../../../shared/methods/step/rules';
import { samplePlan } from '../../../../../shared/methods/step/rules/support/samples';
import { planText, SEEDED } from '../../../../support/arbitrary-markdown';
import { contextOf } from '../../../../support/rules';

const RULES = [...stepRules, ...cvmRules];
const findingsIn = (text, rules = RULES) => runRules(contextOf(text, { kind: 'step' }), rules).findings;

const SOUND = samplePlan({}, { id: '02-drop-queue', intro: '\nPrecondition: step 1 is complete.\n' }).replaceAll(
  /id="0(\d).*/g,
  '$&\n## Step $1: Drop it',
);

/** The slips of someone editing a line of a sound plan. */
const SLIPS = [
  () => '',
  (line) => `${line}\n${line}\n`,
  (line) => `${line} `,
  (line) => `${line}`,
  (line) => `${line.toUpperCase()}\n`,
  (line) => `    ${line}\n`,
  (line) => `${line.replace('>', ' x="y">')}\n`,
  (line) => `${line.replaceAll('"', "'")}\n`,
  (line) => `${line.replace(/^- /, '* ')}\n`,
  (line) => `${line.replace(/^- (?:\[ \] |action: )/, '- ')}\n`,
  (line) => `${line.replace(/ (\S+)$/, '\n  $1')}\n`,
  (line) => `${line}\nSee the <success> tag.\n`,
  (line) => `${line}\n\`\`\`\n<intro>\nexample\n</intro>\n</block>\n\`\`\`\n`,
  (line) => `<!--\n${line}\n-->\n`,
];

const damaged = (maxLength) =>
  fc
    .tuple(
      fc.array(fc.tuple(fc.nat(SOUND.split('\n').length - 2), fc.constantFrom(...SLIPS)), { minLength: 1, maxLength }),
      fc.constantFrom('\n', '\r\n'),
    )
    .map(([slips, eol]) => {
      const slipAt = new Map(slips);
      const lines = SOUND.trimEnd().split('\n');
      return lines
        .map((line, index) => slipAt.get(index)?.(line) ?? `${line}\n`)
        .join('')
        .replaceAll('\n', eol);
    });

it('every tag, element and entry lies in the text, in order', () => {
  fc.assert(
    fc.property(fc.oneof(planText, damaged(6)), (text) => {
      const { tags, steps, missions, orphans, files } = parsePlan(text).tagged;
      const elements = [...missions, ...files, ...orphans, ...steps.flatMap(({ parts }) => parts)];
      const spans = [
        ...tags,
        ...steps,
        ...elements.flatMap((element) => [element, element.content, ...element.entries]),
      ];
      expect(spans.filter(({ start, end }) => !(start >= 0 && start <= end && end <= text.length))).toEqual([]);
      expect(steps.filter((step, index) => index > 0 && step.start < steps[index - 1].end)).toEqual([]);
    }),
    SEEDED,
  );
});

it('after one slip, each fix removes its finding and leaves the rest of the plan alone', () => {
  fc.assert(
    fc.property(damaged(1), (text) => {
      const findings = findingsIn(text);
      expect(findings.filter(({ rule }) => rule === 'plan/rule-failed')).toEqual([]);
      for (const { rule, fixes } of findings) {
        const own = RULES.filter(({ id }) => id === rule);
        for (const { title, edits } of fixes) {
          const fixed = applyEdits(text, edits);
          expect(findingsIn(fixed, own).length, `${rule}: ${title}`).toBeLessThan(findingsIn(text, own).length);
          expect(/(?<!\r)\n/.test(fixed) && fixed.includes('\r'), 'mixed line ends').toBe(false);
          for (const kept of ['fax gateway', 'src/fax.js'])
            expect(fixed.split(kept).length).toBe(text.split(kept).length);
        }
      }
    }),
    SEEDED,
  );
});

it('a safe fix changes no word', () => {
  const wordsOf = (text) =>
    text
      .replace(/<\/\w+>/g, ' ')
      .toLowerCase()
      .match(/[a-z\d]+/g);
  fc.assert(
    fc.property(damaged(4), (text) => {
      for (const { edits } of findingsIn(text).flatMap(({ fixes }) => fixes.filter(({ safe }) => safe))) {
        expect(wordsOf(applyEdits(text, edits))).toEqual(wordsOf(text));
      }
    }),
    SEEDED,
  );
});

it('whenever CVM would misread a plan, a rule says why, and the plan does not compile', () => {
  fc.assert(
    fc.property(damaged(3), (text) => {
      if (firstDisagreement(parsePlan(text), readAsCvm(text)) === undefined) return;
      const { refusals } = compile({ path: 'a.md', text, version: 'current', givenPath: 'a.md', absolute: String });
      expect(refusals[0].rule).toBeDefined();
    }),
    SEEDED,
  );
});
