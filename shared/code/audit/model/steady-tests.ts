// Tests that an effect passes on every run once it has passed them, and that therefore end no cycle.
import { originsOf, startAt } from '../program/flow';
import ts from '../syntax/compiler';
import { words } from '../syntax/names';
import { calleeName, contains, descendants, isCall, isEquality, lastName, unwrap } from '../syntax/nodes';
import type { ContainerKind } from '../types';
import { stateFeeding, type Cause } from './dependencies';
import { callsTo, guardFor, guardsOf, type Guard } from './guards';
import type { Model } from './model';
import { nameOf, type Operation, type SendStep, type Step, type WriteStep } from './parts';
import { onlyAsks } from './purpose';
import { isFetched } from './round-trips';

const Kind = ts.SyntaxKind;
/** What an answer is meant to change. */
const PROGRESS = /\b(status|state|phase|stage|step|loading|pending|stale|dirty|needs?|should|more|next|cursor|error)\b/;
const OUTSIDE_REACT = /^(current|now|date|document|window|get state|get item)$/;
const RENDERS_NOTHING = new Set<ContainerKind>(['stateful-class', 'module-state']);

/** A part of a condition, and the outcome with which it lets a step run. */
interface Test {
  readonly node: ts.Node;
  readonly holds: boolean;
}

/** The ways to pass a test, each with the parts that it needs. Choices inside a conjunction stay whole. */
function waysThrough({ node, holds }: Test): Test[][] {
  const inner = unwrap(node);
  if (ts.isPrefixUnaryExpression(inner) && inner.operator === Kind.ExclamationToken)
    return waysThrough({ node: inner.operand, holds: !holds });
  const operator = ts.isBinaryExpression(inner) ? inner.operatorToken.kind : undefined;
  if (!ts.isBinaryExpression(inner) || (operator !== Kind.BarBarToken && operator !== Kind.AmpersandAmpersandToken))
    return [[{ node: inner, holds }]];
  const sides = [inner.left, inner.right].map((side) => waysThrough({ node: side, holds }));
  return (operator === Kind.BarBarToken) === holds ? sides.flat() : [sides.flat(2)];
}

/** The guards of a step, less those that stay open whatever the effect does to its dependency. */
export function closingGuards(model: Model, cause: Cause, step: Step, operation?: Operation): Guard[] {
  const places = [...callsTo(step.frame), step.node, ...(operation?.via ?? [])];
  return guardsOf(model, step, operation).filter(({ condition }) => {
    const { parent } = condition;
    if (!ts.isIfStatement(parent)) return true;
    const holds = places.some((place) => contains(parent.thenStatement, place));
    return !waysThrough({ node: condition, holds }).some((tests) =>
      tests.every((test) => outlastsChange(model, cause, step, test) || ignoresEffect(model, step, test)),
    );
  });
}

/** A test of the dependency that its next value passes too. */
function outlastsChange(model: Model, cause: Cause, step: Step, { node, holds }: Test): boolean {
  const keysBelow = (read: ts.Node): readonly string[] | undefined =>
    model.holders.readBy(read).find(({ holder, field }) => holder === cause.holder && field === cause.field)?.below;
  const { write, send, inbound } = step as Partial<WriteStep & SendStep>;
  const [subject, other] = ts.isBinaryExpression(node) ? [node.left, node.right] : [node, undefined];
  const keys = keysBelow(subject);
  if (!keys) return false;
  const affirms = holds === (!isEquality(node) || !node.operatorToken.getText().startsWith('!'));
  const isPresent = other ? isEquality(node) && !affirms && /^(null|undefined)$/.test(other.getText()) : holds;
  // A list that is loaded because it is empty may well come back empty.
  const isEmpty = keys.join() === 'length' && (other ? isEquality(node) && affirms && other.getText() === '0' : !holds);
  if (isEmpty) return send ? onlyAsks(send) : !!inbound || (!!write && isFetched(model, step as WriteStep));
  if (send) {
    // A question changes nothing, so its answer brings the same settings again.
    const asks = onlyAsks(send) || /\b(request|refresh)\b/.test(words(send.type ?? ''));
    const picksOption = !!other && isEquality(node) && affirms && ts.isStringLiteralLike(other) && other.text !== '';
    return asks && (isPresent || picksOption) && !PROGRESS.test(words(lastName(subject)));
  }
  if (keys.length === 0) return isPresent;
  const isFilled = other ? other.getText() === '0' && (isEquality(node) ? !affirms : holds) : holds;
  const origins = write?.value ? originsOf(model.program, startAt(write.value, [], step.frame)) : [];
  const keepsLength = origins.some(({ node: made }) => isCall(made) && calleeName(made) === 'map');
  return keys.join() === 'length' && isFilled && keepsLength;
}

/** A test of nothing that the effect changes, in an effect that renders only its own component again. */
function ignoresEffect(model: Model, step: Step, { node }: Test): boolean {
  const { writes, sends } = model.trace(step.trigger);
  const own = (step as Partial<WriteStep>).write?.holder.container;
  if (own?.kind !== 'component-state' || sends.length > 0 || !contains(step.trigger.node, node)) return false;
  const { names, parts } = guardFor(model, node);
  // Any call in the test may read an engine or a module's variable.
  const isUnseen = ({ write }: WriteStep): boolean =>
    RENDERS_NOTHING.has(write.holder.container.kind) &&
    !names.includes(words(nameOf(write))) &&
    parts.every((part) => descendants(part, isCall).length === 0);
  const isSelfContained = writes.every((other) => other.write.holder.container === own || isUnseen(other));
  if (!isSelfContained || names.some((name) => OUTSIDE_REACT.test(name))) return false;
  return !stateFeeding(model, node).some(({ holder }) => writes.some(({ write }) => write.holder === holder));
}
