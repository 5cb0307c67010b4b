// Finds the declaration behind a name. Each scope is read when it is first asked.
import ts from './compiler';
import { isFunction } from './nodes';

const Kind = ts.SyntaxKind;

/** A name may be declared twice in a scope: as a value and as a type. */
export type Meaning = 'values' | 'types';
type Scope = Map<string, ts.Node>;

const LOOPS = new Set([Kind.ForStatement, Kind.ForOfStatement, Kind.ForInStatement]);
const BLOCKS = new Set([Kind.SourceFile, Kind.Block, Kind.ModuleBlock, Kind.CaseBlock, Kind.CatchClause]);
const OPENS_SCOPE = Array.from(
  { length: Kind.Count },
  (_, kind) => BLOCKS.has(kind) || LOOPS.has(kind) || isFunction({ kind } as ts.Node),
);

const keyFor = (name: string, meaning: Meaning): string => (meaning === 'types' ? `type ${name}` : name);

/** The table hangs on its node, because a weak map with an entry for every block slows each garbage collection. */
export function scopeOf(node: ts.Node & { scope?: Scope }): Scope {
  if (node.scope) return node.scope;
  node.scope = new Map();
  for (const declaration of declarationsIn(node)) declare(declaration, node.scope);
  return node.scope;
}

export const declaredIn = (node: ts.Node, name: string, meaning: Meaning): ts.Node | undefined =>
  scopeOf(node).get(keyFor(name, meaning));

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
      if (name.kind === Kind.Identifier) scope.set(name.text, node);
      else for (const element of name.elements) declare(element, scope);
      break;
    }
    case Kind.ImportDeclaration: {
      const clause = (node as ts.ImportDeclaration).importClause;
      const named = clause?.namedBindings;
      if (clause) declareIn(scope, ['values', 'types'], clause);
      for (const binding of !named ? [] : ts.isNamedImports(named) ? named.elements : [named])
        declareIn(scope, ['values', 'types'], binding);
      break;
    }
    case Kind.ClassDeclaration:
    case Kind.EnumDeclaration:
      declareIn(scope, ['values', 'types'], node);
      break;
    case Kind.FunctionDeclaration:
    case Kind.FunctionExpression:
      declareIn(scope, ['values'], node);
      break;
    case Kind.InterfaceDeclaration:
    case Kind.TypeAliasDeclaration:
      declareIn(scope, ['types'], node);
      break;
  }
}

function declareIn(scope: Scope, meanings: readonly Meaning[], node: ts.Node): void {
  const { name } = node as { name?: ts.Identifier };
  if (name) for (const meaning of meanings) scope.set(keyFor(name.text, meaning), node);
}

export function lookUp(name: ts.Identifier, meaning: Meaning = 'values'): ts.Node | undefined {
  const key = keyFor(name.text, meaning);
  for (let node: ts.Node | undefined = name.parent; node; node = node.parent) {
    const declaration = OPENS_SCOPE[node.kind] ? scopeOf(node).get(key) : undefined;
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
