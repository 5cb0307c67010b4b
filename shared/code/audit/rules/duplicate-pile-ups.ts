// The part of source/duplicate-handler in which one listener is added again while the last one stays.
import { causesOf } from '../model/dependencies';
import { isPropOf } from '../model/drafts';
import { callsTo, entryOf, guardsOf } from '../model/guards';
import type { Model } from '../model/model';
import { isUnderEffect } from '../model/mounting';
import type { EffectHook, Listener, Step, Trigger } from '../model/parts';
import { originsOf, startAt } from '../program/flow';
import ts from '../syntax/compiler';
import { conditionsOf } from '../syntax/conditions';
import { excerpt, isComponentOrHook, ownerOf } from '../syntax/names';
import {
  accessOf,
  argumentsOf,
  calleeName,
  chainOf,
  contains,
  enclosingFunction,
  isAssignment,
  isCall,
  isFunction,
  isThis,
  lastName,
  namesIn,
  receiverOf,
  unwrap,
  userOf,
  type Call,
} from '../syntax/nodes';
import type { SourceProblem } from './rule';

const REMOVALS = ['removeEventListener', 'removeListener', 'off'];
const REMOVES = /\.(remove(Handler|(All|Event)?Listeners?)|off)\(/;
const PAGE_WIDE = /^window$|ipcRenderer$/;
const CLEARS = /\b(remove\w*Listeners?|off|offAny|dispose|unsubscribe)\b|\b(once|signal)\b/;

interface Repeat {
  /** The call that adds the listener, or that of a wrapper. */
  readonly node: ts.Node;
  readonly trigger: Pick<Trigger, 'label' | 'node'>;
}

export function piledUp(model: Model): SourceProblem[] {
  const repeats = [
    ...model.effects.flatMap((effect) => addedByEffect(model, effect)),
    ...model.listeners.flatMap(
      (listener) =>
        addedByRender(model, listener) ?? addedByEvent(model, listener) ?? addedToOpenPanel(model, listener) ?? [],
    ),
    ...model.triggers.flatMap((trigger) => addedByTrigger(model, trigger)),
  ];
  return [
    ...repeats.map(({ node, trigger }) => ({
      node,
      message: `This listener is added each time ${trigger.label} runs and is never removed, so every message is handled more and more times. Add it once, or remove the last one first.`,
      related: [{ node: trigger.node, message: 'This runs repeatedly.' }],
    })),
    ...model.program.callsNamed(...REMOVALS).flatMap((removal) => missedRemoval(model, removal) ?? []),
  ];
}

const targetOf = (call: Call): string => receiverOf(call)?.getText().replace(/[?!]/g, '') ?? '';

const textBefore = (node: ts.Node, fn: ts.Node): string => fn.getSourceFile().text.slice(fn.getStart(), node.pos);

/** A call whose result, and with it the means to remove the listener, is dropped or kept only for the very end. */
function isLeftInPlace(node: ts.Node): node is Call {
  const user = userOf(node);
  return isCall(node) && (ts.isExpressionStatement(user) || (isCall(user) && calleeName(user) === 'push'));
}

/** An effect with no clean-up that adds a listener, itself or through a wrapper, to something that outlives it. */
function addedByEffect(model: Model, effect: EffectHook): Repeat[] {
  const { program, inbox } = model;
  const fn = effect.entries[0]?.fn;
  if (!fn || effect.dependencies?.length === 0 || program.files.bodyOf(fn).returns.length > 0) return [];
  const { steps } = model.trace(effect);
  return steps.flatMap((step): Repeat[] => {
    const listener = inbox.registrations.has(step.node) ? listenerAddedBy(model, step.node) : undefined;
    const entry = entryOf(step);
    if (!listener || !isCall(listener.node) || !isLeftInPlace(entry) || !outlives(model, listener.node, fn)) return [];
    const code = [...callsTo(step.frame), step.node, listener.node].map((place) => enclosingFunction(place) ?? place);
    const isFresh = argumentsOf(entry).some((given) => program.functionsOf(given).some((made) => contains(fn, made)));
    if (!isFresh || code.some((part) => CLEARS.test(part.getText()))) return [];
    const target = namesIn(entry.expression);
    const isOfTarget = (node: ts.Node): boolean => namesIn(node).every((name) => target.includes(name));
    if (!guardsOf(model, step).every(({ condition }) => isOfTarget(condition))) return [];
    const reruns =
      causesOf(model, effect).some(({ dependency }) => !isOfTarget(dependency)) ||
      effect.dependencies?.some(
        (dependency) =>
          !isOfTarget(dependency) &&
          program.valuesOf(dependency).length === 0 &&
          isPropOf(model, enclosingFunction(effect.node), dependency),
      );
    return reruns ? [{ node: entry, trigger: effect }] : [];
  });
}

/** A handler map keeps one callback for each type, so only a transport's own listeners count. */
const listenerAddedBy = ({ listeners, handlers }: Model, node: ts.Node): Listener | undefined =>
  listeners.find((listener) => listener.node === node) ??
  handlers.find((handler) => handler.node === node && handler.listener.typeArgument)?.listener;

/** Whether the target of a listener is there before a function runs, and not made by it. */
function outlives({ program }: Model, call: Call, fn: ts.Node): boolean {
  const target = receiverOf(call);
  if (!target || PAGE_WIDE.test(targetOf(call))) return !!target;
  const { root } = chainOf(target);
  const isOwn = originsOf(program, startAt(root)).some(({ node }) => contains(fn, node) && !ts.isIdentifier(node));
  return enclosingFunction(call) === fn && !isOwn && !fn.getText().includes(`${targetOf(call)} =`);
}

/** A component with state that adds a new listener in its own body. */
function addedByRender({ program, holders }: Model, { node, callback, to }: Listener): Repeat | undefined {
  const fn = enclosingFunction(node);
  if (to !== 'view' || !fn || !isComponentOrHook(fn) || !isLeftInPlace(node) || !receiverOf(node)) return undefined;
  if (calleeName(node) === 'once' || conditionsOf(node).length > 0 || CLEARS.test(textBefore(node, fn)))
    return undefined;
  const isFresh = program
    .functionsOf(callback)
    .some((handler) => (contains(fn, handler) && !isCall(userOf(handler))) || userOf(handler) === node);
  const hasState = program.files.bodyOf(fn).actions.some((action) => holders.byKey.has(action));
  return isFresh && hasState ? { node, trigger: { label: ownerOf(node), node: fn } } : undefined;
}

/** An event or a message after which a host listens again to the panel that it keeps. */
function addedByEvent(model: Model, { node, to, transport }: Listener): Repeat | undefined {
  if (transport !== 'webview' || to !== 'host' || !isLeftInPlace(node)) return undefined;
  const isKept = originsOf(model.program, startAt(receiverOf(node) ?? node)).some((origin) =>
    isThis(accessOf(origin.node)?.object ?? origin.node),
  );
  const startsAfresh = (step: Step): boolean =>
    isCall(step.node) && /^(createWebviewPanel|dispose)$/.test(calleeName(step.node));
  const trigger = (isKept ? model.triggers : []).find((candidate) => {
    if (candidate.kind !== 'message' && !/^onDid(Change|Save)/.test(candidate.label)) return false;
    const { steps } = model.trace(candidate);
    const step = steps.find((other) => other.node === node);
    const isOfNewObject = !!step && callsTo(step.frame).some(ts.isNewExpression);
    return !!step && !isOfNewObject && guardsOf(model, step).length === 0 && !steps.some(startsAfresh);
  });
  return trigger && { node, trigger };
}

/** Whether a trigger comes again while the listeners of this transport stay: a gesture, a reconnection, or a click on the dock. */
function recursFor({ kind, label, node }: Trigger, { transport, to, node: added }: Listener): boolean {
  if (label === 'activate') return transport === 'electron' && /darwin|isMac/i.test(node.getSourceFile().text);
  if (to !== 'view' || !isCall(added)) return false;
  if (/^(re)?connect$/.test(label))
    return transport === 'socket' && isCall(node) && calleeName(node) === 'on' && targetOf(node) === targetOf(added);
  return kind === 'user' && PAGE_WIDE.test(targetOf(added));
}

/** The first new listener that such a trigger adds whatever has happened before, in a file that removes none. */
function addedByTrigger(model: Model, trigger: Trigger): Repeat[] {
  const step = model.trace(trigger).steps.find((candidate) => {
    const { node } = candidate;
    const listener = model.inbox.registrations.has(node) ? listenerAddedBy(model, node) : undefined;
    if (!listener || !isCall(listener.node) || !recursFor(trigger, listener)) return false;
    // The DOM adds one function only once.
    const isSameEachTime =
      calleeName(listener.node) === 'addEventListener' &&
      !model.program.functionsOf(listener.callback).every((fn) => contains(enclosingFunction(node) ?? node, fn));
    const isRemoved = [node, listener.node].some((place) => REMOVES.test(place.getSourceFile().text));
    if (
      isSameEachTime ||
      isRemoved ||
      /once/i.test(calleeName(listener.node)) ||
      /\b(once|signal)\b/.test(argumentsOf(listener.node)[2]?.getText() ?? '')
    )
      return false;
    return guardsOf(model, candidate).every(
      ({ condition }) => trigger.label === 'activate' && contains(trigger.node, condition),
    );
  });
  return step ? [{ node: step.node, trigger }] : [];
}

/** A function that makes its panel only if there is none, but goes on to listen in either case. */
function addedToOpenPanel({ program }: Model, { node, to, transport }: Listener): Repeat | undefined {
  const fn = enclosingFunction(node);
  if (transport !== 'webview' || to !== 'host' || !fn || !isLeftInPlace(node)) return undefined;
  const places = [node, ...(conditionsOf(node).length === 0 ? program.callersOf(fn) : [])];
  for (const creation of program.callsNamed('createWebviewPanel')) {
    const [opener, kept] = [enclosingFunction(creation), userOf(creation)];
    const place = places.find((one) => enclosingFunction(one) === opener && one.pos >= creation.end);
    if (!opener || !place || !isAssignment(kept)) continue;
    const panel = lastName(kept.left);
    const testsPanel = (condition: ts.Node): boolean => namesIn(condition).includes(panel);
    const declaration = ts.isIdentifier(kept.left) ? program.files.declarationOf(kept.left) : undefined;
    const test = conditionsOf(creation).find(testsPanel);
    if (!test || (declaration && contains(opener, declaration)) || /\.dispose\(/.test(textBefore(place, opener)))
      continue;
    if (conditionsOf(place).every((condition) => condition.pos < test.pos))
      return { node, trigger: { label: `\`${excerpt(opener.name ?? kept.left)}\``, node: test } };
  }
  return undefined;
}

/** A clean-up that names another function, or another channel, than the one that was added. */
function missedRemoval(model: Model, removal: Call): SourceProblem | undefined {
  const [channel, callback] = argumentsOf(removal);
  if (!channel || !callback) return undefined;
  const added = model.listeners.flatMap(({ node }) =>
    isCall(node) && node.getSourceFile() === removal.getSourceFile() && targetOf(node) === targetOf(removal)
      ? [{ node, channel: argumentsOf(node)[0]?.getText(), callback: argumentsOf(node)[1] ?? node }]
      : [],
  );
  const identity = identityOf(model, callback);
  const same = added.filter((one) => identity !== undefined && identityOf(model, one.callback) === identity);
  const onChannel = added.filter((one) => one.channel === channel.getText());
  if (same.some((one) => onChannel.includes(one))) return undefined;
  const isOtherChannel =
    ts.isStringLiteralLike(channel) && same.length > 0 && same.every((one) => /^['"]/.test(one.channel ?? ''));
  const isOtherFunction =
    onChannel.length > 0 && (identity === undefined || onChannel.every((one) => isMadeInPlace(one.callback)));
  const [meant] = isOtherChannel ? same : isOtherFunction ? onChannel : [];
  if (!meant || !isUnderEffect(model, removal)) return undefined;
  return {
    node: removal,
    message: `This removes nothing, since it names another ${isOtherChannel ? 'channel' : 'function'} than the one that was added, so listeners pile up. Pass the same channel and function to both.`,
    related: [{ node: meant.node, message: 'The listener is added here.' }],
  };
}

function isMadeInPlace(callback: ts.Node): boolean {
  const inner = unwrap(callback);
  return isFunction(inner) || (isCall(inner) && calleeName(inner) === 'bind');
}

/** Something that is equal for two mentions of one callback. A function that is made in place equals no other. */
function identityOf(model: Model, callback: ts.Node): unknown {
  const inner = unwrap(callback);
  if (!ts.isIdentifier(inner)) return isMadeInPlace(inner) ? undefined : inner.getText();
  const declaration = model.program.files.declarationOf(inner);
  const value = declaration && ts.isVariableDeclaration(declaration) ? declaration.initializer : undefined;
  return value && accessOf(unwrap(value)) ? identityOf(model, value) : (declaration ?? inner.text);
}
