import { calleeName, isCall } from '../syntax/nodes';
import type { Model } from './model';
import type { Send, SendStep, Trigger } from './parts';

/** The sends with which the other side answers a message: from its handler, or from the document change that it makes. */
function answersTo(model: Model, send: Send): SendStep[] {
  return model.handlersOf(send).flatMap((handler) => {
    const { steps, sends } = model.trace(handler);
    const editsDocument = steps.some(({ node }) => isCall(node) && calleeName(node) === 'applyEdit');
    const watchers = editsDocument ? model.triggers.filter(({ label }) => label === 'onDidChangeTextDocument') : [];
    return [...sends, ...watchers.flatMap((watcher) => model.trace(watcher).sends)];
  });
}

/** The answer to a send that arrives at this trigger, if there is one. */
export function answerReaching(model: Model, send: Send, arrival: Trigger): SendStep | undefined {
  return answersTo(model, send).find((answer) => model.handlersOf(answer.send).some((handler) => handler === arrival));
}
