import type { Chain, Declaration, Import, Source, Step, SymbolIndex, Typed } from '../../core/symbols';
import type { Workspace } from '../../core/types';
import { isOwnCode } from './files';
import { type Language, type Module, type Resolved, UNKNOWN } from './language';
import { languageOfPath } from './languages';
import { declaredWords } from './read';

export interface SourceFile {
  readonly path: string;
  readonly text: string;
  readonly language: Language;
  readonly source: Source;
}

export interface Found {
  readonly is: 'declaration';
  readonly file: SourceFile;
  readonly declaration: Declaration;
  /** It has overloads, or another declaration for another platform, so its shape is not certain. */
  readonly isOneOfSeveral?: boolean;
  /** A value of this type, rather than the type itself. */
  readonly isInstance?: boolean;
  /** A member that was reached through an heir of its type. */
  readonly isInherited?: boolean;
  /** That value still has to be awaited or unwrapped. */
  readonly isWrapped?: boolean | undefined;
}

export type Holder = Module | Found;

/** The holder was read in full, and has no such name. */
export interface MissingName {
  readonly is: 'missing-name';
  readonly holder: Holder;
  /** The module declares the name, and does not export it. */
  readonly hidden?: Found | undefined;
}

/** A file that would tell is broken, huge or binary, or has no grammar loaded. */
export interface Unreadable {
  readonly is: 'unreadable';
  readonly path: string;
}

/** Only `missing-name` and `missing-module` say that something is not there. */
export type Lookup = Resolved | Found | MissingName | Unreadable;

/** The members of a type, with those that it inherits. */
export interface Shape {
  readonly members: readonly Found[];
  /** Members that come from libraries. */
  readonly inherited: readonly RegExp[];
  /** Why there may be more. */
  readonly gap: Unreadable | typeof UNKNOWN | undefined;
}

export const isHolder = (lookup: Lookup | undefined): lookup is Holder =>
  lookup?.is === 'module' || lookup?.is === 'declaration';

const DEEPEST = 40;
const MOST_NAMESAKES = 8;

/** Where names seem to be declared. Kept until a file is added or removed, so it may lack the newest names. */
const directories = new WeakMap<readonly string[], Map<Language, Map<string, string[]>>>();

/** Answers what a name means in the repository, parsing only the files on the way to it. One serves one check. */
export class CodeIndex {
  private readonly known = new Map<string, unknown>();
  private depth = 0;

  constructor(
    readonly workspace: Workspace,
    private readonly symbols: SymbolIndex,
  ) {}

  /** Undefined where the file has no grammar, or cannot be read as source. */
  file(path: string): SourceFile | undefined {
    return this.once(['file', path], undefined, () => {
      const language = languageOfPath(path);
      const text = language && this.workspace.read(path);
      if (!language || text === undefined) return undefined;
      const source = this.symbols.declarationsIn(language.id, text);
      return source && { path, text, language, source };
    });
  }

  /** Every declaration of a name in one file, at the top level or as a member. */
  declaredIn(path: string, name: string): Found[] {
    const file = this.file(path);
    const among = (list: readonly Declaration[] = []): Declaration[] =>
      list.flatMap((each) => [...(each.name.text === name ? [each] : []), ...among(each.members)]);
    return file ? among(file.source.declarations).map((declaration) => ({ is: 'declaration', file, declaration })) : [];
  }

  module(language: Language, specifier: string, from: string | undefined): Resolved {
    return this.once(['module', language.id, specifier, from], UNKNOWN, () =>
      language.resolve(this.workspace, specifier, from),
    );
  }

  /** What an import leads to: its module, then each of its names, as far as they are found. */
  importTrail(language: Language, { module, names }: Import, from: string | undefined): Lookup[] {
    const here = from === undefined ? undefined : this.file(from);
    if (module.text === '')
      return [UNKNOWN, here && names[0] ? this.inScope(language, here.path, names[0].text, true) : UNKNOWN];
    const own =
      from !== undefined &&
      here?.source.declarations.some(
        ({ name, kind }) => name.text === module.text && (kind === 'module' || kind === 'type'),
      );
    const trail = [
      own && language.methodFiles
        ? this.inScope(language, from, module.text)
        : this.module(language, module.text, from),
    ];
    for (const { text } of names) {
      const last = trail.at(-1);
      if (isHolder(last)) trail.push(this.member(last, text));
    }
    return trail;
  }

