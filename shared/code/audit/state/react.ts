// Contexts, `useState`, `useReducer`, and every call of a React or zustand setter.
import { flatMap } from '../collections';
import { ATOM_FACTORIES } from '../libraries/atoms';
import type { Holder, StateContainer } from '../model/parts';
import { declaredType } from '../program/declared-types';
import ts from '../syntax/compiler';
import { declaredName, fileStem, ownerOf } from '../syntax/names';
import {
  argumentsOf,
  calleeName,
  enclosingFunction,
  isBuiltInCall,
  isFunction,
  keyOf,
  propertyOf,
  receiverOf,
  userOf,
  valueOfAttribute,
  type Call,
} from '../syntax/nodes';
import type { Holders } from './holders';
import { PatchReader, plainWrite } from './patches';
import { addReducer } from './stores';

const CELL_HOOKS = ['useState', 'useReducer', 'useImmer', 'useImmerReducer'];

export function findReactState(holders: Holders): void {
  const contexts = findContexts(holders);
  for (const call of holders.program.callsNamed(...CELL_HOOKS)) addCell(holders, call, contexts);
  for (const call of holders.program.callsNamed(...ATOM_FACTORIES)) addAtom(holders, call);
  const { files, sides, stores } = holders.program;
  for (const { calls, elements } of files.modules.filter(
    (module) => sides.of(module) !== 'host' || stores.length > 0,
  )) {
    for (const call of calls) addSetterCall(holders, call);
    for (const { attributes } of elements) {
      for (const attribute of attributes.properties) {
        if (ts.isJsxAttribute(attribute) && /^on[A-Z]/.test(keyOf(attribute.name) ?? ''))
          addSetterReference(holders, valueOfAttribute(attribute));
      }
    }
  }
}

/** Each context's container, by the components that provide it. A context that carries a service holds no state. */
function findContexts(holders: Holders): Map<ts.Node, StateContainer> {
  const { program } = holders;
  const byProvider = new Map<ts.Node, StateContainer>();
  for (const call of program.callsNamed('createContext')) {
    const values = program.providers.get(call) ?? [];
    const isReact = program
      .valuesOf(call.expression)
      .some((value) => value.kind === 'external' && /react/i.test(value.from + value.path[0]));
    const carried = [...values, ...argumentsOf(call)].flatMap((value) => program.valuesOf(value));
    if (!isReact || carried.some(({ kind }) => kind === 'instance')) continue;
    const scopes = values.flatMap((value) => enclosingFunction(value) ?? []);
    const container = holders.container(call, () => ({
      name: declaredName(call) ?? fileStem(call),
      kind: 'react-context',
      node: call,
      scopes,
    }));
    for (const provider of scopes) if (!byProvider.has(provider)) byProvider.set(provider, container);
  }
  return byProvider;
}

const isRecordLiteral = (node: ts.Node | undefined): boolean =>
  !!node && ts.isObjectLiteralExpression(node) && node.properties.length > 0;

function addCell(holders: Holders, call: Call, contexts: ReadonlyMap<ts.Node, StateContainer>): void {
  const { program } = holders;
  const [component, declaration] = [enclosingFunction(call), userOf(call)];
  if (!component || !ts.isVariableDeclaration(declaration) || !ts.isArrayBindingPattern(declaration.name)) return;
  const [value, setter] = declaration.name.elements.map((element) =>
    ts.isBindingElement(element) ? keyOf(element.name) : undefined,
  );
  const name = value ?? setter ?? 'state';
  const reducers = calleeName(call).endsWith('Reducer') ? program.functionsOf(argumentsOf(call)[0]) : undefined;
  const container =
    contexts.get(component) ??
    (reducers
      ? holders.container(call, () => ({
          name: name === 'state' ? ownerOf(call) : name,
          kind: 'useReducer',
          node: call,
          scopes: reducers,
        }))
      : holders.container(component, () => ({
          name: ownerOf(call),
          kind: 'component-state',
          node: component,
          scopes: [component],
        })));
  const initial = argumentsOf(call)[reducers ? 1 : 0];
  const type = reducers
    ? reducers[0]?.parameters[0]?.type
    : (call.typeArguments?.[0] ?? declaredType(program.files, initial));
  const holder = holders.holder(call, () => ({ name, container, node: declaration, initial, type }));
  if (reducers || isRecordLiteral(initial)) holders.declareFields(holder);
  for (const reducer of reducers ?? []) addReducer(holders, holder, reducer);
}

/** The atoms of one file make one container. An atom that is computed from others holds nothing. */
function addAtom(holders: Holders, call: Call): void {
  const [name, given] = [declaredName(call), argumentsOf(call).at(calleeName(call) === 'atom' ? 0 : 1)];
  if (!name || !given || isFunction(given) || holders.program.calleesOf(call).length > 0) return;
  const container = holders.container(`atoms ${call.getSourceFile().fileName}`, () => ({
    name: fileStem(call),
    kind: 'atom',
    node: call,
    scopes: [],
  }));
  const initial = propertyOf(given, 'key') ? propertyOf(given, 'default') : given;
  const holder = holders.holder(call, () => ({ name, container, node: call, initial, type: call.typeArguments?.[0] }));
  if (isRecordLiteral(initial)) holders.declareFields(holder);
}

/** The holders that an expression is the setter of. */
function settersOf(holders: Holders, node: ts.Node | undefined): readonly { holder: Holder; creation: Call }[] {
  return flatMap(holders.program.valuesOf(node), (value) => {
    const isSetter =
      value.kind === 'made' && value.path.length === 1 && (value.path[0] === '1' || value.path[0] === 'setState');
    const holder = isSetter ? holders.byKey.get(value.call) : undefined;
    return holder && isSetter ? [{ holder, creation: value.call }] : [];
  });
}

function addSetterCall(holders: Holders, call: Call): void {
  const { program } = holders;
  const [patch, listener] = argumentsOf(call);
  if (!patch) return;
  const takesCallback =
    /^(then|on[A-Z]\w*)$/.test(calleeName(call)) && receiverOf(call) && program.calleesOf(call).length === 0;
  if (takesCallback) addSetterReference(holders, patch);
  else if (listener && calleeName(call) === 'on') addSetterReference(holders, listener);
  for (const { holder, creation } of isBuiltInCall(call) ? [] : settersOf(holders, call.expression)) {
    if (calleeName(creation).endsWith('Reducer')) {
      program.connect(call, program.functionsOf(argumentsOf(creation)[0]));
      continue;
    }
    const reader = new PatchReader(holders, holder, call);
    const writes = reader.read(patch);
    const becomesRecord = reader.keepsPrevious && writes.some(({ field }) => field !== undefined);
    if (becomesRecord && holder.fields.size === 0) holders.declareFields(holder);
    const isRecord = holder.container.kind === 'zustand' || holder.fields.size > 0 || becomesRecord;
    for (const write of isRecord ? writes : [plainWrite(holder, undefined, call, patch)]) holders.add(write);
  }
}

/** A setter handed over by name, as in `onChange={setName}`, writes where it is handed over. */
function addSetterReference(holders: Holders, node: ts.Node | undefined): void {
  for (const { holder, creation } of node ? settersOf(holders, node) : []) {
    if (node && !calleeName(creation).endsWith('Reducer')) holders.add(plainWrite(holder, undefined, node, node));
  }
}
