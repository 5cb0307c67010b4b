import fc from 'fast-check';
import { expect, it } from 'vitest';
import { applyEdits, difference } from '../../../shared/base/edits';
import { SEEDED } from '../../support/arbitrary-markdown';

it('refuses edits that overlap', () => {
  const edit = (start, end) => ({ start, end, text: '' });
  expect(() => applyEdits('abcd', [edit(0, 2), edit(1, 3)])).toThrow('overlap');
});

it('finds a difference that gives the new text and splits no CRLF or emoji', () => {
  const text = fc.array(fc.constantFrom('a', '\r\n', '\n', '😀', '😁')).map((parts) => parts.join(''));
  fc.assert(
    fc.property(text, text, (before, after) => {
      const edit = difference(before, after);
      expect(applyEdits(before, [edit])).toBe(after);
      expect(edit.text.isWellFormed() && !edit.text.endsWith('\r') && !before.slice(0, edit.start).endsWith('\r')).toBe(
        true,
      );
    }),
    SEEDED,
  );
});

it('finds the smallest difference wherever it lies in a long text', () => {
  const long = 'abcdefg'.repeat(300);
  fc.assert(
    fc.property(fc.nat(long.length), fc.nat(600), (start, length) => {
      const end = Math.min(long.length, start + length);
      const after = `${long.slice(0, start)}X${long.slice(end)}`;
      expect(difference(long, after)).toEqual({ start, end, text: 'X' });
    }),
    SEEDED,
  );
});
