import type { PlanContext, Workspace } from '../../engine/types';
import { baseName, folderOf, joinPath } from '../../plan/paths';
import { indexOf, resolveCitation } from '../citations/resolve';
import { perContext } from '../per-context';
import { readPackage, type PackageManifest } from './manifests';
import { hasRecipe, readRecipes, RECIPE_FILES } from './recipes';
import type { ScriptCall } from './script-call';
import { isOpenEnded } from './shell';

export type ScriptLookUp =
  | { readonly status: 'found' | 'unknown' }
  /** `sources` are the files that should define it; `elsewhere` is another that does. */
  | {
      readonly status: 'missing';
      readonly sources: readonly string[];
      readonly names: readonly string[];
      readonly elsewhere: string | undefined;
      /** The packages that are installed, whose programs some runners start too. */
      readonly dependencies: readonly string[];
    };

/** A package.json, makefile or justfile. */
interface Definer {
  readonly path: string;
  readonly names: readonly string[];
  readonly manifest?: PackageManifest;
  has(name: string): boolean;
}

const UNKNOWN = { status: 'unknown' } as const;
const FOUND = { status: 'found' } as const;

/** Looks for a script, target or recipe where its runner would, when started in `cwd`. */
export function lookUpScript(context: PlanContext, call: ScriptCall, cwd: string): ScriptLookUp {
  const name = call.name.text.split('::')[0] ?? '';
  const place = joinPath(cwd, call.folder ?? '');
  if (/^[/~]/.test(call.folder ?? cwd) || [name, place, call.file ?? ''].some(isOpenEnded)) return UNKNOWN;
  const folder = place ? existingFolder(context, place) : '';
  if (folder === undefined) return UNKNOWN;
  const definers = call.packages.length > 0 ? selected(context, call) : nearestDefiner(context, call, folder);
  if (!definers) return UNKNOWN;
  if (definers.some((definer) => definer.has(name)) || isImplicit(context, call, folder)) return FOUND;
  const others = allDefiners(context, call);
  // "npm run lint/test" is short for two commands.
  if (!others || name.includes('/')) return UNKNOWN;
  const elsewhere = others.find((definer) =>
    definers.length > 0 ? definer.names.includes(name) : definer.has(name),
  )?.path;
  const dependencies = call.mayBeProgram ? others.flatMap(({ manifest }) => manifest?.dependencies ?? []) : [];
  if (dependencies.some((dependency) => dependency.split(/[@/]/).includes(name))) return FOUND;
  // With nothing at the root, the reader will look in the packages.
  const searched = definers.length > 0 || folder ? definers : others;
  return {
    status: 'missing',
    sources: searched.map(({ path }) => path),
    names: [...new Set(searched.flatMap(({ names }) => names))],
    elsewhere,
    dependencies,
  };
}

function existingFolder(context: PlanContext, path: string): string | undefined {
  const resolution = resolveCitation({ workspace: context.workspace, path: '' }, { path });
  return resolution.status === 'found' && resolution.type === 'folder' ? resolution.path : undefined;
}

/** What runners do without being told: make builds files, and npm starts server.js. */
function isImplicit(
  { workspace }: PlanContext,
  { runner, name: { text: name }, mayBeProgram }: ScriptCall,
  folder: string,
): boolean {
  const has = (path: string): boolean => /file|folder/.test(workspace?.stat(joinPath(folder, path)) ?? '');
  if (runner === 'make') return /[./]/.test(name) || has(`${name}.c`);
  if (runner === 'just') return /[./]/.test(name);
  if (mayBeProgram && (/[./]/.test(name) || has(`node_modules/.bin/${name}`))) return true;
  return name === 'env' || (name === 'start' && has('server.js'));
}

/** Make reads only its own folder; the others look upwards. Undefined if a file is there but cannot be read. */
function nearestDefiner(context: PlanContext, call: ScriptCall, start: string): Definer[] | undefined {
  for (let folder = start; ; folder = folderOf(folder)) {
    const definer = definerIn(context, call, folder, call.file);
    if (definer) return [definer];
    if (call.file || context.workspace?.stat(joinPath(folder, fileNames(call)[0] ?? '')) !== 'missing')
      return undefined;
    if (call.runner === 'make' || !folder || context.workspace.roots.includes(folder)) return [];
  }
}

/** The packages that `--filter`, `-w` or `-r` pick. */
function selected(context: PlanContext, call: ScriptCall): Definer[] | undefined {
  const all = allDefiners(context, call) ?? [];
  const picked = call.packages.map((filter) => {
    if (/[*!^[{]|\.\.\./.test(filter)) return all;
    return all.filter(
      ({ path, manifest }) =>
        manifest?.name === filter ||
        baseName(manifest?.name ?? '') === filter ||
        `/${folderOf(path)}`.endsWith(`/${joinPath(filter)}`),
    );
  });
  return picked.some((definers) => definers.length === 0) ? undefined : picked.flat();
}

const MAX_DEFINERS = 500;

function allDefiners(context: PlanContext, call: ScriptCall): Definer[] | undefined {
  const index = context.workspace && indexOf(context.workspace);
  const paths = [...new Set(fileNames(call).flatMap((name) => index?.get(name.toLowerCase()) ?? []))];
  if (!index || paths.length > MAX_DEFINERS) return undefined;
  return paths.flatMap((path) => definerIn(context, call, folderOf(path)) ?? []);
}

const fileNames = ({ runner }: ScriptCall): readonly string[] =>
  runner === 'make' || runner === 'just' ? RECIPE_FILES[runner] : ['package.json'];

const knownDefiners = perContext(() => new Map<string, Definer | undefined>());

function definerIn(context: PlanContext, call: ScriptCall, folder: string, file?: string): Definer | undefined {
  const known = knownDefiners(context);
  const key = [fileNames(call)[0], folder, file].join('\0');
  if (!known.has(key)) known.set(key, context.workspace && readDefiner(context.workspace, call, folder, file));
  return known.get(key);
}

function readDefiner(workspace: Workspace, { runner }: ScriptCall, folder: string, file?: string): Definer | undefined {
  if (runner === 'make' || runner === 'just') {
    const recipes = readRecipes(workspace, runner, folder, file);
    return (
      recipes && {
        path: recipes.path,
        names: [...recipes.names],
        has: (name) => !recipes.complete || hasRecipe(recipes, name),
      }
    );
  }
  const manifest = readPackage(workspace, folder);
  return (
    manifest && {
      path: manifest.path,
      names: [...manifest.scripts.keys()],
      manifest,
      has: (name) => manifest.scripts.has(name),
    }
  );
}
