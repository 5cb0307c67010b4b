// What happens twice, and whether that matters.
import { originsOf, startAt } from '../program/flow';
import ts from '../syntax/compiler';
import { conditionsOf } from '../syntax/conditions';
import { isComponentOrHook, ownerOf } from '../syntax/names';
import {
  calleeName,
  contains,
  descendants,
  enclosingClass,
  enclosingFunction,
  isCall,
  receiverOf,
  userOf,
} from '../syntax/nodes';
import { causesOf } from './dependencies';
import { isPropOf } from './drafts';
import { guardsOf } from './guards';
import type { Model } from './model';
import type { Listener, Trigger, Write } from './parts';

/** Whether a write adds to a list, so that making it twice differs from making it once. */
export const accumulates = ({ node, value }: Write): boolean =>
  (isCall(node) && /^(push|unshift)$/.test(calleeName(node))) ||
  (!!value &&
    descendants(value, ts.isArrayLiteralExpression).some(
      ({ elements }) => elements.length > 1 && elements.some(ts.isSpreadElement),
    ));

/** Whether one function of a host adds both listeners, itself or through a call, to the same webview. */
export function hearSamePage({ program }: Model, a: Listener, b: Listener): boolean {
  const [first, second] = [a, b].map(({ node }) => (isCall(node) ? receiverOf(node) : undefined));
  if (a.transport !== 'webview' || !first || !second) return false;
  const adders = (node: ts.Node): ts.Node[] => {
    const fn = enclosingFunction(node);
    return fn ? [fn, ...program.callersOf(fn).flatMap((call) => enclosingFunction(call) ?? [])] : [];
  };
  // One must be added by the function itself: two that it only calls may be alternatives.
  const [ofFirst, ofSecond] = [adders(first), adders(second)];
  if (!ofFirst.some((fn) => fn === ofSecond[0]) && !ofSecond.some((fn) => fn === ofFirst[0])) return false;
  const spelling = (node: ts.Node): string => node.getText().replace(/\bthis\.|[_?!]/g, '');
  if (enclosingClass(first) === enclosingClass(second) && spelling(first) === spelling(second)) return true;
  const [own, others] = [first, second].map((node) => originsOf(program, startAt(node), () => true));
  return !!own?.some(({ node, path }) =>
    others?.some((other) => other.node === node && other.path.join() === path.join()),
  );
}

/** What adds a listener over and over, while nothing removes the earlier ones. */
export function readderOf(model: Model, listener: Listener): Trigger | undefined {
  const { node, to, transport } = listener;
  if (!isCall(node) || !ts.isExpressionStatement(userOf(node)) || calleeName(node) === 'once') return undefined;
  const target = receiverOf(node)?.getText() ?? '';
  if (to === 'view')
    return /^window$|ipcRenderer$/.test(target)
      ? (effectWithoutCleanUp(model, listener) ?? renderAdding(model, listener))
      : undefined;
  if (transport !== 'webview' || !target.startsWith('this.')) return undefined;
  return model.triggers.find((trigger) => {
    if (!/^onDid(Change|Save)/.test(trigger.label)) return false;
    const { steps } = model.trace(trigger);
    const step = steps.find((other) => other.node === node);
    const startsAfresh = (other: ts.Node): boolean =>
      isCall(other) && /^(createWebviewPanel|dispose)$/.test(calleeName(other));
    return !!step && guardsOf(model, step).length === 0 && !steps.some((other) => startsAfresh(other.node));
  });
}

/** A component with state that adds a new listener in its own body. */
function renderAdding({ program, holders }: Model, { node, callback }: Listener): Trigger | undefined {
  const fn = enclosingFunction(node);
  if (!fn || !isComponentOrHook(fn) || conditionsOf(node).length > 0) return undefined;
  const isFresh = program
    .functionsOf(callback)
    .some((handler) => (contains(fn, handler) && !isCall(userOf(handler))) || userOf(handler) === node);
  const hasState = program.files.bodyOf(fn).actions.some((action) => holders.byKey.has(action));
  return isFresh && hasState ? { kind: 'effect', label: ownerOf(node), node: fn, entries: [{ fn }] } : undefined;
}

function effectWithoutCleanUp(model: Model, { node, callback }: Listener): Trigger | undefined {
  const { program } = model;
  const fn = enclosingFunction(node);
  const effect = model.effects.find(({ entries }) => entries[0]?.fn === fn);
  if (!fn || !effect || program.files.bodyOf(fn).returns.length > 0) return undefined;
  const isFresh = program.functionsOf(callback).some((handler) => contains(fn, handler));
  const isGuarded = guardsOf(model, { node, frame: undefined, trigger: effect }).length > 0;
  if (!isFresh || isGuarded || /\bremove(All)?Listeners?\(/.test(fn.getText())) return undefined;
  const component = enclosingFunction(effect.node);
  const reruns =
    causesOf(model, effect).length > 0 ||
    effect.dependencies?.some((dependency) => isPropOf(model, component, dependency));
  return reruns ? effect : undefined;
}
