import { closest, distance } from 'fastest-levenshtein';
import { groupBy, unique } from '../collections';
import { USUAL_TYPE_PATHS } from '../messages/sends';
import { mentionsOf } from '../model/mentions';
import type { Model } from '../model/model';
import { arrivesAt, routeKey, type Handler, type Send, type WriteStep } from '../model/parts';
import { isAwaited, onlyAsks } from '../model/purpose';
import { isReached } from '../model/reach';
import { subjectOf } from '../model/round-trips';
import { isStartUpMessage } from '../model/start-up';
import ts from '../syntax/compiler';
import { words } from '../syntax/names';
import {
  argumentsOf,
  calleeName,
  contains,
  descendants,
  enclosingFunction,
  isCall,
  keyOf,
  namesIn,
  propertyOf,
} from '../syntax/nodes';
import type { Evidence, SourceProblem, SourceRule } from './rule';

const REQUEST_ID = /^(requestId|messageId|inReplyTo|correlationId|callId|reqId|replyTo)$/;
/** Such a message does its work by arriving. */
const SIGN_OF_LIFE = /^(pong|heartbeat|keep[-_]?alive|noop|ack|ok|welcome|connected|registered|subscribed)$/i;
/** Nothing that the user sees depends on these. */
const REPORT = /^(log|debug|trace|console|telemetry|analytics|track)\b|\b(log|telemetry)$/;
const MIN_FAMILY = 3;
const REPLY_TYPE = /\b(response|result|reply|ack)$/;

const page = (type: string): string => `const vscode = acquireVsCodeApi();
saveButton.onclick = () => vscode.postMessage({ type: 'save' });
rateSlider.onchange = () => vscode.postMessage({ type: '${type}', rate: rateSlider.value });
`;
const host = `export function listen(panel, player) {
  panel.webview.onDidReceiveMessage((message) => {
    if (message.type === 'save') player.save();
    if (message.type === 'setRate') player.setRate(message.rate);
  });
}
`;

export const unhandledMessage: SourceRule = {
  id: 'source/unhandled-message',
  severity: 'warning',
  summary: 'Every message that is sent has a handler on the receiving side.',
  why: `A message that nothing handles is dropped without an error. The sender goes on showing the new value until the next sync takes it back.

The rule is silent when the receiver lies outside the audited code, when it passes messages on without looking at them, when the message is a reply that is matched by request id, and when code on the receiving side uses the type in a way that the audit cannot follow. A warning needs a gesture, an event or start-up that leads to the send, and a receiving side that is read in full: one with Vue or Svelte files gets advice. Unless an idle handler has a similar name, so do the types of a file or connection that goes mostly unheard, a log entry, a greeting or question whose answer nothing waits for, and a message to a page that is neither the only outcome of a command or request nor the news of its progress or failure. A type under another key than the one that its handler tests is reported too.`,
  example: {
    bad: { 'page.js': page('rateChanged'), 'host.js': host },
    good: { 'page.js': page('setRate'), 'host.js': host },
  },
  *check(model) {
    yield* model.sends.flatMap((send) => wrongKey(model, send) ?? []);
    const typed = model.sends.filter(
      ({ type, transport }) => type !== undefined && transport !== 'window' && transport !== 'rpc',
    );
    const handled = new Set(model.handlers.map(({ type }) => type));
    for (const sends of groupBy(typed, routeKey).values()) {
      const handlers = model.handlers.filter(({ listener }) => sends[0] && arrivesAt(sends[0], listener));
      const byType = [...groupBy(sends, ({ type }) => type ?? '')];
      const lost = byType.filter(([type]) => !handled.has(type));
      // When most types seem lost, the real receiver is somewhere else.
      if (lost.length * 2 > byType.length || handlers.some((handler) => passesOn(model, handler))) continue;
      const missing = lost.filter(
        ([, [first]]) => first && !isUsedByReceiver(model, first) && !hasSecondType(model, first, handled),
      );
      const unheard = unheardFamilies(sends, new Set(missing.map(([type]) => type)));
      const translated = translatedTypes(
        lost.map(([type]) => type),
        handlers,
      );
      for (const [type, [send, ...others]] of missing) {
        // Code that belongs to no side may be either end of a socket.
        if (
          translated.includes(type) ||
          (send?.transport === 'socket' && model.program.sideOf(send.anchor) === 'shared')
        )
          continue;
        if (!send || SIGN_OF_LIFE.test(type) || isReply(model, send, handlers) || fallsThrough(model, send, handlers))
          continue;
        const listeners = unique(
          handlers.flatMap(({ listener }) => (listener.typeArgument ? [] : [listener.node])),
        ).slice(0, 2);
        const meant = lookAlike(model, type, handlers);
        const isMissed = (one: Send): boolean =>
          isReached(model, one) && (meant.length > 0 || (!unheard.has(one) && isNeeded(model, one)));
        const isCertain = !model.program.sides.isPartlyRead(send.to) && [send, ...others].some(isMissed);
        yield {
          node: send.anchor,
          severity: isCertain ? undefined : 'info',
          message: `"${type}" is sent, but nothing on the ${send.to} side handles it. Add a handler, or stop sending it.`,
          related: [
            ...meant,
            ...listeners.map((node) => ({ node, message: 'This listener receives it and has no case for it.' })),
            ...others.slice(0, 4).map(({ anchor }) => ({ node: anchor, message: 'Also sent here.' })),
          ],
        };
      }
    }
  },
};

