import { append, flatMap, groupBy } from '../collections';
import { atoms } from '../libraries/atoms';
import { findProviders, react, type Providers } from '../libraries/react';
import { redux } from '../libraries/redux';
import { windowGlobals } from '../libraries/window';
import { wrappers } from '../libraries/wrappers';
import { findZustandStores, zustand, type ZustandStore } from '../libraries/zustand';
import ts from '../syntax/compiler';
import {
  argumentsOf,
  calleeName,
  isBuiltInCall,
  isCall,
  isFunction,
  keyOf,
  lastName,
  receiverName,
  type Call,
  type Fn,
} from '../syntax/nodes';
import type { Side } from '../types';
import type { Files } from './files';
import { ValueResolver } from './resolver';
import { Sides } from './sides';
import { constantsAmong, functionsAmong, type CallSite, type Value } from './values';

/** The audited code with its call graph. */
export class Program {
  readonly sides: Sides;
  readonly stores: readonly ZustandStore[];
  readonly providers: Providers;
  readonly resolver: ValueResolver;
  /** Reducers are called with an action, but take the state first. */
  readonly reducers = new Set<Fn>();
  private readonly callsByName: Map<string, Call[]>;
  private readonly callees = new Map<CallSite, readonly Fn[]>();
  private readonly callers = new Map<Fn, CallSite[]>();
  private readonly methodsByName: Map<string | undefined, ts.MethodDeclaration[]>;

  constructor(readonly files: Files) {
    this.sides = new Sides(files);
    const calls = flatMap(files.modules, (module) => module.calls);
    this.callsByName = groupBy(calls, calleeName);
    const members = files.modules.flatMap(({ classes }) => classes.flatMap((owner) => owner.members));
    this.methodsByName = groupBy(members.filter(ts.isMethodDeclaration), ({ name }) => keyOf(name));

    const plain = new ValueResolver(files, [wrappers]);
    this.stores = findZustandStores(files, plain);
    this.providers = findProviders(files, plain);
    const libraries = [
      zustand(this.stores),
      wrappers,
      react(files, this.providers),
      redux,
      atoms,
      windowGlobals(files, this.callsNamed('exposeInMainWorld')),
    ];

    // The first round finds direct calls. With their arguments known, the second finds callbacks and injected objects.
    const sites = [...calls, ...flatMap(files.modules, ({ elements }) => elements)];
    this.resolver = new ValueResolver(files, libraries);
    const unresolved = this.link(sites.filter((site) => this.mayEnterProgram(site)));
    this.resolver.learnCallers(new Map([...this.callers].map(([fn, from]) => [fn, [...from]])));
    for (const site of this.link(unresolved)) if (isCall(site)) this.connect(site, this.guessMethod(site));
  }

  callsNamed(...names: string[]): readonly Call[] {
    return flatMap(names, (name) => this.callsByName.get(name) ?? []);
  }

  callsMatching(pattern: RegExp): readonly Call[] {
    return this.callsNamed(...[...this.callsByName.keys()].filter((name) => pattern.test(name)));
  }

  calleesOf(site: CallSite): readonly Fn[] {
    return this.callees.get(site) ?? [];
  }

  /** True also for `acquireApi?.() ?? standIn`, where audited code is only the fallback. */
  mayCallLibrary(call: Call): boolean {
    const isLibrary = ({ kind }: Value): boolean => kind === 'made' || kind === 'external';
    return this.calleesOf(call).length === 0 || this.valuesOf(call.expression).some(isLibrary);
  }

  callersOf(fn: ts.Node): readonly CallSite[] {
    return this.callers.get(fn as Fn) ?? [];
  }

  connect(site: CallSite, callees: readonly Fn[]): void {
    if (callees.length > 0) this.callees.set(site, callees);
    for (const callee of callees) append(this.callers, callee, site);
  }

  valuesOf(node: ts.Node | undefined): readonly Value[] {
    return node ? this.resolver.valuesOf(node) : [];
  }

  functionsOf(node: ts.Node | undefined): Fn[] {
    return functionsAmong(this.valuesOf(node));
  }

  /** The strings that an expression, or its part under `keys`, may be. An enum declared elsewhere gives its names. */
  constantsOf(node: ts.Node, keys: readonly string[] = []): string[] {
    if (keys.length === 0 && ts.isStringLiteralLike(node)) return [node.text];
    const values = this.resolver.valuesAt(node, keys);
    const foreign = values.flatMap((value) => (value.kind === 'external' && value.from ? [value.path.join('.')] : []));
    return [...constantsAmong(values), ...foreign.filter((name) => /^[A-Z][\w.]*\.\w+$/.test(name))];
  }

  sideOf(node: ts.Node): Side {
    return this.sides.of(this.files.moduleOf(node));
  }

  /** What a call site gives to a parameter. An element gives its attributes. */
  argumentFor(parameter: ts.ParameterDeclaration, site: CallSite): ts.Node | undefined {
    const index = parameter.parent.parameters.indexOf(parameter) - (this.reducers.has(parameter.parent as Fn) ? 1 : 0);
    if (!isCall(site)) return index === 0 ? site.attributes : undefined;
    return argumentsOf(site)[index] ?? parameter.initializer;
  }

  private mayEnterProgram(site: CallSite): boolean {
    if (!isCall(site)) return /^[A-Z]/.test(lastName(site.tagName));
    return !isBuiltInCall(site) || this.methodsByName.has(calleeName(site));
  }

  /** Connects each site to its callees, and returns the sites that might yet have some. */
  private link(sites: readonly CallSite[]): CallSite[] {
    const { resolver } = this;
    return sites.filter((site) => {
      const values = resolver.valuesOf(isCall(site) ? site.expression : site.tagName);
      const callees = flatMap(values, (value): readonly Fn[] => {
        const constructs = value.kind === 'class' || (value.kind === 'instance' && ts.isCallExpression(site));
        if (constructs)
          return [resolver.classes.declarationOf(value.node, 'constructor')]
            .filter((fn) => fn !== undefined)
            .filter(isFunction);
        return value.kind === 'function' ? [value.node] : [];
      });
      this.connect(site, callees);
      return values.length === 0;
    });
  }

  /** For a receiver that cannot be traced: the only method of that name, if it is distinctive or its class is named. */
  private guessMethod(call: Call): Fn[] {
    const name = calleeName(call);
    const methods = this.methodsByName.get(name);
    const receiver = methods && receiverName(call).replace(/^_+/, '').toLowerCase();
    if (!receiver || receiver === 'webview') return [];
    const side = this.sideOf(call);
    const reachable = methods.filter((method) => [side, 'shared'].includes(this.sideOf(method)));
    const named = reachable.filter(({ parent }) =>
      keyOf((parent as ts.ClassLikeDeclaration).name)
        ?.toLowerCase()
        .endsWith(receiver),
    );
    const candidates = named.length > 0 || !/[A-Z].*[A-Z]/.test(name) ? named : reachable;
    return candidates.length === 1 ? candidates : [];
  }
}
