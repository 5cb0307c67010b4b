// Walks from a trigger through the calls that it makes.
import { isDelayingWrapper, isWrapper } from '../libraries/wrappers';
import type { Inbox } from '../messages/receivers';
import { isWithin } from '../messages/routing';
import { frameOf, originsOf, startAt, type Frame } from '../program/flow';
import type { Program } from '../program/program';
import ts from '../syntax/compiler';
import { argumentsOf, calleeName, isCall, isFunction, unwrap, userOf, type Call, type Fn } from '../syntax/nodes';
import type { Entry, Step, Trigger } from './parts';
import { KEEPS_CALLBACK } from './triggers';

/** Far from its trigger, a step depends on too many conditions to count as its consequence. */
const MAX_DEPTH = 7;
const MAX_STEPS = 1500;

/** What a trigger can reach, nearest first: reducers, writes and sends, and close by every call and assignment. */
export function stepsOf(
  program: Program,
  inbox: Inbox,
  trigger: Trigger,
  isOperation: (node: ts.Node) => boolean,
): Step[] {
  const detailDepth = trigger.kind === 'message' || trigger.kind === 'effect' ? 4 : 2;
  let visited = 0;
  const steps: Step[] = trigger.callback ? [{ node: trigger.callback, frame: undefined, trigger }] : [];
  const queue: (Entry & { depth: number })[] = trigger.entries.map(({ fn, regions, frame }) => ({
    fn,
    regions,
    frame,
    depth: 0,
  }));
  // Code that runs at once and again from a timer is entered twice, since the two differ in meaning.
  const entered = { now: new Set<Call>(), later: new Set<Call>() };
  for (const { fn, regions, frame, depth } of queue) {
    if (visited > MAX_STEPS) break;
    const seen = isDelayed(frame) ? entered.later : entered.now;
    if (program.reducers.has(fn)) steps.push({ node: fn, frame, trigger });
    // A listener's common code leaves out what belongs to the handlers of single types.
    const others = trigger.kind === 'message' && !regions ? inbox.regions.get(fn) : undefined;
    for (const node of program.files.bodyOf(fn).actions) {
      if (regions ? !isWithin(node, regions) : others && isWithin(node, others)) continue;
      if (depth <= detailDepth || isOperation(node)) steps.push({ node, frame, trigger });
      visited++;
      if (!isCall(node) || depth >= MAX_DEPTH || seen.has(node)) continue;
      seen.add(node);
      for (const next of framesEntered(program, inbox, node, frame)) {
        if (!frameOf(next.fn, frame)) queue.push({ fn: next.fn, frame: next, depth: depth + (next.binds ? 1 : 0) });
      }
      if (calleeName(node) === 'then')
        for (const argument of argumentsOf(node)) steps.push({ node: argument, frame, trigger });
    }
  }
  return steps;
}

function framesEntered(program: Program, inbox: Inbox, site: Call, parent: Frame | undefined): Frame[] {
  const frames = calleesIn(program, site, parent).map((fn): Frame => ({ fn, site, binds: true, parent }));
  const given = argumentsOf(site);
  if (given.length === 0 || inbox.registrations.has(site)) return inbox.registrations.has(site) ? [] : frames;
  const name = calleeName(site);
  const runsNamed = /^(then|finally|setTimeout|forEach|queueMicrotask|requestAnimationFrame)$/.test(name);
  const callbacks = runsNamed ? program.functionsOf(given[0]) : given.map(unwrap).filter(isFunction);
  if (callbacks.length === 0 || KEEPS_CALLBACK.test(name) || isWrapper(site)) return frames;
  return [...frames, ...callbacks.map((fn): Frame => ({ fn, site, binds: false, parent }))];
}

/** A callback that the stack supplies is that one function, not every function that any caller passes. */
function calleesIn(program: Program, call: Call, frame: Frame | undefined): readonly Fn[] {
  const declaration =
    frame && ts.isIdentifier(call.expression) ? program.files.declarationOf(call.expression) : undefined;
  if (!declaration || !ts.isParameter(declaration) || !frameOf(declaration.parent, frame)?.binds)
    return program.calleesOf(call);
  return originsOf(program, startAt(declaration, [], frame)).flatMap(({ node }) => program.functionsOf(node));
}

export const isTimerFrame = ({ binds, site }: Frame): boolean =>
  !binds && isCall(site) && calleeName(site) === 'setTimeout';

export function isDelayedFunction(fn: Fn): boolean {
  const wrapper = userOf(fn);
  return isCall(wrapper) && isDelayingWrapper(wrapper);
}

/** Whether code runs from a timer or a debounced function. */
export const isDelayed = (frame: Frame | undefined): boolean =>
  !!frame && (isTimerFrame(frame) || isDelayedFunction(frame.fn) || isDelayed(frame.parent));
