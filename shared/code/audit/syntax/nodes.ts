import ts from './compiler';

const Kind = ts.SyntaxKind;

export type Fn = ts.FunctionLikeDeclaration;
export type Call = ts.CallExpression | ts.NewExpression;

export function isFunction(node: ts.Node): node is Fn {
  const { kind } = node;
  return (
    kind === Kind.ArrowFunction ||
    kind === Kind.FunctionExpression ||
    kind === Kind.FunctionDeclaration ||
    kind === Kind.MethodDeclaration ||
    kind === Kind.Constructor ||
    kind === Kind.GetAccessor ||
    kind === Kind.SetAccessor
  );
}

export const isCall = (node: ts.Node): node is Call =>
  node.kind === Kind.CallExpression || node.kind === Kind.NewExpression;

export const isThis = (node: ts.Node): boolean => node.kind === Kind.ThisKeyword;

export const isAssignment = (node: ts.Node): node is ts.BinaryExpression =>
  ts.isBinaryExpression(node) &&
  node.operatorToken.kind >= Kind.FirstAssignment &&
  node.operatorToken.kind <= Kind.LastAssignment;

function isWrapper(node: ts.Node): node is ts.ParenthesizedExpression {
  const { kind } = node;
  return (
    kind === Kind.ParenthesizedExpression ||
    kind === Kind.AsExpression ||
    kind === Kind.NonNullExpression ||
    kind === Kind.AwaitExpression ||
    kind === Kind.SatisfiesExpression ||
    kind === Kind.TypeAssertionExpression
  );
}

/** Strips what leaves a value as it is: parentheses, casts and `await`. */
export function unwrap(node: ts.Node): ts.Node {
  let inner = node;
  while (isWrapper(inner)) inner = inner.expression;
  return inner;
}

/** The nearest ancestor that is more than parentheses, a cast or `await`. */
export function userOf(node: ts.Node): ts.Node {
  let outer = node.parent;
  while (isWrapper(outer)) outer = outer.parent;
  return outer;
}

/** The text of a plain name or of a literal key. */
export function keyOf(name: ts.Node | undefined): string | undefined {
  if (!name) return undefined;
  const { kind } = name;
  const isPlain = kind === Kind.Identifier || kind === Kind.PrivateIdentifier || kind === Kind.NumericLiteral;
  return isPlain || kind === Kind.StringLiteral || kind === Kind.NoSubstitutionTemplateLiteral
    ? (name as ts.Identifier).text
    : undefined;
}

/** `a.b` and `a['b']` as their object and key. A computed key is undefined. */
export function accessOf(node: ts.Node): { object: ts.Node; key: string | undefined } | undefined {
  if (ts.isPropertyAccessExpression(node)) return { object: unwrap(node.expression), key: node.name.text };
  if (!ts.isElementAccessExpression(node)) return undefined;
  const key = unwrap(node.argumentExpression);
  return { object: unwrap(node.expression), key: ts.isIdentifier(key) ? undefined : keyOf(key) };
}

/** The `c` of `c` and of `a.b.c`. */
export function lastName(node: ts.Node): string {
  const inner = unwrap(node);
  if (inner.kind === Kind.Identifier) return (inner as ts.Identifier).text;
  return inner.kind === Kind.PropertyAccessExpression ? (inner as ts.PropertyAccessExpression).name.text : '';
}

export const calleeName = (call: Call): string => lastName(call.expression);

/** The `a.b` of `a.b.c()`. */
export const receiverOf = (call: Call): ts.Node | undefined => accessOf(unwrap(call.expression))?.object;

/** The last name of a call's receiver, looking through one getter call: `b` in `a.b.c()` and in `b().c()`. */
export function receiverName(call: Call): string {
  const receiver = receiverOf(call);
  if (!receiver) return '';
  return isCall(receiver) ? calleeName(receiver) : lastName(receiver);
}

/** `a.b[c].d` as `a` and the keys after it. */
export function chainOf(node: ts.Node): { root: ts.Node; keys: (string | undefined)[] } {
  const keys: (string | undefined)[] = [];
  let root = unwrap(node);
  for (let access = accessOf(root); access; access = accessOf(root)) {
    keys.unshift(access.key);
    root = access.object;
  }
  return { root, keys };
}

export function argumentsOf(call: Call): readonly ts.Expression[] {
  return call.arguments ?? [];
}

export function stringArgument(call: Call, index: number): string | undefined {
  const argument = call.arguments?.[index];
  return argument && ts.isStringLiteralLike(argument) ? argument.text : undefined;
}

