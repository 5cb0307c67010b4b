// What type annotations say, read from syntax alone.
import ts from '../syntax/compiler';
import { accessOf, keyOf, unwrap } from '../syntax/nodes';
import { patternPath } from '../syntax/scopes';
import type { Files } from './files';

const MAX_DEPTH = 8;
/** Generic types that keep the members of their first argument. */
const TRANSPARENT = new Set(['Partial', 'Readonly', 'Required', 'NonNullable', 'Promise', 'Omit', 'PayloadAction']);
const PRIMITIVES = new Set([ts.SyntaxKind.StringKeyword, ts.SyntaxKind.NumberKeyword, ts.SyntaxKind.BooleanKeyword]);

export type Member = ts.PropertySignature | ts.PropertyDeclaration;

/** The classes, interfaces, enums and inline types that a type is made of. */
export function partsOf(files: Files, type: ts.Node, depth = 0): ts.Node[] {
  if (depth > MAX_DEPTH) return [];
  const deeper = (inner: ts.Node): ts.Node[] => partsOf(files, inner, depth + 1);
  if (ts.isUnionTypeNode(type) || ts.isIntersectionTypeNode(type)) return type.types.slice(0, 50).flatMap(deeper);
  if (ts.isParenthesizedTypeNode(type) || ts.isTypeAliasDeclaration(type)) return deeper(type.type);
  if (ts.isInterfaceDeclaration(type))
    return [type, ...(type.heritageClauses ?? []).flatMap(({ types }) => types.flatMap(deeper))];
  if (!ts.isTypeReferenceNode(type) && !ts.isExpressionWithTypeArguments(type)) return [type];
  const name = ts.isTypeReferenceNode(type) ? type.typeName : type.expression;
  if (!ts.isIdentifier(name)) return [type];
  const [argument] = type.typeArguments ?? [];
  if (argument && TRANSPARENT.has(name.text)) return deeper(argument);
  const declaration = files.declarationOf(name, 'types');
  return declaration ? deeper(declaration) : [type];
}

/** A type's data members. Undefined when a part of it is declared elsewhere, so that the list could be short. */
export function membersOfType(files: Files, type: ts.Node | undefined): Map<string, Member> | undefined {
  const members = new Map<string, Member>();
  for (const part of type ? partsOf(files, type) : []) {
    if (ts.isLiteralTypeNode(part) || part.kind === ts.SyntaxKind.UndefinedKeyword) continue;
    if (!ts.isInterfaceDeclaration(part) && !ts.isTypeLiteralNode(part)) return undefined;
    for (const member of part.members) {
      if (ts.isIndexSignatureDeclaration(member)) return undefined;
      const key = keyOf(member.name);
      if (key && ts.isPropertySignature(member) && !(member.type && ts.isFunctionTypeNode(member.type)))
        members.set(key, member);
    }
  }
  return members.size > 0 ? members : undefined;
}

export function typeOfMember(files: Files, type: ts.Node | undefined, key: string): ts.TypeNode | undefined {
  const found = (type ? partsOf(files, type) : [])
    .flatMap((part) => (ts.isInterfaceDeclaration(part) || ts.isTypeLiteralNode(part) ? [...part.members] : []))
    .filter((member) => keyOf(member.name) === key);
  // Members of a union that share a key may differ in type.
  return found.length === 1 ? (found[0] as Member).type : undefined;
}

/** The annotated type of an expression or a declaration. */
export function declaredType(files: Files, node: ts.Node | undefined, depth = 0): ts.TypeNode | undefined {
  if (!node || depth > MAX_DEPTH) return undefined;
  const deeper = (inner: ts.Node | undefined): ts.TypeNode | undefined => declaredType(files, inner, depth + 1);
  if (ts.isAsExpression(node) && ts.isTypeReferenceNode(node.type)) return node.type;
  const inner = unwrap(node);
  if (ts.isIdentifier(inner)) return deeper(files.declarationOf(inner));
  if (ts.isVariableDeclaration(inner) || ts.isParameter(inner)) return inner.type ?? deeper(inner.initializer);
  if (ts.isBindingElement(inner)) {
    const { root, keys } = patternPath(inner);
    return keys.reduce((type, key) => typeOfMember(files, type, key), deeper(root));
  }
  const access = accessOf(inner);
  return access?.key ? typeOfMember(files, deeper(access.object), access.key) : undefined;
}

/** Whether values of the type compare by content, so that writing an equal one changes nothing. */
export function isPrimitiveType(files: Files, type: ts.Node): boolean {
  return partsOf(files, type).every(
    (part) =>
      PRIMITIVES.has(part.kind) ||
      part.kind === ts.SyntaxKind.UndefinedKeyword ||
      ts.isLiteralTypeNode(part) ||
      ts.isEnumDeclaration(part),
  );
}
