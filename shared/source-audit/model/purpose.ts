// Why a message is sent, which decides whether losing it or merging it does harm.
import { depthOf } from '../program/flow';
import ts from '../syntax/compiler';
import { declaredName, isComponentOrHook, words } from '../syntax/names';
import {
  descendants,
  enclosingClass,
  enclosingFunction,
  keyOf,
  lastName,
  receiverOf,
  userOf,
  type Call,
} from '../syntax/nodes';
import { isReference } from '../syntax/scopes';
import { ownCallsTo } from './guards';
import { mentionsOf } from './mentions';
import type { Model } from './model';
import { arrivesAt, type Handler, type Send, type SendStep } from './parts';

const ENTRY_POINT = /^(index|main|extension|preload|server|worker|route|page|layout)$/i;
const ROUTED_BY_PATH = /(^|\/)(pages|routes|entr(y|ies))\//;
const MIN_IMPORTED = 10;
const FAILURE = /\b(error|failed|failure|rejected|denied)\b/;
const PROGRESS = /\bprogress$/;
/** A host often announces what has happened whether or not a page cares. */
const NOTICE = /\b(?!failed|rejected|denied)\w+ed$/;
const QUERY = /\b(get|list|read|load|fetch|status|query|check)\b/;
const CHANGE = /\b(set|save|update|write|add|edit)\b/;
const FIRST_STATE = /\b(init|initial|initiali[sz]ed?|restored?|join(ed)?|welcome|hydrate|bootstrap|setup)\b/;
const SNAPSHOT = /\b(state|sync|snapshot|status)( (updated?|changed?))?$/;
const ITEM_EVENT = /\b(added|created|deleted|removed|renamed|moved)$/;

/** A handler whose message the other side, though it is in the audit, neither sends nor names. */
export const isIdle = (model: Model, handler: Handler): boolean =>
  handler.type !== undefined &&
  model.sends.some(
    (send) => send.type !== undefined && arrivesAt(send, handler.listener) && model.handlersOf(send).length > 0,
  ) &&
  model.sendsTo(handler).length === 0 &&
  // A reducer that routes messages has cases for the page's own actions too.
  (handler.entries.some(({ fn }) => model.program.reducers.has(fn)) ||
    mentionsOf(model, handler.type).every((node) => model.program.sideOf(node) === handler.listener.to));

/** A send in a function that nothing calls or hands on, or in a handler that nothing sends to. */
export function isUnused(model: Model, send: Send): boolean {
  const { program } = model;
  const steps = model.stepsSending(send);
  if (steps.length > 0)
    return steps.every(({ trigger }) => trigger.kind === 'message' && isIdle(model, trigger as Handler));
  const isRead = (key: string): boolean => program.files.modules.some(({ source }) => source.text.includes(`.${key}`));
  // A member that a factory makes, as in `remove: invoker('remove')`.
  const member = userOf(send.anchor);
  if (send.via.length > 1 && ts.isPropertyAssignment(member)) return !isRead(keyOf(member.name) ?? '');
  const fn = enclosingFunction(send.anchor);
  const name = fn && declaredName(fn);
  if (!fn || !name || isComponentOrHook(fn) || program.callersOf(fn).length > 0) return false;
  if (enclosingClass(fn)) return ts.isMethodDeclaration(fn) && !isRead(name);
  if (!ts.isObjectLiteralElement(fn.parent)) return !enclosingFunction(fn);
  // In `api.notes.remove()`, the group tells this member from others of its name.
  const factory = enclosingFunction(fn);
  const groups = [
    fn.parent.parent,
    ...(factory ? program.callersOf(factory) : []),
    ...usesOf(model, userOf(fn.parent.parent)),
  ]
    .map(userOf)
    .filter(ts.isPropertyAssignment)
    .map((group) => keyOf(group.name));
  const mayCall = (call: Call): boolean => {
    const receiver = receiverOf(call);
    return !!receiver && (groups.length === 0 || groups.includes(lastName(receiver)));
  };
  return send.transport === 'electron' && !program.callsNamed(name).some(mayCall);
}

/** The mentions of a variable's name. */
function usesOf({ program }: Model, declaration: ts.Node): ts.Node[] {
  const name = ts.isVariableDeclaration(declaration) ? keyOf(declaration.name) : undefined;
  return program.files.modules
    .filter(({ source }) => !!name && source.text.includes(`: ${name}`))
    .flatMap(({ source }) => descendants(source, isReference).filter((use) => lastName(use) === name));
}

/** A file that only declares and that no other file names, in a program whose files otherwise import each other. */
export function isOrphan({ program: { files, sides } }: Model, node: ts.Node): boolean {
  const module = files.moduleOf(node);
  const stem = module.path.replace(/^.*\/|\.\w+$/g, '');
  const runsOrIsLoaded = (statement: ts.Statement): boolean =>
    ts.isExpressionStatement(statement) || /^export (async )?function activate\b/.test(statement.getText());
  return (
    ts.isExternalModule(module.source) &&
    !ENTRY_POINT.test(stem) &&
    !ROUTED_BY_PATH.test(module.path) &&
    !sides.isImported(module) &&
    !module.source.statements.some(runsOrIsLoaded) &&
    files.modules.filter((other) => sides.isImported(other)).length >
      Math.max(MIN_IMPORTED, files.modules.length / 2) &&
    !files.modules.some(({ source }) => source !== module.source && source.text.includes(`/${stem}`))
  );
}

/** Whether somebody waits for a message to a page: it is all that comes of a command or request, or tells how that goes. */
export function isAwaited(model: Model, send: Send): boolean {
  const isOutcome = (step: SendStep): boolean => {
    const { trigger } = step;
    if (trigger.kind !== 'user' && (trigger.kind !== 'message' || (trigger as Handler).type === undefined))
      return false;
    if (ownCallsTo(step).length > 2) return false;
    const others = model.trace(trigger).sends.filter((other) => other.send.type !== send.type);
    return [FAILURE, PROGRESS].some((news) => news.test(words(send.type ?? ''))) || others.length === 0;
  };
  return !NOTICE.test(words(send.type ?? '')) && model.stepsSending(send).some(isOutcome);
}

export const onlyAsks = ({ type = '' }: Send): boolean => QUERY.test(words(type)) && !CHANGE.test(words(type));

const wordsOfType = ({ type = '' }: Handler): string => words(type.replace(/^.*\./, ''));

/** A message that fills a new page, or tells of one item. */
export const isOneOff = (handler: Handler): boolean =>
  [FIRST_STATE, ITEM_EVENT].some((kind) => kind.test(wordsOfType(handler)));

/** Whether a snapshot keeps coming while the page is in use, so that one can be under way when local code writes. */
export function recurs(model: Model, handler: Handler): boolean {
  if (isOneOff(handler)) return false;
  const isTimed = ({ trigger, frame }: SendStep): boolean => trigger.kind === 'timer' && depthOf(frame) < 4;
  return (
    (SNAPSHOT.test(wordsOfType(handler)) && !isIdle(model, handler)) ||
    model.sendsTo(handler).some((send) => model.stepsSending(send).some(isTimed))
  );
}
