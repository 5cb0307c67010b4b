import type { Binding, Call, Chain, Declaration, Name, Step, Typed } from '../../core/symbols';
import type { Span } from '../../document/model';

/** The part of tree-sitter's node that is used here. */
export interface SyntaxNode {
  readonly type: string;
  readonly text: string;
  readonly startIndex: number;
  readonly endIndex: number;
  readonly hasError: boolean;
  readonly parent: SyntaxNode | null;
  readonly firstNamedChild: SyntaxNode | null;
  readonly previousNamedSibling: SyntaxNode | null;
  readonly namedChildren: readonly (SyntaxNode | null)[];
  childForFieldName(name: string): SyntaxNode | null;
  childrenForFieldName(name: string): readonly (SyntaxNode | null)[];
  descendantsOfType(types: string[]): readonly (SyntaxNode | null)[];
}

export type Maybe = SyntaxNode | null | undefined;

const isCode = (node: Maybe): node is SyntaxNode => !!node && !node.type.endsWith('comment');

export const field = (node: Maybe, name: string): SyntaxNode | undefined => node?.childForFieldName(name) ?? undefined;
export const fields = (node: Maybe, name: string): SyntaxNode[] =>
  node?.childrenForFieldName(name).filter(isCode) ?? [];
export const children = (node: Maybe): SyntaxNode[] => node?.namedChildren.filter(isCode) ?? [];
export const child = (node: Maybe, type: string): SyntaxNode | undefined =>
  children(node).find((each) => each.type === type);
export const descendants = (node: Maybe, ...types: readonly string[]): SyntaxNode[] =>
  node?.descendantsOfType([...types]).filter(isCode) ?? [];

export const spanOf = (node: SyntaxNode): Span => ({ start: node.startIndex, end: node.endIndex });
export const nameOf = (node: SyntaxNode): Name => ({ text: node.text, start: node.startIndex, end: node.endIndex });

export const blank = (text: string): string => ' '.repeat(text.length);

/** A string's content, or else the node's text. */
export function unquoted(node: SyntaxNode): Name {
  const { text, start, end } = nameOf(node);
  return /^["'`]/.test(text) ? { text: text.slice(1, -1), start: start + 1, end: end - 1 } : { text, start, end };
}

export function ancestor(node: SyntaxNode, types: RegExp): SyntaxNode | undefined {
  let above = node.parent;
  while (above && !types.test(above.type)) above = above.parent;
  return above ?? undefined;
}

/** `outer` is the node with its `export` or its decorators. */
export function declare(
  outer: SyntaxNode,
  name: Maybe,
  kind: Declaration['kind'],
  more: Partial<Declaration> = {},
  body?: Maybe,
): Declaration[] {
  if (!name) return [];
  const { startIndex: start, endIndex: end } = outer;
  return [{ name: unquoted(name), kind, start, end, leadStart: start, headEnd: body?.startIndex ?? end, ...more }];
}

/** Reads each child, and counts the comments and attributes above it as its lead. */
export function eachDeclared(parent: Maybe, read: (node: SyntaxNode, lead: string) => Declaration[]): Declaration[] {
  let lead: SyntaxNode[] = [];
  return (parent?.namedChildren ?? []).flatMap((node) => {
    if (!node) return [];
    if (/comment$|^attribute_item$|^decorator$/.test(node.type)) {
      lead.push(node);
      return [];
    }
    const leadStart = lead[0]?.startIndex;
    const attributes = lead.filter(isCode).map(({ text }) => text);
    lead = [];
    const found = read(node, attributes.join('\n'));
    return leadStart === undefined ? found : found.map((each) => ({ ...each, leadStart }));
  });
}

const LONGEST_CHAIN = 12;

export const extended = (chain: Chain | undefined, name: Maybe): Chain | undefined =>
  chain && name && chain.length < LONGEST_CHAIN ? [...chain, nameOf(name)] : undefined;

export function withLast(chain: Chain | undefined, more: Partial<Step>): Chain | undefined {
  const last = chain?.at(-1);
  return chain && last && !(more.call && last.call) ? [...chain.slice(0, -1), { ...last, ...more }] : undefined;
}

/** `keyOf` gives the name of an argument that has one. A comment in the list may stand for what is left out. */
export function callOf(list: SyntaxNode, isLiteral: boolean, keyOf: (item: SyntaxNode) => Maybe = () => null): Call {
  const items = children(list);
  const named = items.flatMap((item) => keyOf(item) ?? []).map(unquoted);
  const isPartial =
    list.hasError ||
    items.length < list.namedChildren.length ||
    items.some(({ type }) => /spread|splat|variadic|ellipsis|^base_field/.test(type));
  return { ...spanOf(list), isLiteral, positional: items.length - named.length, named, isPartial };
}

const EVERYWHERE: Span = { start: 0, end: Infinity };

/** Binds the names of a pattern. Only a plain name takes the type. */
export function bind(pattern: Maybe, scope: Maybe, typed: Typed = {}): Binding[] {
  if (!pattern) return [];
  const span = scope ? spanOf(scope) : EVERYWHERE;
  if (pattern.type.endsWith('identifier')) return [{ name: nameOf(pattern), scope: span, ...typed }];
  const names = descendants(
    pattern,
    'identifier',
    'shorthand_property_identifier_pattern',
    'shorthand_field_identifier',
  );
  return names.map((name) => ({ name: nameOf(name), scope: span }));
}

/** `this`, `self` or `Self` within a node. */
export const receiver = (text: string, scope: SyntaxNode, typed: Typed): Binding => ({
  name: { text, start: scope.startIndex, end: scope.startIndex },
  scope: spanOf(scope),
  ...typed,
});
