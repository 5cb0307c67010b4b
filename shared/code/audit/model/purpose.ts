// Why a message is sent, which decides whether losing it or merging it does harm.
import { depthOf } from '../program/flow';
import ts from '../syntax/compiler';
import { words } from '../syntax/names';
import { isPrimitive, valueOfProperty } from '../syntax/nodes';
import { ownCallsTo } from './guards';
import type { Model } from './model';
import type { Handler, Send, SendStep } from './parts';
import { isIdle, isReached } from './reach';

const FAILURE = /\b(error|failed|failure|rejected|denied)\b/;
const PROGRESS = /\bprogress$/;
/** A host often announces what has happened whether or not a page cares. */
const NOTICE = /\b(?!failed|rejected|denied)\w+ed$/;
const QUERY = /\b(get|list|read|load|fetch|status|query|check)\b/;
const CHANGE = /\b(set|save|update|write|add|edit)\b/;
const FIRST_STATE = /\b(init|initial|initiali[sz]ed?|restored?|join(ed)?|welcome|hydrate|bootstrap|setup)\b/;
const SNAPSHOT = /\b(state|sync|snapshot|status)( (updated?|changed?))?$/;
const ITEM_EVENT = /\b(added|created|deleted|removed|renamed|moved)$/;

/** Whether somebody waits for a message to a page: it is all that comes of a command or request, or tells how that goes. */
export function isAwaited(model: Model, send: Send): boolean {
  const name = words(send.type ?? '');
  const isOutcome = (step: SendStep): boolean => {
    const { trigger } = step;
    const isRequested =
      trigger.kind === 'message' && model.sendsTo(trigger as Handler).some((request) => isReached(model, request));
    if ((trigger.kind !== 'user' && !isRequested) || ownCallsTo(step).length > 2) return false;
    if (FAILURE.test(name) || PROGRESS.test(name)) return true;
    const isOnly = model.trace(trigger).sends.every((other) => other.send.type === send.type);
    return isOnly && !(isRequested && onlyAcknowledges(send));
  };
  return !NOTICE.test(name) && model.stepsSending(send).some(isOutcome);
}

/** An answer that holds nothing but constants, such as `{ type: 'status', ok: true }`. */
function onlyAcknowledges({ typeOrigin }: Send): boolean {
  const { parent } = typeOrigin;
  return (
    !!parent && ts.isPropertyAssignment(parent) && parent.parent.properties.map(valueOfProperty).every(isPrimitive)
  );
}

export const onlyAsks = ({ type = '' }: Send): boolean => QUERY.test(words(type)) && !CHANGE.test(words(type));

const wordsOfType = ({ type = '' }: Handler): string => words(type.replace(/^.*\./, ''));

/** A message that fills a new page, or tells of one item. */
export const isOneOff = (handler: Handler): boolean =>
  [FIRST_STATE, ITEM_EVENT].some((kind) => kind.test(wordsOfType(handler)));

export function isSentOnTimer(model: Model, handler: Handler): boolean {
  const isTimed = ({ trigger, frame }: SendStep): boolean => trigger.kind === 'timer' && depthOf(frame) < 4;
  return model.sendsTo(handler).some((send) => model.stepsSending(send).some(isTimed));
}

/** Whether a snapshot keeps coming while the page is in use, so that one can be under way when local code writes. */
export const recurs = (model: Model, handler: Handler): boolean =>
  !isOneOff(handler) &&
  ((SNAPSHOT.test(wordsOfType(handler)) && !isIdle(model, handler)) || isSentOnTimer(model, handler));
