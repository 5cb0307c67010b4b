// Decides in which process each script runs, from the APIs it uses and from who imports it. Folder names lie.
import { append } from '../collections';
import ts from '../syntax/compiler';
import type { Module } from '../syntax/module';
import { calleeName, chainOf, keyOf, lastName, receiverName, stringArgument, type Call } from '../syntax/nodes';
import { lookUp } from '../syntax/scopes';
import type { Side } from '../types';
import type { Files } from './files';

const { ImportKeyword } = ts.SyntaxKind;
const VIEW_PACKAGE =
  /^(react(-dom|-redux|-use)?|preact|vue|svelte|solid-js|lit|vscode-webview|@vscode\/webview-ui-toolkit)(\/|$)/;
const HOST_PACKAGE = /^(vscode|express|fastify|koa|socket\.io|ws)$/;
const NODE_PACKAGE = /^(node:|(fs|child_process|os|http|net|worker_threads)(\/|$))/;
/** Code that a program loads but the audit does not read. */
const UNREAD = /\.(vue|svelte|astro)$|^[.@~].*\/(tests?|specs?)\//;
const VIEW_GLOBAL = /^(document|window|acquireVsCodeApi|localStorage)$/;

function specifiersOf({ source, calls }: Module): string[] {
  const declared = source.statements.flatMap((statement) => {
    if (ts.isImportDeclaration(statement)) return importsValues(statement) ? [statement.moduleSpecifier] : [];
    return ts.isExportDeclaration(statement) && !statement.isTypeOnly ? [statement.moduleSpecifier] : [];
  });
  const loaded = calls.filter(
    ({ expression }) => expression.kind === ImportKeyword || lastName(expression) === 'require',
  );
  return [...declared.map(keyOf), ...loaded.map((call) => stringArgument(call, 0))].filter(
    (text) => text !== undefined,
  );
}

function importsValues({ importClause }: ts.ImportDeclaration): boolean {
  if (!importClause) return true;
  if (importClause.phaseModifier === ts.SyntaxKind.TypeKeyword) return false;
  const named = importClause.namedBindings;
  return (
    !named || !!importClause.name || !ts.isNamedImports(named) || named.elements.some(({ isTypeOnly }) => !isTypeOnly)
  );
}

function usesGlobal({ calls }: Module, pattern: RegExp): boolean {
  return calls.some(({ expression }) => {
    const { root } = chainOf(expression);
    if (!ts.isIdentifier(root) || !pattern.test(root.text)) return false;
    const declaration = lookUp(root);
    return (
      !declaration || (ts.getCombinedModifierFlags(declaration as ts.Declaration) & ts.ModifierFlags.Ambient) !== 0
    );
  });
}

const startsServer = (call: Call): boolean => calleeName(call) === 'serve' && /^(Bun|Deno)$/.test(receiverName(call));

function isWorker(module: Module): boolean {
  const { text } = module.source;
  if (!/self\.postMessage|onmessage|parentPort|process\.send/.test(text) || /new (\w+\.)?Worker\(/.test(text))
    return false;
  const listens = (module.assignments.get('onmessage') ?? []).some(({ left }) =>
    /^(self\.)?onmessage$/.test(left.getText()),
  );
  const speaks = module.calls.some((call) => {
    if (!/^(postMessage|on|send)$/.test(calleeName(call))) return false;
    const { root, keys } = chainOf(call.expression);
    return /(^|\.)parentPort\.|^self\.postMessage$|^process\.send$/.test([lastName(root), ...keys].join('.'));
  });
  return listens || speaks;
}

/** The side that a script's own code shows. */
function evidentSide(module: Module, specifiers: readonly string[]): Side | undefined {
  if (module.embedded) return 'view';
  if (specifiers.includes('vscode') || module.calls.some((call) => calleeName(call) === 'onDidReceiveMessage'))
    return 'host';
  if (specifiers.some((name) => /^electron(\/|$)/.test(name)))
    return /\b(ipcRenderer|contextBridge)\b/.test(module.source.text) && !/\bipcMain\./.test(module.source.text)
      ? 'view'
      : 'host';
  if (isWorker(module)) return 'worker';
  if (module.elements.length > 0 || specifiers.some((name) => VIEW_PACKAGE.test(name))) return 'view';
  if (specifiers.some((name) => HOST_PACKAGE.test(name)) || module.calls.some(startsServer)) return 'host';
  return usesGlobal(module, VIEW_GLOBAL) ? 'view' : undefined;
}

export class Sides {
  private readonly sides = new Map<Module, Side>();
  private readonly imports = new Map<Module, Module[]>();
  private readonly importers = new Map<Module, Module[]>();
  private readonly packages = new Set<string>();
  private readonly importUnread = new Set<Module>();

  constructor(files: Files) {
    const usesNode: Module[] = [];
    for (const module of files.modules) {
      const specifiers = specifiersOf(module);
      for (const specifier of specifiers) this.link(module, specifier, files.imported(specifier, module.source));
      const side = evidentSide(module, specifiers);
      if (side) this.sides.set(module, side);
      else if (specifiers.some((name) => NODE_PACKAGE.test(name))) usesNode.push(module);
    }
    this.spreadToImports();
    for (const module of usesNode) if (!this.sides.has(module)) this.sides.set(module, 'host');
    this.spreadToImporters();
  }

  of(module: Module): Side {
    return this.sides.get(module) ?? 'shared';
  }

  usesPackage(pattern: RegExp): boolean {
    return [...this.packages].some((name) => pattern.test(name));
  }

  /** Whether a side has code that the audit cannot see, so that what seems to be missing there may not be. */
  isPartlyRead(side: Side): boolean {
    return [...this.importUnread].some((module) => [side, 'shared'].includes(this.of(module)));
  }

  isImported(module: Module): boolean {
    return this.importers.has(module);
  }

  /** Whether one entry point loads both scripts, so that they can run in the same page or process. */
  loadTogether(a: Module, b: Module): boolean {
    const loaders = reachable([a], this.importers);
    return [...reachable([b], this.importers)].some((module) => loaders.has(module));
  }

  private link(module: Module, specifier: string, target: Module | undefined): void {
    if (!target && UNREAD.test(specifier)) this.importUnread.add(module);
    if (!target) return void this.packages.add(specifier);
    append(this.imports, module, target);
    append(this.importers, target, module);
  }

  private spreadToImports(): void {
    const evident = new Map(this.sides);
    for (const side of ['host', 'view', 'worker'] as const) {
      const starts = [...evident].flatMap(([module, own]) => (own === side ? [module] : []));
      for (const module of reachable(starts, this.imports, (next) => !evident.has(next))) {
        if (!evident.has(module)) this.sides.set(module, this.sides.has(module) ? 'shared' : side);
      }
    }
  }

  private spreadToImporters(): void {
    for (const [module, side] of this.sides) {
      if (side === 'shared') continue;
      for (const importer of this.importers.get(module) ?? [])
        if (!this.sides.has(importer)) this.sides.set(importer, side);
    }
  }
}

function reachable(
  starts: readonly Module[],
  edges: ReadonlyMap<Module, readonly Module[]>,
  mayEnter: (module: Module) => boolean = () => true,
): Set<Module> {
  const found = new Set(starts);
  for (const module of found) for (const next of edges.get(module) ?? []) if (mayEnter(next)) found.add(next);
  return found;
}
