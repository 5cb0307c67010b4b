// Follows data backwards, one call at a time.
import ts from '../syntax/compiler';
import {
  accessOf,
  alternativesOf,
  argumentsOf,
  calleeName,
  descendants,
  isCall,
  isThis,
  keyOf,
  receiverName,
  receiverOf,
  unwrap,
  valueOfProperty,
  type Call,
  type Fn,
} from '../syntax/nodes';
import { isReference, patternPath } from '../syntax/scopes';
import type { Program } from './program';
import type { CallSite } from './values';

/** One entry of a call stack. */
export interface Frame {
  readonly fn: Fn;
  readonly site: CallSite;
  /** False for a callback that `site` is merely given, so that its parameters are not the site's arguments. */
  readonly binds: boolean;
  readonly parent: Frame | undefined;
}

/** The value under `path` in `node`. */
export interface Origin {
  readonly node: ts.Node;
  readonly path: readonly string[];
  readonly frame: Frame | undefined;
  /** The callers through which the search left a function, outermost first. */
  readonly climbed: readonly CallSite[];
}

/** Says whether to go on to the callers of a parameter that no frame binds. */
export type Climb = (parameter: ts.ParameterDeclaration, origin: Origin) => boolean;

const MAX_STEPS = 20_000;
const MAX_DEPTH = 40;
const MAX_CLIMB = 6;
const COPIES_ARGUMENT = /^(parse|stringify|structuredClone|String|cloneDeep|freeze)$/;

export const startAt = (node: ts.Node, path: readonly string[] = [], frame?: Frame): Origin => ({
  node,
  path,
  frame,
  climbed: [],
});

export function frameOf(fn: ts.Node, frame: Frame | undefined): Frame | undefined {
  let current = frame;
  while (current && current.fn !== fn) current = current.parent;
  return current;
}

export function depthOf(frame: Frame | undefined): number {
  return frame ? 1 + depthOf(frame.parent) : 0;
}

/** Where a value is made: the literals, parameters and unknown expressions that it is a plain copy of. */
export function originsOf(program: Program, start: Origin, climb?: Climb): Origin[] {
  const origins: Origin[] = [];
  let steps = 0;
  const trail: ts.Node[] = [];
  const visit = (origin: Origin): void => {
    if (++steps > (climb ? MAX_STEPS : 300) || trail.length > MAX_DEPTH) return;
    const node = unwrap(origin.node);
    if (ts.isVariableDeclaration(node) && trail.includes(node)) return;
    const here = node === origin.node ? origin : { ...origin, node };
    const earlier = stepBack(program, here, climb);
    if (!earlier) return void origins.push(here);
    trail.push(node);
    earlier.forEach(visit);
    trail.pop();
  };
  visit(start);
  return origins;
}

/** The places that a value was copied from, or undefined where it is made. */
function stepBack(program: Program, origin: Origin, climb: Climb | undefined): Origin[] | undefined {
  const { node, path } = origin;
  const at = (earlier: ts.Node, keys = path): Origin => ({
    node: earlier,
    path: keys,
    frame: origin.frame,
    climbed: origin.climbed,
  });
  if (ts.isIdentifier(node)) {
    const declaration = program.files.declarationOf(node);
    return declaration && [at(declaration)];
  }
  if (ts.isParameter(node)) return argumentsGiven(program, node, origin, climb);
  if (ts.isBindingElement(node)) {
    const { root, keys } = patternPath(node);
    return [at(root, [...keys, ...path])];
  }
  if (ts.isVariableDeclaration(node)) {
    const loop = node.parent.parent;
    const values = [
      node.initializer ?? (ts.isForOfStatement(loop) ? loop.expression : []),
      program.files.reassignmentsOf(node),
    ].flat();
    return values.length > 0 ? values.map((value) => at(value)) : undefined;
  }
  const access = accessOf(node);
  if (access)
    return access.key === undefined || isThis(access.object) ? undefined : [at(access.object, [access.key, ...path])];
  if (ts.isObjectLiteralExpression(node) && path.length > 0) {
    const named = node.properties.findLast((property) => keyOf(property.name) === path[0]);
    if (named) return [at(valueOfProperty(named), path.slice(1))];
    return node.properties.filter(ts.isSpreadAssignment).map(({ expression }) => at(expression));
  }
  if (ts.isSpreadElement(node)) return [at(node.expression)];
  return isCall(node) ? resultsOf(program, node, origin) : alternativesOf(node)?.map((operand) => at(operand));
}

