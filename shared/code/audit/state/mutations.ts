import { flatMap } from '../collections';
import type { Holder, Write } from '../model/parts';
import type { Program } from '../program/program';
import ts from '../syntax/compiler';
import {
  argumentsOf,
  calleeName,
  chainOf,
  isAssignment,
  isCall,
  isFunction,
  receiverName,
  receiverOf,
  unwrap,
  type Fn,
} from '../syntax/nodes';

export const MUTATING_METHODS = ['push', 'pop', 'shift', 'unshift', 'splice', 'set', 'add', 'delete', 'clear'];

export interface Mutation {
  readonly node: ts.Node;
  readonly target: ts.Node;
  readonly value: ts.Node | undefined;
  /** `assign` replaces the target, `merge` copies fields into it, and `change` alters it in place. */
  readonly how: 'assign' | 'merge' | 'change';
}

export function mutationOf(node: ts.Node): Mutation | undefined {
  if (isAssignment(node)) {
    const how = node.operatorToken.kind === ts.SyntaxKind.EqualsToken ? 'assign' : 'change';
    return { node, target: unwrap(node.left), value: node.right, how };
  }
  if (!isCall(node))
    return { node, target: unwrap((node as ts.PrefixUnaryExpression).operand), value: undefined, how: 'change' };
  const [first, ...rest] = argumentsOf(node);
  if (first && calleeName(node) === 'assign' && receiverName(node) === 'Object')
    return { node, target: unwrap(first), value: rest.at(-1), how: 'merge' };
  const target = MUTATING_METHODS.includes(calleeName(node)) ? receiverOf(node) : undefined;
  return target && { node, target, value: argumentsOf(node).at(-1), how: 'change' };
}

/** What a reducer or an immer recipe does to its first parameter, in its callbacks and its helpers too. */
export function draftWrites(program: Program, holder: Holder, fn: Fn, index = 0, depth = 0): readonly Write[] {
  const draft = fn.parameters[index];
  if (!draft || depth > 2) return [];
  return flatMap(actionsWithin(program, fn), (node): readonly Write[] => {
    const mutation = mutationOf(node);
    const keys = mutation && keysBelow(program, draft, mutation.target, 0);
    if (mutation && keys && (keys[0] !== undefined || mutation.how === 'merge'))
      return [{ holder, field: keys[0], node, anchor: node, via: [node], value: mutation.value }];
    if (!isCall(node) || program.calleesOf(node).length === 0) return [];
    const passedAt = argumentsOf(node).findIndex((argument) => keysBelow(program, draft, argument, 0)?.length === 0);
    return passedAt < 0
      ? []
      : program.calleesOf(node).flatMap((helper) => draftWrites(program, holder, helper, passedAt, depth + 1));
  });
}

/** A function's actions and those of the callbacks written in its calls. */
function actionsWithin(program: Program, fn: Fn): readonly ts.Node[] {
  return flatMap(program.files.bodyOf(fn).actions, (action) => {
    const callbacks = isCall(action) ? argumentsOf(action).map(unwrap).filter(isFunction) : [];
    return [action, ...callbacks.flatMap((callback) => actionsWithin(program, callback))];
  });
}

/** The keys that lead from the draft to an expression, through local aliases such as `const row = draft.rows.find(…)`. */
function keysBelow(program: Program, draft: ts.Node, node: ts.Node, depth: number): (string | undefined)[] | undefined {
  const { root, keys } = chainOf(node);
  const declaration = ts.isIdentifier(root) ? program.files.declarationOf(root) : undefined;
  if (declaration === draft) return keys;
  const isAlias =
    declaration &&
    ts.isVariableDeclaration(declaration) &&
    (depth > 0 || keys.length > 0 || isCall(node.parent.parent));
  const picked = isCall(root) && /^(find|findLast|at)$/.test(calleeName(root)) ? receiverOf(root) : undefined;
  const earlier = isAlias ? declaration.initializer : picked;
  const outer = earlier && depth < 4 ? keysBelow(program, draft, earlier, depth + 1) : undefined;
  return outer && [...outer, ...keys];
}
