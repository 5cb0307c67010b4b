// The part of source/handshake in which a host sends before its page can hear.
import { memoize, uniqueBy } from '../collections';
import { callsTo, entryOf, guardsOf, readsPendingFlag } from '../model/guards';
import type { Model } from '../model/model';
import { isAddedLate } from '../model/mounting';
import type { Handler, SendStep, Trigger } from '../model/parts';
import { isSentOnTimer } from '../model/purpose';
import { accumulates } from '../model/repeats';
import { isSentAtStart, pageLoadsOf } from '../model/start-up';
import { isDelayed, isTimerFrame } from '../model/tracer';
import { depthOf, originsOf, startAt, type Frame } from '../program/flow';
import ts from '../syntax/compiler';
import { exits } from '../syntax/conditions';
import { words } from '../syntax/names';
import {
  argumentsOf,
  calleeName,
  contains,
  enclosingFunction,
  isAssignment,
  isCall,
  lastName,
  namesIn,
  userOf,
} from '../syntax/nodes';
import type { Evidence, SourceProblem } from './rule';

const READY =
  /(^|\b(webview|view|ui|page|dom|app|panel|sidebar|editor|renderer|client|frontend) )(is |did )?(ready|launch(ed)?|hello|mounted|loaded|init(iali[sz]ed)?)$/;
const WAITS = /\b(ready|queue[ds]?|(webview|view|page) (loaded|initiali[sz]ed))\b/;
/** What holds only for a moment is not missed later. */
const PASSING = /\b(loading|progress|busy|error|scroll|reveal|highlight|focus)\b/;
const KEEPS_PAGE = /retainContextWhenHidden(?!: false)/;

export const isReady = ({ type }: Handler): boolean => READY.test(words(type ?? ''));

export function earlySends(model: Model): SourceProblem[] {
  const problems = pageLoadsOf(model).flatMap((load) => {
    const sends = model
      .trace(load)
      .sends.filter(
        (step) =>
          step.send.to === 'view' &&
          step.send.type !== undefined &&
          !onlyMovesFocus(step) &&
          !waitsForPage(model, step),
      );
    const timed = sends.filter(
      (step) =>
        (timerOf(step.frame) ?? sleepsBefore(model, step)) &&
        !skipsLoad(step) &&
        !precedesLoad(step) &&
        carriesState(step) &&
        waitsForLoad(model, step) &&
        !isBackgroundWork(step),
    );
    const hasty = timed.length > 0 ? [] : sends.filter((step) => outrunsListener(model, step));
    const lost = hasty.filter((step) => !canBeAskedFor(model, step) && carriesState(step));
    const doubled = hasty.filter((step) => answersOf(model, step).some(({ trigger }) => isReady(trigger as Handler)));
    const early = [...lost, ...doubled].slice(0, 1);
    const found = [...uniqueBy(timed, ({ frame }) => timerOf(frame)), ...early].map((step) =>
      earlySend(model, step, timed.includes(step)),
    );
    return found.some(({ severity }) => !severity) ? found : [...lostOnReload(model, load, sends), ...found];
  });
  return uniqueBy(problems, ({ node }) => node);
}

/** VS Code discards a hidden panel's page and loads it again, without the state that was sent only on opening. */
function lostOnReload(model: Model, load: Trigger, sends: readonly SendStep[]): SourceProblem[] {
  const { program } = model;
  const creation = program.files
    .bodyAround(load.node)
    .actions.filter(isCall)
    .find((call) => calleeName(call) === 'createWebviewPanel');
  const options = creation && argumentsOf(creation)[3];
  if (!options || !ts.isObjectLiteralExpression(options) || options.properties.some(ts.isSpreadAssignment)) return [];
  const refillsPage = (trigger: Trigger): boolean =>
    trigger.label === 'onDidChangeViewState' &&
    (model.trace(trigger).sends.length > 0 ||
      model.trace(trigger).steps.some(({ node }) => isAssignment(node) && lastName(node.left) === 'html'));
  if (KEEPS_PAGE.test(options.getText()) || model.triggers.some(refillsPage)) return [];
  // A page that saves its state, or speaks as it starts, has a way to recover.
  const recovers = ({ node }: Handler): boolean =>
    [
      ...program.callsNamed('getState'),
      ...model.sends.filter((send) => send.from === 'view' && isSentAtStart(model, send)).map(({ anchor }) => anchor),
    ].some((call) => program.sides.loadTogether(program.files.moduleOf(call), program.files.moduleOf(node)));
  const step = sends.find((one) => {
    const handlers = model.handlersOf(one.send);
    const isOnOpening = entryOf(one).pos >= creation.end && depthOf(one.frame) < 3 && !skipsLoad(one);
    return (
      isOnOpening &&
      carriesState(one) &&
      !PASSING.test(words(one.send.type ?? '')) &&
      handlers.length > 0 &&
      !canBeAskedFor(model, one) &&
      !handlers.some((handler) => isSentOnTimer(model, handler) || recovers(handler))
    );
  });
  if (!step) return [];
  return [
    {
      node: timerOf(step.frame) ?? entryOf(step),
      message: `"${step.send.type}" is sent when the panel opens, but not when its page loads again after being hidden, so the page comes back empty. Have the page send a ready message, and answer that.`,
      related: [{ node: options, message: 'Without `retainContextWhenHidden`, a hidden page is discarded.' }],
    },
  ];
}