function argumentsGiven(
  program: Program,
  parameter: ts.ParameterDeclaration,
  origin: Origin,
  climb?: Climb,
): Origin[] | undefined {
  const isPayload = origin.path[0] === 'payload' && program.reducers.has(parameter.parent as Fn);
  const path = isPayload ? origin.path.slice(1) : origin.path;
  const frame = frameOf(parameter.parent, origin.frame);
  if (frame) {
    const node = frame.binds ? program.argumentFor(parameter, frame.site) : undefined;
    return node && [{ ...origin, node, path, frame: frame.parent }];
  }
  const sites = program.callersOf(parameter.parent).filter((site) => !origin.climbed.includes(site));
  if (sites.length === 0 || origin.climbed.length >= MAX_CLIMB || !climb?.(parameter, origin)) return undefined;
  return sites.flatMap((site) => {
    const node = program.argumentFor(parameter, site);
    return node ? [{ node, path, frame: undefined, climbed: [site, ...origin.climbed] }] : [];
  });
}

function resultsOf(program: Program, call: Call, origin: Origin): Origin[] | undefined {
  const name = calleeName(call);
  const callees = ts.isCallExpression(call) && depthOf(origin.frame) < 10 ? program.calleesOf(call) : [];
  if (callees.length > 0) {
    return callees
      .filter((fn) => !frameOf(fn, origin.frame))
      .flatMap((fn) => {
        const frame = { fn, site: call, binds: true, parent: origin.frame };
        return program.files.bodyOf(fn).returns.map((node) => ({ ...origin, node, frame }));
      });
  }
  // Schema validators return the value itself, or an object that holds it.
  const isValidated = name === 'safeParse' && /^(data|output)$/.test(origin.path[0] ?? '');
  const path = isValidated ? origin.path.slice(1) : origin.path;
  const copied = isValidated ? argumentsOf(call).slice(0, 2) : copiedBy(call);
  return copied.length > 0 ? copied.map((node) => ({ ...origin, node, path })) : undefined;
}

/** The expressions whose contents a library call returns. */
function copiedBy(call: Call): readonly ts.Node[] {
  const name = calleeName(call);
  if (name === 'toString') return [receiverOf(call) ?? []].flat();
  if (name === 'assign' && receiverName(call) === 'Object') return argumentsOf(call);
  return COPIES_ARGUMENT.test(name) ? argumentsOf(call).slice(0, name === 'parse' ? 2 : 1) : [];
}

const isInput = (node: ts.Node): node is ts.Node =>
  isReference(node) || isCall(node) || ts.isPropertyAccessExpression(node);

/**
 * All that a value is computed from: the names, accesses and calls in it, their declarations, and the same again for
 * local variables and bound parameters.
 */
export function inputsOf(program: Program, node: ts.Node, frame: Frame | undefined): Set<ts.Node> {
  const inputs = new Set<ts.Node>();
  const addExpression = (expression: ts.Node | undefined, within: Frame | undefined): void => {
    for (const part of expression && inputs.size < 400 ? descendants(expression, isInput) : []) {
      inputs.add(part);
      if (ts.isIdentifier(part)) addDeclaration(program.files.declarationOf(part), within);
    }
  };
  const addDeclaration = (declaration: ts.Node | undefined, within: Frame | undefined): void => {
    if (!declaration || inputs.has(declaration)) return;
    inputs.add(declaration);
    if (ts.isBindingElement(declaration)) addDeclaration(patternPath(declaration).root, within);
    else if (ts.isParameter(declaration)) {
      const bound = frameOf(declaration.parent, within);
      if (!bound || !isCall(bound.site)) return;
      // The callback of `items.forEach(…)` or `promise.then(…)` gets its data from the receiver.
      addExpression(bound.binds ? program.argumentFor(declaration, bound.site) : receiverOf(bound.site), bound.parent);
    } else if (ts.isVariableDeclaration(declaration) && isComputedLocally(declaration)) {
      const loop = declaration.parent.parent;
      addExpression(ts.isForOfStatement(loop) ? loop.expression : declaration.initializer, within);
      for (const value of program.files.reassignmentsOf(declaration)) addExpression(value, within);
    }
  };
  if (ts.isParameter(node)) addDeclaration(node, frame);
  else addExpression(node, frame);
  return inputs;
}

/** False for module variables, functions and the results of hooks, which do not get their values where they are declared. */
function isComputedLocally({ initializer, parent }: ts.VariableDeclaration): boolean {
  if (parent.parent.parent && ts.isSourceFile(parent.parent.parent)) return false;
  const value = initializer && unwrap(initializer);
  return !value || !(ts.isFunctionLike(value) || (isCall(value) && /^use(?!Memo$)[A-Z]/.test(calleeName(value))));
}
