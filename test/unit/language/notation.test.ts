import { expect, test } from 'vitest';
import { entriesUnder } from '../../../shared/language/entries';
import { notationOf } from '../../../shared/language/fields';
import { recordsIn } from '../../../shared/language/notation';
import { contextOf } from '../../support/rules';

const spec = { id: 'facts', fields: ['Fact', 'Evidence', 'Depends on'].map((title) => ({ id: title, title })) };

function records(text, headings = {}) {
  const { plan } = contextOf(text, { kind: 'generic' });
  return recordsIn(entriesUnder(plan, [plan.root], notationOf(spec, headings))).map(({ values }) =>
    spec.fields.map(({ id }) => values.has(id) && text.slice(values.get(id).start, values.get(id).end)),
  );
}

test.each([
  ['a table', '| Fact | Depends on | Evidence |\n|-|-|-|\n| A | x | e |\n| B | y | f |\n'],
  ['a transposed table', '| | A | B |\n|-|-|-|\n| Evidence | e | f |\n| Depends on | x | y |\n'],
  ['labels in a line', '- A. Evidence: e; depends on: x\n- B — **Evidence:** f. Depends on: y\n'],
  ['nested labels', '- A\n  - Evidence: e\n  - Depends on: x\n- B\n  - Evidence: f\n  - Depends on: y\n'],
  ['subheadings', '## A\n\nEvidence: e\n\nDepends on: x\n\n## B\n\n- Evidence: f\n- Depends on: y\n'],
  ["the team's names", '| Fakt | Beleg | 依存 |\n|-|-|-|\n| A | e | x |\n\n- B。Beleg: f；依存：y\n'],
])('reads %s', (_, text) => {
  const headings = { 'facts.Fact': ['Fakt'], 'facts.Evidence': ['Beleg'], 'facts.Depends on': ['依存'] };
  expect(records(text, headings)).toEqual([
    ['A', 'e', 'x'],
    ['B', 'f', 'y'],
  ]);
});
