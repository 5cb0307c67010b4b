// Where data from another side meets local writers.
import { cached, groupBy, memoize, unique, uniqueBy } from '../collections';
import ts from '../syntax/compiler';
import { words } from '../syntax/names';
import { descendants, enclosingFunction, isCall, isFunction, isOrdering, isThis, namesIn } from '../syntax/nodes';
import {
  callsTo,
  checksIdentity,
  guardFor,
  guardsOf,
  ordersMessages,
  ownCallsTo,
  readsPendingFlag,
  routes,
  type Guard,
} from './guards';
import type { Model } from './model';
import {
  isSnapshot,
  isStorage,
  nameOf,
  touches,
  type Handler,
  type StateRef,
  type Trigger,
  type Write,
  type WriteStep,
} from './parts';

/** A handler that sets this many variables of one container from a message is merging a snapshot by hand. */
const WIDE_MERGE = 3;
const INTENT_COUNTER = /\b(intent id|seq|sequence)$/;
const SYNC_MESSAGE = /\b(state|sync|snapshot|status|settings|config)( (updated?|changed?))?$/;

/** One place where a message's snapshot enters a container. */
export interface Merge {
  readonly step: WriteStep;
  readonly handler: Handler;
  /** The fields that it writes without a latch and that local code writes too. */
  readonly contests: readonly Contest[];
}

export interface Contest extends StateRef {
  readonly rivals: readonly WriteStep[];
}

const counts = memoize((node: ts.Node) => namesIn(node).some((name) => INTENT_COUNTER.test(words(name))));
const comparesCounters = memoize((fn: ts.Node) => descendants(fn, isOrdering).some(counts));

/**
 * An owner id sorts out other owners' packets. It is the whole latch only where packets carry no intent counter;
 * where they do, the counter must be compared as well.
 */
function latchTest(step: WriteStep): (guard: Guard) => boolean {
  const code = unique([...callsTo(step.frame), step.node].flatMap((place) => enclosingFunction(place) ?? []));
  const identitySuffices = (): boolean => !code.some(counts) || code.some(comparesCounters);
  return (guard) =>
    ordersMessages(guard) ||
    readsPendingFlag(guard) ||
    (checksIdentity(guard) && (counts(guard.condition) || identitySuffices()));
}

const isBranch = (node: ts.Node): node is ts.IfStatement | ts.ConditionalExpression =>
  ts.isIfStatement(node) || ts.isConditionalExpression(node);

/** The condition that keeps an inbound write from undoing a newer local one, if there is any for this field. */
export function latchOf(model: Model, step: WriteStep, field: string | undefined): ts.Node | undefined {
  return latchesOf(model)(step).find(
    ({ fields }) => field === undefined || fields.length === 0 || fields.includes(field),
  )?.condition;
}

interface Latch {
  readonly condition: ts.Node;
  /** Empty when it covers every field. */
  readonly fields: readonly string[];
}

const latchesOf = memoize((model: Model) =>
  cached((step: WriteStep): Latch[] => {
    const isLatch = latchTest(step);
    const around = guardsOf(model, step, step.write).find(isLatch);
    if (around) return [{ condition: around.condition, fields: [] }];
    // Or the code on the way strips or restores fields while the packet is stale.
    return branchesBefore(model, step).flatMap((branch) => {
      const { condition, body } = partsOfBranch(branch);
      if (routes(model, step, condition) || !isLatch(guardFor(model, condition)) || body.every(onlyLogs)) return [];
      return { condition, fields: body.flatMap(wordsAndStrings).filter((name) => step.write.holder.fields.has(name)) };
    });
  }),
);

function partsOfBranch(branch: ts.IfStatement | ts.ConditionalExpression): { condition: ts.Node; body: ts.Node[] } {
  if (ts.isIfStatement(branch))
    return { condition: branch.expression, body: [branch.thenStatement, branch.elseStatement ?? []].flat() };
  const { name } = branch.parent as ts.NamedDeclaration;
  return { condition: branch.condition, body: [branch.whenTrue, branch.whenFalse, name ?? []].flat() };
}

const wordsAndStrings = (node: ts.Node): string[] => [
  ...namesIn(node),
  ...descendants(node, ts.isStringLiteral).map(({ text }) => text),
];

function onlyLogs(node: ts.Node): boolean {
  if (ts.isBlock(node)) return node.statements.every(onlyLogs);
  return (
    ts.isExpressionStatement(node) &&
    isCall(node.expression) &&
    namesIn(node.expression.expression).some((name) => /\b(console|log|logger)\b/.test(words(name)))
  );
}

