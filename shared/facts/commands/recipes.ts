import type { Workspace } from '../../engine/types';
import { folderOf, joinPath } from '../../plan/paths';

/** The targets of a makefile or the recipes of a justfile, with those of the files that it includes. */
export interface Recipes {
  readonly path: string;
  readonly names: ReadonlySet<string>;
  /** Targets with `%` or a variable in them, as the text before and after it. */
  readonly patterns: readonly (readonly [string, string])[];
  /** False where an include could not be followed or rules are generated, so that any name may exist. */
  readonly complete: boolean;
}

export const RECIPE_FILES = {
  make: ['GNUmakefile', 'makefile', 'Makefile'],
  just: ['justfile', 'Justfile', '.justfile', 'JUSTFILE'],
} as const;

interface Found {
  readonly names: string[];
  readonly includes: { readonly path: string; readonly optional: boolean }[];
  generated: boolean;
}

export function readRecipes(
  workspace: Workspace,
  runner: 'make' | 'just',
  folder: string,
  file?: string,
): Recipes | undefined {
  // The listing gives the name's true case where the file system ignores case.
  const name = file ?? workspace.list(folder).find((entry) => RECIPE_FILES[runner].some((known) => known === entry));
  if (name === undefined || workspace.stat(joinPath(folder, name)) !== 'file') return undefined;
  const path = joinPath(folder, name);
  const files = new Map([[path, false]]);
  const names: string[] = [];
  let complete = true;
  for (const [current, optional] of files) {
    const text = workspace.read(current);
    if (text === undefined && (!optional || /[$*]/.test(current))) complete = false;
    const lines = (text ?? '').replace(/^\uFEFF|\\\r?\n/g, '').split(/\r\n?|\n/);
    const found = runner === 'make' ? scanMakefile(lines) : scanJustfile(lines);
    for (const target of found.names) names.push(target);
    if (found.generated) complete = false;
    for (const include of found.includes) {
      files.set(joinPath(runner === 'make' ? folder : folderOf(current), include.path), include.optional);
    }
  }
  const isPattern = (target: string): boolean => /[%$]/.test(target);
  const patterns = names.filter(isPattern).map((target) => {
    const fixed = target.split(/%|\$.*[)}]|\$.*/);
    return [fixed[0] ?? '', fixed.at(-1) ?? ''] as const;
  });
  return { path, names: new Set(names.filter((target) => !isPattern(target))), patterns, complete };
}

export function hasRecipe({ names, patterns }: Recipes, name: string): boolean {
  return names.has(name) || patterns.some(([before, after]) => name.startsWith(before) && name.endsWith(after));
}

function scanMakefile(lines: readonly string[]): Found {
  const found: Found = { names: [], includes: [], generated: false };
  for (const line of lines) {
    if (/^[\t#]/.test(line)) continue;
    const include = /^ {0,8}([-s]?)include\s([^#]+)/.exec(line);
    const rule = /^([^:=#]+):(?!:{0,2}=)([^#]*)/.exec(line);
    if (/\$[({]eval\b|^\.DEFAULT\s*:/.test(line)) found.generated = true;
    else if (include)
      found.includes.push(...wordsOf(include[2]).map((path) => ({ path, optional: include[1] !== '' })));
    else if (rule?.[1]?.trim() === '.PHONY')
      found.names.push(...wordsOf(rule[2]).filter((name) => !name.includes('$')));
    else if (rule) found.names.push(...wordsOf(rule[1]).filter((name) => !name.startsWith('.')));
  }
  return found;
}

function scanJustfile(lines: readonly string[]): Found {
  const found: Found = { names: [], includes: [], generated: false };
  for (const line of lines) {
    const include = /^import(\??)\s+['"]([^'"]+)/.exec(line);
    const name = /^(?:alias|mod\??)\s+([\w-]+)/.exec(line) ?? /^@?([A-Za-z_][\w-]*)(?:\s[^:]*)?:(?!=)/.exec(line);
    if (/^set\s+fallback\b/.test(line)) found.generated = true;
    else if (include?.[2]) found.includes.push({ path: include[2], optional: include[1] === '?' });
    else if (name?.[1]) found.names.push(name[1]);
  }
  return found;
}

const wordsOf = (text = ''): string[] => text.split(/\s+/).filter(Boolean);
