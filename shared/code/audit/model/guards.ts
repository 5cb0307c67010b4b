// What is tested on the way to a step. A flag that is only written protects nothing, so only conditions count.
import { cached, memoize } from '../collections';
import { depthOf, inputsOf, type Frame } from '../program/flow';
import ts from '../syntax/compiler';
import { conditionsOf } from '../syntax/conditions';
import { words } from '../syntax/names';
import {
  argumentsOf,
  calleeName,
  contains,
  descendants,
  isCall,
  isEquality,
  isOrdering,
  isPrimitive,
  lastName,
  namesIn,
  unwrap,
} from '../syntax/nodes';
import type { Model } from './model';
import type { Operation, Step, WriteStep } from './parts';

export interface Guard {
  readonly condition: ts.Node;
  /** The condition, and the local values and predicates that it is computed from. */
  readonly parts: readonly ts.Node[];
  /** Every name in those parts, as lower-case words. */
  readonly names: readonly string[];
}

const ORDERED =
  /\b(intent|seq|sequence|version|revision|rev|epoch|generation|nonce|token|id|timestamp|ts|time|expiry|deadline|now|settled|ack\w*|clock|(updated|modified) at)\b/;
const IDENTITY = /\b(ids?|uri|key|token|nonce|seq|sequence|version|revision|epoch|generation)$/;
const IN_FLIGHT =
  /\b(pending|in flight|inflight|awaiting|locked|lock|optimistic|dirty|unsaved|saving|editing|touched|modified|edited|change detected|has changes)\b/;
const IN_HAND =
  /\b(focus(ed)?|active element|typing|composing|drag(ging)?|interacting|seeking|scrubbing|user|last (updated|typed|keystroke))\b/;

const ORIGIN =
  /\b(remote|external(ly)?|origin|source|applying|syncing|updating|suppress\w*|ignore\w*|skip\w*|silent|from \w+|programmatic|equal|same|changed|last (sent|text|content|value))\b/;
const OWN_ECHO =
  /\b(echo(es|ed)?|(last|recently) (sent|posted|emitted|submitted)|(own|local|internal|self) (change|edit|update)s?)\b/;

function guardOf(model: Model, condition: ts.Node): Guard {
  const { program } = model;
  const parts = [condition];
  for (const input of inputsOf(program, condition, undefined)) {
    const isLocal =
      ts.isVariableDeclaration(input) &&
      ts.isIdentifier(input.name) &&
      input.initializer &&
      !ts.isFunctionLike(input.initializer);
    if (isLocal && !isHookCall(input.initializer)) parts.push(input.initializer);
    for (const predicate of isCall(input) ? program.calleesOf(input) : []) {
      const { returns } = program.files.bodyOf(predicate);
      if (/^_?(is|has|should|can|accept|check)/.test(calleeName(input as ts.CallExpression)))
        parts.push(...returns, ...returns.flatMap(conditionsOf));
    }
  }
  return { condition, parts, names: [...new Set(parts.flatMap(namesIn))].map(words) };
}

const isHookCall = (node: ts.Node): boolean => isCall(node) && /^use[A-Z]/.test(calleeName(node));

const equalitiesIn = memoize((node: ts.Node) => descendants(node, isEquality));

const guardCache = memoize((model: Model) => cached((condition: ts.Node) => guardOf(model, condition)));

/** The calls from a trigger down to a step, outermost first. */
export function callsTo(frame: Frame | undefined): ts.Node[] {
  return frame ? [...callsTo(frame.parent), frame.site] : [];
}

/** The conditions between a trigger and the end of an operation, leaving out those that route messages. */
export function guardsOf(model: Model, step: Step, operation?: Operation & { readonly node?: ts.Node }): Guard[] {
  const places = [
    ...callsTo(step.frame),
    step.node,
    ...(operation?.via ?? []),
    ...(operation?.node ? [operation.node] : []),
  ];
  return [...new Set(places.flatMap(conditionsOf))]
    .filter((condition) => !routes(model, step, condition))
    .map(guardCache(model));
}

/** Whether a condition only picks the handler, or belongs to the branch of another type. */
export function routes({ inbox: { routingTests } }: Model, { trigger }: Step, condition: ts.Node): boolean {
  if (routingTests.has(condition) || routingTests.has(unwrap(condition))) return true;
  const tests = equalitiesIn(condition).filter((test) => routingTests.has(test));
  return tests.length > 0 && !tests.some((test) => test === trigger.node);
}

