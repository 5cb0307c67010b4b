import { append, groupBy, unique } from '../collections';
import type { Entry, Handler, Listener } from '../model/parts';
import { depthOf, originsOf, startAt, type Frame, type Origin } from '../program/flow';
import type { Program } from '../program/program';
import { functionsAmong } from '../program/values';
import ts from '../syntax/compiler';
import {
  argumentsOf,
  calleeName,
  enclosingClass,
  enclosingFunction,
  isCall,
  isEquality,
  isFunction,
  isThis,
  receiverOf,
  unwrap,
  type Call,
  type Fn,
} from '../syntax/nodes';
import type { Inbox } from './receivers';
import { isResultOf, isWithin, regionOfCase, regionOfTest } from './routing';
import { lookUpOf, registrationsIn, subscribersOf, type Registration } from './tables';

const MAIN_TYPE_KEYS = /^(type|command|messageType|cmd)$/;
const OTHER_TYPE_KEYS = /^(kind|action|method|event|op|channel|topic|name|msg|message|msgType|eventType|data)$/;
const MAX_DEPTH = 7;

export function handlerOf(
  listener: Listener,
  type: string | undefined,
  node: ts.Node,
  entries: Entry[],
  callback?: ts.Node,
): Handler {
  return {
    kind: 'message',
    label: type === undefined ? 'any message' : `message "${type}"`,
    listener,
    type,
    node,
    entries,
    callback,
  };
}

/** One walk from a listener through the functions that are given the message. */
export class Scan {
  private readonly found: { path: string; handler: Handler }[] = [];
  private readonly paths: string[] = [];
  private readonly visited = new Set<Fn>();
  private readonly program: Program;

  constructor(
    private readonly inbox: Inbox,
    private readonly listener: Listener,
    /** The keys that lead from the message to a value, if it comes from the message. */
    private readonly pathOf: (origin: Origin) => readonly string[] | undefined,
    private readonly message?: ts.Node,
  ) {
    this.program = inbox.program;
  }

  run(fn: Fn): void {
    this.visit(fn, undefined);
    const byPath = [...groupBy(this.found, ({ path }) => path)].sort(([, a], [, b]) => b.length - a.length);
    // Other keys that are tested belong to payloads, unless they are a usual name for the type.
    const kept = byPath.filter(([path], rank) => rank === 0 || MAIN_TYPE_KEYS.test(path));
    this.inbox.handlers.push(...kept.flatMap(([, found]) => found.map(({ handler }) => handler)));
    if (this.message)
      for (const path of [...kept.map(([key]) => key), ...this.paths])
        append(this.inbox.typePaths, this.listener, path);
  }

  private visit(fn: Fn, frame: Frame | undefined): void {
    if (this.visited.has(fn) || depthOf(frame) > MAX_DEPTH) return;
    this.visited.add(fn);
    if (
      fn.parameters.some((parameter) =>
        this.pathsOf(parameter, frame, ['type']).some((path) => /^(data\.)?type$/.test(path.join('.'))),
      )
    )
      this.inbox.routers.add(fn);
    const { tests, actions } = this.program.files.bodyOf(fn);
    const regions: ts.Node[] = [];
    const claim = (claimed: readonly ts.Node[]): void => {
      regions.push(...claimed);
      for (const region of claimed) append(this.inbox.regions, fn, region);
    };
    for (const node of [...tests, ...actions].sort((a, b) => a.pos - b.pos)) {
      if (isWithin(node, regions)) continue;
      claim(this.route(node, fn, frame));
      if (isCall(node)) this.follow(node, frame);
    }
  }

