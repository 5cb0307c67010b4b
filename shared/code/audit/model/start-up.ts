// How pages are loaded and connections are opened.
import { memoize, uniqueBy } from '../collections';
import type ts from '../syntax/compiler';
import { words } from '../syntax/names';
import { accessOf, calleeName, enclosingFunction, isCall, lastName, stringArgument, unwrap } from '../syntax/nodes';
import { guardsOf } from './guards';
import type { Model } from './model';
import type { EffectHook, Send, Step, Trigger } from './parts';
import { isReached } from './reach';

const START_UP_MESSAGE =
  /\b(ready|init|initiali[sz]ed?|bootstrap|hello|handshake|launch(ed)?|mounted|loaded|connect|join)\b/;
/** In "listMountedDisks", the word describes what is asked for, and not the sender. */
const ASKED_FOR = /\b(get|list|fetch|find|count|check)\b.{0,40}\b(ready|initiali[sz]ed|launched|mounted|loaded)\b.*/;
/** The commands that show an extension's own view, which loads its page if it was hidden. */
const REVEALS_VIEW = /^(?!workbench\.).*\.focus$|^workbench\.view\.extension\./;
const CONNECTS =
  /^(WebSocket|EventSource|Worker|BroadcastChannel|RTCPeerConnection|io|(re)?connect([A-Z]\w*)?|bootstrap\w*)$/;

export const isStartUpMessage = (type: string | undefined): boolean =>
  START_UP_MESSAGE.test(words(type ?? '').replace(ASKED_FOR, ''));

/** Whether a page makes a send by itself as it starts: from an effect, on loading, or outside any trigger. */
export function isSentAtStart(model: Model, send: Send): boolean {
  const steps = model.stepsSending(send);
  return steps.length > 0
    ? steps.some(({ trigger }) => trigger.kind === 'effect' || /^(on)?(DOMContentLoaded|load)$/.test(trigger.label))
    : isReached(model, send);
}

/** The step in which an effect connects, subscribes to a remote stream, or sends a start-up message. */
export function startUpOf(model: Model, effect: EffectHook): Step | undefined {
  const { steps, sends } = model.trace(effect);
  const opensStream = ({ transport, anchor }: Send): boolean =>
    transport === 'rpc' && model.handlers.some(({ node }) => node === anchor);
  return (
    sends.find(({ send }) => isStartUpMessage(send.type) || opensStream(send)) ??
    steps.find((step) => isCall(step.node) && CONNECTS.test(calleeName(step.node)) && !connectsOnDemand(model, step))
  );
}

/** A client that connects only when it is not connected, on the way to a request or in an effect that never disconnects. */
const connectsOnDemand = (model: Model, step: Step): boolean =>
  (!!step.frame || step.trigger.entries.every(({ fn }) => model.program.files.bodyOf(fn).returns.length === 0)) &&
  guardsOf(model, step).some(
    ({ names, condition }) =>
      /\b(disconnected|closed)['"]/.test(condition.getText()) ||
      names.some((name) => /\b(connected|ready state)$/.test(name)),
  );

/** The functions that create a panel, reveal a view or load a page, and their callers, each with the statement that does so. */
export const pageLoadsOf = memoize(({ program }: Model): Trigger[] => {
  const isWebview = (target: ts.Node): boolean =>
    /webview$/i.test(lastName(accessOf(unwrap(target))?.object ?? target));
  const filled = program.files.modules
    .flatMap(({ assignments }) => assignments.get('html') ?? [])
    .filter(({ left }) => isWebview(left));
  const reveals = program
    .callsNamed('executeCommand')
    .filter((call) => REVEALS_VIEW.test(stringArgument(call, 0) ?? ''));
  const loads = [...filled, ...reveals, ...program.callsNamed('loadURL', 'loadFile', 'createWebviewPanel')];
  const callers = loads.flatMap((load) => program.callersOf(enclosingFunction(load) ?? load));
  return uniqueBy([...loads, ...callers], enclosingFunction).flatMap((node) => {
    const fn = enclosingFunction(node);
    return fn ? [{ kind: 'event', label: 'start-up', node, entries: [{ fn }] }] : [];
  });
});
