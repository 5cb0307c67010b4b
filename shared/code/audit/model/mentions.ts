import { cached, memoize, unique } from '../collections';
import ts from '../syntax/compiler';
import { isTopLevel } from '../syntax/names';
import { keyOf, userOf } from '../syntax/nodes';
import type { Model } from './model';

/** The enum members and constants of the program that hold each string. */
const aliasesOf = memoize((model: Model): Map<string, Set<string>> => {
  const aliases = new Map<string, Set<string>>();
  const add = (name: ts.Node | undefined, value: ts.Node | undefined): void => {
    const [alias, text] = [keyOf(name), value && ts.isStringLiteralLike(value) ? value.text : undefined];
    if (alias && text) aliases.set(text, (aliases.get(text) ?? new Set<string>()).add(alias));
  };
  for (const statement of model.program.files.modules.flatMap(({ source }) => source.statements)) {
    if (ts.isEnumDeclaration(statement)) for (const { name, initializer } of statement.members) add(name, initializer);
    for (const { name, initializer } of ts.isVariableStatement(statement)
      ? statement.declarationList.declarations
      : []) {
      add(name, initializer);
      const table = initializer && ts.isAsExpression(initializer) ? initializer.expression : initializer;
      if (table && ts.isObjectLiteralExpression(table))
        for (const entry of table.properties.filter(ts.isPropertyAssignment)) add(entry.name, entry.initializer);
    }
  }
  return aliases;
});

/**
 * The places where running code uses a message type, by value or through a named constant: the safety net under the
 * model. Types, comments, declarations and log text are not uses.
 */
export const mentionsOf = (model: Model, type: string): readonly ts.Node[] => mentionFinder(model)(type);

/** A search reads every file, and rules ask for one type many times. */
const mentionFinder = memoize((model: Model) => cached((type: string) => findMentions(model, type)));

function findMentions(model: Model, type: string): ts.Node[] {
  const names = [type.replace(/^[A-Z]\w*\./, ''), ...(aliasesOf(model).get(type) ?? [])];
  const isMention = (node: ts.Node): boolean => {
    if (ts.isStringLiteralLike(node)) return node.text === type && !declares(node.parent);
    if (!ts.isIdentifier(node) || !names.includes(node.text) || declares(node.parent)) return false;
    if (
      ts.isPropertyAccessExpression(node.parent) ||
      ts.isCaseClause(node.parent) ||
      ts.isBinaryExpression(node.parent) ||
      ts.isCallExpression(node.parent)
    )
      return model.program.constantsOf(ts.isPropertyAccessExpression(node.parent) ? node.parent : node).includes(type);
    return node.text === type && isKeyOfCallback(model, node.parent);
  };
  const spellings = unique([type, ...names]).filter(Boolean);
  return model.program.files.modules.flatMap(({ source }) => wordsSpelling(source, spellings).filter(isMention));
}

/** The names and strings of a file that hold one of these texts. Only the nodes around a match are entered. */
export function wordsSpelling(source: ts.SourceFile, texts: readonly string[]): ts.Node[] {
  const offsets: number[] = [];
  for (const text of texts)
    for (let at = source.text.indexOf(text); at >= 0; at = source.text.indexOf(text, at + text.length))
      offsets.push(at);
  offsets.sort((a, b) => a - b);
  const found: ts.Node[] = [];
  let next = 0;
  const visit = (node: ts.Node): void => {
    while ((offsets[next] ?? Infinity) < node.pos) next++;
    if ((offsets[next] ?? Infinity) >= node.end || ts.isTypeNode(node)) return;
    if (ts.isIdentifier(node) || ts.isStringLiteralLike(node)) found.push(node);
    else ts.forEachChild(node, visit);
  };
  visit(source);
  return found;
}

function declares(node: ts.Node): boolean {
  const holder = ts.isPropertyAssignment(node) && ts.isStringLiteralLike(node.initializer) ? userOf(node.parent) : node;
  const isConstant = ts.isVariableDeclaration(holder) && isTopLevel(holder);
  return isConstant || ts.isEnumMember(node) || ts.isImportSpecifier(node) || ts.isLiteralTypeNode(node);
}

/** A method or entry with the type's name may be reached by a computed look-up. */
function isKeyOfCallback({ program }: Model, node: ts.Node): boolean {
  if (ts.isMethodDeclaration(node)) return program.callersOf(node).length === 0;
  if (ts.isShorthandPropertyAssignment(node)) return program.functionsOf(node.name).length > 0;
  return ts.isPropertyAssignment(node) && program.functionsOf(node.initializer).length > 0;
}
