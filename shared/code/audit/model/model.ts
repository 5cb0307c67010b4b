import { append, cached, flatMap, groupBy, unique } from '../collections';
import { Inbox } from '../messages/receivers';
import { findRemoteCalls, type RemoteCall } from '../messages/remote';
import { isWithin } from '../messages/routing';
import { sendsOf } from '../messages/sends';
import { opposite, Transports } from '../messages/transports';
import { frameOf, inputsOf, originsOf, startAt, type Frame } from '../program/flow';
import type { Program } from '../program/program';
import { findClassComponents } from '../state/class-components';
import { Holders } from '../state/holders';
import { findObjectState } from '../state/objects';
import { findPlainReducers } from '../state/plain-redux';
import { findReactState } from '../state/react';
import { findStorage } from '../state/storage';
import { findStores } from '../state/stores';
import ts from '../syntax/compiler';
import { calleeName, enclosingFunction, isCall, isPrimitive, userOf, type Fn } from '../syntax/nodes';
import {
  arrivesAt,
  routeKey,
  touches,
  type EffectHook,
  type Handler,
  type Holder,
  type Listener,
  type Send,
  type SendStep,
  type StateRef,
  type Step,
  type Trace,
  type Trigger,
  type Write,
  type WriteStep,
} from './parts';
import { stepsOf } from './tracer';
import { findEffects, findTriggers } from './triggers';

/** Everything that the rules and the result know of a program: its state, its messages, and what leads to what. */
export class Model {
  readonly holders: Holders;
  readonly inbox: Inbox;
  readonly listeners: readonly Listener[];
  readonly sends: readonly Send[];
  readonly effects: readonly EffectHook[];
  readonly triggers: readonly Trigger[];
  private readonly writesAt: Map<ts.Node, Write[]>;
  private readonly sendsAt: Map<ts.Node, Send[]>;
  private readonly sendingFunctions: Set<Fn | undefined>;
  private readonly stepsByHolder = new Map<Holder, WriteStep[]>();
  private readonly stepsBySend = new Map<Send, SendStep[]>();
  private readonly handlersByType: Map<string | undefined, Handler[]>;
  private readonly sendsByType: Map<string | undefined, Send[]>;

  constructor(readonly program: Program) {
    this.holders = new Holders(program);
    for (const find of [
      findStores,
      findReactState,
      findClassComponents,
      findPlainReducers,
      findObjectState,
      findStorage,
    ])
      find(this.holders);
    this.writesAt = groupBy(
      [...this.holders.byKey.values()].flatMap(({ writes }) => writes),
      ({ anchor }) => anchor,
    );

    const transports = new Transports(program);
    this.inbox = new Inbox(program);
    this.listeners = transports.listeners();
    for (const listener of this.listeners) this.inbox.listen(listener);
    const pathsByRoute = groupBy(this.inbox.typePaths, ([listener]) => routeKey(listener));
    const learned = new Map(
      [...pathsByRoute].map(([route, lists]) => [route, unique(lists.flatMap(([, paths]) => paths))]),
    );
    this.sends = [
      ...flatMap(transports.sends(), (raw) => sendsOf(program, raw, learned.get(routeKey(raw)) ?? [])),
      ...findRemoteCalls(program).flatMap((remote) => this.addRemote(remote)),
    ];

    this.sendsAt = groupBy(this.sends, ({ anchor }): ts.Node => anchor);
    this.sendingFunctions = new Set(
      this.sends.filter(({ anchor }) => awaitsReply(anchor)).map(({ anchor }) => promiseOwner(anchor)),
    );
    this.handlersByType = groupBy(this.handlers, ({ type }) => type);

    this.sendsByType = groupBy(this.sends, ({ type }) => type);

    this.effects = findEffects(program);
    const taken = new Set([...this.inbox.registrations, ...this.effects.map(({ node }) => node)]);
    this.triggers = [...this.handlers, ...this.effects, ...findTriggers(program, taken)];
    for (const { writes, sends } of this.triggers.map(this.trace)) {
      for (const step of writes) append(this.stepsByHolder, step.write.holder, step);
      for (const step of sends) append(this.stepsBySend, step.send, step);
    }
  }

  get handlers(): readonly Handler[] {
    return this.inbox.handlers;
  }

  private readonly isOperation = (node: ts.Node): boolean => this.writesAt.has(node) || this.sendsAt.has(node);

