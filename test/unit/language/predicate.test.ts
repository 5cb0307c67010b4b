import { expect, it } from 'vitest';
import { parseInline } from '../../../shared/document/inline';
import { stancesOn } from '../../../shared/language/denial';
import { predicateOf } from '../../../shared/language/predicate';

it.each([
  [' does not exist yet', { word: 'exist', negated: true, isState: false }],
  [' no longer exists', { word: 'exists', negated: true }],
  [' is currently absent', { word: 'absent', negated: false, isState: true, tense: 'present' }],
  [' has been removed', { word: 'removed', isState: true, tense: 'past' }],
  [' will then be deleted from git', { word: 'deleted', rest: ' from git', tense: 'future' }],
  [' might be renamed', { word: 'renamed', modal: 'would' }],
])('reads the predicate %j', (words, said) => {
  expect(predicateOf(words)).toMatchObject(said);
});

it('reads no predicate where another subject follows', () => {
  expect(predicateOf(' and the flag is removed')).toBeUndefined();
});

const gate = stancesOn(/\bgate\b/);

it.each(['There is no cutover gate.', 'Gate: none.', 'The gate was skipped.', 'A gate is not needed.'])(
  'finds a denial in %j',
  (text) => {
    expect(gate.denied(parseInline(text))).toBeDefined();
    expect(gate.affirmed(parseInline(text))).toBeUndefined();
  },
);

it.each(['Gate: no errors for a week.', 'Do not switch until the gate opens.', 'No rush, the gate holds.'])(
  'finds none in %j',
  (text) => {
    expect(gate.denied(parseInline(text))).toBeUndefined();
    expect(gate.affirmed(parseInline(text))).toBeDefined();
  },
);
