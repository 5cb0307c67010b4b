// The state behind an effect's dependencies.
import { cached, memoize, uniqueBy } from '../collections';
import { isPrimitiveType, typeOfMember } from '../program/declared-types';
import { inputsOf } from '../program/flow';
import type { CallSite } from '../program/values';
import ts from '../syntax/compiler';
import { isComponentOrHook } from '../syntax/names';
import {
  accessOf,
  argumentsOf,
  calleeName,
  enclosingFunction,
  isAssignment,
  isCall,
  isFunction,
  isPrimitive,
  keyOf,
  lastName,
  namesIn,
  receiverOf,
  unwrap,
  userOf,
  valueOfProperty,
  type Call,
  type Fn,
} from '../syntax/nodes';
import { patternPath } from '../syntax/scopes';
import type { Model } from './model';
import type { EffectHook, StateRef, Trigger } from './parts';

/** State whose change makes an effect run again. */
export interface Cause extends StateRef {
  /** The entry of the effect's own list, or the effect itself when it has no list. */
  readonly dependency: ts.Node;
  /** The entries of the memoised callbacks and values in between. */
  readonly through: readonly ts.Node[];
  /** Keys read below the field, as in `items.length`. */
  readonly below: readonly string[];
  /** The dependency is made anew in each render, and this is some state of the component that makes it. */
  readonly unstable: boolean;
}

const MAX_DEPTH = 5;
const MAKES_LIST = /^(map|filter|flatMap|toSorted|split|keys|values|entries)$/;

const causesIn = memoize((model: Model) => cached((effect: EffectHook) => findCauses(model, effect)));

export const causesOf = (model: Model, effect: EffectHook): readonly Cause[] => causesIn(model)(effect);

function findCauses(model: Model, effect: EffectHook): Cause[] {
  if (!effect.dependencies) {
    const cells = cellsOf(model, enclosingFunction(effect.node));
    return cells.map((ref) => ({ ...ref, below: [], dependency: effect.node, through: [], unstable: true }));
  }
  return effect.dependencies.flatMap((dependency) => expand(model, dependency, dependency, []));
}

function expand(model: Model, dependency: ts.Node, node: ts.Node, through: readonly ts.Node[]): Cause[] {
  const read = model.holders.readBy(node);
  if (read.length > 0 || through.length > MAX_DEPTH)
    return read.map((ref) => ({ ...ref, dependency, through, unstable: false }));
  const remadeBy = (made: ts.Node, refs: readonly StateRef[]): Cause[] =>
    refs.map(({ holder, field }) => ({
      holder,
      field,
      below: [],
      dependency,
      through: [...through, made],
      unstable: true,
    }));
  const inputs = inputsOfMemoisedList(model, node);
  if (inputs) return inputs.flatMap((inner) => expand(model, dependency, inner, [...through, inner]));
  const computed = computedInRender(model, node);
  if (computed) return remadeBy(computed, cellsOf(model, enclosingFunction(computed)));
  return model.program.valuesOf(node).flatMap((value): Cause[] => {
    if (value.kind !== 'function' && value.kind !== 'literal') return [];
    const memo = memoAround(value.node);
    const list = memo && argumentsOf(memo)[1];
    if (list && ts.isArrayLiteralExpression(list))
      return list.elements.flatMap((inner) => expand(model, dependency, inner, [...through, inner]));
    const user = userOf(value.node);
    const isKept = isCall(user) || (isAssignment(user) && lastName(user.left) === 'current');
    const maker = isKept ? undefined : enclosingFunction(value.node);
    if (!maker) return [];
    // A hook runs again with each render of the component that calls it.
    const caller = enclosingFunction(node);
    const rendersHook =
      isReturnedAsMade(model, maker) &&
      model.program.callersOf(maker).some((site) => isCall(site) && enclosingFunction(site) === caller);
    return remadeBy(value.node, [
      ...cellsOf(model, maker),
      ...contextsIn(model)(maker),
      ...(rendersHook ? cellsOf(model, caller) : []),
    ]);
  });
}

/** A hook that hands its values out as they are, and not through a memo or a ref. */
const isReturnedAsMade = ({ program }: Model, hook: Fn): boolean =>
  isComponentOrHook(hook) &&
  program.files
    .bodyOf(hook)
    .returns.map(unwrap)
    .every(
      (result) => ts.isObjectLiteralExpression(result) || ts.isArrayLiteralExpression(result) || isFunction(result),
    );

/** The list that a name gets anew in each render: from a call such as `filter`, or as the default of an omitted prop. */
function computedInRender({ program }: Model, name: ts.Node): ts.Node | undefined {
  const declaration = ts.isIdentifier(name) ? program.files.declarationOf(name) : undefined;
  if (!declaration || !(ts.isVariableDeclaration(declaration) || ts.isBindingElement(declaration))) return undefined;
  const value = declaration.initializer && unwrap(declaration.initializer);
  if (!value) return undefined;
  if (ts.isVariableDeclaration(declaration)) return makesList(value) ? value : undefined;
  const { root, keys } = patternPath(declaration);
  if (!ts.isParameter(root) || !(ts.isArrayLiteralExpression(value) || ts.isObjectLiteralExpression(value)))
    return undefined;
  const omits = (site: CallSite): boolean =>
    !isCall(site) && site.attributes.properties.every(({ name: key }) => !!key && keyOf(key) !== keys[0]);
  return program.callersOf(root.parent).some(omits) ? value : undefined;
}