/** The timer, set in the loading function or in one that it calls, from which code runs. A debounce does not count. */
function timerOf(frame: Frame | undefined): ts.Node | undefined {
  const outer = frame && timerOf(frame.parent);
  if (!frame || outer || !isTimerFrame(frame) || depthOf(frame) > 2) return outer;
  const isCleared =
    namesIn(enclosingFunction(frame.site) ?? frame.site).includes('clearTimeout') && isAssignment(userOf(frame.site));
  return isCleared ? undefined : frame.site;
}

/** A timer whose delay is worked out keeps a schedule, and one that leads to another load waits for something else. */
function waitsForLoad(model: Model, { frame, trigger }: SendStep): boolean {
  const timer = timerOf(frame);
  if (!timer || !isCall(timer)) return true;
  const [, delay] = argumentsOf(timer);
  const isWorkedOut =
    !!delay &&
    originsOf(model.program, startAt(delay)).some(
      ({ node }) => ts.isBinaryExpression(node) && namesIn(node).length > 0,
    );
  const calls = callsTo(frame);
  const later = calls.slice(calls.indexOf(timer) + 1).map(enclosingFunction);
  const reloads = pageLoadsOf(model).some((load) => load !== trigger && later.includes(load.entries[0]?.fn));
  return !isWorkedOut && !reloads;
}

/** A desktop application puts off jobs such as update checks, which report far from their timer. */
const isBackgroundWork = ({ send, frame }: SendStep): boolean => send.transport === 'electron' && depthOf(frame) > 2;

/** Whether a step lies in a branch that leaves without loading the page, such as one that reveals an open panel. */
function skipsLoad(step: SendStep): boolean {
  const [entry = step.node] = callsTo(step.frame);
  return !!ts.findAncestor(
    entry,
    (outer) =>
      ts.isBlock(outer) && ts.isIfStatement(outer.parent) && exits(outer) && outer.end <= step.trigger.node.pos,
  );
}

/** A timer in a function that is called before the load belongs to that function's own work. */
function precedesLoad({ frame, trigger }: SendStep): boolean {
  const [entry] = callsTo(frame);
  return !!entry && entry !== timerOf(frame) && entry.end <= trigger.node.pos;
}

/** A callback may be kept for later. */
const isInCallback = (frame: Frame | undefined): boolean => !!frame && (!frame.binds || isInCallback(frame.parent));

function outrunsListener(model: Model, step: SendStep): boolean {
  const calls = callsTo(step.frame);
  const isStraightAfter =
    (calls[0] ?? step.node).pos >= step.trigger.node.end && calls.length < 3 && !isDelayed(step.frame);
  if (isInCallback(step.frame)) return false;
  // A load in a branch that leaves is followed by nothing outside that branch.
  const branch = ts.findAncestor(step.trigger.node, ts.isBlock);
  if (branch && ts.isIfStatement(branch.parent) && exits(branch) && !contains(branch, calls[0] ?? step.node))
    return false;
  // A window that another function opens may be waited for there.
  if (
    step.send.transport === 'electron' &&
    !(isCall(step.trigger.node) && calleeName(step.trigger.node).startsWith('load'))
  )
    return false;
  return (
    isStraightAfter &&
    !waitsInCallee(model, step) &&
    awaitsBetween(model, step).length === 0 &&
    listensLate(model, step)
  );
}

function earlySend(model: Model, step: SendStep, isTimed: boolean): SourceProblem {
  const [answer] = answersOf(model, step);
  const { type } = step.send;
  const when = isTimed ? 'after a fixed delay' : 'before the page can have added its listener';
  const outcome = answer
    ? 'and again when the page is ready, so it arrives twice. Remove this send.'
    : 'so a slow page misses it. Have the page send a ready message, and answer that.';
  const related: Evidence[] = [{ node: step.trigger.node, message: 'The page starts to load here.' }];
  const entry = timerOf(step.frame) ?? entryOf(step);
  if (entry !== step.node) related.push({ node: step.node, message: `"${type}" is sent here.` });
  if (answer) related.push({ node: answer.trigger.node, message: `The ready handler sends "${type}" too.` });
  const handlers = model.handlersOf(step.send);
  // A plain script has run before VS Code delivers anything, whereas a bundle of modules may take longer.
  const isInTime = (handler: Handler): boolean =>
    step.send.transport === 'webview' &&
    !ts.isExternalModule(handler.node.getSourceFile()) &&
    !isAddedLate(model, handler);
  const isSentOnce = guardsOf(model, step).some(readsPendingFlag);
  const isHarmless =
    handlers.length > 0 &&
    handlers.every((handler) => (answer ? isSentOnce || !actsEachTime(model, handler) : isInTime(handler)));
  return {
    node: entry,
    severity: isHarmless ? 'info' : undefined,
    message: `"${type}" is sent ${when}, ${outcome}`,
    related,
  };
}

