/** What `planwarden map` finds. Paths use `/` and are relative to the root, which is `.`. */

export type Registry = 'npm' | 'python' | 'cargo' | 'go';

export interface GitState {
  /** Undefined while HEAD is detached. */
  readonly branch: string | undefined;
  /** Undefined before the first commit. */
  readonly commit: string | undefined;
  /** Without credentials. */
  readonly remote: string | undefined;
  readonly changedFiles: number;
  /** Against the upstream branch as it was last fetched. */
  readonly ahead: number;
  readonly behind: number;
}

export interface EntryPoint {
  /** A command's name, `library`, or a plug-in's `group: name`. */
  readonly name: string;
  /** As the manifest gives it: a file from the package's folder, or a module. */
  readonly target: string;
}

export interface Package {
  readonly registry: Registry;
  readonly manifest: string;
  /** Undefined for an application that only lists what it requires. */
  readonly name: string | undefined;
  readonly version: string | undefined;
  readonly entryPoints: readonly EntryPoint[];
  readonly requires: readonly string[];
}

export interface Service {
  readonly kind: 'compose' | 'systemd';
  readonly file: string;
  readonly name: string;
  /** An image or a program, without arguments or environment, since those may hold secrets. */
  readonly runs: string | undefined;
  /** The folder that it is built from. */
  readonly source: string | undefined;
  readonly needs: readonly string[];
}

/** A repository, or a mapped folder that is none. */
export interface Repository {
  /** Unique in the map. */
  readonly name: string;
  readonly path: string;
  readonly git: GitState | undefined;
  readonly packages: readonly Package[];
  readonly services: readonly Service[];
}

/** Between repositories, by name. */
export interface Dependency {
  readonly from: string;
  readonly to: string;
  /** The packages and services that make it. */
  readonly through: readonly string[];
}

/** A copy of one of the mapped packages, in node_modules or a virtual environment. */
export interface InstalledCopy {
  readonly name: string;
  readonly repository: string;
  readonly location: string;
  readonly version: string;
  readonly sourceRepository: string;
  readonly sourceVersion: string | undefined;
  readonly state: 'same' | 'differs' | 'editable' | 'unknown';
}

export interface EcosystemMap {
  readonly repositories: readonly Repository[];
  readonly dependencies: readonly Dependency[];
  readonly installed: readonly InstalledCopy[];
  /** What could not be seen, and why, as sentences. */
  readonly notes: readonly string[];
}
