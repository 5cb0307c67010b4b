/** Paths inside the engine use `/` and are relative to the root, which is `''`. */

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

const NEEDS_WORK = /\\|(?:^|\/)\.{0,2}(?:\/|$)/;

/** Joins and normalises. Backslashes count as separators; `..` above the root is kept. */
export function joinPath(...parts: readonly string[]): string {
  const joined = parts.reduce((path, part) => (path ? `${path}/${part}` : part), '');
  if (!NEEDS_WORK.test(joined)) return joined;
  const segments: string[] = [];
  for (const segment of joined.split(/[\\/]/)) {
    if (segment === '..' && segments.length > 0 && segments.at(-1) !== '..') segments.pop();
    else if (segment !== '' && segment !== '.') segments.push(segment);
  }
  return segments.join('/');
}

export function isMarkdownPath(path: string): boolean {
  return /\.(?:md|markdown|mdown|mkd)$/i.test(path);
}
