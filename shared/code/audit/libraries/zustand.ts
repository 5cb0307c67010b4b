import type { Files } from '../program/files';
import { functionsAmong, type Library, type Made, type Resolver, type Value } from '../program/values';
import ts from '../syntax/compiler';
import { argumentsOf, calleeName, isCall, lastName, unwrap, userOf, type Call, type Fn } from '../syntax/nodes';

export interface ZustandStore {
  readonly call: Call;
  /** The functions that receive `set` and `get`: the store's own, and those of its slices. */
  readonly creators: Fn[];
  /** The objects that they return. */
  readonly literals: ts.ObjectLiteralExpression[];
}

const MAX_NESTING = 8;
const part = (call: Call, ...path: string[]): Made => ({ kind: 'made', call, by: 'zustand', path });

export function findZustandStores(files: Files, resolver: Resolver): ZustandStore[] {
  const stores: ZustandStore[] = [];
  for (const call of files.modules.flatMap(({ calls, source }) => (source.text.includes('zustand') ? calls : []))) {
    const [creator] = argumentsOf(call);
    const curried = unwrap(call.expression);
    const factory = isCall(curried) ? curried.expression : curried;
    if (!creator || !/create|zustand/i.test(lastName(factory)) || !resolver.valuesOf(factory).some(isStoreFactory))
      continue;
    const store: ZustandStore = { call, creators: [], literals: [] };
    addParts(creator, store, { files, resolver }, 0);
    stores.push(store);
  }
  return stores;
}

function isStoreFactory(value: Value): boolean {
  if (value.kind !== 'external' || !/^zustand(\/(vanilla|traditional|react))?$/.test(value.from)) return false;
  return /^create(Store|WithEqualityFn)?$/.test(value.path.at(-1) ?? '');
}

/** Looks through middleware and slice factories for the functions and objects that make up a store. */
function addParts(
  node: ts.Node,
  store: ZustandStore,
  tools: { files: Files; resolver: Resolver },
  depth: number,
): void {
  if (depth > MAX_NESTING) return;
  const add = (inner: ts.Node): void => addParts(inner, store, tools, depth + 1);
  const inner = unwrap(node);
  if (isCall(inner)) {
    const isSlice = depth > 0 && !argumentsOf(inner).some((argument) => ts.isFunctionLike(unwrap(argument)));
    if (isSlice && functionsAmong(tools.resolver.valuesOf(inner.expression)).length > 0) add(inner.expression);
    else for (const argument of argumentsOf(inner).slice(0, calleeName(inner) === 'combine' ? 2 : 1)) add(argument);
    return;
  }
  for (const value of tools.resolver.valuesOf(inner)) {
    if (value.kind === 'made') add(value.call);
    else if (value.kind === 'function' && !store.creators.includes(value.node)) {
      store.creators.push(value.node);
      for (const returned of tools.files.bodyOf(value.node).returns) addParts(returned, store, tools, 1);
    } else if (value.kind === 'literal' && ts.isObjectLiteralExpression(value.node)) {
      if (store.literals.includes(value.node)) continue;
      store.literals.push(value.node);
      for (const spread of value.node.properties.filter(ts.isSpreadAssignment))
        addParts(spread.expression, store, tools, 1);
    }
  }
}

/** A store has the parts `setState`, `getState` and `state`; the members of `state` are its actions and fields. */
export function zustand(stores: readonly ZustandStore[]): Library {
  const byCall = new Map(stores.map((store) => [store.call, store]));
  const byCreator = new Map<ts.Node, ZustandStore>(stores.flatMap((store) => store.creators.map((fn) => [fn, store])));
  const isStore = (value: Value): value is Made => value.kind === 'made' && value.by === 'zustand';

  /** The store that a call reads: `useThings(selector)`, or `useStore(things, selector)`. */
  const storeRead = (callee: Value, call: Call, resolver: Resolver): Made | undefined => {
    if (isStore(callee)) return callee.path.length === 0 || callee.path.join() === 'getState' ? callee : undefined;
    const [first] = argumentsOf(call);
    const isHook =
      callee.kind === 'external' && callee.from.startsWith('zustand') && calleeName(call).startsWith('useStore');
    return isHook && first ? resolver.valuesOf(first).find(isStore) : undefined;
  };

  return {
    call(callee, call, resolver): readonly Value[] | undefined {
      if (byCall.has(call)) return [part(call)];
      const store = storeRead(callee, call, resolver);
      if (!store) return undefined;
      const [selector] = functionsAmong(argumentsOf(call).flatMap((argument) => resolver.valuesOf(argument)));
      return selector ? resolver.returnsOf(selector) : [part(store.call, 'state')];
    },
    member(value, key, resolver): readonly Value[] | undefined {
      if (!isStore(value) || value.path.join() !== 'state') return undefined;
      const members = (byCall.get(value.call)?.literals ?? []).flatMap((node) =>
        resolver.membersOf({ kind: 'literal', node }, key),
      );
      const actions = members.filter(({ kind }) => kind === 'function' || (key === 'actions' && kind === 'literal'));
      return actions.length > 0 ? actions : undefined;
    },
    parameter(parameter, resolver): readonly Value[] | undefined {
      if (stores.length === 0) return undefined;
      const index = parameter.parent.parameters.indexOf(parameter);
      const created = byCreator.get(parameter.parent);
      if (created) return [part(created.call, ...['setState', 'getState'].slice(index, index + 1))];
      let user = userOf(parameter.parent);
      if (isCall(user) && calleeName(user) === 'useShallow') user = userOf(user);
      if (index > 0 || !isCall(user) || !/^(use|set|subscribe)/.test(calleeName(user))) return undefined;
      const call = user;
      const store = resolver
        .valuesOf(call.expression)
        .map((callee) => (isStore(callee) ? callee : storeRead(callee, call, resolver)))
        .find(Boolean);
      return store && [part(store.call, 'state')];
    },
  };
}
