// zustand stores and Redux slices.
import type { Holder } from '../model/parts';
import type { Program } from '../program/program';
import ts from '../syntax/compiler';
import { declaredName, fileStem } from '../syntax/names';
import {
  argumentsOf,
  contains,
  isCall,
  keyOf,
  propertyOf,
  unwrap,
  valueOfProperty,
  type Call,
  type Fn,
} from '../syntax/nodes';
import type { Holders } from './holders';
import { draftWrites } from './mutations';
import { PatchReader } from './patches';

export function findStores(holders: Holders): void {
  for (const { call, creators, literals } of holders.program.stores) {
    const name = declaredName(call) ?? fileStem(call);
    const container = holders.container(call, () => ({
      name,
      kind: 'zustand',
      node: call,
      scopes: [call, ...creators],
    }));
    const factory = unwrap(call.expression);
    const type = (isCall(factory) ? factory : call).typeArguments?.[0];
    const holder = holders.holder(call, () => ({ name, container, node: call, type }));
    for (const literal of literals) holders.declareFields(holder, literal);
    // A slice in a file of its own is a container too, though its fields belong to the store.
    for (const slice of creators.filter((creator) => creator.getSourceFile() !== call.getSourceFile()))
      holders.container(slice, () => ({
        name: declaredName(slice) ?? fileStem(slice),
        kind: 'zustand',
        node: slice,
        scopes: [],
      }));
  }
  for (const call of holders.program.callsNamed('createSlice', 'createReducer')) addSlice(holders, call);
}

function addSlice(holders: Holders, call: Call): void {
  const { program } = holders;
  const [options, builder] = argumentsOf(call);
  const initial = builder ? options : propertyOf(options, 'initialState');
  if (!initial || program.calleesOf(call).length > 0) return;
  const name = declaredName(call) ?? fileStem(call);
  const container = holders.container(call, () => ({ name, kind: 'redux-slice', node: call, scopes: [call] }));
  const declaration = ts.isIdentifier(initial) ? program.files.declarationOf(initial) : undefined;
  const type = declaration && ts.isVariableDeclaration(declaration) ? declaration.type : undefined;
  const holder = holders.holder(call, () => ({ name, container, node: call, initial, type }));
  holders.declareFields(holder);
  for (const key of [keyOf(propertyOf(options, 'name')), name.replace(/(Slice|Reducer)$/, '')])
    if (key) holders.slices.set(key, holder);
  for (const reducer of [...caseReducers(program, options), ...builderReducers(program, call)])
    addReducer(holders, holder, reducer);
}

function caseReducers(program: Program, options: ts.Node | undefined): Fn[] {
  return program
    .valuesOf(propertyOf(options, 'reducers'))
    .flatMap((table) =>
      table.kind === 'literal' && ts.isObjectLiteralExpression(table.node) ? [...table.node.properties] : [],
    )
    .map(valueOfProperty)
    .flatMap((reducer) => program.functionsOf(propertyOf(reducer, 'reducer') ?? reducer));
}

function builderReducers(program: Program, slice: Call): Fn[] {
  return program
    .callsNamed('addCase', 'addMatcher', 'addDefaultCase')
    .filter((call) => contains(slice, call))
    .flatMap((call) => program.functionsOf(argumentsOf(call).at(-1)));
}

/** A reducer writes by mutating its first parameter, or by returning the next state. */
export function addReducer(holders: Holders, holder: Holder, reducer: Fn): void {
  const { program } = holders;
  program.reducers.add(reducer);
  const returned = program.files
    .bodyOf(reducer)
    .returns.flatMap((next) => new PatchReader(holders, holder, next, reducer.parameters[0]).read(next));
  for (const write of [...draftWrites(program, holder, reducer), ...returned]) {
    const sink = write.via.at(-1) ?? write.anchor;
    // Returning is no action that a trace would meet, so such writes hang on the reducer itself.
    const anchor = returned.includes(write) && write.via.length === 1 ? reducer : write.anchor;
    holders.add({ ...write, anchor, actionTypes: actionTypesOf(program, sink) });
  }
}

function actionTypesOf(program: Program, node: ts.Node): string[] | undefined {
  const clause = ts.findAncestor(node, ts.isCaseClause);
  if (!clause) return undefined;
  const { clauses } = clause.parent;
  const last = clauses.indexOf(clause);
  const first = clauses.findLastIndex((other, index) => index < last && other.statements.length > 0) + 1;
  return clauses
    .slice(first, last + 1)
    .flatMap((other) => (ts.isCaseClause(other) ? program.constantsOf(other.expression) : []));
}
