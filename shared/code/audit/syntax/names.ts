// Names for code that the report and the messages can use.
import ts from './compiler';
import { enclosingFunction, isCall, isFunction, keyOf, unwrap, userOf, type Fn } from './nodes';

const { ClassDeclaration, ClassExpression, SourceFile } = ts.SyntaxKind;

/** The name that a function, class or call is declared with or stored under, through wrappers such as `memo(…)`. */
export function declaredName(node: ts.Node): string | undefined {
  if (ts.isConstructorDeclaration(node)) return 'constructor';
  const own = isFunction(node) || ts.isClassLike(node) ? keyOf(node.name) : undefined;
  if (own) return own;
  let user = userOf(node);
  while (isCall(user)) user = userOf(user);
  const isStored = ts.isVariableDeclaration(user) || ts.isPropertyDeclaration(user) || ts.isPropertyAssignment(user);
  return isStored ? keyOf((user as ts.NamedDeclaration).name) : undefined;
}

function namedFunctionsAround(node: ts.Node): string[] {
  const names: string[] = [];
  for (let fn = isFunction(node) ? node : enclosingFunction(node); fn; fn = enclosingFunction(fn)) {
    const name = declaredName(fn);
    if (name) names.unshift(name);
  }
  return names;
}

export function fileStem(node: ts.Node): string {
  return node.getSourceFile().fileName.replace(/^.*\/|\.\w+$/g, '');
}

/** The enclosing class, or else the top-level declaration, or else the file. */
export function ownerOf(node: ts.Node): string {
  let top = node;
  for (; top.parent && top.parent.kind !== SourceFile; top = top.parent) {
    const { parent } = top;
    if (parent.kind === ClassDeclaration || parent.kind === ClassExpression)
      return declaredName(parent) ?? fileStem(node);
  }
  const declaration = ts.isVariableStatement(top)
    ? top.declarationList.declarations.find(({ end }) => end >= node.end)
    : top;
  return (
    keyOf((declaration as ts.NamedDeclaration | undefined)?.name) ?? namedFunctionsAround(node)[0] ?? fileStem(node)
  );
}

/** Such as `Player.pause`. */
export function qualifiedName(node: ts.Node): string {
  const owner = ownerOf(node);
  const inner = namedFunctionsAround(node).at(-1);
  return inner && inner !== owner ? `${owner}.${inner}` : owner;
}

export function isTopLevel({ parent }: ts.VariableDeclaration): boolean {
  return ts.isVariableStatement(parent.parent) && ts.isSourceFile(parent.parent.parent);
}

/** By React's convention, a component's name is capitalised and a hook's begins with `use`. */
export const isComponentOrHook = (fn: Fn): boolean => /^(use)?[A-Z]/.test(declaredName(fn) ?? '');

/** A short piece of source on one line, for a message. */
export function excerpt(node: ts.Node): string {
  const text = unwrap(node).getText().slice(0, 200).replace(/\s+/g, ' ');
  return text.length > 60 ? `${text.slice(0, 59)}…` : text;
}

/** `isAwaitingSync` and `IS_AWAITING_SYNC` as `is awaiting sync`, so that patterns can match whole words. */
export function words(name: string): string {
  if (/^[a-z]*$/.test(name)) return name;
  return name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .replace(/[^a-z\d]+/gi, ' ')
    .trim()
    .toLowerCase();
}
