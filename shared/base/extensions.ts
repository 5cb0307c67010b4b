/** The endings of source files. */

export const SCRIPT_EXTENSIONS = ['ts', 'tsx', 'mts', 'cts', 'js', 'jsx', 'mjs', 'cjs'];

const SOURCE_EXTENSIONS = [
  ...SCRIPT_EXTENSIONS,
  ...'vue svelte py rb go rs java kt swift cs cpp php ex exs lua dart'.split(' '),
];

/** For use inside a pattern, with the dot. */
export const SCRIPT_ENDING = String.raw`\.(?:${SCRIPT_EXTENSIONS.join('|')})`;
export const SOURCE_ENDING = String.raw`\.(?:${SOURCE_EXTENSIONS.join('|')})`;
