import fs from 'node:fs';
import path from 'node:path';

/** The engine's form of a path: relative to the root, with `/`. */
export function relativePath(root: string, file: string): string {
  return path.relative(root, file).replaceAll(path.sep, '/');
}

export function isInside(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative !== '..' && !relative.startsWith(`..${path.sep}`) && !path.isAbsolute(relative);
}

/** A test of whether an absolute path is one of these places or lies below one, however many they are. */
export function within(places: readonly string[]): (file: string) => boolean {
  const known = new Set(places);
  const holds = (file: string): boolean =>
    known.has(file) || (path.dirname(file) !== file && holds(path.dirname(file)));
  return holds;
}

/** Where a path really leads. It need not exist: symbolic links are followed as far as they go. */
export function realLocation(file: string, linksLeft = 40): string {
  // Most paths that are asked about in vain are simply absent, and an exception costs many times the look.
  const real = fs.existsSync(file) ? attempt(() => fs.realpathSync.native(file)) : undefined;
  const folder = path.dirname(file);
  if (real !== undefined || folder === file) return real ?? file;
  const place = path.join(realLocation(folder, linksLeft), path.basename(file));
  const target = linksLeft > 0 ? attempt(() => linkTarget(place)) : undefined;
  return target ? realLocation(path.resolve(path.dirname(place), target), linksLeft - 1) : place;
}

const linkTarget = (file: string): string | undefined =>
  fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink() ? fs.readlinkSync(file) : undefined;

/** What cannot be read cannot be known. */
export function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** Whether a path stays in a folder once `..` and symbolic links are resolved. */
export function isReallyInside(folder: string, file: string): boolean {
  return isInside(realLocation(folder), realLocation(file));
}