/** What an object literal's member holds: its initialiser, its shorthand name, or the method itself. */
export function valueOfProperty(property: ts.ObjectLiteralElementLike): ts.Node {
  if (ts.isPropertyAssignment(property)) return property.initializer;
  if (ts.isSpreadAssignment(property)) return property.expression;
  return ts.isShorthandPropertyAssignment(property) ? property.name : property;
}

export function propertyOf(object: ts.Node | undefined, key: string): ts.Node | undefined {
  const literal = object && unwrap(object);
  if (!literal || !ts.isObjectLiteralExpression(literal)) return undefined;
  const property = literal.properties.findLast((candidate) => keyOf(candidate.name) === key);
  return property && valueOfProperty(property);
}

export function valueOfAttribute({ initializer }: ts.JsxAttribute): ts.Node | undefined {
  return initializer && ts.isJsxExpression(initializer) ? initializer.expression : initializer;
}

/** The operands that `a ? b : c`, `a || b`, `a ?? b` and `a && b` may yield. */
export function alternativesOf(node: ts.Node): ts.Node[] | undefined {
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse];
  if (!ts.isBinaryExpression(node)) return undefined;
  const operator = node.operatorToken.kind;
  if (operator === Kind.BarBarToken || operator === Kind.QuestionQuestionToken) return [node.left, node.right];
  return operator === Kind.AmpersandAmpersandToken || isAssignment(node) ? [node.right] : undefined;
}

export function isEquality(node: ts.Node): node is ts.BinaryExpression {
  if (!ts.isBinaryExpression(node)) return false;
  const { kind } = node.operatorToken;
  return kind >= Kind.EqualsEqualsToken && kind <= Kind.ExclamationEqualsEqualsToken;
}

export function isOrdering(node: ts.Node): node is ts.BinaryExpression {
  if (!ts.isBinaryExpression(node)) return false;
  const { kind } = node.operatorToken;
  return kind >= Kind.LessThanToken && kind <= Kind.GreaterThanEqualsToken;
}

const KEYWORD_VALUES = new Set([Kind.TrueKeyword, Kind.FalseKeyword, Kind.NullKeyword]);

/** A string, number, boolean, `null` or `undefined` written in place. */
export function isPrimitive(node: ts.Node): boolean {
  const inner = unwrap(node);
  if (ts.isPrefixUnaryExpression(inner)) return isPrimitive(inner.operand);
  return ts.isLiteralExpression(inner) || KEYWORD_VALUES.has(inner.kind) || lastName(inner) === 'undefined';
}

export function enclosingFunction(node: ts.Node): Fn | undefined {
  let outer: ts.Node | undefined = node.parent;
  while (outer && !isFunction(outer)) outer = outer.parent;
  return outer;
}

export const enclosingClass = (node: ts.Node): ts.ClassLikeDeclaration | undefined =>
  ts.findAncestor(node.parent, ts.isClassLike);

export function contains(outer: ts.Node, inner: ts.Node): boolean {
  return outer.pos <= inner.pos && inner.end <= outer.end && outer.getSourceFile() === inner.getSourceFile();
}

/** The node and all below it that `wanted` accepts, leaving out types. */
export function descendants<T extends ts.Node>(root: ts.Node, wanted: (node: ts.Node) => node is T): T[] {
  const found: T[] = [];
  const visit = (node: ts.Node): void => {
    if (wanted(node)) found.push(node);
    if (!ts.isTypeNode(node)) ts.forEachChild(node, visit);
  };
  visit(root);
  return found;
}

/** Every name in a piece of code, properties included. */
export const namesIn = (root: ts.Node): string[] => descendants(root, ts.isMemberName).map(({ text }) => text);

export const isStatic = (member: ts.Declaration): boolean =>
  (ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Static) !== 0;

const BUILT_IN_METHODS = new Set(
  `map filter flatMap forEach reduce some every find findIndex includes indexOf slice splice concat join sort push then catch finally
   trim split replace replaceAll match test startsWith endsWith toLowerCase toUpperCase toString toFixed substring stringify isArray
   preventDefault stopPropagation`.split(/\s+/),
);

/** A method of arrays, strings or promises. These are most of a program's calls, and lead to none of its functions. */
export const isBuiltInCall = ({ expression }: Call): boolean =>
  expression.kind === Kind.PropertyAccessExpression && BUILT_IN_METHODS.has(lastName(expression));

/** A constant or an empty collection, which clears a variable. A write with no value counts too. */
export const isReset = (value: ts.Node | undefined): boolean =>
  !value || isPrimitive(value) || /^(\[\]|\{\})$/.test(value.getText());
