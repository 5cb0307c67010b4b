// Finds the declaration behind a name. Each scope is read when it is first asked.
import ts from 'typescript';
import { memoize } from '../collections';
import { isFunction } from './nodes';

const Kind = ts.SyntaxKind;

export interface Scope {
  readonly values: Map<string, ts.Node>;
  readonly types: Map<string, ts.Node>;
}

const BLOCKS = new Set([Kind.SourceFile, Kind.Block, Kind.ModuleBlock, Kind.CaseBlock, Kind.CatchClause]);
const LOOPS = new Set([Kind.ForStatement, Kind.ForOfStatement, Kind.ForInStatement]);

export const scopeOf = memoize((node: ts.Node): Scope => {
  const scope: Scope = { values: new Map(), types: new Map() };
  for (const declaration of declarationsIn(node)) declare(declaration, scope);
  return scope;
});

function declarationsIn(node: ts.Node): readonly ts.Node[] {
  if (isFunction(node)) return ts.isFunctionExpression(node) ? [node, ...node.parameters] : node.parameters;
  if (ts.isCaseBlock(node)) return node.clauses.flatMap((clause) => clause.statements);
  if (ts.isCatchClause(node)) return node.variableDeclaration ? [node.variableDeclaration] : [];
  if (!LOOPS.has(node.kind)) return (node as ts.Block).statements;
  const { initializer } = node as ts.ForStatement;
  return initializer && ts.isVariableDeclarationList(initializer) ? initializer.declarations : [];
}

function declare(node: ts.Node, scope: Scope): void {
  switch (node.kind) {
    case Kind.VariableStatement:
      for (const declaration of (node as ts.VariableStatement).declarationList.declarations)
        declare(declaration, scope);
      break;
    case Kind.VariableDeclaration:
    case Kind.Parameter:
    case Kind.BindingElement: {
      const { name } = node as ts.VariableDeclaration;
      if (name.kind === Kind.Identifier) scope.values.set(name.text, node);
      else for (const element of name.elements) declare(element, scope);
      break;
    }
    case Kind.ImportDeclaration: {
      const clause = (node as ts.ImportDeclaration).importClause;
      const named = clause?.namedBindings;
      if (clause) declareIn([scope.values, scope.types], clause);
      for (const binding of !named ? [] : ts.isNamedImports(named) ? named.elements : [named])
        declareIn([scope.values, scope.types], binding);
      break;
    }
    case Kind.ClassDeclaration:
    case Kind.EnumDeclaration:
      declareIn([scope.values, scope.types], node);
      break;
    case Kind.FunctionDeclaration:
    case Kind.FunctionExpression:
      declareIn([scope.values], node);
      break;
    case Kind.InterfaceDeclaration:
    case Kind.TypeAliasDeclaration:
      declareIn([scope.types], node);
      break;
  }
}

function declareIn(tables: readonly Map<string, ts.Node>[], node: ts.Node): void {
  const { name } = node as { name?: ts.Identifier };
  if (name) for (const table of tables) table.set(name.text, node);
}

export function lookUp(name: ts.Identifier, meaning: keyof Scope = 'values'): ts.Node | undefined {
  const { text } = name;
  for (let node: ts.Node | undefined = name.parent; node; node = node.parent) {
    if (!BLOCKS.has(node.kind) && !isFunction(node) && !LOOPS.has(node.kind)) continue;
    const declaration = scopeOf(node)[meaning].get(text);
    if (declaration) return declaration;
  }
  return undefined;
}

/** Whether an identifier reads a variable, as opposed to naming a property or a declaration. */
export function isReference(node: ts.Node): node is ts.Identifier {
  if (!ts.isIdentifier(node)) return false;
  const { name, propertyName } = node.parent as { name?: ts.Node; propertyName?: ts.Node };
  return ts.isShorthandPropertyAssignment(node.parent) || (name !== node && propertyName !== node);
}

/** For `{ a: { b } } = x` and the element `b`: the declaration of the whole pattern, and the keys `a`, `b`. */
export function patternPath(element: ts.BindingElement): { root: ts.Node; keys: string[] } {
  const keys: string[] = [];
  let root: ts.Node = element;
  for (; ts.isBindingElement(root); root = root.parent.parent) {
    if (root.dotDotDotToken) continue;
    const key = (root.propertyName ?? root.name) as { text?: string };
    keys.unshift(ts.isArrayBindingPattern(root.parent) ? String(root.parent.elements.indexOf(root)) : (key.text ?? ''));
  }
  return { root, keys };
}
