import fs from 'node:fs';
import { expect, it } from 'vitest';
import { ecosystemOutline } from '../../../../../shared/methods/ecosystem/outline';
import { ecosystemRules } from '../../../../../shared/methods/ecosystem/rules';
import { ecosystemChecklist } from '../../../../../shared/methods/ecosystem/checklist';
import { contextOf } from '../../../../support/rules';
import { rulesOf } from '../../../../../shared/engine/load';

const evidenced = (text) => {
  const context = contextOf(text, { kind: 'ecosystem' });
  return ecosystemChecklist.filter(({ evidence }) => evidence?.(context));
};

it('names only rules and sections that exist', () => {
  const known = [...rulesOf(), ...ecosystemOutline].map(({ id }) => id);
  expect(known).toEqual(
    expect.arrayContaining(ecosystemChecklist.flatMap(({ rules = [], sections = [] }) => [...rules, ...sections])),
  );
});

it('finds all its evidence in the sound example and none in an empty plan', () => {
  const sound = fs.readFileSync('examples/plans/ecosystem-sound.md', 'utf8');
  expect(evidenced(`---\nstatus: approved\n---\n${sound}`)).toEqual(
    ecosystemChecklist.filter(({ evidence }) => evidence),
  );
  expect(evidenced('# Plan\n')).toEqual([]);
});

it('has every rule in the table of demands', () => {
  const page = fs.readFileSync('docs/methods/ecosystem.md', 'utf8');
  expect(ecosystemRules.map(({ id }) => id).filter((id) => !page.includes(id))).toEqual([]);
});
