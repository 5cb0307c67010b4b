// Whether a cycle through an effect goes on for ever, or comes to rest.
import { originsOf, startAt } from '../program/flow';
import ts from '../syntax/compiler';
import {
  alternativesOf,
  calleeName,
  contains,
  descendants,
  enclosingFunction,
  isCall,
  isFunction,
  isOrdering,
  isPrimitive,
  receiverOf,
  unwrap,
  userOf,
} from '../syntax/nodes';
import { isReference } from '../syntax/scopes';
import { holdsPrimitive, stateFeeding, type Cause } from './dependencies';
import { comparisonsIn, guardsOf, readsFlagRef, type Guard } from './guards';
import type { Model } from './model';
import {
  touches,
  type EffectHook,
  type Operation,
  type StateRef,
  type Step,
  type Write,
  type WriteStep,
} from './parts';
import { isFetched } from './round-trips';
import { closingGuards } from './steady-tests';

const MAKES_NEW =
  /^(map|filter|concat|slice|toSorted|flatMap|from|fromEntries|entries|keys|values|parse|json|structuredClone|now)$/;

/** A once-flag, a comparison, or a test of the state itself lets the cycle end. */
export function canSettle(model: Model, cause: Cause, step: Step, operation?: Operation): boolean {
  const isOwnFlag = (ref: StateRef): boolean =>
    model.trace(step.trigger).writes.some(({ write }) => touches(write, ref) && setsFlag(write.value));
  const isCause = (ref: StateRef): boolean =>
    ref.holder === cause.holder && (cause.unstable || !ref.field || !cause.field || ref.field === cause.field);
  const closing = closingGuards(model, cause, step, operation);
  return guardsOf(model, step, operation).some((guard) => {
    if (!closing.includes(guard)) return readsComputedFlag(model, guard);
    const compares = comparisonsIn(guard).some((test) => !findsItem(test));
    if (readsFlagRef(model, step, guard) || compares || readsComputedFlag(model, guard)) return true;
    // With all of a parent's state as the cause, any test in its callback may be the one that ends the cycle.
    if (cause.unstable && !contains(enclosingFunction(step.trigger.node) ?? step.trigger.node, guard.condition))
      return true;
    const read = stateFeeding(model, guard.condition);
    return read.some(isOwnFlag) || (read.some(isCause) && !bothBranchesAct(model, guard, step));
  });
}

/** The test in `rows.find((row) => row.id === id)` picks the same item on every run. */
function findsItem(test: ts.Node): boolean {
  const callback = enclosingFunction(test);
  const user = callback && userOf(callback);
  return !!user && isCall(user) && calleeName(user) === 'find';
}

/** Whether a cycle hangs on what syntax cannot tell: a test of more than presence, or a fallback that may never be taken. */
export function mayComeToRest(model: Model, cause: Cause, step: WriteStep): boolean {
  const { unstable, through } = cause;
  const made = unstable ? through.at(-1) : undefined;
  const user = made && userOf(made);
  const computes = (node: ts.Node): node is ts.Node =>
    isCall(node) ||
    isOrdering(node) ||
    ts.isElementAccessExpression(node) ||
    (ts.isIdentifier(node) && /^(length|size)$/.test(node.text));
  return (
    (!!user && ts.isBinaryExpression(user) && !!alternativesOf(user)) ||
    closingGuards(model, cause, step, step.write).some(
      (guard) => descendants(guard.condition, computes).length > 0 || comparisonsIn(guard).length > 0,
    )
  );
}

/** A variable such as `changed` that a loop sets. One that only the clean-up sets cancels a run, and stops no later one. */
function readsComputedFlag({ program: { files } }: Model, { condition }: Guard): boolean {
  return descendants(condition, isReference).some((name) => {
    const declaration = files.declarationOf(name);
    const values = declaration && ts.isVariableDeclaration(declaration) ? files.reassignmentsOf(declaration) : [];
    return values.some((value) => !ts.isReturnStatement(enclosingFunction(value)?.parent ?? value));
  });
}

/** A test that picks between two sends stops neither. */
function bothBranchesAct(model: Model, { condition: { parent } }: Guard, { trigger }: Step): boolean {
  const sendsIn = (branch: ts.Node | undefined): boolean =>
    !!branch && model.trace(trigger).sends.some(({ node }) => contains(branch, node));
  return ts.isIfStatement(parent) && sendsIn(parent.thenStatement) && sendsIn(parent.elseStatement);
}

/** Raises a once-flag, or clears the request that the effect has just served. */
const setsFlag = (value: ts.Node | undefined): boolean => /^(true|false|null|undefined)$/.test(value?.getText() ?? '');

