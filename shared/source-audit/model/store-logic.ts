import { groupBy, memoize } from '../collections';
import ts from '../syntax/compiler';
import { contains, descendants } from '../syntax/nodes';
import { guardFor, ordersMessages } from './guards';
import type { Model } from './model';
import type { StateContainer } from './parts';

export interface Leak {
  readonly node: ts.Node;
  readonly what: 'a timer' | 'a send' | 'a listener' | 'a decision about whose write wins';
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

function arbitrationsIn(model: Model, scope: ts.Node): Leak[] {
  return (/\bif\b/.test(scope.getText()) ? descendants(scope, ts.isIfStatement) : [])
    .filter(({ expression }) => ordersMessages(guardFor(model, expression)))
    .map(({ expression }) => ({ node: expression, what: 'a decision about whose write wins' }));
}
