import fc from 'fast-check';
import { expect, it } from 'vitest';
import { CODE_MASK, parseInline } from '../../../shared/document/inline';
import { spanIn } from '../../../shared/base/spans';
import { SEEDED } from '../../support/arbitrary-markdown';

it.each([
  ['**Goal:** ship *it*, _soon_', 'Goal: ship it, soon'],
  ['one  \n  two\r\n> three', 'one two three'],
  ['`` a`b `` and `x *y* z`', 'a`b and x *y* z'],
  ['src/*.ts and lib/**/*.js', 'src/*.ts and lib/**/*.js'],
  ['pkg/__init__.py, __tests__/a, snake_case_name', 'pkg/__init__.py, __tests__/a, snake_case_name'],
  ['src\\app\\main.ts and a\\_b', 'src\\app\\main.ts and a_b'],
  ['[the guide](docs/a.md "Title") <https://example.org>', 'the guide https://example.org'],
  ['a <!-- note --> b &amp; <intro>c</intro> <name>', 'a b & c <name>'],
  ['“it’s” 2 * 3 * 4', `"it's" 2 * 3 * 4`],
])('reads %j', (source, text) => expect(parseInline(source).text).toBe(text));

it('masks code in prose and maps pieces back to the source', () => {
  const source = '**Run** `npm\n  test` in [the app](app/)';
  const inline = parseInline(source);
  const sourceOf = (piece) => source.slice(...Object.values(spanIn({ start: 0, end: source.length, inline }, piece)));
  expect(inline.prose).toBe(`Run ${CODE_MASK.repeat(8)} in the app`);
  expect([inline.strong[0], inline.code[0], inline.links[0]].map(sourceOf)).toEqual(['Run', 'npm\n  test', 'the app']);
  expect(source.slice(inline.links[0].urlOffset, -1)).toBe('app/');
});

it('maps every letter of any text to that letter in the source', () => {
  const parts = fc.constantFrom(
    'a',
    'b',
    ' ',
    '\n',
    '*',
    '**',
    '_',
    '`',
    '``',
    '[',
    '](u)',
    '!',
    '\\',
    '~~',
    '<!--',
    '-->',
    '\t',
  );
  fc.assert(
    fc.property(fc.array(parts, { maxLength: 30, size: 'max' }), (pieces) => {
      const source = pieces.join('');
      const inline = parseInline(source);
      expect(inline.prose).toHaveLength(inline.text.length);
      for (const { 0: letter, index } of inline.text.matchAll(/[ab]/g))
        expect(source[inline.sourceOffset(index)]).toBe(letter);
    }),
    { ...SEEDED, numRuns: 2000 },
  );
});
