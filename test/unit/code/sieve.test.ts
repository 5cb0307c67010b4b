import fc from 'fast-check';
import { expect, test } from 'vitest';
import { passes, sieveOf } from '../../../shared/code/symbols/sieve';
import { holdsWord } from '../../../shared/code/symbols/words';
import { SEEDED } from '../../support/arbitrary-markdown';

const piece = fc.constantFrom('cart', 'Cart', '_', '$', '1', '.', ' ', '\n', 'é', '/', '😀');

test('a word that a text holds passes its sieve', () => {
  fc.assert(
    fc.property(fc.array(piece), fc.array(piece, { minLength: 1, maxLength: 3 }), fc.array(piece), (...parts) => {
      const [text, word] = [parts.flat().join(''), parts[1].join('')];
      fc.pre(holdsWord(text, word));
      expect(passes(word)(sieveOf(text))).toBe(true);
    }),
    SEEDED,
  );
});

test('few other words pass', () => {
  const names = (stem) => Array.from({ length: 1000 }, (_, index) => `${stem}${index}`);
  const sieve = sieveOf(names('export const price').join(' = 0;\n'));
  expect(names('total').filter((name) => passes(name)(sieve)).length).toBeLessThan(50);
});
