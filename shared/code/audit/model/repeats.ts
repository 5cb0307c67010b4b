// What happens twice, and whether that matters.
import { originsOf, startAt } from '../program/flow';
import ts from '../syntax/compiler';
import { calleeName, descendants, enclosingClass, enclosingFunction, isCall, receiverOf } from '../syntax/nodes';
import type { Model } from './model';
import type { Listener, Write } from './parts';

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