/** The dependencies of the `useMemo` that gives a name a new list whenever one of them changes. */
function inputsOfMemoisedList({ program: { files } }: Model, name: ts.Node): readonly ts.Node[] | undefined {
  const declaration = ts.isIdentifier(name) ? files.declarationOf(name) : undefined;
  const memo = declaration && ts.isVariableDeclaration(declaration) ? declaration.initializer : undefined;
  const [compute, list] = memo && isCall(memo) && calleeName(memo) === 'useMemo' ? argumentsOf(memo) : [];
  if (!compute || !isFunction(compute) || !list || !ts.isArrayLiteralExpression(list)) return undefined;
  return files.bodyOf(compute).returns.map(unwrap).every(makesList) ? list.elements : undefined;
}

function makesList(node: ts.Node | undefined): boolean {
  if (!node || !isCall(node)) return false;
  const name = calleeName(node);
  return MAKES_LIST.test(name) || (/^(sort|reverse|slice)$/.test(name) && makesList(receiverOf(node)));
}

/** The state that renders a component again through the contexts that it, or a hook of its, consumes. */
const contextsIn = memoize((model: Model) => {
  const { program } = model;
  const known = new Map<Fn, readonly StateRef[]>();
  const consumedBy = (fn: Fn): readonly StateRef[] => {
    const found = known.get(fn);
    if (found) return found;
    known.set(fn, []); // Ends cycles.
    const hooks = isComponentOrHook(fn) ? program.files.bodyOf(fn).actions.filter(isCall) : [];
    const refs = hooks.flatMap((call): readonly StateRef[] => {
      if (calleeName(call) !== 'useContext')
        return /^use[A-Z]/.test(calleeName(call)) ? program.calleesOf(call).flatMap(consumedBy) : [];
      return program
        .valuesOf(argumentsOf(call)[0])
        .flatMap((context) => (context.kind === 'made' ? (program.providers.get(context.call) ?? []) : []))
        .flatMap((value) => expand(model, value, value, []).filter(({ below }) => below.length === 0));
    });
    known.set(
      fn,
      uniqueBy(refs, ({ holder }) => holder),
    );
    return known.get(fn) ?? [];
  };
  return consumedBy;
});

/** The `useCallback` that a function is given to, or the `useMemo` that a value is made in. */
function memoAround(node: ts.Node): Call | undefined {
  const memoOf = (fn: ts.Node | undefined, hook: string): Call | undefined => {
    const user = fn && userOf(fn);
    return user && isCall(user) && calleeName(user) === hook ? user : undefined;
  };
  return memoOf(node, 'useCallback') ?? memoOf(enclosingFunction(node), 'useMemo');
}

function cellsOf(model: Model, component: Fn | undefined): StateRef[] {
  if (!component || !isComponentOrHook(component)) return [];
  return model.program.files
    .bodyOf(component)
    .actions.flatMap((action) => model.holders.byKey.get(action) ?? [])
    .map((holder) => ({ holder, field: undefined }));
}

/** Whether state is known to be a string, number or boolean, which an equal value does not change. */
export function holdsPrimitive({ program }: Model, { holder, field }: StateRef): boolean {
  const declaration = field === undefined ? undefined : holder.fields.get(field);
  const type = field === undefined ? holder.type : typeOfMember(program.files, holder.type, field);
  if (type) return isPrimitiveType(program.files, type);
  const initial =
    field === undefined
      ? holder.initial
      : declaration && ts.isObjectLiteralElementLike(declaration)
        ? valueOfProperty(declaration)
        : undefined;
  return (
    !!initial &&
    !isFunction(unwrap(initial)) &&
    isPrimitive(initial) &&
    !/^(null|undefined)$/.test(unwrap(initial).getText())
  );
}

/** The state that a value is computed from, in its own component and, through props, in the parents. */
export function stateFeeding(model: Model, node: ts.Node, depth = 0): StateRef[] {
  const { program, holders } = model;
  return [...inputsOf(program, node, undefined)].flatMap((input): StateRef[] => {
    if (ts.isIdentifier(input) || ts.isPropertyAccessExpression(input)) {
      // In `state.items`, the whole of `state` is not read.
      const isWhole = accessOf(userOf(input))?.object !== input;
      return holders
        .readBy(input)
        .filter(({ field, holder }) => isWhole || field !== undefined || holder.fields.size === 0);
    }
    const { root, keys } = ts.isBindingElement(input) ? patternPath(input) : { root: input, keys: [] };
    if (!ts.isParameter(root) || depth > 2 || (root === input && !ts.isIdentifier(root.name))) return [];
    return program
      .callersOf(root.parent)
      .slice(0, 8)
      .flatMap((site) => {
        const given = program.argumentFor(root, site);
        const named =
          given && (ts.isJsxAttributes(given) || ts.isObjectLiteralExpression(given))
            ? [...given.properties].find(({ name }) => keyOf(name) === keys[0])
            : given;
        return named ? stateFeeding(model, named, depth + 1) : [];
      });
  });
}

/** The state that a store subscription fires for: the fields that its selector names, or else the whole store. */
export function watchedBy({ program, holders }: Model, { node, callback }: Trigger): StateRef[] {
  if (!isCall(node)) return [];
  const stores = program
    .valuesOf(receiverOf(node))
    .flatMap((value): ts.Node[] =>
      value.kind === 'made' ? [value.call] : value.kind === 'instance' ? [value.node] : [],
    );
  const selected = argumentsOf(node).flatMap((argument) => (argument === callback ? [] : namesIn(argument)));
  return [...holders.byKey.values()]
    .filter(({ container }) => stores.includes(container.node))
    .flatMap((holder): StateRef[] =>
      selected.length === 0
        ? [{ holder, field: undefined }]
        : selected.filter((field) => holder.fields.has(field)).map((field) => ({ holder, field })),
    );
}