/** Whether a second delivery does more than set the same values again. */
function actsEachTime(model: Model, handler: Handler): boolean {
  const { sends, writes } = model.trace(handler);
  return [...sends, ...writes.filter(({ write }) => accumulates(write))].some(
    (step) => guardsOf(model, step).length === 0,
  );
}

/** A bare request for the focus carries no state, and is often repeated on purpose. */
const onlyMovesFocus = ({ send: { type, typeOrigin } }: SendStep): boolean =>
  /^focus\b/.test(words(type ?? '')) &&
  (ts.findAncestor(typeOrigin, ts.isObjectLiteralExpression)?.properties.length ?? 1) === 1;

/** The same type, sent in answer to a ready message or a request of the page. */
function answersOf(model: Model, { send }: SendStep): SendStep[] {
  const isAskedAtStart = (handler: Handler): boolean =>
    isReady(handler) || model.sendsTo(handler).some((ask) => isSentAtStart(model, ask));
  return model.handlers
    .filter(isAskedAtStart)
    .flatMap((handler) => model.trace(handler).sends.filter((other) => other.send.type === send.type));
}

/** Whether any request of the page is answered with the same type, other than the one that opens the page. */
const canBeAskedFor = (model: Model, { send, trigger: load }: SendStep): boolean =>
  model.sends
    .filter(({ type }) => type === send.type)
    .flatMap((other) => model.stepsSending(other))
    .some(
      ({ trigger }) => trigger.kind === 'message' && !model.trace(trigger).steps.some(({ node }) => node === load.node),
    );

/** A new page has nothing to reset, and seldom a backlog for a loop to replay. */
const carriesState = ({ send: { anchor, type = '' } }: SendStep): boolean =>
  !/\b(reset|clear)\b/.test(words(type)) && !ts.findAncestor(anchor, (outer) => ts.isIterationStatement(outer, false));

/** Work that is awaited on the way to a send gives the page time to load. */
const waitsInCallee = ({ program }: Model, { node, frame }: SendStep): boolean =>
  [...callsTo(frame), node]
    .slice(1)
    .some((place) =>
      program.files
        .bodyAround(place)
        .actions.some((action) => ts.isAwaitExpression(action.parent) && action.end <= place.pos),
    );

/** The flags that a host's handlers raise in their own code. */
const flagsRaisedByPage = memoize(
  (model: Model) =>
    new Set(
      model.handlers
        .filter(({ listener }) => listener.to === 'host')
        .flatMap((handler) => model.trace(handler).steps.filter(({ frame }) => frame === handler.entries[0]?.frame))
        .flatMap(({ node }) =>
          isAssignment(node) && node.right.kind === ts.SyntaxKind.TrueKeyword ? [words(lastName(node.left))] : [],
        ),
    ),
);

/** A test of a ready flag: one named so, or one that a message from the page raises. */
const waitsForPage = (model: Model, step: SendStep): boolean =>
  guardsOf(model, step, step.send).some(({ names }) =>
    names.some((name) => WAITS.test(name) || flagsRaisedByPage(model).has(name)),
  );

function awaitsBetween(model: Model, step: SendStep): ts.Node[] {
  const [entry = step.node] = callsTo(step.frame);
  return model.program.files
    .bodyAround(entry)
    .actions.filter(
      (action) => ts.isAwaitExpression(action.parent) && action.end > step.trigger.node.pos && action.end <= entry.pos,
    );
}

/** A sleep in a loop polls for something, and is no fixed delay. */
const sleepsBefore = (model: Model, step: SendStep): boolean =>
  awaitsBetween(model, step)
    .slice(-1)
    .filter((action) => !ts.findAncestor(action, (outer) => ts.isIterationStatement(outer, false)))
    .some(
      (action) =>
        /^(sleep|delay|wait|setTimeout\w*)$/.test(isCall(action) ? calleeName(action) : '') ||
        /^new Promise.{0,80}setTimeout/s.test(action.getText()),
    );

/** VS Code holds messages until the page's scripts have run, which is too early for a listener in an effect. */
export function listensLate(model: Model, { send }: SendStep): boolean {
  const handlers = model.handlersOf(send);
  return (
    handlers.length > 0 && (send.transport === 'electron' || handlers.every((handler) => isAddedLate(model, handler)))
  );
}
