// Replies and messages that may belong to an earlier request, or to another owner.
import { unique } from '../collections';
import { membersOfType } from '../program/declared-types';
import { inputsOf } from '../program/flow';
import ts from '../syntax/compiler';
import { words } from '../syntax/names';
import {
  argumentsOf,
  calleeName,
  contains,
  descendants,
  enclosingFunction,
  isCall,
  isReset,
  keyOf,
  lastName,
  namesIn,
} from '../syntax/nodes';
import { causesOf, stateFeeding, type Cause } from './dependencies';
import { componentOf } from './drafts';
import { isEdit } from './edits';
import {
  checksIdentity,
  comparisonsIn,
  guardsOf,
  ordersMessages,
  ownCallsTo,
  readsPendingFlag,
  type Guard,
} from './guards';
import type { Model } from './model';
import {
  isSnapshot,
  nameOf,
  type EffectHook,
  type Handler,
  type SendStep,
  type Step,
  type Write,
  type WriteStep,
} from './parts';
import { isOneOff } from './purpose';
import { answerReaching, isFetch, isFetched } from './round-trips';

const CANCELS = /\b(cancel(l?ed)?|ignore[ds]?|abort(ed)?|stale|active|alive|mounted|disposed|current|latest|live)\b/;
const LOOKS_UP = /\b(search|query|find|filter|suggest\w*|autocomplete|lookup)\b/;
const SELECTION = /^(active|current|selected) .{1,40} (id|uri|path)$/;
const TYPING = /^(onChange|on[Ii]nput|input|keyup)$/;
const OWNER_ID = /^(session|task|document|doc|conversation|thread|chat|tab|run|job)(Id|Uri)$/;

const dropsStale = (guard: Guard): boolean =>
  ordersMessages(guard) || checksIdentity(guard) || guard.names.some((name) => CANCELS.test(name));

const isTested = (model: Model, step: WriteStep): boolean => guardsOf(model, step, step.write).some(dropsStale);

/** A request that the user can repeat, and a handler's write of whichever answer comes. */
export interface Exchange {
  readonly request: SendStep;
  readonly answer: SendStep;
  readonly step: WriteStep;
}

const takesAnyAnswer = (model: Model, step: WriteStep): boolean =>
  step.inbound &&
  !isTested(model, step) &&
  guardsOf(model, step, step.write).every((guard) => comparisonsIn(guard).length === 0 && !readsPendingFlag(guard));

/** Whether the other side waits for something before it answers, so that answers can overtake each other. */
function answersLate({ program }: Model, answer: SendStep): boolean {
  const { regions } = answer.trigger.entries[0] ?? {};
  return [...ownCallsTo(answer), answer.node].some((place, depth) =>
    program.files
      .bodyAround(place)
      .actions.some(
        (action) =>
          ts.isAwaitExpression(action.parent) &&
          action.end < place.end &&
          (depth > 0 || !regions || regions.some((region) => contains(region, action))),
      ),
  );
}

function lateExchange(model: Model, request: SendStep, step: WriteStep): Exchange[] {
  const answer = answerReaching(model, request.send, step.trigger);
  const isLate = answer && answersLate(model, answer) && takesAnyAnswer(model, step);
  // The other side may drop what a newer request has replaced.
  return isLate && !guardsOf(model, answer).some(dropsStale) ? [{ request, answer, step }] : [];
}

/** A page that knows it is waiting usually keeps the user from choosing again. */
const raisesBusyFlag = ({ write }: WriteStep): boolean =>
  write.value?.kind === ts.SyntaxKind.TrueKeyword && /\b(loading|busy|switching)\b/.test(words(nameOf(write)));

/** A write that starts from the present choice only fills in a missing one. */
const keepsChoice = (model: Model, { holder, value }: Write): boolean =>
  !!value && stateFeeding(model, value).some((ref) => ref.holder === holder && holder.fields.size === 0);

/** Searches that go out as the user types, and choices of an item that its answer makes again. */
export function unorderedExchanges(model: Model): Exchange[] {
  const searches = model.sends
    .filter(({ from, type }) => from === 'view' && LOOKS_UP.test(words(type ?? '')))
    .flatMap((send) => model.stepsSending(send).find(({ trigger }) => TYPING.test(trigger.label)) ?? []);
  return model.handlers
    .filter(({ type, listener }) => type !== undefined && listener.to === 'view')
    .flatMap((handler) => {
      const arrivals = model.trace(handler).writes.filter(({ inbound }) => inbound);
      const [results] = /\b(results?|suggestions|matches)\b/.test(words(handler.type ?? '')) ? arrivals : [];
      const choices = arrivals
        .filter(({ write }) => SELECTION.test(words(nameOf(write))) && !isOneOff(handler) && !keepsChoice(model, write))
        .flatMap((step) =>
          model
            .stepsWriting(step.write)
            .filter(({ trigger, inbound, write }) => trigger.kind === 'user' && !inbound && !isReset(write.value))
            .map(({ trigger }) => model.trace(trigger))
            .flatMap(({ writes, sends }) => (writes.some(raisesBusyFlag) ? [] : sends))
            .flatMap((request) => lateExchange(model, request, step)),
        );
      const { files, sides } = model.program;
      const own = searches.filter(
        ({ node }) => results && sides.loadTogether(files.moduleOf(node), files.moduleOf(handler.node)),
      );
      const found = results ? own.flatMap((request) => lateExchange(model, request, results)) : [];
      return [...found, ...choices].slice(0, 1);
    });
}

