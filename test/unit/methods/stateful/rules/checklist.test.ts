import fs from 'node:fs';
import { expect, it } from 'vitest';
import { statefulRules } from '../../../../../shared/methods/stateful/rules';
import { statefulChecklist } from '../../../../../shared/methods/stateful/checklist';
import { contextOf } from '../../../../support/rules';

const ids = statefulRules.map(({ id }) => id);

it('names only rules that exist', () => {
  expect(statefulChecklist.flatMap(({ rules = [] }) => rules).filter((id) => !ids.includes(id))).toEqual([]);
});

it('wants an effect audit only of a plan with effects', () => {
  const { evidence } = statefulChecklist.find(({ id }) => id === 'effects-audited');
  const isMet = (text) => evidence(contextOf(text, { kind: 'stateful' }));
  expect(isMet('The plan uses no effects or subscriptions.').verdict).toBe('judge');
  expect(isMet('The join effect is split in two.')).toBeUndefined();
});

it("has every rule on the method's page", () => {
  const page = fs.readFileSync('docs/methods/stateful.md', 'utf8');
  expect(ids.filter((id) => !page.includes(`(../rules/${id}.md)`))).toEqual([]);
});
