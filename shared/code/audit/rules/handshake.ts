import { uniqueBy } from '../collections';
import { callsTo } from '../model/guards';
import type { Model } from '../model/model';
import type { Handler } from '../model/parts';
import { onlyAsks } from '../model/purpose';
import { isSentAtStart, isStartUpMessage, pageLoadsOf } from '../model/start-up';
import ts from '../syntax/compiler';
import { exits } from '../syntax/conditions';
import { calleeName, contains, enclosingFunction, isCall, type Call } from '../syntax/nodes';
import { earlySends, isReady, listensLate } from './handshake-early-sends';
import type { SourceProblem, SourceRule } from './rule';
import { idleHandlers } from './unsent-message';

const panel = (first: string): string => `export function open(state) {
  const { webview } = vscode.window.createWebviewPanel('notes', 'Notes', 1, { enableScripts: true });
  webview.html = page();
  ${first}
}
`;

export const handshake: SourceRule = {
  id: 'source/handshake',
  severity: 'warning',
  summary: 'A page gets its first state in answer to its own ready message, and only then.',
  why: `A timer only guesses when a new panel or a revealed view has loaded its page. On a slow machine the first message is lost and the page stays blank; if a ready message is answered too, the state arrives twice. The rule also reports a first message sent before the page can have added its listener, a ready message that is sent before the page listens or not at all, a host that starts to listen only after a wait, two sides that each wait for the other, and state that is sent only on opening to a panel whose page is discarded while hidden.

It is silent when messages are queued until the page is ready, when the page pulls its state or has it embedded, and for timers inside the ready handler. State that is sent early and again when the page asks gets advice, unless its handler sends or appends each time. So does a timer for a webview whose plain script listens from the start, since VS Code holds messages until that has run.`,
  example: {
    bad: { 'panel.js': panel("setTimeout(() => webview.postMessage({ type: 'state', state }), 500);") },
    good: {
      'panel.js': panel(
        "webview.onDidReceiveMessage((message) => {\n    if (message.type === 'ready') webview.postMessage({ type: 'state', state });\n  });",
      ),
    },
  },
  check: (model) => [
    ...earlySends(model),
    ...earlyReady(model),
    ...lateListeners(model),
    ...missingReady(model),
    ...deadlocks(model),
  ],
};

/** A page that says it is ready as its script runs, though it listens only once it has rendered. */
function earlyReady(model: Model): SourceProblem[] {
  return model.handlers.filter(isReady).flatMap((handler) => {
    const [ready, ...others] = model.sendsTo(handler);
    if (ready?.transport !== 'webview' || others.length > 0 || enclosingFunction(ready.anchor)) return [];
    const answers = model.trace(handler).sends.filter(({ send }) => model.handlersOf(send).length > 0);
    const [listener] = answers.flatMap(({ send }) => model.handlersOf(send).map(({ listener }) => listener));
    if (!listener || !answers.every((answer) => listensLate(model, answer))) return [];
    return {
      node: ready.anchor,
      message: `"${ready.type}" is sent before the page has added its listener, so a quick answer is lost. Send it from the effect that adds the listener.`,
      related: [{ node: listener.node, message: 'The listener is added here, after the first render.' }],
    };
  });
}

/** A host that waits for something between loading a page and listening to it, while the page speaks as it starts. */
function lateListeners(model: Model): SourceProblem[] {
  const problems = pageLoadsOf(model).flatMap((load) => {
    if (isCall(load.node) && !/^load(URL|File)$/.test(calleeName(load.node))) return [];
    const { actions } = model.program.files.bodyAround(load.node);
    return model
      .trace(load)
      .steps.flatMap((step) => {
        const [entry = step.node] = callsTo(step.frame);
        if (!model.inbox.registrations.has(step.node)) return [];
        const isBetween = (action: Call): boolean =>
          ts.isAwaitExpression(action.parent) &&
          (action === load.node || action.pos >= load.node.end) &&
          action.end <= entry.pos &&
          calleeName(action) !== 'postMessage' &&
          !ts.findAncestor(action, (outer) => ts.isBlock(outer) && exits(outer) && !contains(outer, entry));
        const wait = actions.filter(isCall).find(isBetween);
        const [first] = model.handlers
          .filter(({ listener }) => wait && listener.node === step.node && listener.to === 'host')
          .flatMap((handler) => model.sendsTo(handler))
          .filter(
            (send) =>
              model.handlersOf(send).length === 1 &&
              (isStartUpMessage(send.type) || (send.transport === 'electron' && onlyAsks(send))) &&
              isSentAtStart(model, send),
          );
        if (!wait || !first) return [];
        return {
          node: entry,
          message: `The host listens only after a wait, but the page sends "${first.type}" as it starts, so that message can be lost. Listen before loading the page.`,
          related: [
            { node: wait, message: 'The page loads during this wait.' },
            { node: first.anchor, message: `"${first.type}" is sent here.` },
          ],
        };
      })
      .slice(0, 1);
  });
  return uniqueBy(problems, ({ node }) => node);
}

function missingReady(model: Model): SourceProblem[] {
  return idleHandlers(model)
    .filter((handler) => isReady(handler) && handler.listener.from === 'view' && model.trace(handler).sends.length > 0)
    .map((handler) => ({
      node: handler.node,
      message: `The first state is sent in answer to "${handler.type}", but nothing sends "${handler.type}". Send it once the page listens.`,
      related: model
        .trace(handler)
        .sends.slice(0, 1)
        .map(({ node, send }) => ({ node, message: `"${send.type}" waits for it here.` })),
    }));
}

/** Two start-up messages, each sent only by the other's handler. */
function deadlocks(model: Model): SourceProblem[] {
  const isSentOnlyBy = (handler: Handler, other: Handler): boolean => {
    const sends = model.sendsTo(handler);
    return (
      sends.length > 0 &&
      sends.every(({ anchor }) =>
        other.entries.some(({ fn, regions = [fn] }) => regions.some((region) => contains(region, anchor))),
      )
    );
  };
  const waiting = model.handlers.filter(({ type, listener }) => listener.to !== 'view' && isStartUpMessage(type));
  const pairs = waiting.flatMap((handler) => {
    const other = model
      .trace(handler)
      .sends.flatMap(({ send }) => model.handlersOf(send))
      .find((next) => next !== handler && isSentOnlyBy(handler, next) && isSentOnlyBy(next, handler));
    return other ? [[handler, other] as const] : [];
  });
  return uniqueBy(pairs, (pair) =>
    pair
      .map(({ type }) => type)
      .sort()
      .join(),
  ).map(([handler, other]) => ({
    node: handler.node,
    message: `"${handler.type}" is sent only in answer to "${other.type}", and "${other.type}" only in answer to "${handler.type}", so each side waits for the other. Let the page speak first.`,
    related: [{ node: other.node, message: `The other side waits for "${other.type}" here.` }],
  }));
}