/** Whether each request of an effect has a handler that answers without waiting for anything. */
function isAnsweredInOrder(model: Model, effect: EffectHook): boolean {
  const { program } = model;
  const waits = ({ node }: Step): boolean =>
    ts.isAwaitExpression(node.parent) || (isCall(node) && /^(then|Promise|fetch|setTimeout)$/.test(calleeName(node)));
  const mayBePromise = (result: ts.Node): boolean => isCall(result) && program.calleesOf(result).length === 0;
  const answersAtOnce = (handler: Handler): boolean =>
    handler.entries.length > 0 &&
    !model.trace(handler).steps.some(waits) &&
    !handler.entries.some(({ fn }) => program.files.bodyOf(fn).returns.some(mayBePromise));
  const handlers = model.trace(effect).sends.map(({ send }) => model.handlersOf(send));
  return handlers.length > 0 && handlers.every((some) => some.length > 0 && some.every(answersAtOnce));
}

/** An effect's write of a reply to a request that names one of its dependencies, with no test that it is the latest. */
export function unorderedReplyOf(
  model: Model,
  effect: EffectHook,
): { step: WriteStep; request: Step; dependency: ts.Node } | undefined {
  const { writes, steps } = model.trace(effect);
  const step = writes.find(
    (write) =>
      (write.inbound || isFetched(model, write)) &&
      !/error/i.test(nameOf(write.write)) &&
      !isTested(model, write) &&
      componentOf(write.write.holder) === enclosingFunction(effect.node),
  );
  const inputs = step?.write.value && inputsOf(model.program, step.write.value, step.frame);
  const request = inputs && steps.find(({ node }) => inputs.has(node) && (model.isRequest(node) || isFetch(node)));
  if (!request || !isCall(request.node) || isAnsweredInOrder(model, effect)) return undefined;
  if (steps.some(({ node }) => isCall(node) && calleeName(node) === 'AbortController')) return undefined;
  const asked = argumentsOf(request.node).flatMap((argument) => [...inputsOf(model.program, argument, request.frame)]);
  const isTyped = (cause: Cause): boolean =>
    !cause.unstable &&
    model
      .stepsWriting(cause)
      .some(
        (edit) =>
          /^on(Change|Input)$/.test(edit.trigger.label) && edit.write.field === cause.field && isEdit(model, edit),
      );
  const cause = causesOf(model, effect).find(
    (candidate) =>
      isTyped(candidate) &&
      asked.some(
        (input) =>
          ts.isIdentifier(input) && model.holders.readBy(input).some(({ holder }) => holder === candidate.holder),
      ),
  );
  return cause && { step, request, dependency: cause.dependency };
}

/** The key by which a handler's message names its owner, going by what its senders put in and by its declared type. */
export function ownerKeyOf(model: Model, handler: Handler): string | undefined {
  const declared = handler.entries
    .flatMap(
      ({ fn, regions }): readonly { type?: ts.TypeNode }[] =>
        regions?.flatMap((region) => descendants(region, ts.isAsExpression)) ?? fn.parameters,
    )
    .flatMap(({ type }) => [...(membersOfType(model.program.files, type)?.keys() ?? [])]);
  const sent = model
    .sendsTo(handler)
    .map(({ anchor }) => descendants(anchor, ts.isObjectLiteralElementLike).map(({ name }) => keyOf(name) ?? ''));
  const always = (sent[0] ?? []).filter((key) => sent.every((keys) => keys.includes(key)));
  return [...declared, ...always].find((key) => OWNER_ID.test(key));
}

/** Whether any code that a handler runs names a key. */
export function handlerReads(model: Model, handler: Handler, key: string): boolean {
  const { steps } = model.trace(handler);
  const own = handler.entries.flatMap(({ fn, regions = [fn] }) => regions);
  const called = unique(steps.flatMap((step) => (step.frame && ownCallsTo(step).length > 0 ? [step.frame.fn] : [])));
  const guards = steps.slice(0, 1).flatMap((step) => guardsOf(model, step).flatMap(({ parts }) => parts));
  return [...own, ...called, ...guards].some((code) => namesIn(code).includes(key));
}

/** What shows that a page has one owner at a time: a neighbouring handler's test of the key, or state that holds it. */
export function ownerCheckNear(model: Model, { write }: WriteStep, key: string): ts.Node | undefined {
  const { holder } = write;
  const neighbours = [...model.holders.byKey.values()].filter(({ container }) => container === holder.container);
  const comparesOwner = (guard: Guard): boolean =>
    comparisonsIn(guard).some(({ left, right }) => [left, right].some((side) => lastName(side) === key));
  const writes = neighbours
    .flatMap((other) => model.stepsWriting({ holder: other, field: undefined }))
    .filter(({ trigger }) => trigger.kind === 'message');
  const test = writes.flatMap((step) => guardsOf(model, step, step.write)).find(comparesOwner);
  const isCurrent = (name: string): boolean => words(name).replace(/^(current|active|selected) /, '') === words(key);
  // A record that the message replaces holds the sender's id, not the page's.
  const held = neighbours
    .filter((other) => other !== holder || !isSnapshot(write))
    .flatMap((other): [string, ts.Node][] => [[other.name, other.node], ...other.fields])
    .find(([name]) => isCurrent(name));
  return test?.condition ?? held?.[1];
}
