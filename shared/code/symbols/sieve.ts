// Tells in a few steps that a text lacks a word, without keeping the text: a Bloom filter of its names.

const IS_NAME_PART = Uint8Array.from({ length: 128 }, (_, code) => Number(/[\w$]/.test(String.fromCharCode(code))));
const CHARACTERS_PER_BIT = 2;
const LEAST_BITS = 256;

const mixed = (hash: number, code: number): number => Math.imul(hash ^ code, 0x01000193);
const rehashed = (hash: number): number => Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) >>> 7;

export type Sieve = Uint8Array;

export function sieveOf(text: string): Sieve {
  const bits = 2 ** Math.ceil(Math.log2(Math.max(LEAST_BITS, text.length / CHARACTERS_PER_BIT)));
  const sieve = new Uint8Array(bits / 8);
  const mask = bits - 1;
  let hash = 0;
  for (let at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : 0;
    if (code < 128 && IS_NAME_PART[code] === 1) hash = mixed(hash, code);
    else if (hash !== 0) {
      const first = hash & mask;
      const second = rehashed(hash) & mask;
      sieve[first >> 3] = (sieve[first >> 3] as number) | (1 << (first & 7));
      sieve[second >> 3] = (sieve[second >> 3] as number) | (1 << (second & 7));
      hash = 0;
    }
  }
  return sieve;
}

/** A test of whether the text of a sieve may hold this as a whole word. It errs only towards yes. */
export function passes(word: string): (sieve: Sieve) => boolean {
  const probes = (word.match(/[\w$]+/g) ?? [])
    .map((name) => Array.from(name, (letter) => letter.charCodeAt(0)).reduce(mixed, 0))
    .flatMap((hash) => (hash === 0 ? [] : [hash, rehashed(hash)]));
  return (sieve) => {
    const mask = sieve.length * 8 - 1;
    return probes.every((probe) => ((sieve[(probe & mask) >> 3] as number) & (1 << (probe & 7))) !== 0);
  };
}
