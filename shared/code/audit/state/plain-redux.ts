// Redux without the Toolkit: reducers that switch on an action's type, and the dispatches that reach them.
import { append, unique } from '../collections';
import { originsOf, startAt } from '../program/flow';
import type { Program } from '../program/program';
import ts from '../syntax/compiler';
import { declaredName, fileStem } from '../syntax/names';
import { argumentsOf, isFunction, keyOf, type Fn } from '../syntax/nodes';
import type { Holders } from './holders';
import { addReducer } from './stores';

export function findPlainReducers(holders: Holders): void {
  const { program } = holders;
  if (!program.sides.usesPackage(/^(react-)?redux$/)) return;
  const byType = new Map<string, Fn[]>();
  for (const fn of program.files.modules.flatMap(({ bodies }) => [...bodies.keys()].filter(isFunction))) {
    const types = program.reducers.has(fn) ? [] : casesOf(program, fn);
    if (types.length === 0) continue;
    addSlice(holders, fn);
    for (const type of types) append(byType, type, fn);
  }
  for (const call of byType.size > 0 ? program.callsNamed('dispatch') : []) {
    const [action] = argumentsOf(call);
    if (!action || program.calleesOf(call).length > 0) continue;
    const types = originsOf(program, startAt(action, ['type'])).flatMap(({ node, path }) =>
      program.constantsOf(node, path),
    );
    program.connect(call, unique(types.flatMap((type) => byType.get(type) ?? [])));
  }
}

/** The action types of a function of the form `(state = initial, action) => { switch (action.type) … }`. */
function casesOf(program: Program, fn: Fn): string[] {
  const [state, action] = fn.parameters;
  if (!state?.initializer || !action) return [];
  return program.files
    .bodyOf(fn)
    .tests.filter(ts.isSwitchStatement)
    .filter(({ expression }) => expression.getText() === `${keyOf(action.name)}.type`)
    .flatMap(({ caseBlock }) => caseBlock.clauses.filter(ts.isCaseClause))
    .flatMap(({ expression }) => program.constantsOf(expression));
}

function addSlice(holders: Holders, reducer: Fn): void {
  const name = declaredName(reducer) ?? fileStem(reducer);
  const { initializer: initial, type } = reducer.parameters[0] ?? {};
  const container = holders.container(reducer, () => ({ name, kind: 'redux-slice', node: reducer, scopes: [reducer] }));
  const holder = holders.holder(reducer, () => ({ name, container, node: reducer, initial, type }));
  holders.declareFields(holder);
  holders.slices.set(name.replace(/Reducer$/, ''), holder);
  addReducer(holders, holder, reducer);
}