  imported(language: Language, imported: Import, from: string | undefined): Lookup {
    return this.importTrail(language, imported, from).at(-1) ?? UNKNOWN;
  }

  /** What a name means at the top level of a file, which need not exist yet. */
  inScope(language: Language, path: string, name: string, skipsExports = false): Lookup {
    return this.once(['scope', path, name, skipsExports], UNKNOWN, () => {
      const module = language.packageOf?.(this.workspace, path) ?? { is: 'module', language, path, files: [path] };
      const imports = this.file(path)?.source.imports.filter((each) => each.module.text !== '') ?? [];
      const named = imports.find(({ local }) => local === name);
      const found = this.declaredBy(named ? { ...module, files: [path] } : module, name);
      if (found) return named && found.is === 'declaration' ? { ...found, isOneOfSeveral: true } : found;
      if (named) return this.imported(language, named, path);
      const starred = imports
        .filter(({ local }) => local === '*')
        .map((each) => this.through(language, each, path, name));
      return starred.find(isHolder) ?? (/^(?:crate|super)$/.test(name) ? this.module(language, name, path) : UNKNOWN);
    });
  }

  /** A name that a module exports, or a member of a type or of a value. */
  member(holder: Holder, name: string): Lookup {
    if (holder.is === 'module')
      return this.once(['export', holder.path, name], UNKNOWN, () => this.exported(holder, name));
    const value = this.valueOf(holder);
    if (value.is === 'module') return this.member(value, name);
    if (value.is !== 'declaration' || value.declaration.kind !== 'type' || value.isWrapped) return UNKNOWN;
    const { members, inherited, gap } = this.shapeOf(value);
    const [first, ...others] = members.filter(({ declaration }) => declaration.name.text === name);
    const isInherited = first && !value.declaration.members?.includes(first.declaration);
    if (first) return { ...first, isOneOfSeveral: others.length > 0, isInherited: isInherited === true };
    if ([value.file.language.universal, ...inherited].some((pattern) => pattern.test(name))) return UNKNOWN;
    return gap ?? { is: 'missing-name', holder: value };
  }

  /** What each step of a chain names, as far as they are found. `root` is what the first one names. */
  trail(chain: Chain, root: Lookup): Lookup[] {
    const trail = [root];
    for (const [index, { text }] of chain.slice(1).entries()) {
      const value = this.after(chain[index], trail[index] ?? UNKNOWN);
      if (!isHolder(value)) break;
      trail.push(this.member(value, text));
    }
    return trail;
  }

  /** What a variable holds. `lookUp` gives the meaning of a chain's first name. */
  held({ type, value }: Typed, lookUp: (first: Step) => Lookup): Lookup {
    const chain = type ?? value;
    if (!chain?.[0]) return UNKNOWN;
    const last = chain.at(-1);
    const found = this.after(last, this.trail(chain, lookUp(chain[0]))[chain.length - 1] ?? UNKNOWN);
    if (!type) return isHolder(found) ? found : UNKNOWN;
    const isType = found.is === 'declaration' && found.declaration.kind === 'type' && !found.isInstance;
    return isType ? { ...found, isInstance: true, isWrapped: last?.isWrapped } : UNKNOWN;
  }

  /** The same, for something that a file declares. */
  heldIn({ language, path }: SourceFile, typed: Typed): Lookup {
    return this.held(typed, ({ text }) => this.inScope(language, path, text));
  }

  /** Follows a variable or an alias to what it holds. */
  valueOf(found: Found): Lookup {
    const { file, declaration, isOneOfSeveral } = found;
    if (isOneOfSeveral) return UNKNOWN;
    if (declaration.kind !== 'value') return found;
    return this.once(['value', file.path, declaration.name.start], UNKNOWN, () => this.heldIn(file, declaration));
  }

