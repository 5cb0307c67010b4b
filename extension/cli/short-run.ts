import v8 from 'node:v8';

/**
 * V8 is tuned for programs that run for long. It polishes the bytecode of each pattern, to use it only once before it
 * compiles the pattern again, and that was a quarter of one plan's check. In a check of a hundred plans, half the
 * processor time went into optimising code that was then hardly run again.
 * V8 complains of a flag that it does not know, so each is given only to the versions that are known to have it.
 */
export function tuneForShortRun(): void {
  const version = process.versions.v8;
  if (/^1[1-3]\./.test(version)) v8.setFlagsFromString('--no-regexp-peephole-optimization');
  if (version.startsWith('11.3.')) v8.setFlagsFromString('--interrupt-budget=1000000');
}