/** Whether losing a message does harm. A greeting or a question that a page sends by itself needs an answer that it waits for. */
function isNeeded(model: Model, send: Send): boolean {
  if (send.to === 'view') return isAwaited(model, send);
  const isByUser = model.stepsSending(send).some(({ trigger }) => trigger.kind === 'user');
  if (REPORT.test(words(send.type ?? ''))) return false;
  if (isByUser || send.transport === 'electron' || !(onlyAsks(send) || isStartUpMessage(send.type))) return true;
  const waitsForAnswer = (handler: Handler): boolean =>
    handler.listener.to === send.from &&
    subjectOf(handler.type) === subjectOf(send.type) &&
    model.sendsTo(handler).length === 0;
  return model.isRequest(send.anchor) || model.handlers.some(waitsForAnswer);
}

/** `{ command: 'save' }`, where the handler of "save" tests `type`. */
function wrongKey(model: Model, send: Send): SourceProblem | undefined {
  const property = send.typeOrigin.parent;
  if (send.transport !== 'webview' || send.via.length > 1 || !isCall(send.anchor) || !property) return undefined;
  if (!ts.isPropertyAssignment(property) || argumentsOf(send.anchor)[0] !== property.parent) return undefined;
  const keys = property.parent.properties.map(({ name }) => keyOf(name));
  const handlers = model.handlersOf(send);
  const tested = handlers.map(({ listener }) => model.inbox.typePaths.get(listener) ?? []);
  const isMissed = (paths: readonly string[]): boolean =>
    paths.length > 0 && paths.every((path) => /^\w+$/.test(path) && !keys.includes(path));
  const [handler] = handlers;
  if (!handler || keys.includes(undefined) || !tested.every(isMissed)) return undefined;
  const key = keyOf(property.name) ?? '';
  // A receiver that reads the key somewhere, as in `type ?? command`, may well accept both.
  const code = handlers.flatMap(({ listener, entries }) => [listener.node, ...entries.map(({ fn }) => fn)]);
  if (code.some((node) => namesIn(node).includes(key))) return undefined;
  // Where the file's other types arrive under this key, the handler at hand is another page's.
  const isTaken = (other: Send): boolean =>
    other.anchor.getSourceFile() === send.anchor.getSourceFile() &&
    model.handlersOf(other).some(({ listener }) => model.inbox.typePaths.get(listener)?.includes(key)) &&
    keyOf((other.typeOrigin.parent as ts.NamedDeclaration | undefined)?.name) === key;
  if (model.sends.some(isTaken)) return undefined;
  // Another page may take the type under this key, in a way that the audit cannot follow.
  const isOtherUse = (node: ts.Node): boolean =>
    model.program.sideOf(node) === send.to && !handlers.some((one) => contains(one.node, node));
  if (mentionsOf(model, send.type ?? '').some(isOtherUse) || !isReached(model, send)) return undefined;
  return {
    node: send.anchor,
    message: `"${send.type}" is sent under \`${key}\`, but its handler tests \`${tested[0]?.[0]}\`, so it is dropped. Use the same key on both sides.`,
    related: [{ node: handler.node, message: 'The handler.' }],
  };
}

/** The types whose file or connection goes mostly unheard: their receiver is most likely outside the audit. */
function unheardFamilies(sends: readonly Send[], missing: ReadonlySet<string | undefined>): Set<Send> {
  const families = [
    ...groupBy(sends, ({ anchor }) => anchor.getSourceFile()).values(),
    ...groupBy(sends, ({ via }) => via.at(-1)).values(),
  ];
  const isUnheard = (family: readonly Send[]): boolean => {
    const types = unique(family.map(({ type }) => type));
    const lost = types.filter((type) => missing.has(type));
    // A socket may lead anywhere, so there one type is enough.
    return lost.length * 3 > types.length * 2 && (lost.length >= MIN_FAMILY || family[0]?.transport === 'socket');
  };
  return new Set(families.filter(isUnheard).flat());
}

