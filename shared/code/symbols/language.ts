import type { Binding, Chain, Declaration, Import, Source } from '../../core/symbols';
import type { Workspace } from '../../core/types';
import type { SyntaxNode } from './syntax';

export interface Module {
  readonly is: 'module';
  readonly language: Language;
  /** Its file, or its folder where several files make it up. */
  readonly path: string;
  readonly files: readonly string[];
}

export const LIBRARY = { is: 'library' } as const;
export const UNKNOWN = { is: 'unknown' } as const;

/** `paths` are where it was looked for, without an extension. */
export interface MissingModule {
  readonly is: 'missing-module';
  readonly paths: readonly string[];
}

export type Resolved = Module | MissingModule | typeof LIBRARY | typeof UNKNOWN;

/** All that is particular to one language. A further one is a file in `languages/`, and a line in its index. */
export interface Language {
  readonly id: string;
  /** Names the file `tree-sitter-<grammar>.wasm`. */
  readonly grammar: string;
  readonly extensions: readonly string[];
  /** What its code blocks are tagged with, besides the extensions. */
  readonly tags: readonly string[];
  /** Finds declared names line by line, without a grammar: in fragments, and to choose the files worth parsing. */
  readonly declares: RegExp;
  /** Finds the names of fields in a piece of a type, where `name:` is not how they are declared. */
  readonly fieldLine?: RegExp;
  /** Text around a fragment that makes it whole, tried when it does not parse by itself. */
  readonly wrappers?: readonly (readonly [string, string])[];
  /** Blanks out what would hide code from the grammar. Every offset stays as it is. */
  legible?(text: string): string;
  /** Whether a text gives a type this member in a way that `read` does not follow. */
  addsMember?(text: string, type: string, name: string): boolean;
  /** Members that every value has. */
  readonly universal: RegExp;
  /** The members that well-known bases from libraries give. Any other such base leaves a type open. */
  readonly libraryBases: Readonly<Record<string, RegExp>>;
  /** The member that is called to build a value. */
  readonly constructorName?: string;

  /** The names that may start a path to a module without an import. */
  readonly startsPaths?: RegExp;
  /** The files that list a project's libraries. */
  readonly manifests: readonly string[];
  /** What a manifest would call the library of this import. Undefined for the standard library. */
  libraryOf(specifier: string): string | undefined;

  read(root: SyntaxNode): Omit<Source, 'isBroken'>;
  /** The types of the nodes that `chainOf` reads as a use. */
  readonly useNodes: readonly string[];
  chainOf(node: SyntaxNode): Chain | undefined;
  readonly bindingNodes: readonly string[];
  bindingsOf(node: SyntaxNode): Binding[];
  /** Imports that do not stand at the top level. */
  innerImports?(root: SyntaxNode): Import[];

  /** `from` is the importing file, which need not exist. */
  resolve(workspace: Workspace, specifier: string, from: string | undefined): Resolved;
  /** The files that share their top-level names with this one. */
  packageOf?(workspace: Workspace, path: string): Module;
  /** A module that is reached as a member of another. `declared` is its declaration there, if it has one. */
  submodule?(workspace: Workspace, parent: Module, name: string, declared?: Declaration): Resolved | undefined;
  /** The files that give methods to a type, where methods stand outside their type. */
  methodFiles?(workspace: Workspace, path: string, type: string): readonly string[] | undefined;
}
