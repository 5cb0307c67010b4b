import { describe, expect, it } from 'vitest';
import { runRules } from '../../shared/engine/run-rules';
import { auditRules } from '../../shared/methods/audit/rules';
import { ecosystemRules } from '../../shared/methods/ecosystem/rules';
import { contextOf } from './rules';

/** Puts each phrasing in the place of the `§` in `frame`. A sound one gets no warning from `rules`; a faulty one does. */
export function describePhrasings(title, { kind, rules, frame, sound = [], faulty = [] }) {
  const chosen = [...auditRules, ...ecosystemRules].filter(({ id }) => id.startsWith(`${kind}/`) && rules.test(id));
  const warnings = (phrasing) =>
    runRules(contextOf(`${frame.replace('§', () => phrasing)}\n`, { kind }), chosen)
      .findings.filter(({ severity }) => severity !== 'info')
      .map(({ rule }) => rule);

  describe(title, () => {
    it.each(sound)('accepts %j', (phrasing) => {
      expect(chosen).not.toEqual([]);
      expect(warnings(phrasing)).toEqual([]);
    });
    it.each(faulty)('reports %j', (phrasing) => {
      expect(warnings(phrasing)).toContainEqual(expect.stringMatching(rules));
    });
  });
}