  /** Records the handlers that a node selects, and returns the code that belongs to them. */
  private route(node: ts.Node, fn: Fn, frame: Frame | undefined): ts.Node[] {
    const select = (path: string, label: ts.Node, place: ts.Node, regions: ts.Node[]): ts.Node[] => {
      const types = this.typesOf(label, frame);
      for (const type of types)
        this.found.push({ path, handler: handlerOf(this.listener, type, place, [{ fn, regions, frame }]) });
      if (types.length === 0) this.registerAll(path, [{ node: place, key: label, callback: undefined }]);
      return regions;
    };
    if (ts.isSwitchStatement(node)) {
      const path = this.typePath(node.expression, frame);
      if (path === undefined) return [];
      this.inbox.routingTests.add(node.expression);
      return node.caseBlock.clauses
        .filter(ts.isCaseClause)
        .flatMap((clause) => select(path, clause.expression, clause, regionOfCase(clause)));
    }
    for (const [tested, labels] of this.comparisonsIn(node)) {
      const path = this.typePath(tested, frame);
      if (path === undefined || labels.some((label) => /^(undefined|null)$/.test(label.getText()))) continue;
      this.inbox.routingTests.add(node);
      if (frame?.binds && isResultOf(node, fn)) return this.routeByPredicate(path, labels, frame);
      return labels.flatMap((label) => select(path, label, node, regionOfTest(node)));
    }
    const lookUp = lookUpOf(node);
    const path = lookUp && this.typePath(lookUp.key, frame);
    if (lookUp && path !== undefined) this.registerAll(path, registrationsIn(this.program, lookUp.table));
    return [];
  }

  /** For `if (isSave(message))`, the handler is the caller's branch. */
  private routeByPredicate(path: string, labels: readonly ts.Node[], frame: Frame): ts.Node[] {
    const { site, parent } = frame;
    const [fn, regions] = [enclosingFunction(site), regionOfTest(site)];
    if (!fn) return [];
    this.inbox.routingTests.add(site);
    for (const region of regions) append(this.inbox.regions, fn, region);
    for (const type of labels.flatMap((label) => this.typesOf(label, frame))) {
      this.found.push({ path, handler: handlerOf(this.listener, type, site, [{ fn, regions, frame: parent }]) });
    }
    return [];
  }

  private registerAll(path: string, registrations: readonly Registration[]): void {
    if (registrations.length > 0) this.paths.push(path);
    for (const registration of registrations) this.inbox.register(this.listener, registration);
  }

  /** `a === b` either way round, and `[b, c].includes(a)`. */
  private comparisonsIn(node: ts.Node): [tested: ts.Node, labels: readonly ts.Node[]][] {
    if (isEquality(node))
      return [
        [node.left, [node.right]],
        [node.right, [node.left]],
      ];
    const [tested] = isCall(node) && calleeName(node) === 'includes' ? argumentsOf(node) : [];
    const list = tested && isCall(node) ? this.program.valuesOf(receiverOf(node))[0] : undefined;
    return tested && list?.kind === 'literal' && ts.isArrayLiteralExpression(list.node)
      ? [[tested, list.node.elements]]
      : [];
  }

  private typesOf(label: ts.Node, frame: Frame | undefined): string[] {
    return originsOf(this.program, startAt(label, [], frame)).flatMap(({ node, path }) =>
      this.program.constantsOf(node, path),
    );
  }

  private pathsOf(node: ts.Node, frame: Frame | undefined, keys: readonly string[] = []): (readonly string[])[] {
    return originsOf(this.program, startAt(node, keys, frame))
      .map(this.pathOf)
      .filter((path) => path !== undefined);
  }

  /** The keys of the message under which an expression reads the type. A browser event's `data` is left off. */
  private typePath(node: ts.Node, frame: Frame | undefined): string | undefined {
    const path = this.pathsOf(node, frame).find(
      (keys) =>
        keys.length <= 3 && (MAIN_TYPE_KEYS.test(keys.at(-1) ?? '') || OTHER_TYPE_KEYS.test(keys.at(-1) ?? 'data')),
    );
    return path?.join('.').replace(/^data(\.|$)/, '');
  }

  private follow(call: Call, frame: Frame | undefined): void {
    const given = argumentsOf(call).map(unwrap);
    for (const fn of given.filter(isFunction)) this.visit(fn, { fn, site: call, binds: false, parent: frame });
    const carries = (argument: ts.Node): boolean =>
      this.pathsOf(argument, frame).length > 0 || this.pathsOf(argument, frame, ['type']).length > 0;
    if (!given.some(carries)) return;
    if (this.program.calleesOf(call).length === 0) this.program.connect(call, subscribersOf(this.program, call, frame));
    // A base class's listener serves the routers of all its subclasses, however many they are.
    const owner = isThis(receiverOf(call) ?? call) ? enclosingClass(call) : undefined;
    const overrides = owner ? functionsAmong(this.program.resolver.classes.overridesOf(owner, calleeName(call))) : [];
    for (const fn of unique([...this.program.calleesOf(call), ...overrides]))
      this.visit(fn, { fn, site: call, binds: true, parent: frame });
  }
}
