import type { PlanContext } from '../../../core/types';
import { baseName, folderOf, joinPath } from '../../../base/paths';
import { indexOf, resolveCitation } from '../../citations/facts/resolve';
import { perContext } from '../../../core/per-context';
import { movedTo } from '../../shell/folders';
import { monorepoOf } from './manifests';
import { isOpenEnded } from '../../shell/shell';
import type { ScriptCall } from './tools';
import type { Definer, Surroundings } from './tools/tool';

export type ScriptLookUp =
  | { readonly status: 'found' }
  /** `reason` is a clause, such as "its folder is not known". */
  | { readonly status: 'unknown'; readonly reason: string; readonly isUnread?: boolean }
  /** `sources` are the files that should define it; `elsewhere` is another that does. */
  | {
      readonly status: 'missing';
      readonly sources: readonly string[];
      readonly names: readonly string[];
      readonly elsewhere: string | undefined;
      /** The packages that are installed, whose programs some runners start too. */
      readonly dependencies: readonly string[];
    };

const FOUND = { status: 'found' } as const;
const unknown = (reason: string): ScriptLookUp => ({ status: 'unknown', reason });

/** Looks for a script, target or recipe where its tool would, when started in `cwd`. */
export function lookUpScript(context: PlanContext, call: ScriptCall, cwd: string | undefined): ScriptLookUp {
  const { tool, unknownFlag, packages } = call;
  const name = call.name.text.split('::')[0] ?? '';
  if (unknownFlag) return unknown(`the flag ${unknownFlag} is not known`);
  if ([name, call.file ?? ''].some(isOpenEnded)) return unknown('it holds a variable or a blank');
  const folder = existingFolder(context, movedTo(cwd, call.folder ?? ''));
  if (folder === undefined) return unknown('the folder in which it runs was not found');
  const definers = definersFor(context, call, folder);
  if (!definers && packages.length > 0) return unknown('its package was not found');
  if (!definers) return { status: 'unknown', reason: `its ${tool.definerName} cannot be read`, isUnread: !call.file };
  if (definers.some(({ has }) => has(name)) || tool.runsAnyway(call, surroundingsOf(context, call, folder)))
    return FOUND;
  const open = definers.find(({ complete }) => !complete);
  if (open) return unknown(`not every ${tool.noun} of ${open.path} can be read`);
  // "npm run lint/test" is short for two commands.
  if (name.includes('/')) return unknown(`it may name more than one ${tool.noun}`);
  const others = allDefiners(context, call);
  if (!others) return unknown('the workspace is too large to search');
  const elsewhere = others.find(({ names, has, complete }) =>
    definers.length > 0 ? names.includes(name) : has(name) || !complete,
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

function existingFolder({ workspace }: PlanContext, path: string | undefined): string | undefined {
  if (!path) return path;
  const resolution = resolveCitation({ workspace, path: '' }, { path });
  return resolution.status === 'found' && resolution.type === 'folder' ? resolution.path : undefined;
}

const surroundingsOf = (context: PlanContext, call: ScriptCall, folder: string): Surroundings => ({
  hasFile: (path) => context.workspace?.stat(joinPath(folder, path)) === 'file',
  definers: () => allDefiners(context, call) ?? [],
});

/** The files that the tool would read. */
function definersFor(context: PlanContext, call: ScriptCall, folder: string): Definer[] | undefined {
  const start = call.atTop && context.workspace ? monorepoOf(context.workspace, folder) : folder;
  if (call.packages.length === 0) return nearestDefiner(context, call, start);
  const top = (call.atTop && nearestDefiner(context, call, start)) || [];
  return selected(context, call)?.concat(top);
}

/** Undefined if a file is there but cannot be read. */
function nearestDefiner(context: PlanContext, call: ScriptCall, start: string): Definer[] | undefined {
  const { fileNames, searchesUpward } = call.tool;
  for (let folder = start; ; folder = folderOf(folder)) {
    const definer = definerIn(context, call, folder, call.file);
    if (definer) return [definer];
    if (call.file || context.workspace?.stat(joinPath(folder, fileNames[0] ?? '')) !== 'missing') return undefined;
    if (!searchesUpward || !folder || context.workspace.roots.includes(folder)) return [];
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
  const paths = [...new Set(call.tool.fileNames.flatMap((name) => index?.get(name.toLowerCase()) ?? []))];
  if (!index || paths.length > MAX_DEFINERS) return undefined;
  return paths.flatMap((path) => definerIn(context, call, folderOf(path)) ?? []);
}

const knownDefiners = perContext(() => new Map<string, Definer | undefined>());

function definerIn(context: PlanContext, { tool }: ScriptCall, folder: string, file?: string): Definer | undefined {
  const known = knownDefiners(context);
  const key = [tool.definerName, folder, file].join('\0');
  if (!known.has(key)) known.set(key, context.workspace && tool.read(context.workspace, folder, file));
  return known.get(key);
}
