import fs from 'node:fs';
import { expect, it } from 'vitest';
import { auditOutline } from '../../../../../shared/methods/audit/outline';
import { auditRules } from '../../../../../shared/methods/audit/rules';
import { auditChecklist } from '../../../../../shared/methods/audit/checklist';
import { contextOf } from '../../../../support/rules';

const evidenced = (text) => {
  const context = contextOf(text, { kind: 'audit' });
  return auditChecklist.filter(({ evidence }) => evidence?.(context));
};

it('names only rules and sections that exist', () => {
  const known = [...auditRules, ...auditOutline].map(({ id }) => id);
  expect(known).toEqual(
    expect.arrayContaining(auditChecklist.flatMap(({ rules = [], sections = [] }) => [...rules, ...sections])),
  );
});

it('finds all its evidence in the sound example and none in an empty plan', () => {
  const sound = fs.readFileSync('examples/plans/audit-sound.md', 'utf8');
  expect(evidenced(sound)).toEqual(auditChecklist.filter(({ evidence }) => evidence));
  expect(evidenced('# Plan\n')).toEqual([]);
});

it('has every rule in the table of demands', () => {
  const page = fs.readFileSync('docs/methods/audit.md', 'utf8');
  expect(auditRules.map(({ id }) => id).filter((id) => !page.includes(id))).toEqual([]);
});
