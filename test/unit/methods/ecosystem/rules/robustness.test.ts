import fs from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { runRules, RULE_FAILED } from '../../../../../shared/engine/run-rules';
import { auditRules } from '../../../../../shared/methods/audit/rules';
import { ecosystemRules } from '../../../../../shared/methods/ecosystem/rules';
import { contextOf } from '../../../../support/rules';

const METHODS = [
  ['ecosystem', ecosystemRules],
  ['audit', auditRules],
];
const fixturesOf = (kind) =>
  fs
    .readdirSync(`test/fixtures/${kind}`)
    .filter((name) => name.endsWith('.md'))
    .map((name) => fs.readFileSync(`test/fixtures/${kind}/${name}`, 'utf8'));

it.each(METHODS)('%s rules survive a half-typed document and stay inside it', (kind, rules) => {
  const cuts = fc.array(
    fc.tuple(fc.nat(4000), fc.nat(60), fc.constantFrom('', '|', '\n', '`', '**', '\n### ', '\n- ')),
    { maxLength: 12 },
  );
  fc.assert(
    fc.property(fc.constantFrom(...fixturesOf(kind)), cuts, (sound, edits) => {
      const text = edits.reduce(
        (typed, [at, length, insert]) => typed.slice(0, at) + insert + typed.slice(at + length),
        sound,
      );
      const findings = runRules(contextOf(text, { kind }), rules).findings;
      const isBroken = ({ rule, span }) =>
        rule === RULE_FAILED || !(0 <= span.start && span.start <= span.end && span.end <= text.length);
      expect(findings.filter(isBroken)).toEqual([]);
    }),
    { seed: 7, numRuns: 200 },
  );
});

it.each(METHODS)('%s rules read a document the same however it was saved', (kind, rules) => {
  const faulty = fs.readFileSync(`examples/plans/${kind}-faulty.md`, 'utf8');
  const outcome = (text) =>
    runRules(contextOf(text, { kind }), rules).findings.map(({ rule, line }) => `${rule}:${line}`);
  const saved = `\uFEFF${faulty
    .replace(/\r?\n/g, '\r\n')
    .replaceAll("'", '’')
    .replace(/(?<=[a-z]) (?=[a-zA-Z])/g, '\u00A0')}`;
  for (const text of [saved, faulty.replaceAll('/', '\\')]) expect(outcome(text)).toEqual(outcome(faulty));
});
