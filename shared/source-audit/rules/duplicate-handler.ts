import { groupBy, uniqueBy } from '../collections';
import { callsTo, comparisonsIn, entryOf, forksOf, guardsOf, type Guard } from '../model/guards';
import type { Model } from '../model/model';
import { componentAround, mountTogether } from '../model/mounting';
import {
  fullNameOf,
  nameOf,
  routeKey,
  type Handler,
  type Operation,
  type Send,
  type SendStep,
  type Step,
  type WriteStep,
} from '../model/parts';
import { onlyAsks } from '../model/purpose';
import { accumulates, hearSamePage } from '../model/repeats';
import { depthOf } from '../program/flow';
import ts from '../syntax/compiler';
import { exits } from '../syntax/conditions';
import {
  accessOf,
  argumentsOf,
  calleeName,
  chainOf,
  contains,
  descendants,
  enclosingClass,
  enclosingFunction,
  isAssignment,
  isCall,
  isEquality,
  isFunction,
  isThis,
  lastName,
  propertyOf,
  receiverOf,
  stringArgument,
  userOf,
} from '../syntax/nodes';
import { piledUp } from './duplicate-pile-ups';
import type { SourceProblem, SourceRule } from './rule';

/** Deeper than this, two handlers merely share a utility. */
const MAX_DEPTH = 3;
const EDITOR_ACTION = /^(openExternal|executeCommand|applyEdit|showTextDocument|show(Open|Save)Dialog)$/;

const page = (second: string): string => `const vscode = acquireVsCodeApi();
window.addEventListener('message', ({ data }) => {
  if (data.type === 'audioReady') vscode.postMessage({ type: 'fetchAudio', key: data.key });
});
window.addEventListener('message', ({ data }) => {
  if (data.type === 'audioReady') ${second};
});
`;

interface Deed {
  /** Equal for the same write, or for sends of the same type. */
  readonly key: unknown;
  readonly phrase: string;
  readonly step: Step;
  readonly operation: Operation;
  /** The window that a main process sends to, as the code names it. */
  readonly target?: string;
  /** Doing it twice leaves the same state as doing it once. */
  readonly isHarmless?: boolean;
}

interface Clash {
  readonly pair: readonly [Handler, Handler];
  readonly problem: SourceProblem;
}

export const duplicateHandler: SourceRule = {
  id: 'source/duplicate-handler',
  severity: 'warning',
  summary: 'No two handlers of one message do the same work.',
  why: `Listeners and handler lists add up, so a second registration does not replace the first. When both send the same request or make the same write, everything happens twice. Two listeners that share several types get one finding.

The rule is silent when the handlers update different state, belong to different panels, or each check that the message is theirs. Two handlers that only set a React state to the same value, that each await the answer to a query, that send to windows of different names, or whose components may never be on the page together, get advice.

Also reported are a second case for one type in a switch, a hook whose handler sends or appends once for each component that calls it, and listeners that pile up: one that an effect, a render, a gesture, an event, a message, a reconnection or the reopening of a panel or window adds again, and a clean-up that names another function or channel than the one added.`,
  example: {
    bad: { 'page.js': page("vscode.postMessage({ type: 'fetchAudio', key: data.key })") },
    good: { 'page.js': page('spinner.hidden = true') },
  },
  check(model) {
    const typed = model.handlers.filter(({ type, listener }) => type !== undefined && listener.transport !== 'rpc');
    const groups = [...groupBy(typed, ({ type, listener }) => `${routeKey(listener)} ${type}`).values()];
    const clashes = groups.flatMap((handlers) => {
      const pairs = handlers
        .slice(0, 20)
        .flatMap((first, index) => handlers.slice(index + 1, 20).map((second) => [first, second] as const));
      const found = pairs.flatMap((pair): Clash[] => {
        const problem = deadCase(model, ...pair) ?? doubledWork(model, ...pair);
        return problem ? [{ pair, problem }] : [];
      });
      return found.find(({ problem }) => !problem.severity) ?? found[0] ?? [];
    });
    const problems = [...groupBy(clashes, causeOfClash).values()].flatMap(asOneProblem);
    // A listener that is added twice is one fault, however many types it has.
    return uniqueBy([...problems, ...hookedTwice(model, typed), ...piledUp(model)], ({ node }) => node);
  },
};

