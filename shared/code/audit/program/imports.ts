// Resolves import specifiers to audited files, without node_modules.
import { append } from '../collections';
import ts from '../syntax/compiler';
import type { SourceText } from '../types';
import { SCRIPT_ENDING } from '../../../base/extensions';

interface Alias {
  /** The folder in which the alias holds. */
  readonly scope: string;
  readonly prefix: string;
  readonly wildcard: boolean;
  readonly target: string;
}

const EXTENSION = new RegExp(String.raw`(\.d)?${SCRIPT_ENDING}$`, 'i');
const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);
const stemOf = (path: string): string => path.replace(EXTENSION, '').replace(/(^|\/)index$/, '');
const recordOf = (value: unknown): Record<string, unknown> =>
  typeof value === 'object' && value ? (value as Record<string, unknown>) : {};

function normalize(path: string): string {
  const parts: string[] = [];
  for (const part of path.split('/')) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  return parts.join('/');
}

function readJson({ path, text }: SourceText): Record<string, unknown> {
  try {
    return recordOf(ts.parseConfigFileTextToJson(path, text).config);
  } catch {
    return {}; // Nested past the stack's depth: it declares nothing that we can use.
  }
}

function aliasesOf(manifest: SourceText): Alias[] {
  const folder = folderOf(manifest.path);
  const { name, compilerOptions } = readJson(manifest);
  if (typeof name === 'string' && manifest.path.endsWith('package.json'))
    return [folder, `${folder}src/`].map((root) => ({ scope: '', prefix: name, wildcard: true, target: `${root}*` }));
  const { baseUrl, paths } = recordOf(compilerOptions);
  const base = typeof baseUrl === 'string' ? `${folder}${baseUrl}/` : folder;
  const mappings = { ...recordOf(paths), ...(base === folder ? {} : { '*': ['*'] }) };
  return Object.entries(mappings).flatMap(([pattern, targets]) =>
    (Array.isArray(targets) ? targets : []).map((target) => ({
      scope: folder,
      prefix: pattern.replace('*', ''),
      wildcard: pattern.endsWith('*'),
      target: `${base}${String(target)}`,
    })),
  );
}

function sharedPrefixLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

export class ImportResolver {
  private readonly byStem = new Map<string, string>();
  private readonly stemsByLastPart = new Map<string, string[]>();
  private readonly aliases: Alias[];

  constructor(paths: readonly string[], manifests: readonly SourceText[]) {
    for (const path of paths) {
      const stem = stemOf(path);
      if (this.byStem.has(stem) && !/(?<!\.d)\.tsx?$/.test(path)) continue;
      this.byStem.set(stem, path);
      // On macOS and Windows an import works in any letter case.
      if (!this.byStem.has(stem.toLowerCase())) this.byStem.set(stem.toLowerCase(), path);
      append(this.stemsByLastPart, stem.slice(stem.lastIndexOf('/') + 1), stem);
    }
    this.aliases = manifests.flatMap(aliasesOf).sort((a, b) => b.scope.length - a.scope.length);
  }

  resolve(specifier: string, importer: string): string | undefined {
    if (specifier.startsWith('.')) return this.find(folderOf(importer) + specifier);
    for (const { scope, prefix, wildcard, target } of this.aliases) {
      if (!importer.startsWith(scope) || !(wildcard ? specifier.startsWith(prefix) : specifier === prefix)) continue;
      const found = this.find(target.replace('*', () => specifier.slice(prefix.length)));
      if (found) return found;
    }
    return this.guess(specifier, importer);
  }

  private find(path: string): string | undefined {
    const stem = stemOf(normalize(path));
    return this.byStem.get(stem) ?? this.byStem.get(stem.toLowerCase());
  }

  /** An alias may be set in a bundler or above the audited folder. Take the nearest file whose path ends alike. */
  private guess(specifier: string, importer: string): string | undefined {
    if (!/^([@~#$]|src\/)/.test(specifier)) return undefined;
    const tail = `/${stemOf(specifier.replace(/^([@~#$]\/?|src\/)/, ''))}`;
    const candidates = this.stemsByLastPart.get(tail.slice(tail.lastIndexOf('/') + 1)) ?? [];
    const [nearest] = candidates
      .filter((stem) => `/${stem}`.endsWith(tail))
      .sort((a, b) => sharedPrefixLength(b, importer) - sharedPrefixLength(a, importer));
    return nearest === undefined ? undefined : this.byStem.get(nearest);
  }
}