/** Whether a write always gives the state a value that differs from the last. */
export function alwaysChanges(model: Model, cause: Cause, step: WriteStep): boolean {
  const { write, frame, inbound } = step;
  if (cause.below.length > 0 || !write.value || mayKeepPrevious(model, write)) return false;
  // Immer keeps the state when a field gets an equal value; a spread makes a new one regardless.
  if (cause.field === undefined && write.field !== undefined) return write.holder.container.kind !== 'redux-slice';
  if (inbound) return !holdsPrimitive(model, cause) && !isPrimitive(write.value);
  if (write.field === cause.field && holdsObject(write) && isFetched(model, step)) return true;
  // For a field that a helper names, the value at hand is the whole patch.
  if (ts.isPropertyAssignment(write.node) && !contains(write.node, write.value))
    return isNew(model, write.node.initializer, undefined) && write.field === cause.field;
  // A new record may hold the same fields as the old one.
  return write.field === cause.field && isNew(model, write.value, frame);
}

const holdsObject = ({ holder: { initial }, field }: Write): boolean =>
  field === undefined && !!initial && /^[[{]/.test(initial.getText());

/** The flag that an effect raises for a wait and lowers after it, so that it changes twice in every run. */
export function toggledFlag(model: Model, effect: EffectHook, cause: Cause): WriteStep | undefined {
  const { writes, sends } = model.trace(effect);
  const sets = (kind: ts.SyntaxKind): WriteStep[] =>
    writes.filter(({ write }) => touches(write, cause) && write.value?.kind === kind);
  const isSteady = (name: ts.Identifier, flag: Write): boolean => {
    const read = model.holders.readBy(name);
    const isLeftAlone = (ref: StateRef): boolean =>
      model.stepsWriting(ref).every(({ trigger, inbound }) => trigger.kind === 'user' && !inbound) &&
      !writes.some(({ write }) => touches(write, ref));
    return read.length > 0 && read.every((ref) => isSameState(ref, flag) || (sends.length === 0 && isLeftAlone(ref)));
  };
  const runsEachTime = (step: WriteStep): boolean =>
    guardsOf(model, step, step.write).every(({ condition }) =>
      descendants(condition, isReference).every((name) => isSteady(name, step.write)),
    );
  const lowered = sets(ts.SyntaxKind.FalseKeyword).filter((step) => followsWait(model, step) && runsEachTime(step));
  return sets(ts.SyntaxKind.TrueKeyword).find(
    (raised) =>
      !followsWait(model, raised) &&
      runsEachTime(raised) &&
      lowered.some(({ write }) => isSameState(write, raised.write)),
  );
}

const isSameState = (a: StateRef, b: StateRef): boolean => a.holder === b.holder && a.field === b.field;

/** Whether a step comes after an `await` in its function or in a promise's callback, and not only on failure. */
function followsWait({ program }: Model, { node, frame }: Step): boolean {
  if (ts.findAncestor(node, ts.isCatchClause)) return false;
  if (frame && !frame.binds && isCall(frame.site)) return /^(then|finally)$/.test(calleeName(frame.site));
  return program.files
    .bodyAround(node)
    .actions.some((action) => ts.isAwaitExpression(action.parent) && action.end <= node.pos);
}

function mayKeepPrevious({ program: { files } }: Model, { via }: Write): boolean {
  const sink = via.at(-1);
  const updater = sink && isCall(sink) ? sink.arguments?.[0] : undefined;
  if (!updater || !isFunction(updater)) return false;
  const results = files
    .bodyOf(updater)
    .returns.map(unwrap)
    .flatMap((result) => alternativesOf(result) ?? [result]);
  return results.some((result) => ts.isIdentifier(result) && files.declarationOf(result) === updater.parameters[0]);
}

function isNew(model: Model, value: ts.Node, frame: Step['frame']): boolean {
  const inner = unwrap(value);
  if (isFunction(inner))
    return model.program.files.bodyOf(inner).returns.every((returned) => isNew(model, returned, frame));
  if (ts.isBinaryExpression(inner) && inner.operatorToken.kind === ts.SyntaxKind.PlusToken)
    return ts.isNumericLiteral(inner.right);
  const origins = originsOf(model.program, startAt(inner, [], frame));
  return (
    origins.length > 0 &&
    origins.every(({ node, path, frame: within }) => {
      // These return the list that they are called on.
      const sorted = isCall(node) && /^(sort|reverse)$/.test(calleeName(node)) ? receiverOf(node) : undefined;
      if (sorted) return path.length === 0 && isNew(model, sorted, within);
      const isMade =
        ts.isObjectLiteralExpression(node) ||
        ts.isArrayLiteralExpression(node) ||
        ts.isNewExpression(node) ||
        (isCall(node) && MAKES_NEW.test(calleeName(node)));
      return (
        path.length === 0 &&
        isMade &&
        !!ts.findAncestor(node, isFunction) &&
        !ts.findAncestor(node, (outer) => isCall(outer) && /^use(Memo|State|Ref)$/.test(calleeName(outer)))
      );
    })
  );
}
