import { groupBy } from '../../../base/group';
import { around, within } from '../../../base/spans';
import { type CodeIndex, type Found, isHolder, type Lookup } from '../../../code/symbols';
import { UNKNOWN } from '../../../code/symbols/language';
import { languageOfPath } from '../../../code/symbols/languages';
import { perContext } from '../../../core/per-context';
import type { Binding, Import, Name } from '../../../core/symbols';
import type { PlanContext } from '../../../core/types';
import { isTestPath } from '../../citations/facts/path-token';
import { type CodeBlock, codeBlocksOf } from './blocks';
import { plannedNames, wordsIn } from './planned';

const DEEPEST = 12;

/** The imports of all blocks, by the name that they bind. A fragment leaves out those that an earlier block shows. */
export const importsByName = perContext((context) =>
  groupBy(
    codeBlocksOf(context).flatMap((block) => block.source.imports.map((imported) => ({ block, imported }))),
    ({ imported }) => imported.local,
  ),
);

const MOST_NAMESAKES = 50;
const MOST_FILES = 6;

interface Tables {
  readonly bindings: Map<string | undefined, Binding[]>;
  readonly imports: Map<string | undefined, Import[]>;
  readonly declared: ReadonlySet<string>;
  readonly types: ReadonlySet<string>;
  /** Variables whose type a test narrows. */
  readonly narrowed: ReadonlySet<string | undefined>;
}

/** A block keeps its fragment while its text is unchanged. */
const tables = new WeakMap<CodeBlock['source'], Tables>();

