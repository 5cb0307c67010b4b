import { depthOf, inputsOf } from '../program/flow';
import ts from '../syntax/compiler';
import { words } from '../syntax/names';
import { calleeName, isCall, isPrimitive, keyOf, receiverName } from '../syntax/nodes';
import { guardsOf } from './guards';
import type { Model } from './model';
import { arrivesAt, type Send, type SendStep, type Step, type Trigger, type WriteStep } from './parts';

const VERBS =
  /\b(get|request|fetch|load|loaded|refresh|set|save|update|updated|changed|subscribe to|response|result|latest)\b/g;

/** What a message is about: "getConfig", "updateConfig" and "configChanged" are all about "config". */
export const subjectOf = (type = ''): string => words(type.replace(/^.*\./, '')).replace(VERBS, '').trim();

const editsDocument = ({ node }: Step): boolean =>
  isCall(node) && /\.applyEdit$|editor\.edit$/i.test(`${receiverName(node)}.${calleeName(node)}`);

/** The sends with which the other side answers a message: from its handler, or from the document change that it makes. */
function answersTo(model: Model, send: Send): SendStep[] {
  return model.handlersOf(send).flatMap((handler) => {
    const { steps, sends } = model.trace(handler);
    const watchers = steps.some(editsDocument)
      ? model.triggers.filter(({ label }) => label === 'onDidChangeTextDocument')
      : [];
    return [...sends, ...watchers.flatMap((watcher) => model.trace(watcher).sends)];
  });
}

/** The answer to a send that arrives at this trigger, if there is one. */
export function answerReaching(model: Model, send: Send, arrival: Trigger): SendStep | undefined {
  return answersTo(model, send).find((answer) => model.handlersOf(answer.send).some((handler) => handler === arrival));
}

/** Sends, made for every message, whose type is that of the message that came in. */
export function repliesInKind(model: Model): Send[] {
  const isOwnType = ({ typeOrigin, anchor }: Send): boolean =>
    model.inbox.parameters.has(typeOrigin) && !ts.findAncestor(anchor, (outer) => ts.isForOfStatement(outer));
  return model.handlers
    .filter(({ type }) => type === undefined)
    .flatMap((handler) =>
      model
        .trace(handler)
        .sends.filter(
          (step) =>
            step.send.type === undefined && arrivesAt(step.send, { ...handler.listener, to: handler.listener.from }),
        ),
    )
    .filter((step) => isOwnType(step.send) && runsForEveryMessage(model, step))
    .map(({ send, frame }) => ({ ...send, anchor: frame?.site ?? send.anchor }));
}

/** Not inside a loop over handlers, a `catch`, or a test other than that the message is well formed. */
function runsForEveryMessage(model: Model, step: SendStep): boolean {
  const places = [step.node, ...(step.frame ? [step.frame.site] : [])];
  const isLooped = places.some((place) =>
    ts.findAncestor(place, (outer) => ts.isIterationStatement(outer, false) || ts.isCatchClause(outer)),
  );
  const isTested = guardsOf(model, step).some(({ names }) =>
    names.some((name) => /\b(handlers?|listeners?|reply|response|pending|has|result)\b/.test(name)),
  );
  return !isLooped && !isTested && depthOf(step.frame) < 3 && (!step.frame || step.frame.binds);
}

/** A send, in the other direction, that a listener makes with the very type it has just matched. */
export function typedAnswer(model: Model, reply: Send): Send | undefined {
  return model.sends.find(
    (send) =>
      send.from === reply.to &&
      send.transport === reply.transport &&
      model.handlers.some((handler) => handler.node === send.anchor && handler.type === send.type),
  );
}

/** A request to a server, whose result is a fresh copy that comes at any time. */
export const isFetch = (node: ts.Node): boolean =>
  isCall(node) && (keyOf(node.expression) === 'fetch' || receiverName(node) === 'axios');

export const isFetched = ({ program }: Model, { write: { value }, frame }: WriteStep): boolean =>
  !!value && !isPrimitive(value) && [...inputsOf(program, value, frame)].some(isFetch);
