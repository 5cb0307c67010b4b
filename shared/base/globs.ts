import picomatch from 'picomatch/posix';

const matchers = new Map<string, (path: string) => boolean>();

/** As in .gitignore, a pattern without a slash matches at any depth, and a folder covers what it holds. */
export function globMatcher(globs: readonly string[]): (path: string) => boolean {
  const key = globs.join('\n');
  let matcher = matchers.get(key);
  if (!matcher) {
    const patterns = globs
      .map((glob) => glob.replaceAll('\\', '/').replace(/\/$/, ''))
      .map((glob) => (glob.includes('/') ? glob.replace(/^\.?\//, '') : `**/${glob}`))
      .flatMap((glob) => (glob ? [glob, `${glob}/**`] : []));
    matcher = picomatch(patterns, { dot: true, nocase: true });
    matchers.set(key, matcher);
  }
  return matcher;
}