function tablesOf({ source, text }: CodeBlock): Tables {
  let known = tables.get(source);
  if (known) return known;
  const { bindings, imports, declarations } = source;
  const tests = text.matchAll(
    /\b(?:isinstance|hasattr)\((\w+)|\b(\w{1,80}) instanceof\b|["'] in (\w+)|\bmatch (\w+):/g,
  );
  known = {
    bindings: groupBy(bindings, ({ name }) => name.text),
    imports: groupBy(imports, ({ local }) => local),
    declared: new Set(declarations.flatMap(({ name, owner }) => (owner ? [] : name.text))),
    types: new Set(declarations.flatMap(({ name, kind }) => (kind === 'type' ? name.text : []))),
    narrowed: new Set(Array.from(tests, (match) => match.slice(1).find(Boolean))),
  };
  tables.set(source, known);
  return known;
}

/** What the names in one block mean. A name is resolved by import or by the block's file, never for being the only one. */
export class Scope {
  private readonly own: Tables;
  private readonly values = new Map<Binding, Lookup>();
  private readonly outer = new Map<string, Lookup>();
  private depth = 0;

  constructor(
    private readonly context: PlanContext,
    private readonly index: CodeIndex,
    private readonly block: CodeBlock,
    /** Gives a meaning to a name that nothing in reach explains. */
    private readonly guess: (name: string) => Lookup = () => UNKNOWN,
  ) {
    this.own = tablesOf(block);
  }

  lookUp(name: Name): Lookup {
    const { text } = name;
    if (this.own.narrowed.has(text)) return UNKNOWN;
    const binding = this.bindingOf(name);
    const isReceiver = text === 'this' || text === 'self';
    if (isReceiver && (binding === undefined || (binding !== 'several' && (binding.type?.[0]?.text ?? '_') === '_')))
      return binding?.type || (text === 'self' && binding) || (!binding && text === 'this')
        ? this.ownerOfFragment()
        : UNKNOWN;
    if (binding === 'several') return UNKNOWN;
    if (binding && !this.own.types.has(text)) return this.valueOf(binding);
    let found = this.outer.get(text);
    if (!found) this.outer.set(text, (found = this.outside(text)));
    return found.is === 'module' && !this.own.imports.has(text) && this.mayBeVariable(name) ? UNKNOWN : found;
  }

  /** In a fragment, `config.load()` may be a call on a variable that shares its name with a module. */
  private mayBeVariable({ start, end }: Name): boolean {
    const { language, source, text } = this.block;
    if (text.startsWith('::', end)) return false;
    return !language.packageOf || !around(source.declarations, start);
  }

  /** The name is a variable or a parameter here. */
  binds(name: Name): boolean {
    return this.bindingOf(name) !== undefined || this.own.declared.has(name.text) || this.own.imports.has(name.text);
  }

  private bindingOf({ text, start }: Name): Binding | 'several' | undefined {
    const all = this.own.bindings.get(text) ?? [];
    if (all.length > MOST_NAMESAKES) return 'several';
    const visible = all.filter(({ scope }) => scope.start <= start && start < scope.end);
    const innermost = Math.max(...visible.map(({ scope }) => scope.start));
    const [first, ...others] = visible.filter(({ scope }) => scope.start === innermost);
    return others.length > 0 ? 'several' : first;
  }

  private valueOf(binding: Binding): Lookup {
    let value = this.values.get(binding);
    if (value) return value;
    if (this.depth > DEEPEST) return UNKNOWN;
    this.values.set(binding, UNKNOWN);
    this.depth++;
    value = this.index.held(binding, (first) => this.lookUp(first));
    this.depth--;
    this.values.set(binding, value);
    return value;
  }

  private outside(name: string): Lookup {
    const { index, block, context } = this;
    const { language, file } = block;
    const own = this.own.imports.get(name)?.[0];
    if (own) return index.imported(language, own, file);
    const inFile = file === undefined ? UNKNOWN : index.inScope(language, file, name);
    // A class that the block shows again is the one in its file. Anything else that it declares is its own.
    if (this.own.declared.has(name))
      return this.own.types.has(name) && inFile.is === 'declaration' && inFile.file.path === file ? inFile : UNKNOWN;
    const elsewhere = (importsByName(context).get(name) ?? [])
      .filter((each) => each.block.language === language)
      .slice(0, MOST_NAMESAKES);
    const sameFile = elsewhere.find((each) => file !== undefined && each.block.file === file);
    if (!sameFile && inFile.is !== 'unknown') return inFile;
    const meanings = (sameFile ? [sameFile] : elsewhere).map((each) =>
      index.imported(language, each.imported, each.block.file),
    );
    if (meanings.length === 0)
      return [this.starred(name), this.inTask(name), this.inPackage(name)].find(isHolder) ?? this.guess(name);
    return agreed(meanings);
  }

  /** Of a block without a file: what the name means in all of the task's files that know it. */
  private inTask(name: string): Lookup {
    const { language, file, taskPaths } = this.block;
    if (file !== undefined || !/[A-Z_]/.test(name) || plannedNames(this.context).has(name)) return UNKNOWN;
    const paths = new Set(
      taskPaths.flatMap(({ path, origin }) =>
        origin === 'repository' && languageOfPath(path) === language ? path : [],
      ),
    );
    // A test that the task only runs, or takes as a model, keeps its helpers to itself.
    const isApart = (path: string): boolean =>
      !language.packageOf &&
      isTestPath(path) &&
      taskPaths.every((fact) => fact.path !== path || fact.intent === 'mention');
    return agreed(
      [...paths]
        .slice(0, MOST_FILES)
        .map((path) => this.index.inScope(language, path, name))
        .filter(isHolder)
        .filter((found) => !(found.is === 'declaration' && found.declaration.isPrivate && isApart(found.file.path))),
    );
  }

  /** Where files share a package, a fragment may lean on an import that the files beside its own have. */
  private inPackage(name: string): Lookup {
    const { index } = this;
    const { language, file } = this.block;
    const files = file === undefined ? [] : (language.packageOf?.(index.workspace, file).files ?? []);
    const importing = files.filter((path) => index.workspace.read(path)?.includes(`/${name}"`));
    return agreed(importing.slice(0, MOST_FILES).map((path) => index.inScope(language, path, name)));
  }

  private starred(name: string): Lookup {
    const { language, file } = this.block;
    const modules = (this.own.imports.get('*') ?? []).map((each) => this.index.imported(language, each, file));
    // In Rust, a path may start with a crate.
    const crate = language.startsPaths?.test(name) ? [this.index.module(language, name, file)] : [];
    return [...modules.filter(isHolder).map((all) => this.index.member(all, name)), ...crate].find(isHolder) ?? UNKNOWN;
  }

  /** The class of a method that is shown alone: the only one in its file, or the one that the words above it name. */
  private ownerOfFragment(): Lookup {
    const { block, index, context } = this;
    let owner = this.outer.get('');
    if (owner) return owner;
    const file = block.file === undefined ? undefined : index.file(block.file);
    const classes =
      file?.source.declarations.filter(({ members }) =>
        members?.some(({ kind, headEnd, end }) => kind === 'function' && headEnd < end),
      ) ?? [];
    const said = new Set(within(context.plan.passages, block.lead).flatMap(({ inline }) => wordsIn(inline.text)));
    const [declaration, other] = classes.length === 1 ? classes : classes.filter(({ name }) => said.has(name.text));
    owner =
      file && declaration && !other
        ? ({ is: 'declaration', file, declaration, isInstance: true } satisfies Found)
        : UNKNOWN;
    this.outer.set('', owner);
    return owner;
  }
}

const agreed = ([first, ...others]: readonly Lookup[]): Lookup =>
  isHolder(first) && others.every((other) => isSame(first, other)) ? first : UNKNOWN;

const isSame = (a: Lookup, b: Lookup): boolean =>
  a.is === 'module'
    ? b.is === 'module' && a.path === b.path
    : a.is === 'declaration' && b.is === 'declaration' && a.declaration === b.declaration;
