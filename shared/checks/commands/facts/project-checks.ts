import type { Workspace } from '../../../core/types';
import { joinPath } from '../../../base/paths';
import { packageManagerOf, readPackage } from './manifests';
import { just } from './tools/just';
import { make } from './tools/make';
import type { Tool } from './tools/tool';

export const CHECK_KINDS = ['build', 'typecheck', 'lint', 'test'] as const;
export type CheckKind = (typeof CHECK_KINDS)[number];

export interface ProjectCheck {
  readonly kind: CheckKind;
  /** To be run in the folder that was examined. */
  readonly command: string;
  /** The file that shows the project has it. */
  readonly source: string;
  /** What a package script runs. */
  readonly script?: string | undefined;
}

/** Script and target names, the most usual first. */
const NAMES: Record<CheckKind, readonly string[]> = {
  build: ['build', 'compile'],
  typecheck: ['typecheck', 'type-check', 'check-types', 'check:types', 'types:check', 'test:types', 'tsc', 'mypy'],
  lint: ['lint', 'lint:check', 'check:lint', 'eslint', 'clippy'],
  test: ['test', 'tests', 'test:unit', 'test-unit'],
};

/**
 * The checks that a project really has, in the order of `CHECK_KINDS`. Scripts and targets that the team wrote
 * come first; a language's own tool is listed only for a kind that no make or just target covers.
 */
export function projectChecks(workspace: Workspace, folder = ''): ProjectCheck[] {
  const scripts = packageChecks(workspace, folder);
  const targets = [...recipeChecks(workspace, folder, make), ...recipeChecks(workspace, folder, just)];
  const tools = [pythonChecks, rustChecks, goChecks, dotnetChecks].flatMap((find) => find(workspace, folder));
  return CHECK_KINDS.flatMap((kind) => {
    const ofKind = (checks: ProjectCheck[]): ProjectCheck[] => checks.filter((check) => check.kind === kind);
    const [target] = ofKind(targets);
    // Beside a script, a target is a mere wrapper unless the project has a second language.
    if (!target || (tools.length === 0 && ofKind(scripts).length > 0)) return [...ofKind(scripts), ...ofKind(tools)];
    return [...ofKind(scripts), target];
  });
}

function named(
  source: string,
  has: (name: string) => boolean,
  commandFor: (name: string) => string,
  scripts?: ReadonlyMap<string, string>,
): ProjectCheck[] {
  return CHECK_KINDS.flatMap((kind) => {
    const name = NAMES[kind].find(has);
    return name ? [{ kind, command: commandFor(name), source, ...(scripts && { script: scripts.get(name) }) }] : [];
  });
}

function packageChecks(workspace: Workspace, folder: string): ProjectCheck[] {
  const manifest = readPackage(workspace, folder);
  if (!manifest) return [];
  const manager = packageManagerOf(workspace, folder);
  // `npm init` writes a test script that only fails, and `bun test` ignores the script.
  const isReal = (name: string): boolean => !/^$|no test specified/.test(manifest.scripts.get(name) ?? '');
  const commandFor = (name: string): string =>
    name === 'test' && manager !== 'bun' ? `${manager} test` : `${manager} run ${name}`;
  return named(manifest.path, isReal, commandFor, manifest.scripts);
}

function recipeChecks(workspace: Workspace, folder: string, tool: Tool): ProjectCheck[] {
  const recipes = tool.read(workspace, folder, undefined);
  if (!recipes) return [];
  return named(
    recipes.path,
    (name) => recipes.names.includes(name),
    (name) => `${tool.program} ${name}`,
  );
}

const PYTHON_TOOLS: readonly { kind: CheckKind; tool: string; command: string; file: string }[] = [
  { kind: 'typecheck', tool: 'mypy', command: 'mypy .', file: 'mypy.ini' },
  { kind: 'typecheck', tool: 'pyright', command: 'pyright', file: 'pyrightconfig.json' },
  { kind: 'lint', tool: 'ruff', command: 'ruff check .', file: 'ruff.toml' },
  { kind: 'lint', tool: 'flake8', command: 'flake8', file: '.flake8' },
  { kind: 'test', tool: 'pytest', command: 'pytest', file: 'pytest.ini' },
];

function pythonChecks(workspace: Workspace, folder: string): ProjectCheck[] {
  const has = (file: string): boolean => workspace.stat(joinPath(folder, file)) === 'file';
  const project = workspace.read(joinPath(folder, 'pyproject.toml')) ?? '';
  const launcher = ['uv', 'poetry', 'pdm'].find((name) => has(`${name}.lock`));
  return PYTHON_TOOLS.flatMap(({ kind, tool, command, file }) => {
    const declared = new RegExp(String.raw`^\[tool\.${tool}[.\]]|^${tool} ?=|^[^#\n]{0,200}["']${tool}["'<>=~[ ]`, 'm');
    const source = declared.test(project) ? 'pyproject.toml' : has(file) ? file : undefined;
    if (!source) return [];
    return [{ kind, command: launcher ? `${launcher} run ${command}` : command, source: joinPath(folder, source) }];
  });
}

function rustChecks(workspace: Workspace, folder: string): ProjectCheck[] {
  const source = joinPath(folder, 'Cargo.toml');
  const manifest = workspace.read(source);
  if (manifest === undefined) return [];
  const scope = /^\[workspace\]/m.test(manifest) ? ' --workspace' : '';
  const usesClippy =
    /lints\.clippy/.test(manifest) || workspace.list(folder).some((name) => name.endsWith('clippy.toml'));
  return [
    { kind: 'build', command: `cargo build${scope}`, source },
    ...(usesClippy ? [{ kind: 'lint', command: `cargo clippy${scope}`, source } as const] : []),
    { kind: 'test', command: `cargo test${scope}`, source },
  ];
}

function goChecks(workspace: Workspace, folder: string): ProjectCheck[] {
  const source = joinPath(folder, 'go.mod');
  if (workspace.stat(source) !== 'file') return [];
  const linter = workspace.list(folder).find((name) => name.startsWith('.golangci.'));
  return [
    { kind: 'build', command: 'go build ./...', source },
    {
      kind: 'lint',
      command: linter ? 'golangci-lint run' : 'go vet ./...',
      source: joinPath(folder, linter ?? 'go.mod'),
    },
    { kind: 'test', command: 'go test ./...', source },
  ];
}

function dotnetChecks(workspace: Workspace, folder: string): ProjectCheck[] {
  const names = workspace.list(folder);
  const name = names.find((entry) => /\.slnx?$/.test(entry)) ?? names.find((entry) => /\.[cf]sproj$/.test(entry));
  if (!name) return [];
  const source = joinPath(folder, name);
  const hasTests = /Tests?\.[cf]sproj|Microsoft\.NET\.Test\.Sdk|xunit|NUnit|MSTest/i.test(workspace.read(source) ?? '');
  const build: ProjectCheck = { kind: 'build', command: 'dotnet build', source };
  return hasTests ? [build, { kind: 'test', command: 'dotnet test', source }] : [build];
}