  readonly trace = cached((trigger: Trigger): Trace => {
    const steps = stepsOf(this.program, this.inbox, trigger, this.isOperation);
    const writes: WriteStep[] = [];
    const sends: SendStep[] = [];
    for (const step of steps) {
      const { node, frame } = step;
      for (const write of this.writesAt.get(step.node) ?? []) {
        if (this.isDispatched(write, step))
          writes.push({ node, frame, trigger, write, inbound: this.writesInbound(write, step) });
      }
      for (const send of this.sendsAt.get(step.node) ?? []) sends.push({ node, frame, trigger, send });
    }
    return { steps, writes, sends };
  });

  /** Every way in which a trigger writes this state. */
  stepsWriting(ref: StateRef): WriteStep[] {
    return (this.stepsByHolder.get(ref.holder) ?? []).filter(({ write }) => touches(write, ref));
  }

  stepsSending(send: Send): readonly SendStep[] {
    return this.stepsBySend.get(send) ?? [];
  }

  handlersOf(send: Send): Handler[] {
    return (send.type === undefined ? [] : (this.handlersByType.get(send.type) ?? [])).filter(({ listener }) =>
      arrivesAt(send, listener),
    );
  }

  sendsTo({ type, listener }: Handler): Send[] {
    return (type === undefined ? [] : (this.sendsByType.get(type) ?? [])).filter((send) => arrivesAt(send, listener));
  }

  /** Whether a value is computed from a message, or from the reply to a request. */
  isInbound(node: ts.Node, frame: Frame | undefined): boolean {
    for (const input of inputsOf(this.program, node, frame)) {
      if (this.inbox.parameters.has(input) || this.isRequest(input)) return true;
    }
    return false;
  }

  isRequest(node: ts.Node): boolean {
    if (!isCall(node)) return false;
    return this.sendsAt.has(node)
      ? awaitsReply(node)
      : this.program.calleesOf(node).some((fn) => this.sendingFunctions.has(fn));
  }

  private writesInbound({ value, anchor }: Write, { frame, trigger }: Step): boolean {
    if (!value || isPrimitive(value)) return false;
    if (value !== anchor || isCall(anchor)) return this.isInbound(value, frame);
    // A setter handed over by name gets the message, or the result of the promise that it follows.
    return anchor === trigger.callback ? trigger.kind === 'message' : this.isInbound(userOf(anchor), frame);
  }

  /** Whether the action that a reducer is given selects this write's case. */
  private isDispatched({ actionTypes, anchor, via }: Write, { frame, trigger }: Step): boolean {
    const reducer = this.program.reducers.has(anchor as Fn) ? (anchor as Fn) : enclosingFunction(anchor);
    const action = reducer?.parameters[1];
    // A reducer that is given the message itself is its router.
    const { fn, regions } = trigger.entries[0] ?? {};
    if (regions && fn && fn === reducer && this.program.reducers.has(fn))
      return isWithin(via.at(-1) ?? anchor, regions);
    if (!actionTypes || !action || !frameOf(reducer, frame)) return true;
    const types = originsOf(this.program, startAt(action, ['type'], frame)).flatMap(({ node, path }) =>
      this.program.constantsOf(node, path),
    );
    return types.length === 0 || types.some((type) => actionTypes.includes(type));
  }

  /** A remote call is a send, and its callback handles what the other side pushes. */
  private addRemote({ call, method, callback, isListener }: RemoteCall): Send[] {
    const here = this.program.sideOf(call) === 'host' ? 'host' : 'view';
    const listener: Listener = { transport: 'rpc', from: opposite(here), to: here, node: call, callback };
    if (callback) this.inbox.add(listener, method, call, this.program.functionsOf(callback), callback);
    if (isListener) this.inbox.registrations.add(call);
    const send: Send = {
      transport: 'rpc',
      from: here,
      to: opposite(here),
      anchor: call,
      via: [call],
      type: method,
      typeOrigin: call,
    };
    return isListener ? [] : [send];
  }
}

/** Whether a send's result is used, or the send is made inside a promise that its reply settles. */
function awaitsReply(send: ts.Node): boolean {
  const user = userOf(send);
  if (ts.isPropertyAccessExpression(user)) return !/^(catch|finally)$/.test(user.name.text);
  return (
    promiseOwner(send) !== enclosingFunction(send) || !(ts.isExpressionStatement(user) || ts.isVoidExpression(user))
  );
}

/** The function whose result a send's reply becomes. */
function promiseOwner(send: ts.Node): Fn | undefined {
  const fn = enclosingFunction(send);
  const user = fn && userOf(fn);
  return user && isCall(user) && calleeName(user) === 'Promise' ? enclosingFunction(user) : fn;
}