/** Two routers that share several types are one fault. A router that repeats its own cases has one for each. */
function causeOfClash(clash: Clash): unknown {
  const [first, second] = clash.pair.map(
    ({ node }) => `${node.getSourceFile().fileName}:${enclosingFunction(node)?.pos}`,
  );
  return first === second ? clash : [first, second, clash.problem.severity].join();
}

function asOneProblem([first, ...rest]: readonly Clash[]): SourceProblem[] {
  if (!first) return [];
  const { problem } = first;
  const others = rest.filter((other) => other.problem.node !== problem.node);
  if (others.length === 0) return [problem];
  const more = others.map(({ pair: [{ type }], problem: { node } }) => ({
    node,
    message: `"${type}" is handled in both places too.`,
  }));
  const count = others.length === 1 ? 'one more type' : `${others.length} more types`;
  return [
    { ...problem, message: `${problem.message} The same goes for ${count}.`, related: [...problem.related, ...more] },
  ];
}

function deadCase(
  { program }: Model,
  { node: first, type }: Handler,
  { node: second }: Handler,
): SourceProblem | undefined {
  if (first === second || first.parent !== second.parent || !ts.isCaseClause(first) || !ts.isCaseClause(second))
    return undefined;
  if ([first, second].some(({ expression }) => program.constantsOf(expression, []).length !== 1)) return undefined;
  const code = ({ statements }: ts.CaseClause): string => statements.map((statement) => statement.getText()).join();
  return {
    node: second,
    severity: code(first) === code(second) || second.statements.length === 0 ? 'info' : undefined,
    message: `"${type}" has an earlier case in this switch, so this one never runs. Merge the two.`,
    related: [{ node: first, message: 'The earlier case.' }],
  };
}

function doubledWork(model: Model, first: Handler, second: Handler): SourceProblem | undefined {
  if (!bothRun(model, first, second)) return undefined;
  const others = deedsOf(model, second);
  const shared = deedsOf(model, first).flatMap((deed): Deed[] => {
    const twins = others.filter(({ key }) => key === deed.key);
    if (twins.length === 0) return [];
    return [twins.some(({ target }) => target === deed.target) ? deed : { ...deed, isHarmless: true }];
  });
  const deed = shared.find(({ isHarmless }) => !isHarmless) ?? shared[0];
  if (!deed) return undefined;
  const [own, other] = first.node === second.node ? [first.listener, second.listener] : [first, second];
  return {
    node: own.node,
    severity: deed.isHarmless || !mountTogether(model, first.node, second.node) ? 'info' : undefined,
    message: `"${first.type}" has two handlers, and both ${deed.phrase}, so it happens twice. Keep one of them.`,
    related: [
      { node: other.node, message: 'The other handler.' },
      { node: deed.operation.anchor, message: `Both ${deed.phrase}.` },
    ],
  };
}

/** A hook's handler runs once for each component that calls the hook. */
function hookedTwice(model: Model, handlers: readonly Handler[]): SourceProblem[] {
  return handlers.flatMap((handler) => {
    const hook = componentAround(handler.node);
    const calls = hook ? model.program.callersOf(hook).filter(isCall).slice(0, 10) : [];
    // What a caller passes may switch the hook off, or pick its messages.
    if (calls.length < 2 || hook?.parameters.length || waitsForOne(model, handler)) return [];
    const [pair] = calls.flatMap((first, index) =>
      calls.slice(index + 1).flatMap((second) => (mountTogether(model, first, second) ? [[first, second]] : [])),
    );
    const addsUp = ({ step, isHarmless }: Deed): boolean => {
      const { write, send } = step as Partial<WriteStep & SendStep>;
      const isShared = !!write && write.holder.container.kind !== 'component-state' && accumulates(write);
      return (isShared || (!!send && !isHarmless && !onlyAsks(send))) && guardsOf(model, step).length === 0;
    };
    const deed = pair && deedsOf(model, handler).find(addsUp);
    if (!deed) return [];
    return {
      node: handler.node,
      message: `Each component that calls this hook handles "${handler.type}", and both ${deed.phrase}, so it happens twice. Listen in one place.`,
      related: pair.map((node) => ({ node, message: 'The hook is called here.' })),
    };
  });
}

