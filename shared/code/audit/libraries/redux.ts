import { functionsAmong, type Library, type Value } from '../program/values';
import ts from '../syntax/compiler';
import { argumentsOf, calleeName, isCall, keyOf, propertyOf, userOf, type Call } from '../syntax/nodes';

/** Stands for the root state of the Redux store in an external value's `from`. */
export const REDUX_STATE = 'redux:state';

const isSelectorHook = (call: Call): boolean => /^use\w{0,20}Selector$/.test(calleeName(call));

/** An action creator stands for its reducer, and a selector hook for what its selector returns. */
export const redux: Library = {
  call(_callee, call, resolver): readonly Value[] | undefined {
    const [selector] = argumentsOf(call);
    if (!selector || !isSelectorHook(call)) return undefined;
    return functionsAmong(resolver.valuesOf(selector)).flatMap((fn) => resolver.returnsOf(fn));
  },
  member(value, key, resolver): readonly Value[] | undefined {
    if (value.kind !== 'made' || value.by !== 'createSlice' || value.path.join() !== 'actions') return undefined;
    const reducers = propertyOf(argumentsOf(value.call)[0], 'reducers');
    return (reducers ? resolver.valuesOf(reducers) : [])
      .flatMap((table) => resolver.membersOf(table, key))
      .flatMap((reducer) => (reducer.kind === 'literal' ? resolver.membersOf(reducer, 'reducer') : [reducer]));
  },
  parameter(parameter): readonly Value[] | undefined {
    if (!ts.isArrowFunction(parameter.parent) && !ts.isFunctionDeclaration(parameter.parent)) return undefined;
    const user = userOf(parameter.parent);
    const { type } = parameter;
    const isTyped = type && ts.isTypeReferenceNode(type) && keyOf(type.typeName) === 'RootState';
    return isTyped || (isCall(user) && isSelectorHook(user))
      ? [{ kind: 'external', from: REDUX_STATE, path: [] }]
      : undefined;
  },
};
