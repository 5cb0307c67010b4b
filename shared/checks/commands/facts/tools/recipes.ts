import { folderOf, joinPath } from '../../../../base/paths';
import type { Tool } from './tool';

/** What one makefile or justfile holds. A name may have `%` or a variable in it. */
export interface Scan {
  readonly names: string[];
  readonly includes: { readonly path: string; readonly optional: boolean }[];
  /** It has rules that cannot be read from its text. */
  generated: boolean;
}

/** Reads a file with those that it includes, whose paths count from the tool's folder or from the includer's. */
export function recipeReader(
  fileNames: readonly string[],
  scan: (lines: readonly string[]) => Scan,
  includesFrom: 'start' | 'includer',
): Tool['read'] {
  return (workspace, folder, file) => {
    // The listing gives the name's true case where the file system ignores case.
    const name = file ?? workspace.list(folder).find((entry) => fileNames.includes(entry));
    if (name === undefined || workspace.stat(joinPath(folder, name)) !== 'file') return undefined;
    const path = joinPath(folder, name);
    const files = new Map([[path, false]]);
    const names: string[] = [];
    let complete = true;
    for (const [current, optional] of files) {
      const text = workspace.read(current);
      if (text === undefined && (!optional || /[$*]/.test(current))) complete = false;
      const lines = (text ?? '').replace(/^\uFEFF|\\\r?\n/g, '').split(/\r\n?|\n/);
      const found = scan(lines);
      for (const target of found.names) names.push(target);
      if (found.generated) complete = false;
      for (const include of found.includes) {
        files.set(joinPath(includesFrom === 'start' ? folder : folderOf(current), include.path), include.optional);
      }
    }
    const isPattern = (target: string): boolean => /[%$]/.test(target);
    const patterns = names.filter(isPattern).map((target) => {
      const fixed = target.split(/%|\$.*[)}]|\$.*/);
      return [fixed[0] ?? '', fixed.at(-1) ?? ''] as const;
    });

    const literal = new Set(names.filter((target) => !isPattern(target)));
    const has = (wanted: string): boolean =>
      literal.has(wanted) || patterns.some(([before, after]) => wanted.startsWith(before) && wanted.endsWith(after));
    return { path, names: [...literal], complete, has };
  };
}
