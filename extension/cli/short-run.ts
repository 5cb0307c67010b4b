import v8 from 'node:v8';

/**
 * V8 is tuned for programs that run for long. In a check of a hundred plans it spent half the processor time
 * optimising code that was then hardly run again, so it is told to wait for code that is really hot.
 * The flag belongs to Node 20's V8; later ones have a cheaper middle tier and would complain of the name.
 */
export function tuneForShortRun(): void {
  if (process.versions.v8.startsWith('11.3.')) v8.setFlagsFromString('--interrupt-budget=1000000');
}
