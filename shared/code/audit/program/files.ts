import { getOrCreate, memoize } from '../collections';
import ts from '../syntax/compiler';
import type { Body, Module } from '../syntax/module';
import { chainOf, enclosingFunction, keyOf, lastName, propertyOf, unwrap, type Fn } from '../syntax/nodes';
import { declaredIn, lookUp, scopeOf, type Meaning } from '../syntax/scopes';
import type { SourceText } from '../types';
import { ImportResolver } from './imports';

const { ImportSpecifier, ImportClause } = ts.SyntaxKind;
const NO_BODY: Body = { actions: [], returns: [], tests: [] };

/** What an import binding names: a module specifier, and an export or else the whole module. */
export function importOf(node: ts.Node): { specifier: string; name: string | undefined } | undefined {
  const isBinding = ts.isImportSpecifier(node) || ts.isImportClause(node) || ts.isNamespaceImport(node);
  const specifier = isBinding ? keyOf(ts.findAncestor(node, ts.isImportDeclaration)?.moduleSpecifier) : undefined;
  if (specifier === undefined) return undefined;
  if (ts.isImportSpecifier(node)) return { specifier, name: (node.propertyName ?? node.name).text };
  return { specifier, name: ts.isImportClause(node) ? 'default' : undefined };
}

/** The audited scripts, and how names cross from one to another. */
export class Files {
  private readonly bySource = new Map<ts.SourceFile, Module>();
  private readonly byPath = new Map<string, Module>();

  private readonly imports: ImportResolver;
  private readonly resolved = new Map<string, string>();
  private readonly followed = new Map<ts.Node, ts.Node>();
  /** Top-level declarations of plain scripts, which a page shares among them. */
  private readonly globals = new Map<string, ts.Node>();

  constructor(
    readonly modules: readonly Module[],
    manifests: readonly SourceText[],
  ) {
    for (const module of modules) {
      this.bySource.set(module.source, module);
      if (!module.embedded) this.byPath.set(module.path, module);

      if (ts.isExternalModule(module.source) || module.source.text.includes('require(')) continue;
      for (const [name, declaration] of scopeOf(module.source)) this.globals.set(name, declaration);
    }
    this.imports = new ImportResolver([...this.byPath.keys()], manifests);
  }

  moduleOf(node: ts.Node): Module {
    const module = this.bySource.get(node.getSourceFile());
    if (!module) throw new Error(`${node.getSourceFile().fileName} is not part of this audit`);
    return module;
  }

  bodyOf(fn: Fn | ts.SourceFile): Body {
    return this.moduleOf(fn).bodies.get(fn) ?? NO_BODY;
  }

  bodyAround(node: ts.Node): Body {
    return this.bodyOf(enclosingFunction(node) ?? node.getSourceFile());
  }

  imported(specifier: string, importer: ts.Node): Module | undefined {
    const { fileName } = importer.getSourceFile();
    const key = `${fileName}\n${specifier}`;
    return this.byPath.get(getOrCreate(this.resolved, key, () => this.imports.resolve(specifier, fileName) ?? ''));
  }

  /** The declaration behind a name, through imports and barrel files. An import from elsewhere stays an import. */
  declarationOf(name: ts.Identifier, meaning: Meaning = 'values'): ts.Node | undefined {
    const local = lookUp(name, meaning);
    if (!local)
      return meaning === 'values' && !ts.isExternalModule(name.getSourceFile())
        ? this.globals.get(name.text)
        : undefined;
    if (local.kind !== ImportSpecifier && local.kind !== ImportClause) return local;
    if (meaning === 'types') return this.follow(local, meaning, new Set());
    return getOrCreate(this.followed, local, () => this.follow(local, meaning, new Set()));
  }

  /** The declaration or expression that a module exports under a name. */
  exported(module: Module, name: string, meaning: Meaning, seen = new Set<string>()): ts.Node | undefined {
    if (seen.has(`${module.path}\n${name}`)) return undefined;
    seen.add(`${module.path}\n${name}`);
    const { named, stars } = exportsOf(module);
    const entry = named.get(name);
    if (entry && !ts.isExportSpecifier(entry)) return entry;
    const original = entry ? (entry.propertyName ?? entry.name).text : name;
    const specifier = keyOf(entry?.parent.parent.moduleSpecifier);
    const local = specifier === undefined ? declaredIn(module.source, original, meaning) : undefined;
    if (local && (entry || !importOf(local))) return this.follow(local, meaning, seen);
    for (const from of specifier === undefined ? stars : [specifier]) {
      const target = this.imported(from, module.source);
      const found = target && this.exported(target, original, meaning, seen);
      if (found) return found;
    }
    return undefined;
  }

  private follow(declaration: ts.Node, meaning: Meaning, seen: Set<string>): ts.Node {
    const binding = importOf(declaration);
    const module = binding && this.imported(binding.specifier, declaration);
    return (module && binding.name && this.exported(module, binding.name, meaning, seen)) || declaration;
  }

  /** The right-hand sides of later assignments to a variable. */
  reassignmentsOf(declaration: ts.VariableDeclaration): ts.Expression[] {
    if (!ts.isIdentifier(declaration.name) || declaration.parent.flags & ts.NodeFlags.Const) return [];
    return (this.moduleOf(declaration).assignments.get(declaration.name.text) ?? [])
      .filter(({ left }) => ts.isIdentifier(left) && lookUp(left) === declaration)
      .map(({ right }) => right);
  }
}

const exportsOf = memoize((module: Module): { named: Map<string, ts.Node>; stars: string[] } => {
  const named = commonJsExports(module);
  const stars: string[] = [];
  for (const statement of module.source.statements) {
    if (ts.isExportAssignment(statement)) named.set('default', statement.expression);
    else if (ts.isExportDeclaration(statement)) {
      const clause = statement.exportClause;
      if (!clause) stars.push(keyOf(statement.moduleSpecifier) ?? '');
      else if (ts.isNamedExports(clause)) for (const element of clause.elements) named.set(element.name.text, element);
    } else if (ts.isFunctionDeclaration(statement) || ts.isClassDeclaration(statement)) {
      if (statement.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.DefaultKeyword))
        named.set('default', statement);
    }
  }
  return { named, stars };
});

function commonJsExports({ assignments, source }: Module): Map<string, ts.Node> {
  const named = new Map<string, ts.Node>();
  if (ts.isExternalModule(source)) return named;
  for (const { left, right } of [...assignments.values()].flat()) {
    const { root, keys } = chainOf(left);
    const [, name] = /^(?:module\.)?exports(?:\.(\w+))?$/.exec([lastName(root), ...keys].join('.')) ?? [
      undefined,
      null,
    ];
    if (name === null) continue;
    named.set(name ?? 'default', right);
    const whole = unwrap(right);
    if (name !== undefined || !ts.isObjectLiteralExpression(whole)) continue;
    for (const key of whole.properties.flatMap((property) => keyOf(property.name) ?? []))
      named.set(key, propertyOf(whole, key) ?? whole);
  }
  return named;
}