function bothRun(model: Model, a: Handler, b: Handler): boolean {
  const { program } = model;
  if (a.listener.to === 'host' && a.listener.node !== b.listener.node && hearSamePage(model, a.listener, b.listener))
    return true;
  const isOneRouter = a.entries[0]?.regions && enclosingFunction(a.node) === enclosingFunction(b.node);
  if (a.node === b.node || isOneRouter) return false;
  // Electron refuses a second `handle` for a channel, so working code adds only one of them.
  if ([a, b].every(({ listener: { node } }) => isCall(node) && calleeName(node) === 'handle')) return false;
  if ([a, b].every(testsSecondKey) || [a, b].some((handler) => waitsForOne(model, handler))) return false;
  if (a.listener === b.listener) return !areAlternatives(a, b) && !endsDelivery(a, b) && !endsDelivery(b, a);
  // A host has a listener for each panel or connection; a page hears everything through each of its listeners.
  const isPerPeer = (a.listener.to !== 'view' && a.listener.transport !== 'electron') || [a, b].some(hearsOnePort);
  // One bundle defines every custom element, but a page shows only some.
  const [own, other] = [a, b].map(({ listener }) => enclosingClass(listener.node));
  if (own !== other && [own, other].every((owner) => owner?.heritageClauses?.[0]?.getText().endsWith('Element')))
    return false;
  return !isPerPeer && program.sides.loadTogether(program.files.moduleOf(a.node), program.files.moduleOf(b.node));
}

/** A listener that is added for one request's answer, and goes with it. */
const waitsForOne = (model: Model, handler: Handler): boolean =>
  !!ts.findAncestor(handler.listener.node, (outer) => ts.isNewExpression(outer) && calleeName(outer) === 'Promise') ||
  model
    .trace(handler)
    .steps.some(
      ({ node }) =>
        isCall(node) &&
        /^(off|remove(Event)?Listener)$/.test(calleeName(node)) &&
        argumentsOf(node)[1]?.getText() === handler.listener.callback?.getText(),
    );

function hearsOnePort({ listener: { node } }: Handler): boolean {
  const target = isCall(node) ? receiverOf(node) : isAssignment(node) ? accessOf(node.left)?.object : undefined;
  return !!target && /port\d?$/i.test(lastName(target));
}

/** `type === 'done' && job === 'install'` takes only some messages of the type. */
function testsSecondKey({ node }: Handler): boolean {
  const outer = userOf(node);
  const isJoined = ts.isBinaryExpression(outer) && outer.operatorToken.kind === ts.SyntaxKind.AmpersandAmpersandToken;
  return isJoined && descendants(outer, isEquality).length > 1;
}

/** One listener's code may serve several pages, each with a router or table of its own. */
function areAlternatives(a: Handler, b: Handler): boolean {
  if (ts.isObjectLiteralElement(a.node) && ts.isObjectLiteralElement(b.node)) return true;
  // Every subscriber in a list is called, but a method has one receiver at a time.
  const forks = forksOf(a.entries[0]?.frame, b.entries[0]?.frame);
  if (forks.some((site) => isCall(site) && receiverOf(site))) return true;
  // On a host, routers in two files serve two panels, unless one hands its messages on to the other.
  const leadsTo = (outer: Handler, inner: Handler): boolean =>
    callsTo(inner.entries[0]?.frame).some((call) => enclosingFunction(call) === outer.entries[0]?.fn);
  return (
    a.listener.to === 'host' && !leadsTo(a, b) && !leadsTo(b, a) && a.node.getSourceFile() !== b.node.getSourceFile()
  );
}

/** Whether one handler's router calls the other only for the types that it has not taken itself. */
function endsDelivery({ entries: [entry] }: Handler, later: Handler): boolean {
  const last = entry?.regions?.at(-1);
  const call = callsTo(later.entries[0]?.frame).find((site) => enclosingFunction(site) === entry?.fn);
  if (!last || !call) return false;
  const isOtherBranch = contains(last.parent, call) && call.pos >= last.end;
  if (!ts.isCaseOrDefaultClause(last)) return isOtherBranch || (ts.isStatement(last) && exits(last));
  return (isOtherBranch && !ts.isDefaultClause(last)) || descendants(last, ts.isReturnStatement).length > 0;
}