  shapeOf({ file, declaration }: Found): Shape {
    const { language, path } = file;
    return this.once<Shape>(
      ['shape', path, declaration.name.start],
      { members: [], inherited: [], gap: UNKNOWN },
      () => {
        const name = declaration.name.text;
        const paths = language.methodFiles ? language.methodFiles(this.workspace, path, name) : [];
        const broken = [path, ...(paths ?? [])].find((each) => this.file(each)?.source.isBroken ?? true);
        let gap: Shape['gap'] = broken
          ? { is: 'unreadable', path: broken }
          : declaration.isOpen || !paths
            ? UNKNOWN
            : undefined;
        const foundIn = (home: SourceFile, list: readonly Declaration[] = []): Found[] =>
          list.map((each) => ({ is: 'declaration', file: home, declaration: each }));
        const outside = (paths ?? [])
          .flatMap((each) => this.file(each) ?? [])
          .flatMap((home) =>
            foundIn(
              home,
              home.source.declarations.filter(({ owner }) => owner === name),
            ),
          );
        const members = [
          ...foundIn(file, declaration.members),
          ...outside.filter((each) => each.declaration.name.text),
        ];
        const inherited: RegExp[] = [];
        for (const heir of [...foundIn(file, [declaration]), ...outside]) {
          for (const type of heir.declaration.bases ?? []) {
            const base = this.heldIn(heir.file, { type });
            const baseName = type.at(-1)?.text ?? '';
            if (base.is === 'declaration') {
              const shape = this.shapeOf(base);
              const own = new Set(members.map((each) => each.declaration.name.text));
              members.push(...shape.members.filter((each) => !own.has(each.declaration.name.text)));
              inherited.push(...shape.inherited);
              gap ??= shape.gap;
            } else if (Object.hasOwn(language.libraryBases, baseName))
              inherited.push(language.libraryBases[baseName] ?? /^/);
            else gap ??= UNKNOWN;
          }
        }
        return { members, inherited, gap };
      },
    );
  }

