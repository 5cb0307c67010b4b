import { parse } from 'jsonc-parser';
import { folderOf, joinPath } from '../../../base/paths';
import type { Workspace } from '../../../core/types';
import { filesAbove, filesNamed, isFile, isSurelyAbsent } from '../files';
import { type Language, LIBRARY, type Resolved, UNKNOWN } from '../language';
import { SCRIPT_ENDING } from '../../../base/extensions';

type Json = Readonly<Record<string, unknown>>;

const ENDINGS = ['.ts', '.tsx', '.mts', '.cts', '.d.ts', '.js', '.jsx', '.mjs', '.cjs'];
const ENDING = new RegExp(String.raw`(?:\.d)?${SCRIPT_ENDING}$`);
const CONFIGS = ['tsconfig.json', 'tsconfig.app.json', 'tsconfig.base.json', 'jsconfig.json'];
const MOST_EXTENDED = 5;
const MOST_KEPT = 1000;

const recordOf = (value: unknown): Json => (typeof value === 'object' && value ? (value as Json) : {});
const stringsIn = (value: unknown): string[] =>
  typeof value === 'string' ? [value] : Object.values(recordOf(value)).flatMap(stringsIn);

const parsed = new Map<string, Json>();

function jsonAt(workspace: Workspace, path: string): Json {
  const text = workspace.read(path) ?? '';
  let json = parsed.get(text);
  if (!json) {
    if (parsed.size >= MOST_KEPT) parsed.clear();
    try {
      json = recordOf(parse(text));
    } catch {
      json = {}; // Nested past the stack's depth.
    }
    parsed.set(text, json);
  }
  return json;
}

/** What a table of patterns such as `@/*` maps a specifier to. */
function mapped(table: unknown, specifier: string): string[] {
  return Object.entries(recordOf(table))
    .sort(([a], [b]) => b.length - a.length)
    .flatMap(([pattern, targets]) => {
      const [head = '', tail] = pattern.split('*');
      const fits = tail === undefined ? specifier === head : specifier.startsWith(head) && specifier.endsWith(tail);
      const middle = specifier.slice(head.length, specifier.length - (tail?.length ?? 0));
      return fits ? stringsIn(targets).map((target) => target.replace('*', () => middle)) : [];
    });
}

/** An option with the folder of the file that sets it. Of several files that are extended, the last counts. */
function optionOf(
  workspace: Workspace,
  config: string,
  name: string,
  depth = 0,
): { value: unknown; folder: string } | undefined {
  const { compilerOptions, extends: parents } = jsonAt(workspace, config);
  const [value, folder] = [recordOf(compilerOptions)[name], folderOf(config)];
  if (value !== undefined) return { value, folder };
  return (depth > MOST_EXTENDED ? [] : stringsIn(parents))
    .map((parent) => optionOf(workspace, joinPath(folder, parent.replace(/(?:\.json)?$/, '.json')), name, depth + 1))
    .reverse()
    .find(Boolean);
}

const CONFIG_FOLDER = '${configDir}';

function aliased(workspace: Workspace, config: string, specifier: string): string[] {
  const [baseUrl, paths] = ['baseUrl', 'paths'].map((name) => optionOf(workspace, config, name));
  const under = (folder: string, path: string): string =>
    path.startsWith(CONFIG_FOLDER)
      ? joinPath(folderOf(config), path.replace(CONFIG_FOLDER, '.'))
      : joinPath(folder, path);
  const base = typeof baseUrl?.value === 'string' ? under(baseUrl.folder, baseUrl.value) : undefined;
  const targets = [
    ...mapped(paths?.value, specifier),
    ...(base !== undefined && /^\w/.test(specifier) ? [specifier] : []),
  ];
  return targets.map((target) => under(base ?? paths?.folder ?? '', target));
}

/** `zod` of `zod/v4`, and `@a/b` of `@a/b/c`. */
export const packageNameOf = (specifier: string): string | undefined =>
  /^(?:@[\w-][\w.-]*\/)?\w[\w.-]*(?=$|\/)/.exec(specifier)?.[0];

