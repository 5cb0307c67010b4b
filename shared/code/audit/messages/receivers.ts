// Follows a message from its listener to the handlers of each type.
import type { Handler, Listener } from '../model/parts';
import { originsOf, startAt } from '../program/flow';
import type { Program } from '../program/program';
import ts from '../syntax/compiler';
import { argumentsOf, isCall, keyOf, type Fn } from '../syntax/nodes';
import { handlerOf, Scan } from './scan';
import type { Registration } from './tables';

/** What all listeners of a program have in common. */
export class Inbox {
  readonly handlers: Handler[] = [];
  /** Parameters that hold a message or its payload. */
  readonly parameters = new Set<ts.Node>();
  /** The statements of each function that run for one type only. */
  readonly regions = new Map<Fn, ts.Node[]>();
  /** Functions that are given a whole message. */
  readonly routers = new Set<Fn>();
  /** Tests of a message's type, which are no guards. */
  readonly routingTests = new Set<ts.Node>();
  /** Calls that hand a callback to a listener, and so do not run it. */
  readonly registrations = new Set<ts.Node>();
  /** The keys under which each listener expects the type, joined by dots. */
  readonly typePaths = new Map<Listener, string[]>();

  constructor(readonly program: Program) {}

  listen(listener: Listener): void {
    const { node, callback, typeArgument } = listener;
    this.registrations.add(node);
    if (typeArgument) return this.register(listener, { node, key: typeArgument, callback });
    const functions = this.program.functionsOf(callback);
    for (const fn of functions) {
      const [message] = fn.parameters;
      if (message)
        new Scan(this, listener, ({ node: origin, path }) => (origin === message ? path : undefined), message).run(fn);
    }
    this.add(listener, undefined, node, functions);
  }

  /** Adds a handler for each type that a key may be. A key that varies, as in a loop, is followed into its callback. */
  register(listener: Listener, { node, key, callback }: Registration): void {
    const { program } = this;
    const literalKey = ts.isObjectLiteralElement(node) && node.name === key ? keyOf(key) : undefined;
    if (literalKey !== undefined) return this.add(listener, literalKey, node, program.functionsOf(callback));
    for (const origin of originsOf(program, startAt(key), () => true)) {
      const [site] = origin.climbed;
      const given = site && isCall(site) ? argumentsOf(site) : [callback];
      const functions = given.flatMap((argument) => program.functionsOf(argument));
      const types = program.constantsOf(origin.node, origin.path);
      const place = site ?? node;
      if (
        this.handlers.some(
          (handler) => handler.node === place && (types.length === 0 || types.includes(handler.type ?? '')),
        )
      )
        continue;
      this.registrations.add(place);
      for (const type of types) this.add(listener, type, place, functions, given.at(-1));
      if (types.length > 0 || functions.length === 0) continue;
      this.add(listener, undefined, place, functions);
      for (const fn of functions)
        new Scan(this, listener, (other) => (other.node === origin.node ? ['type'] : undefined)).run(fn);
    }
  }

  add(listener: Listener, type: string | undefined, node: ts.Node, functions: readonly Fn[], callback?: ts.Node): void {
    for (const fn of functions) for (const parameter of fn.parameters) this.parameters.add(parameter);
    this.handlers.push(
      handlerOf(
        listener,
        type,
        node,
        functions.map((fn) => ({ fn })),
        callback,
      ),
    );
  }
}
