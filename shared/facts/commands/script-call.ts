import type { Command, Word } from './shell';

export type PackageManager = 'npm' | 'pnpm' | 'yarn' | 'bun';
export type Runner = PackageManager | 'make' | 'just';

/** A command that runs a package script, a make target or a just recipe. */
export interface ScriptCall {
  readonly runner: Runner;
  readonly name: Word;
  /** `pnpm x`, `yarn x` and `bun x` may also run a program of that name. */
  readonly mayBeProgram: boolean;
  /** From `--prefix`, `--cwd` or `-C`. */
  readonly folder: string | undefined;
  /** From `-f` or `--justfile`. */
  readonly file: string | undefined;
  /** Workspace packages by name or folder; `*` stands for all. */
  readonly packages: readonly string[];
  /** `--if-present`. */
  readonly optional: boolean;
}

const SHARED_BUILT_INS = `add audit bin cache config create dedupe dlx exec help i info init install link list login logout ls
  outdated pack patch patch-commit publish rebuild remove rm un uninstall unlink up update upgrade version view whoami why`;
const builtIns = (own: string): Set<string> => new Set(`${SHARED_BUILT_INS} ${own}`.split(/\s+/));
const BUILT_INS = {
  pnpm: builtIns('approve-builds ci deploy doctor env fetch import licenses prune root self-update server setup store'),
  yarn: builtIns('check constraints explain global licenses node npm plugin set unplug upgrade-interactive workspaces'),
  bun: builtIns('build pm repl test x'),
};

type Option = 'folder' | 'file' | 'package' | 'other';
/** The flags that take a value. */
const OPTIONS: Record<Runner, Readonly<Record<string, Option>>> = {
  npm: { '--prefix': 'folder', '-C': 'folder', '-w': 'package', '--workspace': 'package', '--loglevel': 'other' },
  pnpm: { '--dir': 'folder', '-C': 'folder', '--prefix': 'folder', '--filter': 'package', '-F': 'package' },
  yarn: { '--cwd': 'folder' },
  bun: { '--cwd': 'folder', '--filter': 'package', '-F': 'package' },
  make: { '-C': 'folder', '--directory': 'folder', '-f': 'file', '--file': 'file', '-I': 'other', '-o': 'other' },
  just: { '-d': 'folder', '--working-directory': 'folder', '-f': 'file', '--justfile': 'file', '--set': 'other' },
};
const ALL_PACKAGES = /^(?:-r|--recursive|-ws|--workspaces)$/;

const isRunner = (program: string): program is Runner => Object.hasOwn(OPTIONS, program);

/** A command outlives the keystroke, with the passage that holds it. */
const known = new WeakMap<Command, readonly ScriptCall[]>();

/** What a command asks its runner for. Only make takes several names. */
export function scriptCalls(command: Command): readonly ScriptCall[] {
  let calls = known.get(command);
  if (!calls) known.set(command, (calls = readCalls(command)));
  return calls;
}

function readCalls({ program: runner, args }: Command): ScriptCall[] {
  if (!isRunner(runner)) return [];
  const { operands, values, flags } = readArguments(runner, args);
  const packages = flags.some((flag) => ALL_PACKAGES.test(flag)) ? ['*'] : values.package;
  const call = { runner, folder: values.folder[0], file: values.file[0], optional: flags.includes('--if-present') };
  if (runner === 'make' || runner === 'just') {
    const names = operands.filter(({ text }) => !text.includes('=') && !/^\d+$/.test(text));
    return names
      .slice(0, runner === 'make' ? 20 : 1)
      .map((name) => ({ ...call, name, packages: [], mayBeProgram: false }));
  }
  if (runner === 'yarn' && operands[0]?.text === 'workspace') packages.push(operands.splice(0, 2)[1]?.text ?? '*');
  const [first, second] = operands;
  if (!first) return [];
  if (/^run(?:-script)?$/.test(first.text)) {
    return second ? [{ ...call, name: second, packages, mayBeProgram: runner === 'yarn' || runner === 'bun' }] : [];
  }
  const isScript = runner === 'npm' ? /^(?:test|start|stop)$/.test(first.text) : !BUILT_INS[runner].has(first.text);
  return isScript ? [{ ...call, name: first, packages, mayBeProgram: runner !== 'npm' }] : [];
}

/** In "npm run build: exits 0" the colon starts the result. */
const withoutColon = (word: Word): Word =>
  /\w:$/.test(word.text) ? { ...word, text: word.text.slice(0, -1), to: word.to - 1 } : word;

interface Arguments {
  readonly operands: Word[];
  readonly values: Record<Option, string[]>;
  readonly flags: string[];
}

function readArguments(runner: Runner, args: readonly Word[]): Arguments {
  const read: Arguments = { operands: [], values: { folder: [], file: [], package: [], other: [] }, flags: [] };
  let pending: Option | undefined;
  for (const word of args) {
    if (word.text === '--') break;
    const [flag = '', value] = word.text.split('=');
    if (pending) read.values[pending].push(word.text);
    else if (!flag.startsWith('-')) read.operands.push(withoutColon(word));
    else read.flags.push(flag);
    const option = pending || !flag.startsWith('-') ? undefined : OPTIONS[runner][flag];
    if (option && value !== undefined) read.values[option].push(value);
    pending = value === undefined ? option : undefined;
  }
  return read;
}
