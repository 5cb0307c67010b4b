import type { Workspace } from '../../../../core/types';
import type { PackageManifest } from '../manifests';
import type { Word } from '../../../shell/shell';

/** A program that runs things by name. Each has a file in this folder and a line in its index. */
export interface Tool {
  readonly program: string;
  /** For messages: what it runs, and the kind of file that defines those. */
  readonly noun: string;
  readonly definerName: string;
  readonly fileNames: readonly string[];
  /** Whether it looks in the folders above the one in which it starts. */
  readonly searchesUpward: boolean;
  requests(args: readonly Word[]): Request[];
  /** Undefined where the folder has no such file, or one that cannot be read. */
  read(workspace: Workspace, folder: string, file: string | undefined): Definer | undefined;
  /** Whether it runs a name that its file does not define. */
  runsAnyway(request: Request, surroundings: Surroundings): boolean;
}

/** One name that a command asks its tool to run, and where. */
export interface Request {
  readonly name: Word;
  /** It stands without `run`, where only some names may. */
  readonly shorthand?: boolean;
  /** `pnpm x`, `yarn x` and `bun x` may also run a program of that name. */
  readonly mayBeProgram: boolean;
  /** From `--prefix`, `--cwd` or `-C`. */
  readonly folder: string | undefined;
  /** From `-f` or `--justfile`. */
  readonly file: string | undefined;
  /** Workspace packages by name or folder; `*` stands for all. */
  readonly packages: readonly string[];
  /** It asks for the package at the top of the monorepo. */
  readonly atTop: boolean;
  /** `--if-present`. */
  readonly optional: boolean;
  /** A flag before the name that is not understood. The name may be its value, or be looked up elsewhere. */
  readonly unknownFlag: string | undefined;
}

/** A package.json, makefile or justfile. */
export interface Definer {
  readonly path: string;
  readonly names: readonly string[];
  /** False where it may define names that cannot be read from it. */
  readonly complete: boolean;
  readonly manifest?: PackageManifest;
  has(name: string): boolean;
}

export interface Surroundings {
  /** The path counts from the folder in which the tool starts. */
  hasFile(path: string): boolean;
  /** The tool's files in the whole workspace. */
  definers(): readonly Definer[];
}
