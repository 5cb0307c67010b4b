// Handler maps, emitters and listener lists: where callbacks are kept until a message arrives.
import { originsOf, startAt, type Frame } from '../program/flow';
import type { Program } from '../program/program';
import ts from '../syntax/compiler';
import {
  accessOf,
  argumentsOf,
  calleeName,
  isAssignment,
  isCall,
  lastName,
  receiverOf,
  unwrap,
  valueOfProperty,
  type Call,
  type Fn,
} from '../syntax/nodes';

/** One entry of a table, or the line of a general method that adds entries. */
export interface Registration {
  readonly node: ts.Node;
  readonly key: ts.Node;
  readonly callback: ts.Node | undefined;
}

/** What makes an emitter whose events stay in its own process. */
export const EMITTER = /Emitter\d?$|^(?:mitt|createNanoEvents)$/;

/** Something that is equal for two mentions of the same variable or property. */
function identityOf(program: Program, node: ts.Node | undefined): unknown {
  const inner = node && unwrap(node);
  if (!inner) return undefined;
  for (const value of program.valuesOf(inner)) {
    if (value.kind === 'instance') return value.node;
    if (value.kind === 'made' && EMITTER.test(value.by)) return value.call;
  }
  if (ts.isIdentifier(inner)) return program.files.declarationOf(inner);
  return `${inner.getSourceFile().fileName} ${lastName(inner)}`;
}

function callsOn(program: Program, table: ts.Node, ...methods: string[]): Call[] {
  const identity = identityOf(program, table);
  return identity === undefined
    ? []
    : program.callsNamed(...methods).filter((call) => identityOf(program, receiverOf(call)) === identity);
}

export function registrationsIn(program: Program, table: ts.Node): Registration[] {
  const added = callsOn(program, table, 'set', 'on', 'once', 'addListener').flatMap((node) => {
    const [key, callback] = argumentsOf(node);
    return key ? [{ node, key, callback }] : [];
  });
  const assigned = program.files.moduleOf(table).changes.flatMap((node) => {
    if (!isAssignment(node) || !ts.isElementAccessExpression(node.left)) return [];
    const isSame = identityOf(program, node.left.expression) === identityOf(program, table);
    return isSame ? [{ node, key: node.left.argumentExpression, callback: node.right }] : [];
  });
  return [...added, ...assigned, ...declaredEntries(program, table)];
}

function declaredEntries(program: Program, table: ts.Node): Registration[] {
  return program.valuesOf(table).flatMap((value): Registration[] => {
    if (value.kind === 'literal' && ts.isObjectLiteralExpression(value.node)) {
      return value.node.properties.flatMap((node) => {
        const callback = valueOfProperty(node);
        if (ts.isSpreadAssignment(node)) return [];
        const key = ts.isComputedPropertyName(node.name) ? node.name.expression : node.name;
        return program.functionsOf(callback).length > 0 ? [{ node, key, callback }] : [];
      });
    }
    const [pairs] = value.kind === 'made' && value.by === 'Map' ? argumentsOf(value.call) : [];
    return (
      pairs && ts.isArrayLiteralExpression(pairs) ? pairs.elements.filter(ts.isArrayLiteralExpression) : []
    ).flatMap((node) => {
      const [key, callback] = node.elements;
      return key ? [{ node, key, callback }] : [];
    });
  });
}

/** For `listeners.forEach((listener) => listener(message))`: the functions that were added to `listeners`. */
export function subscribersOf(program: Program, call: Call, frame: Frame | undefined): Fn[] {
  if (!ts.isIdentifier(call.expression)) return [];
  const declaration = program.files.declarationOf(call.expression);
  const loop = declaration?.parent.parent;
  const site = frame?.site;
  const isCallback = declaration?.parent === frame?.fn && site && isCall(site) && calleeName(site) === 'forEach';
  const list = isCallback ? receiverOf(site) : loop && ts.isForOfStatement(loop) ? loop.expression : undefined;
  const added = list ? callsOn(program, list, 'add', 'push').flatMap(argumentsOf) : [];
  return added
    .flatMap((node) => originsOf(program, startAt(node), () => true))
    .flatMap(({ node }) => program.functionsOf(node));
}

/** The table and key of `table[key]`, `table.get(key)` and `emitter.emit(key, …)`. */
export function lookUpOf(node: ts.Node): { table: ts.Node; key: ts.Node } | undefined {
  if (ts.isElementAccessExpression(node))
    return accessOf(node)?.key === undefined ? { table: node.expression, key: node.argumentExpression } : undefined;
  if (!isCall(node) || !/^(get|emit)$/.test(calleeName(node))) return undefined;
  const [table, [key]] = [receiverOf(node), argumentsOf(node)];
  return table && key ? { table, key } : undefined;
}