export const guardFor = (model: Model, condition: ts.Node): Guard => guardCache(model)(condition);

/** A literal, or by its spelling a constant or an enum's member. */
const isConstant = (node: ts.Node): boolean => isPrimitive(node) || /^[A-Z]/.test(lastName(node));

/** Equality tests between two values, as opposed to presence checks and tests against a literal. */
export const comparisonsIn = memoize(({ parts }: Guard): readonly ts.BinaryExpression[] =>
  parts.flatMap(equalitiesIn).filter(({ left, right }) => !isConstant(left) && !isConstant(right)),
);

/** Compares counters or times, to tell older from newer. */
export function ordersMessages({ parts }: Guard): boolean {
  return parts
    .flatMap((part) => descendants(part, isOrdering))
    .some(
      (test) =>
        !isPrimitive(test.left) && !isPrimitive(test.right) && namesIn(test).some((name) => ORDERED.test(words(name))),
    );
}

/** Compares two ids, to tell whose message this is. */
export function checksIdentity(guard: Guard): boolean {
  return comparisonsIn(guard).some(({ left, right }) =>
    [left, right].some((side) => IDENTITY.test(words(lastName(side)))),
  );
}

export const readsPendingFlag = ({ names }: Guard): boolean => names.some((name) => IN_FLIGHT.test(name));

export const readsEditingFlag = (guard: Guard): boolean =>
  readsPendingFlag(guard) || guard.names.some((name) => IN_HAND.test(name));

export const readsOriginFlag = ({ names }: Guard): boolean => names.some((name) => ORIGIN.test(name));

/** Tells the return of one's own edit from somebody else's change. */
export const recognisesEcho = ({ names }: Guard): boolean => names.some((name) => OWN_ECHO.test(name));

/** Reads a ref as a flag. A ref that holds an object, or that only tells the first render from later ones, is none. */
export function readsFlagRef({ program }: Model, { trigger }: Step, { parts }: Guard): boolean {
  const reads = parts
    .flatMap((part) => descendants(part, ts.isPropertyAccessExpression))
    .filter(({ name }) => name.text === 'current');
  return reads.some(({ expression: ref }) => {
    if (/\b(mount(ed)?|first|alive)\b/.test(words(lastName(ref)))) return false;
    const [initial] = program.valuesOf(ref).flatMap((value) => (value.kind === 'made' ? argumentsOf(value.call) : []));
    const assignments = program.files.moduleOf(ref).assignments.get('current') ?? [];
    const isSetHere = assignments.some(
      (assignment) => assignment.left.getText() === `${ref.getText()}.current` && contains(trigger.node, assignment),
    );
    return isSetHere || (!!initial && !/^(null|undefined)$/.test(initial.getText()));
  });
}

/** The calls that a trigger's own code makes on the way to a step, leaving out those that routed its message. */
export const ownCallsTo = ({ frame, trigger }: Step): ts.Node[] =>
  callsTo(frame).slice(depthOf(trigger.entries[0]?.frame));

/** The call in the trigger's own code that leads to a step, inside any timers and callbacks there. */
export function entryOf(step: Step): ts.Node {
  let entry = step.node;
  for (let frame = step.frame; frame && frame !== step.trigger.entries[0]?.frame; frame = frame.parent)
    if (frame.binds) entry = frame.site;
  return entry;
}

const boundFrames = (frame: Frame | undefined): Frame[] =>
  frame ? [...(frame.binds ? [frame] : []), ...boundFrames(frame.parent)] : [];

/** The calls from which two stacks go on into different functions. */
export const forksOf = (own: Frame | undefined, other: Frame | undefined): ts.Node[] =>
  boundFrames(own)
    .filter(({ site, fn }) => boundFrames(other).some((frame) => frame.site === site && frame.fn !== fn))
    .map(({ site }) => site);

/** A shared control's callback leads to every parent that supplies one, but an event reaches only one of them. */
export function onOnePath({ node, frame, write }: WriteStep, other: Step): boolean {
  const callsSetterInstead = write.via.length === 1 && boundFrames(other.frame).some(({ site }) => site === node);
  return !callsSetterInstead && forksOf(frame, other.frame).length === 0;
}