/** Types that are handled under another spelling. One is a slip; several mean that the receiver translates them. */
function translatedTypes(lost: readonly string[], handlers: readonly Handler[]): string[] {
  const bare = (type = ''): string => type.toLowerCase().replace(/[^a-z\d]/g, '');
  const known = new Set(handlers.map(({ type }) => bare(type)));
  const twins = lost.filter((type) => known.has(bare(type)));
  return twins.length >= MIN_FAMILY ? twins : [];
}

/** Whether common code hands every message to another transport, or runs it as a command. */
function passesOn(model: Model, handler: Handler): boolean {
  if (handler.type !== undefined) return false;
  const { steps, sends } = model.trace(handler);
  const forwards = sends.some(({ send }) => send.type === undefined && send.transport !== handler.listener.transport);
  return (
    forwards ||
    steps.some(
      ({ node, frame }) =>
        isCall(node) && calleeName(node) === 'executeCommand' && !frame && model.isInbound(node, frame),
    )
  );
}

/** A page that has ruled out its other types may read the last one's payload without a test. */
function fallsThrough(model: Model, { to, typeOrigin }: Send, handlers: readonly Handler[]): boolean {
  const payload = ts.findAncestor(typeOrigin, ts.isObjectLiteralExpression)?.properties ?? [];
  const keys = payload.filter((property) => !contains(property, typeOrigin)).map(({ name }) => keyOf(name));
  const readsPayload = ({ inbound, node, write: { value } }: WriteStep): boolean => {
    const fn = enclosingFunction(node);
    const regions = (fn && model.inbox.regions.get(fn)) ?? [];
    const isLast = regions.length > 0 && regions.every(({ end }) => end <= node.pos);
    return inbound && isLast && !!value && namesIn(value).some((name) => keys.includes(name));
  };
  return (
    to === 'view' &&
    handlers.some((handler) => handler.type === undefined && model.trace(handler).writes.some(readsPayload))
  );
}

/** `{ command: 'a.b', type: 'a/b' }` is heard if either of its types is. */
const hasSecondType = ({ program }: Model, { typeOrigin }: Send, handled: ReadonlySet<string | undefined>): boolean =>
  USUAL_TYPE_PATHS.flatMap((key) => propertyOf(typeOrigin.parent?.parent, key) ?? []).some((value) =>
    program.constantsOf(value).some((type) => handled.has(type)),
  );

function isUsedByReceiver(model: Model, { type = '', to, anchor }: Send): boolean {
  const isSent = (node: ts.Node): boolean =>
    model.sends.some((send) => send.type === type && contains(send.anchor, node));
  // A worker may be made from text in the file that starts it.
  const holdsHandler = (text: string): boolean => text.includes('onmessage') && text.includes(type);
  if (
    to === 'worker' &&
    descendants(anchor.getSourceFile(), ts.isTemplateLiteral).some((text) => holdsHandler(text.getText()))
  )
    return true;
  return mentionsOf(model, type).some((node) => [to, 'shared'].includes(model.program.sideOf(node)) && !isSent(node));
}

function isReply(model: Model, send: Send, handlers: readonly Handler[]): boolean {
  const mentionsId = (node: ts.Node): boolean => namesIn(node).some((name) => REQUEST_ID.test(name));
  if (!REPLY_TYPE.test(words(send.type ?? '')) && !mentionsId(send.anchor)) return false;
  if (mentionsId(send.anchor) && model.stepsSending(send).some(({ trigger }) => trigger.kind === 'message'))
    return true;
  const common = handlers.filter(({ type }) => type === undefined);
  return common.some((handler) =>
    [...handler.entries, ...model.trace(handler).steps.flatMap(({ frame }) => frame ?? [])].some(({ fn }) =>
      mentionsId(fn),
    ),
  );
}

/** A handler that nobody sends to, and whose name is close or shares a word. */
function lookAlike(model: Model, type: string, handlers: readonly Handler[]): Evidence[] {
  const own = words(type);
  const idle = handlers.filter((handler) => handler.type !== undefined && model.sendsTo(handler).length === 0);
  const similar = idle.filter(
    ({ type: other = '' }) =>
      distance(words(other), own) <= 3 ||
      words(other)
        .split(' ')
        .some(
          (word) =>
            word.length > 3 &&
            own.startsWith(word) &&
            handlers.filter((handler) => words(handler.type ?? '').includes(word)).length < 3,
        ),
  );
  const best =
    similar.length > 0
      ? closest(
          own,
          similar.map((handler) => words(handler.type ?? '')),
        )
      : undefined;
  const match = similar.find((handler) => words(handler.type ?? '') === best);
  return match ? [{ node: match.node, message: `"${match.type}" is handled here and never sent. Was it meant?` }] : [];
}
