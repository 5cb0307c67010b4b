import { parse as parseToml } from 'smol-toml';
import type { Workspace } from '../../../core/types';
import { baseName, folderOf, joinPath } from '../../../base/paths';
import type { EntryPoint, Package } from '../map/types';
import { at, entriesOf, iniValues, itemsOf, keysOf, textOf, textsOf, valuesOf } from './data';

export interface Manifest {
  readonly path: string;
  readonly text: string;
  readonly workspace: Workspace;
  /** Every Go file named main.go in the same repository. */
  readonly goPrograms: readonly string[];
}

type Declared = Omit<Package, 'manifest'>;

/** By file name. A reader throws for a file that it cannot parse, and returns undefined for one that is no package. */
export const PACKAGE_READERS: ReadonlyMap<string, (manifest: Manifest) => Declared | undefined> = new Map([
  ['package.json', readNpm],
  ['pyproject.toml', readPyproject],
  ['setup.cfg', readSetupCfg],
  ['setup.py', readSetupPy],
  ['requirements.txt', readRequirements],
  ['Cargo.toml', readCargo],
  ['go.mod', readGo],
]);

function named(table: unknown, prefix = ''): EntryPoint[] {
  return entriesOf(table).flatMap(([name, value]) => {
    const target = textOf(value);
    return target ? { name: prefix + name, target } : [];
  });
}

function readNpm({ text }: Manifest): Declared | undefined {
  const data: unknown = JSON.parse(text);
  const name = textOf(at(data, 'name'));
  const bin = at(data, 'bin');
  const library = firstFile(at(data, 'exports', '.') ?? at(data, 'exports')) ?? textOf(at(data, 'main'));
  const requires = ['dependencies', 'devDependencies', 'peerDependencies', 'optionalDependencies']
    .flatMap((key) => entriesOf(at(data, key)))
    .map(([alias, range]) => /^npm:(@?[^@]+)/.exec(textOf(range) ?? '')?.[1] ?? alias);
  if (!name && requires.length === 0) return undefined;
  const entryPoints = [...named({ library }), ...named(textOf(bin) ? { [baseName(name ?? 'bin')]: bin } : bin)];
  return { registry: 'npm', name, version: textOf(at(data, 'version')), entryPoints, requires };
}

/** `exports` nests conditions around its files. */
function firstFile(exported: unknown): string | undefined {
  const conditions = entriesOf(exported).filter(([condition]) => condition !== 'types');
  return textOf(exported) ?? conditions.map(([, inner]) => firstFile(inner)).find(Boolean);
}