function branchesBefore(model: Model, step: WriteStep): (ts.IfStatement | ts.ConditionalExpression)[] {
  const places = unique([...callsTo(step.frame), ...step.write.via]);
  const helpers = step.write.value
    ? descendants(step.write.value, isCall).flatMap((call) =>
        places.includes(call) ? [] : model.program.calleesOf(call),
      )
    : [];
  const before = places.flatMap((place) => {
    const scope = ts.findAncestor(place, (outer) => isFunction(outer) || ts.isCaseClause(outer));
    return scope && enclosingFunction(place) ? descendants(scope, isBranch).filter(({ pos }) => pos < place.end) : [];
  });
  return [...before, ...helpers.flatMap((helper) => descendants(helper, isBranch))];
}

const listeningFunctions = memoize(
  ({ listeners }: Model) =>
    new Set(listeners.flatMap(({ node, to }) => (to === 'view' ? enclosingFunction(node) : []))),
);

/** A message arrives at its listener, or at a callback that is given to a wrapper such as `bridge.onSaved(callback)`. */
const isArrival = (model: Model, { kind, node }: Trigger): boolean =>
  kind === 'message' ||
  (kind === 'event' && isCall(node) && model.program.calleesOf(node).some((fn) => listeningFunctions(model).has(fn)));

/** Local writes that name the field. Resets of a whole record are left out. */
function rivalsOf(model: Model, ref: StateRef): WriteStep[] {
  return model
    .stepsWriting(ref)
    .filter(({ trigger, inbound, write }) => !inbound && write.field === ref.field && !isArrival(model, trigger));
}

/** What reaches a host is mostly a command, whose arguments are no snapshot of the host's own state. */
const bringsState = ({ listener, type }: Handler): boolean =>
  listener.to === 'view' || SYNC_MESSAGE.test(words(type ?? ''));

export const mergesOf = memoize((model: Model): Merge[] => {
  const merges = model.handlers
    .filter((handler) => model.trace(handler).writes.length > 0 && bringsState(handler))
    .flatMap((handler) => {
      const inbound = model
        .trace(handler)
        .writes.filter((step) => step.inbound && !isStorage(step.write.holder.container));
      return [...groupBy(inbound, ({ write }) => write.holder.container).values()].flatMap((steps) => {
        const snapshots = steps.filter(({ write }) => isSnapshot(write));
        const near = steps.filter((step) => ownCallsTo(step).length <= 2);
        const isWide =
          uniqueBy(near, ({ write }) => write.field ?? write.holder).length >= WIDE_MERGE &&
          handler.listener.to === 'view' &&
          SYNC_MESSAGE.test(words(handler.type ?? ''));
        return snapshots.length > 0 ? snapshots.map((step) => [step]) : isWide ? [near] : [];
      });
    });
  return uniqueBy(merges, ([first]) => first?.write.node).flatMap((steps) => {
    const found = steps
      .filter(({ write }) => !refinesItself(write))
      .flatMap((step) => contestsOf(model, step).map((contest) => ({ step, contest })));
    const contests = uniqueBy(
      found.map(({ contest }) => contest),
      ({ holder, field }) => field ?? holder,
    );
    return found[0] ? [{ step: found[0].step, contests, handler: found[0].step.trigger as Handler }] : [];
  });
});

/** `this.rows = this.rows.filter(…)` builds on the local value instead of replacing it. */
export function refinesItself(write: Write): boolean {
  if (isSnapshot(write) || !write.value) return false;
  const accesses = descendants(write.value, ts.isPropertyAccessExpression);
  return (
    isFunction(write.value) ||
    accesses.some(({ expression, name }) => isThis(expression) && name.text === nameOf(write))
  );
}

function contestsOf(model: Model, step: WriteStep): Contest[] {
  const { write } = step;
  const { holder } = write;
  const fields = isSnapshot(write)
    ? [...holder.fields.keys()].filter((field) => touches(write, { holder, field }))
    : [write.field];
  return fields.flatMap((field) => {
    // An effect or an event that runs the handler's own code is the same writer.
    const rivals = rivalsOf(model, { holder, field }).filter(
      ({ trigger: { kind }, write: theirs }) =>
        kind === 'user' || kind === 'timer' || !model.trace(step.trigger).writes.some((own) => own.write === theirs),
    );
    return rivals.length > 0 && !latchOf(model, step, field) ? [{ holder, field, rivals }] : [];
  });
}