  /** The names that a holder does have, to tell a reader. */
  namesOf(holder: Holder): string[] {
    if (holder.is === 'declaration')
      return [...new Set(this.shapeOf(holder).members.map(({ declaration }) => declaration.name.text))];
    const { language, files } = holder;
    const names = files.flatMap((path) => {
      if (language.packageOf)
        return declaredWords(language, (this.workspace.read(path) ?? '').replace(/^func \(.*/gm, ''));
      const { declarations = [], imports = [] } = this.file(path)?.source ?? {};
      const passedOn = imports.filter(
        (each) => each.isPassedOn && each.local !== '*' && this.imported(language, each, path).is === 'declaration',
      );
      return [
        ...declarations.flatMap(({ name, isPrivate, owner }) => (isPrivate || owner ? [] : name.text)),
        ...passedOn.flatMap(({ local }) => local ?? []),
      ];
    });
    return [...new Set(names)];
  }

  /**
   * Declarations of a name anywhere in the repository. The first call for a language reads all of its files, so resolve
   * by import or by path first. Finding none proves nothing.
   */
  search(language: Language, name: string): Found[] {
    const paths = this.directory(language).get(name) ?? [];
    return paths.slice(0, MOST_NAMESAKES).flatMap((path) => this.declaredIn(path, name));
  }

  private directory(language: Language): ReadonlyMap<string, readonly string[]> {
    const files = this.workspace.files() ?? [];
    const byLanguage = directories.get(files) ?? new Map<Language, Map<string, string[]>>();
    directories.set(files, byLanguage);
    let directory = byLanguage.get(language);
    if (directory) return directory;
    byLanguage.set(language, (directory = new Map<string, string[]>()));
    for (const path of files.filter((file) => languageOfPath(file) === language && isOwnCode(file))) {
      // Joining copies the names, which would otherwise keep the whole text alive.
      for (const name of [...new Set(declaredWords(language, this.workspace.read(path) ?? ''))].join().split(',')) {
        const paths = directory.get(name);
        if (paths) paths.push(path);
        else directory.set(name, [path]);
      }
    }
    return directory;
  }

  /** The value that a step gives, once it is called and awaited. */
  private after(step: Step | undefined, named: Lookup): Lookup {
    if (named.is !== 'declaration') return step?.call ? UNKNOWN : named;
    let value = this.valueOf(named);
    if (step?.call) {
      if (value.is !== 'declaration' || value.isInstance) return UNKNOWN;
      value =
        value.declaration.kind === 'type' ? { ...value, isInstance: true } : this.heldIn(value.file, value.declaration);
      // A base's method that promises its own class often gives the heir.
      if (named.isInherited && value.is === 'declaration' && value.declaration.members?.includes(named.declaration))
        return UNKNOWN;
    }
    return step?.unwraps && value.is === 'declaration' ? { ...value, isWrapped: false } : value;
  }

  /** Of the many files of a package, only those that seem to declare the name are parsed. */
  private declaredBy(module: Module, name: string): Lookup | undefined {
    const { language, files } = module;
    const holding = files.length > 2 ? files.filter((path) => this.workspace.read(path)?.includes(name)) : files;
    const likely =
      holding.length > 2
        ? holding.filter((path) => declaredWords(language, this.workspace.read(path) ?? '').includes(name))
        : holding;
    const [first, ...others] = likely
      .flatMap((path) => this.declaredIn(path, name))
      .filter(({ file, declaration }) => !declaration.owner && file.source.declarations.includes(declaration));
    if (first?.declaration.kind === 'module')
      return language.submodule?.(this.workspace, { ...module, path: first.file.path }, name, first.declaration);
    if (first)
      return {
        ...([first, ...others].find(({ declaration }) => !declaration.isPrivate) ?? first),
        isOneOfSeveral: others.length > 0,
      };
    // The lines of a group, as in `var ( … )`, can take shapes that the pattern misses.
    const inGroup = new RegExp(String.raw`^(?:\t|var |const )(?:\w+, )*${name.replace(/\W/g, '')}[ ,[]`, 'm');
    return likely !== holding && holding.some((path) => inGroup.test(this.workspace.read(path) ?? ''))
      ? UNKNOWN
      : undefined;
  }

  private through(language: Language, star: Import, from: string, name: string): Lookup {
    const all = this.imported(language, star, from);
    return isHolder(all) ? this.member(all, name) : UNKNOWN;
  }

  private exported(module: Module, name: string): Lookup {
    const { language, files } = module;
    const declared = this.declaredBy(module, name);
    const hidden = declared?.is === 'declaration' && declared.declaration.isPrivate ? declared : undefined;
    if (declared && !hidden) return declared;
    let gap: Lookup | undefined =
      files.length === 0 || (language.universal.test(name) && name.startsWith('__')) ? UNKNOWN : undefined;
    for (const path of files) {
      const text = this.workspace.read(path);
      if (language.packageOf && text !== undefined && !text.includes(name)) continue;
      const source = language.packageOf && files.length > 2 && text !== undefined ? undefined : this.file(path)?.source;
      if (!source && language.packageOf && files.length > 2 && text !== undefined) continue;
      if (!source || source.isBroken) gap = { is: 'unreadable', path };
      else if (source.isOpen) gap ??= UNKNOWN;
      const passedOn = source?.imports.filter(({ isPassedOn }) => isPassedOn) ?? [];
      const named = passedOn.find(({ local }) => local === name);
      if (named) {
        const found = this.imported(language, named, path);
        return isHolder(found) || found.is === 'library'
          ? found
          : (language.submodule?.(this.workspace, module, name) ?? UNKNOWN);
      }
      for (const star of passedOn.filter(({ local }) => local === '*')) {
        const found = this.through(language, star, path, name);
        if (isHolder(found)) return found;
        if (found.is !== 'missing-name') gap ??= found.is === 'unreadable' ? found : UNKNOWN;
      }
    }
    return language.submodule?.(this.workspace, module, name) ?? gap ?? { is: 'missing-name', holder: module, hidden };
  }

  /** Remembers an answer. A question that leads back to itself, or too far, gets `otherwise`. */
  private once<T>(parts: readonly unknown[], otherwise: T, compute: () => T): T {
    const key = parts.join('\0');
    if (this.known.has(key)) return this.known.get(key) as T;
    if (this.depth > DEEPEST) return otherwise;
    this.known.set(key, otherwise);
    this.depth++;
    const value = compute();
    this.depth--;
    this.known.set(key, value);
    return value;
  }
}

/** A declaration as a hover shows it: without its body. */
export function signatureOf({ file, declaration }: Found, limit = 600): string {
  const head = file.text.slice(declaration.start, Math.min(declaration.headEnd, declaration.start + limit)).trimEnd();
  return declaration.headEnd > declaration.start + limit ? `${head}…` : head;
}
