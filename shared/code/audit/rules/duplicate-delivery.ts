import { callsTo, forksOf } from '../model/guards';
import type { Model } from '../model/model';
import { type Handler } from '../model/parts';
import { hearSamePage } from '../model/repeats';
import ts from '../syntax/compiler';
import { exits } from '../syntax/conditions';
import {
  accessOf,
  argumentsOf,
  calleeName,
  contains,
  descendants,
  enclosingClass,
  enclosingFunction,
  isAssignment,
  isCall,
  isEquality,
  lastName,
  receiverOf,
  userOf,
} from '../syntax/nodes';

/** Whether one message reaches both handlers. */
export function bothRun(model: Model, a: Handler, b: Handler): boolean {
  const { program } = model;
  if (a.listener.to === 'host' && a.listener.node !== b.listener.node && hearSamePage(model, a.listener, b.listener))
    return true;
  const isOneRouter = a.entries[0]?.regions && enclosingFunction(a.node) === enclosingFunction(b.node);
  if (a.node === b.node || isOneRouter) return false;
  // Electron refuses a second `handle` for a channel, so working code adds only one of them.
  if ([a, b].every(({ listener: { node } }) => isCall(node) && calleeName(node) === 'handle')) return false;
  if ([a, b].every(testsSecondKey) || [a, b].some((handler) => waitsForOne(model, handler))) return false;
  if (a.listener === b.listener) return !areAlternatives(a, b) && !endsDelivery(a, b) && !endsDelivery(b, a);
  // A host has a listener for each panel or connection; a page hears everything through each of its listeners.
  const isPerPeer = (a.listener.to !== 'view' && a.listener.transport !== 'electron') || [a, b].some(hearsOnePort);
  // One bundle defines every custom element, but a page shows only some.
  const [own, other] = [a, b].map(({ listener }) => enclosingClass(listener.node));
  if (own !== other && [own, other].every((owner) => owner?.heritageClauses?.[0]?.getText().endsWith('Element')))
    return false;
  return !isPerPeer && program.sides.loadTogether(program.files.moduleOf(a.node), program.files.moduleOf(b.node));
}

/** A listener that is added for one request's answer, and goes with it. */
export const waitsForOne = (model: Model, handler: Handler): boolean =>
  !!ts.findAncestor(handler.listener.node, (outer) => ts.isNewExpression(outer) && calleeName(outer) === 'Promise') ||
  model
    .trace(handler)
    .steps.some(
      ({ node }) =>
        isCall(node) &&
        /^(off|remove(Event)?Listener)$/.test(calleeName(node)) &&
        argumentsOf(node)[1]?.getText() === handler.listener.callback?.getText(),
    );

function hearsOnePort({ listener: { node } }: Handler): boolean {
  const target = isCall(node) ? receiverOf(node) : isAssignment(node) ? accessOf(node.left)?.object : undefined;
  return !!target && /port\d?$/i.test(lastName(target));
}

/** `type === 'done' && job === 'install'` takes only some messages of the type. */
function testsSecondKey({ node }: Handler): boolean {
  const outer = userOf(node);
  const isJoined = ts.isBinaryExpression(outer) && outer.operatorToken.kind === ts.SyntaxKind.AmpersandAmpersandToken;
  return isJoined && descendants(outer, isEquality).length > 1;
}

/** One listener's code may serve several pages, each with a router or table of its own. */
function areAlternatives(a: Handler, b: Handler): boolean {
  if (ts.isObjectLiteralElement(a.node) && ts.isObjectLiteralElement(b.node)) return true;
  // Every subscriber in a list is called, but a method has one receiver at a time.
  const forks = forksOf(a.entries[0]?.frame, b.entries[0]?.frame);
  if (forks.some((site) => isCall(site) && receiverOf(site))) return true;
  // On a host, routers in two files serve two panels, unless one hands its messages on to the other.
  const leadsTo = (outer: Handler, inner: Handler): boolean =>
    callsTo(inner.entries[0]?.frame).some((call) => enclosingFunction(call) === outer.entries[0]?.fn);
  return (
    a.listener.to === 'host' && !leadsTo(a, b) && !leadsTo(b, a) && a.node.getSourceFile() !== b.node.getSourceFile()
  );
}

/** Whether one handler's router calls the other only for the types that it has not taken itself. */
function endsDelivery({ entries: [entry] }: Handler, later: Handler): boolean {
  const last = entry?.regions?.at(-1);
  const call = callsTo(later.entries[0]?.frame).find((site) => enclosingFunction(site) === entry?.fn);
  if (!last || !call) return false;
  const isOtherBranch = contains(last.parent, call) && call.pos >= last.end;
  if (!ts.isCaseOrDefaultClause(last)) return isOtherBranch || (ts.isStatement(last) && exits(last));
  return (isOtherBranch && !ts.isDefaultClause(last)) || descendants(last, ts.isReturnStatement).length > 0;
}