function requirementNames(requirements: readonly string[]): string[] {
  return requirements.flatMap(
    (line) => /[#&]egg=([\w.-]+)/.exec(line)?.[1] ?? /^\s*(\w[\w.-]*)\s*(?:$|[[(<>=!~;@#])/.exec(line)?.[1] ?? [],
  );
}

function readPyproject({ text }: Manifest): Declared | undefined {
  const data = parseToml(text);
  const poetry = at(data, 'tool', 'poetry');
  const either = (key: string): unknown => at(data, 'project', key) ?? at(poetry, key);
  const name = textOf(either('name'));
  if (!name) return undefined;
  const lists = [
    either('dependencies'),
    ...valuesOf(either('optional-dependencies')),
    ...valuesOf(at(data, 'dependency-groups')),
  ];
  const tables = [poetry, ...valuesOf(at(poetry, 'group'))].map((group) => at(group, 'dependencies'));
  const plugins = entriesOf(either('entry-points') ?? either('plugins'));
  return {
    registry: 'python',
    name,
    version: textOf(either('version')),
    entryPoints: [
      ...named(either('scripts')),
      ...named(either('gui-scripts')),
      ...plugins.flatMap(([group, table]) => named(table, `${group}: `)),
    ],
    requires: [...requirementNames(lists.flatMap(textsOf)), ...tables.flatMap(keysOf)],
  };
}

/** `name = module:function`, as setuptools writes an entry point. */
function setuptoolsEntries(text: string): EntryPoint[] {
  return [...text.matchAll(/(?<![\w.-])([\w.-]{1,80}) ?= ?([\w.]{1,200}:[\w.]{1,80})/g)].map(
    ([, name = '', target = '']) => ({ name, target }),
  );
}

function readSetupCfg({ text }: Manifest): Declared | undefined {
  const [name] = iniValues(text, 'metadata', 'name');
  if (!name) return undefined;
  const version = iniValues(text, 'metadata', 'version').find((value) => /^\d/.test(value));
  const requires = requirementNames(iniValues(text, 'options', 'install_requires').flatMap((list) => list.split(/\n/)));
  return { registry: 'python', name, version, entryPoints: setuptoolsEntries(text), requires };
}

/** The script is never run, so only literal values are seen. */
function readSetupPy({ text }: Manifest): Declared | undefined {
  const call = text.slice(Math.max(0, text.search(/\bsetup\(/)));
  const literal = (key: string): string | undefined =>
    new RegExp(String.raw`\b${key} ?= ?["']([\w.+!-]{1,100})["']`).exec(call)?.[1];
  const name = literal('name');
  if (!name || !call.startsWith('setup(')) return undefined;
  const list = /\binstall_requires ?= ?\[((?:[^[\]]|\[[^[\]]{0,80}\]){0,5000})\]/.exec(call)?.[1] ?? '';
  const requires = requirementNames(
    [...list.matchAll(/(["'])(.{1,200}?)\1/g)].map(([, , requirement = '']) => requirement),
  );
  return { registry: 'python', name, version: literal('version'), entryPoints: setuptoolsEntries(call), requires };
}

function readRequirements({ text }: Manifest): Declared {
  return {
    registry: 'python',
    name: undefined,
    version: undefined,
    entryPoints: [],
    requires: requirementNames(text.split(/\n/)),
  };
}

function readCargo({ path, text, workspace }: Manifest): Declared | undefined {
  const data = parseToml(text);
  const name = textOf(at(data, 'package', 'name'));
  const requires = [data, at(data, 'workspace'), ...valuesOf(at(data, 'target'))]
    .flatMap((table) =>
      ['dependencies', 'dev-dependencies', 'build-dependencies'].flatMap((key) => entriesOf(at(table, key))),
    )
    .map(([alias, detail]) => textOf(at(detail, 'package')) ?? alias);
  if (!name && requires.length === 0) return undefined;
  const ifThere = (file: string): string | undefined =>
    workspace.stat(joinPath(folderOf(path), file)) === 'file' ? file : undefined;
  const declared = itemsOf(at(data, 'bin')).map((bin) => [
    textOf(at(bin, 'name')),
    at(bin, 'path') ?? `src/bin/${textOf(at(bin, 'name'))}.rs`,
  ]);
  const found = workspace
    .list(joinPath(folderOf(path), 'src/bin'))
    .map((file) => [file.replace(/\.rs$/, ''), `src/bin/${file}`]);
  const isDeclared = declared.some(([, file]) => file === 'src/main.rs');
  const entryPoints = named({
    library: at(data, 'lib', 'path') ?? ifThere('src/lib.rs'),
    ...Object.fromEntries([...found, ...declared]),
    ...(name && !isDeclared && ifThere('src/main.rs') && { [name]: 'src/main.rs' }),
  });
  const version = at(data, 'package', 'version');
  return {
    registry: 'cargo',
    name,
    version: at(version, 'workspace') ? inheritedVersion(workspace, folderOf(path)) : textOf(version),
    entryPoints,
    requires,
  };
}

function inheritedVersion(workspace: Workspace, folder: string): string | undefined {
  const version = textOf(
    at(parseToml(workspace.read(joinPath(folder, 'Cargo.toml')) ?? ''), 'workspace', 'package', 'version'),
  );
  return version ?? (folder ? inheritedVersion(workspace, folderOf(folder)) : undefined);
}

function readGo({ path, text, workspace, goPrograms }: Manifest): Declared | undefined {
  const name = /^module[ \t]+"?([^\s"]+)/m.exec(text)?.[1];
  if (!name) return undefined;
  const moduleOf = (folder: string): string =>
    !folder || workspace.stat(joinPath(folder, 'go.mod')) === 'file' ? folder : moduleOf(folderOf(folder));
  const home = folderOf(path);
  const entryPoints = goPrograms
    .filter((file) => moduleOf(folderOf(file)) === home)
    .map((file) => file.slice(home ? home.length + 1 : 0))
    .map((target) => ({ name: baseName(folderOf(target) || name.replace(/\/v\d+$/, '')), target }));
  const requires = [...text.matchAll(/^(?:require)?[ \t]{1,20}([^\s(]{1,300}) v\d\S*(?: \/\/.*)?$/gm)].map(
    ([, module = '']) => module,
  );
  return { registry: 'go', name, version: undefined, entryPoints, requires };
}