/** Where a package of this repository keeps the source of an entry, which its manifest gives as built. */
function inWorkspacePackage(workspace: Workspace, specifier: string): string[] | undefined {
  const name = packageNameOf(specifier);
  const manifest = name && filesNamed(workspace, 'package.json').find((file) => jsonAt(workspace, file).name === name);
  if (!manifest) return undefined;
  const { exports, source, types, module, main } = jsonAt(workspace, manifest);
  const rest = `.${specifier.slice(name.length)}`;
  const hasPaths = Object.keys(recordOf(exports)).some((key) => key.startsWith('.'));
  const entries = hasPaths
    ? mapped(exports, rest)
    : rest === '.'
      ? stringsIn([exports, source, types, module, main])
      : [];
  return (entries.length > 0 ? entries : [rest, `src/${rest}`])
    .flatMap((entry) => [
      joinPath(entry).replace(/^(?:dist|lib|build|out)\/(?:(?:esm|cjs|types|src)\/)?/, 'src/'),
      entry,
    ])
    .map((entry) => joinPath(folderOf(manifest), entry));
}

export function resolveScript(
  language: Language,
  workspace: Workspace,
  specifier: string,
  from: string | undefined,
): Resolved {
  const fileAt = (path: string): string | undefined => {
    const stem = path.replace(ENDING, '');
    // `Counter.svelte` is that file, and not `Counter.svelte.ts`.
    if (stem === path && isFile(workspace, path)) return undefined;
    const stems = /(?:^|\/)\.{0,2}$/.test(specifier) ? [joinPath(stem, 'index')] : [stem, joinPath(stem, 'index')];
    const format = /\.([cm])[jt]s$/.exec(path)?.[1];
    const endings = format ? [`.${format}ts`, `.d.${format}ts`, `.${format}js`, ...ENDINGS] : ENDINGS;
    return stems.flatMap((each) => endings.map((ending) => each + ending)).find((file) => isFile(workspace, file));
  };
  const among = (paths: readonly string[]): Resolved | undefined => {
    const files = [...new Set(paths.flatMap((path) => fileAt(path) ?? []))];
    const [path] = files;
    // Without the importing file, each package's `@/` is as good as another's.
    if (from === undefined && files.length > 1) return UNKNOWN;
    return path === undefined ? undefined : { is: 'module', language, path, files: [path] };
  };
  const missing = (paths: readonly string[]): Resolved => {
    const stems = [...new Set(paths.map((path) => path.replace(ENDING, '')))];
    const isAsset = /\.\w+$|[?!$]/.test(
      specifier.replace(ENDING, '').replace(/\.(?:service|module|types?|utils?|test)$/, ''),
    );
    const hasOtherKind = (stem: string): boolean =>
      workspace
        .list(folderOf(stem))
        .some((name) => joinPath(folderOf(stem), name).startsWith(`${stem}.`) && !/\.(?:test|spec)\./.test(name));
    const isAbsent = stems.every(
      (stem) => isSurelyAbsent(workspace, stem) && !workspace.isIgnored(`${stem}.ts`) && !hasOtherKind(stem),
    );
    return isAbsent && !isAsset ? { is: 'missing-module', paths: stems } : UNKNOWN;
  };
  if (/^\.\.?(?:\/|$)/.test(specifier)) {
    const paths = from === undefined ? [] : [joinPath(folderOf(from), specifier)];
    return paths.length > 0 ? (among(paths) ?? missing(paths)) : UNKNOWN;
  }
  if (/^\w+:/.test(specifier)) return LIBRARY;
  const near = (name: string): readonly string[] =>
    from === undefined ? filesNamed(workspace, name) : filesAbove(workspace, from, name);
  const paths = specifier.startsWith('#')
    ? near('package.json').flatMap((file) =>
        mapped(jsonAt(workspace, file).imports, specifier).map((path) => joinPath(folderOf(file), path)),
      )
    : CONFIGS.flatMap(near)
        .sort((a, b) => folderOf(b).length - folderOf(a).length)
        .flatMap((config) => aliased(workspace, config, specifier));
  const found = among(paths);
  if (found) return found;
  if (!packageNameOf(specifier)) return paths.length > 0 ? missing(paths) : UNKNOWN;
  const entries = inWorkspacePackage(workspace, specifier);
  if (!entries) return LIBRARY;
  const path = entries.map(fileAt).find(Boolean);
  return path ? { is: 'module', language, path, files: [path] } : UNKNOWN;
}