/** A comparison with an id or a frame, or a test of a second key, lets a handler take only the messages meant for it. */
const isSelective = (guard: Guard): boolean =>
  comparisonsIn(guard).length > 0 ||
  ts.isSwitchStatement(guard.condition.parent) ||
  /\.(channel|action|command) [!=]==? ['"]/.test(guard.condition.getText());

const replacesReactState = ({ write: { holder, value } }: WriteStep): boolean =>
  ['component-state', 'react-context'].includes(holder.container.kind) &&
  !!value &&
  !isFunction(value) &&
  !value.getText().includes('...');

const cachesValue = ({ write: { holder, node }, inbound }: WriteStep): boolean =>
  inbound &&
  holder.container.kind === 'module-state' &&
  isAssignment(node) &&
  node.operatorToken.kind === ts.SyntaxKind.EqualsToken &&
  ts.isIdentifier(node.right);

/** Each handler that asks and waits has a use for its own answer, and for what the same call then does with it. */
const isOwnQuery = (model: Model, { send }: SendStep): boolean => model.isRequest(send.anchor) && onlyAsks(send);

/** The type in an envelope, where many messages share one channel: `send('app', { action: 'quit' })`. */
function innerTypeOf({ anchor }: Send): string | undefined {
  const [, payload] = isCall(anchor) ? argumentsOf(anchor) : [];
  return ['type', 'channel', 'action', 'command'].map((key) => propertyOf(payload, key)?.getText()).find(Boolean);
}

function windowOf({ send: { transport, to, anchor, via } }: SendStep): string | undefined {
  const call = via.at(-1) ?? anchor;
  const receiver = transport === 'electron' && to === 'view' && isCall(call) ? receiverOf(call) : undefined;
  return receiver?.getText().replace(/\bthis\.|[_?!]/g, '');
}

/** What a constructor writes through `this` belongs to the new object. */
const fillsNewObject = ({ frame, write: { node } }: WriteStep): boolean =>
  isAssignment(node) && isThis(chainOf(node.left).root) && callsTo(frame).some(ts.isNewExpression);

/** A call that opens, shows or runs something in the editor. */
function editorAction(step: Step): Deed[] {
  const { node } = step;
  if (!isCall(node) || !EDITOR_ACTION.test(calleeName(node))) return [];
  const key = `${calleeName(node)} ${stringArgument(node, 0)}`;
  return [{ key, phrase: `call \`${calleeName(node)}\``, step, operation: { anchor: node, via: [] } }];
}

function deedsOf(model: Model, handler: Handler): Deed[] {
  const { steps, writes, sends } = model.trace(handler);
  // What a merge method does besides merging is no deed of the handler's own.
  const merges = new Set(writes.map(({ node }) => node));
  // Each caller of a hook has that hook's state to itself.
  const isOwnCopy = ({ write: { holder } }: WriteStep): boolean =>
    holder.container.kind === 'component-state' &&
    holder.container.name.startsWith('use') &&
    !contains(holder.container.node, handler.node) &&
    model.program.callersOf(holder.container.node).length > 1;
  const direct = writes.filter(
    (step) => !isOwnCopy(step) && !fillsNewObject(step) && !callsTo(step.frame).some((call) => merges.has(call)),
  );
  const deeds = [
    ...sends
      .filter(({ send }) => send.type && !/log/i.test(send.type))
      .map((step) => ({
        key: `${step.send.type} ${innerTypeOf(step.send)}`,
        phrase: `send "${step.send.type}"`,
        step,
        operation: step.send,
        target: windowOf(step),
      })),
    ...direct.map((step) => ({
      key: step.inbound ? `${fullNameOf(step.write)} ${step.write.holder.node.pos}` : step.write,
      phrase: `write \`${nameOf(step.write)}\``,
      step,
      operation: step.write,
      isHarmless: replacesReactState(step) || cachesValue(step),
    })),
    ...steps.flatMap(editorAction),
  ];
  const base = depthOf(handler.entries[0]?.frame);
  const queries = new Set(sends.filter((step) => isOwnQuery(model, step)).map(entryOf));
  return deeds
    .map((deed): Deed => (queries.has(entryOf(deed.step)) ? { ...deed, isHarmless: true } : deed))
    .sort((a, b) => depthOf(a.step.frame) - depthOf(b.step.frame))
    .filter(
      ({ step, operation }) =>
        depthOf(step.frame) - base <= MAX_DEPTH && !guardsOf(model, step, operation).some(isSelective),
    );
}
