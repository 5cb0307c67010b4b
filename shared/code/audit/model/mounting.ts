// Which components are on the page at the same time, and what happens only once they are.
import { memoize } from '../collections';
import type { CallSite } from '../program/values';
import ts from '../syntax/compiler';
import { conditionsOf } from '../syntax/conditions';
import { declaredName, isComponentOrHook } from '../syntax/names';
import { calleeName, enclosingFunction, isCall, lastName, type Fn } from '../syntax/nodes';
import type { Model } from './model';
import type { Handler } from './parts';

/** Elements that show their children only some of the time. */
const PICKS_CHILDREN = /Route|Switch|Tab|Dialog|Modal|Drawer|Popover|Step|Show|Match|Collaps/;
const AFTER_RENDER = /^(componentDidMount|onMounted|onMount)$/;

export function componentAround(node: ts.Node): Fn | undefined {
  let fn = enclosingFunction(node);
  while (fn && !isComponentOrHook(fn)) fn = enclosingFunction(fn);
  return fn;
}

function isAlwaysRendered(site: CallSite): boolean {
  const isPicked = (outer: ts.Node): boolean =>
    ts.isJsxAttribute(outer) ||
    (ts.isJsxElement(outer) && outer !== site.parent && PICKS_CHILDREN.test(lastName(outer.openingElement.tagName)));
  return (
    isCall(site) ||
    (enclosingFunction(site) === componentAround(site) &&
      conditionsOf(site).length === 0 &&
      !ts.findAncestor(site, isPicked))
  );
}

/** A component or hook, and those that render or call it by way of the accepted sites. */
function ownersOf({ program }: Model, start: Fn, accepts: (site: CallSite) => boolean): Set<Fn> {
  const owners = new Set([start]);
  for (const fn of owners)
    for (const owner of program.callersOf(fn).filter(accepts).map(componentAround)) if (owner) owners.add(owner);
  return owners;
}

/** Whether one piece of code is sure to be mounted while the other is. Code outside any component always is. */
export function mountTogether(model: Model, a: ts.Node, b: ts.Node): boolean {
  const [first, second] = [a, b].map(componentAround);
  if (!first || !second) return true;
  const lastsAsLong = (one: Fn, other: Fn): boolean => {
    const above = ownersOf(model, other, () => true);
    return [...ownersOf(model, one, isAlwaysRendered)].some((owner) => above.has(owner));
  };
  return lastsAsLong(first, second) || lastsAsLong(second, first);
}

/** Whether an effect holds a node, or calls a function that holds it. */
export function isUnderEffect(model: Model, node: ts.Node, depth = 0): boolean {
  return !!ts.findAncestor(
    node,
    (outer) =>
      effectCallsOf(model).has(outer) ||
      (depth < 3 &&
        model.program.callersOf(outer).some((site) => isCall(site) && isUnderEffect(model, site, depth + 1))),
  );
}

const effectCallsOf = memoize((model: Model) => new Set<ts.Node>(model.effects.map(({ node }) => node)));

/** Whether a node runs only after a render: in an effect, a hook or a component's method, or by calls from those alone. */
function followsRender(model: Model, node: ts.Node, depth = 0): boolean {
  const isLate = (outer: ts.Node): boolean =>
    effectCallsOf(model).has(outer) ||
    AFTER_RENDER.test((isCall(outer) ? calleeName(outer) : ts.isMethodDeclaration(outer) && declaredName(outer)) || '');
  if (ts.findAncestor(node, isLate) || (isCall(node) && /^use[A-Z]/.test(calleeName(node)))) return true;
  const callers = model.program.callersOf(enclosingFunction(node) ?? node);
  return depth < 3 && callers.length > 0 && callers.every((site) => followsRender(model, site, depth + 1));
}

/** Whether a handler is missing while the page's scripts run, and comes only with a render. */
export const isAddedLate = (model: Model, { node, listener }: Handler): boolean =>
  followsRender(model, listener.node) || (isCall(node) && followsRender(model, node));
