import { groupBy, memoize } from '../collections';
import ts from '../syntax/compiler';
import {
  calleeName,
  contains,
  descendants,
  isAssignment,
  isFunction,
  isOrdering,
  lastName,
  namesIn,
  unwrap,
} from '../syntax/nodes';
import { guardFor, ordersMessages } from './guards';
import type { Model } from './model';
import type { StateContainer, StateRef } from './parts';

export interface Leak {
  readonly node: ts.Node;
  readonly what: 'a timer' | 'a send' | 'a listener' | 'a limit on the value' | 'a decision about whose write wins';
}

const STORES = new Set(['class-store', 'zustand', 'redux-slice', 'useReducer']);

/** The logic in each store that belongs in a controller. Defaulting, change detection and notifying do not count. */
export const leaksOf = memoize((model: Model): Map<StateContainer, Leak[]> => {
  const timers = model.program.callsNamed('setTimeout', 'setInterval').map((node): Leak => ({ node, what: 'a timer' }));
  const sends = model.sends.map(({ anchor }): Leak => ({ node: anchor, what: 'a send' }));
  const listeners = [...model.inbox.registrations].map((node): Leak => ({ node, what: 'a listener' }));
  const byFile = groupBy([...timers, ...sends, ...listeners], ({ node }) => node.getSourceFile());
  const stores = [...model.holders.containers.values()].filter(({ kind }) => STORES.has(kind));
  return new Map(
    stores.map((store) => {
      const leaks = store.scopes.flatMap((scope) => [
        ...(byFile.get(scope.getSourceFile()) ?? []).filter(({ node }) => contains(scope, node)),
        ...arbitrationsIn(model, scope),
      ]);
      return [
        store,
        [...new Map(leaks.map((leak) => [leak.node, leak])).values()].sort((a, b) => a.node.pos - b.node.pos),
      ];
    }),
  );
});

/** Where a store's own setter caps a variable, or tests it against a bound. */
export function limitsOn({ holder, field }: StateRef): Leak[] {
  return holder.writes.flatMap(({ node, value, field: written }) => {
    if (written !== field || !value || !holder.container.scopes.some((scope) => contains(scope, node))) return [];
    // The write may stand in an updater function that the setter passes on.
    const setter = ts.findAncestor(node, (outer) => isFunction(outer) && !ts.isCallExpression(outer.parent)) ?? value;
    const used = new Set(namesIn(value));
    const bearsOnValue = (limit: ts.Node): boolean => {
      if (contains(value, limit)) return true;
      const user = ts.findAncestor(
        limit,
        (outer) => ts.isVariableDeclaration(outer) || isAssignment(outer) || ts.isStatement(outer),
      );
      if (!user) return false;
      const limited = ts.isVariableDeclaration(user)
        ? user.name
        : isAssignment(user)
          ? user.left
          : ts.isIfStatement(user) && limit;
      return !!limited && namesIn(limited).some((name) => used.has(name));
    };
    return descendants(setter, isLimit)
      .filter(bearsOnValue)
      .slice(0, 1)
      .map((limit): Leak => ({ node: limit, what: 'a limit on the value' }));
  });
}

function isLimit(node: ts.Node): node is ts.Expression {
  if (ts.isCallExpression(node)) return /^(?:min|max|clamp\w*)$/.test(calleeName(node));
  if (!isOrdering(node)) return false;
  const sides = [node.left, node.right].map(unwrap);
  const isBound = (side: ts.Node): boolean => ts.isNumericLiteral(side) || /^[A-Z][A-Z\d_]+$/.test(lastName(side));
  return sides.some(isBound) && !sides.some((side) => /^(?:length|size)$/.test(lastName(side)));
}

const CLOCK = /\b(now|expiry|deadline)\b/;

/** A store may refuse an update that is older than its own. To hold updates off for a while is a policy. */
function arbitrationsIn(model: Model, scope: ts.Node): Leak[] {
  return (/\bif\b/.test(scope.getText()) ? descendants(scope, ts.isIfStatement) : [])
    .map(({ expression }) => guardFor(model, expression))
    .filter((guard) => ordersMessages(guard) && guard.names.some((name) => CLOCK.test(name)))
    .map(({ condition }) => ({ node: condition, what: 'a decision about whose write wins' }));
}
