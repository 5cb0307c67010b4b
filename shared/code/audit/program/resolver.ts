import { flatMap, getOrCreate, memoize } from '../collections';
import ts from '../syntax/compiler';
import {
  accessOf,
  alternativesOf,
  enclosingClass,
  isBuiltInCall,
  isCall,
  isFunction,
  isStatic,
  isThis,
  keyOf,
  stringArgument,
  unwrap,
  valueOfAttribute,
  valueOfProperty,
  type Call,
  type Fn,
} from '../syntax/nodes';
import { patternPath } from '../syntax/scopes';
import { Classes } from './classes';
import { importOf, type Files } from './files';
import { constantsAmong, distinct, partOf, type CallSite, type Library, type Resolver, type Value } from './values';

const Kind = ts.SyntaxKind;
const NONE: readonly Value[] = [];
const MAX_DEPTH = 80;
const MAX_PATH = 5;
/** A function with more callers than this is a general tool, and its arguments say nothing about it. */
const MAX_CALLERS = 8;

/** Works out what expressions stand for, on demand and once each. */
export class ValueResolver implements Resolver {
  private readonly known = new Map<ts.Node, readonly Value[]>();
  private readonly returned = new Map<Fn, readonly Value[]>();
  private readonly spreadMembers = new Map<string, Map<ts.Node, readonly Value[]>>();
  private callers: ReadonlyMap<Fn, readonly CallSite[]> | undefined;
  /** Nodes whose values rest on a parameter, while the callers are unknown. */
  private readonly provisional = new Set<ts.Node>();
  private provisionalReads = 0;
  private depth = 0;
  readonly classes: Classes;

  constructor(
    private readonly files: Files,
    private readonly libraries: readonly Library[],
  ) {
    this.classes = new Classes(files, this);
  }

  valuesOf(node: ts.Node): readonly Value[] {
    const inner = unwrap(node);
    // Only what takes work is remembered; a name's values are those of its declaration.
    if (inner.kind === Kind.Identifier) return this.valuesOfName(inner as ts.Identifier);
    return this.remember(this.known, inner, this.evaluate);
  }

  /** From now on, parameters stand for what these callers pass. */
  learnCallers(callers: ReadonlyMap<Fn, readonly CallSite[]>): void {
    this.callers = callers;
    this.spreadMembers.clear();
    for (const node of this.provisional) {
      this.known.delete(node);
      this.returned.delete(node as Fn);
    }
  }

  returnsOf(fn: Fn): readonly Value[] {
    return this.remember(this.returned, fn, this.evaluateReturns);
  }

  membersOf(value: Value, key: string): readonly Value[] {
    switch (value.kind) {
      case 'class':
      case 'instance':
        return this.classes.membersOf(value.node, key, value.kind === 'class');
      case 'literal':
        return this.membersOfLiteral(value.node, key);
      case 'enum':
        return this.membersOfEnum(value.node, key);
      case 'module':
        return this.valuesOfAll([this.files.exported(value.module, key, 'values')]);
      case 'made':
      case 'external':
        for (const library of this.libraries) {
          const members = library.member?.(value, key, this);
          if (members) return members;
        }
        return value.path.length < MAX_PATH ? [partOf(value, key)] : [value];
      default:
        return NONE;
    }
  }

  valuesAt(node: ts.Node, keys: readonly string[]): readonly Value[] {
    return keys.reduce((values, key) => this.membersOfAll(values, key), this.valuesOf(node));
  }

  valuesOfAll(nodes: readonly (ts.Node | undefined)[]): readonly Value[] {
    return flatMap(nodes, (node) => (node ? this.valuesOf(node) : NONE));
  }

  private membersOfAll(values: readonly Value[], key: string): readonly Value[] {
    return flatMap(values, (value) => this.membersOf(value, key));
  }

  private remember<N extends ts.Node>(
    cache: Map<N, readonly Value[]>,
    node: N,
    compute: (node: N) => readonly Value[],
  ): readonly Value[] {
    const cached = cache.get(node);
    if (cached && !this.callers && this.provisional.has(node)) this.provisionalReads++;
    if (cached) return cached;
    if (this.depth > MAX_DEPTH) return NONE;
    cache.set(node, NONE); // Ends cycles.
    this.depth++;
    const readsBefore = this.provisionalReads;
    const values = distinct(compute(node));
    if (this.provisionalReads > readsBefore) this.provisional.add(node);
    this.depth--;
    if (values.length > 0) cache.set(node, values);
    return values;
  }

  private readonly evaluateReturns = (fn: Fn): readonly Value[] => [
    ...this.classes.instancesOfType(fn.type),
    ...this.valuesOfAll(this.files.bodyOf(fn).returns),
  ];

  private readonly evaluate = (node: ts.Node): readonly Value[] => {
    const access = accessOf(node);
    if (access) return this.valuesOfAccess(node, access.object, access.key);
    if (isCall(node)) return this.resultsOf(node);
    if (isThis(node) || node.kind === Kind.SuperKeyword) return this.valuesOfThis(node);
    if (isFunction(node)) return [{ kind: 'function', node }];
    if (ts.isStringLiteralLike(node)) return [{ kind: 'constant', text: node.text }];
    if (ts.isObjectLiteralExpression(node) || ts.isArrayLiteralExpression(node)) return [{ kind: 'literal', node }];
    const alternatives = alternativesOf(node);
    return alternatives ? this.valuesOfAll(alternatives) : this.valuesOfDeclaration(node);
  };

  private valuesOfName(name: ts.Identifier): readonly Value[] {
    const declaration = this.files.declarationOf(name);
    if (declaration) return this.valuesOf(declaration);
    return name.text === 'undefined' ? NONE : [{ kind: 'external', from: '', path: [name.text] }];
  }

  private valuesOfAccess(node: ts.Node, object: ts.Node, key: string | undefined): readonly Value[] {
    const keys =
      ts.isElementAccessExpression(node) && !key ? constantsAmong(this.valuesOf(node.argumentExpression)) : [];
    const name = key ?? keys[0];
    return name === undefined ? NONE : this.membersOfAll(this.valuesOf(object), name);
  }

  private valuesOfThis(node: ts.Node): readonly Value[] {
    const member = ts.findAncestor(node, (outer) => ts.isClassElement(outer)) as ts.ClassElement | undefined;
    if (member && ts.isObjectLiteralExpression(member.parent)) return this.valuesOf(member.parent);
    const owner = enclosingClass(node);
    const target = owner && (isThis(node) ? owner : this.classes.baseOf(owner));
    return target && member ? [{ kind: isStatic(member) ? 'class' : 'instance', node: target }] : NONE;
  }

  private valuesOfDeclaration(node: ts.Node): readonly Value[] {
    if (ts.isVariableDeclaration(node)) {
      const assigned = this.valuesOfAll([node.initializer, ...this.files.reassignmentsOf(node)]);
      return node.type ? [...this.classes.instancesOfType(node.type), ...assigned] : assigned;
    }
    if (ts.isParameter(node)) return this.valuesOfParameter(node, []);
    if (ts.isBindingElement(node)) {
      const { root, keys } = patternPath(node);
      return ts.isParameter(root) ? this.valuesOfParameter(root, keys) : this.valuesAt(root, keys);
    }
    if (ts.isClassLike(node)) return [{ kind: 'class', node }];
    if (ts.isEnumDeclaration(node)) return [{ kind: 'enum', node }];
    const binding = importOf(node);
    if (!binding) return NONE;
    if (binding.name === undefined) return this.valuesOfModule(binding.specifier, node);
    const name = binding.name === 'default' ? keyOf((node as ts.ImportClause).name) : binding.name;
    return [{ kind: 'external', from: binding.specifier, path: [name ?? 'default'] }];
  }

  private valuesOfModule(specifier: string, importer: ts.Node): readonly Value[] {
    const module = this.files.imported(specifier, importer);
    if (!module) return [{ kind: 'external', from: specifier, path: [] }];
    const whole = ts.isExternalModule(module.source) ? undefined : this.files.exported(module, 'default', 'values');
    return whole ? this.valuesOf(whole) : [{ kind: 'module', module }];
  }

  /** What a parameter, or the part of it under `keys`, receives: by a library's rules, its type, or its callers. */
  private valuesOfParameter(parameter: ts.ParameterDeclaration, keys: readonly string[]): readonly Value[] {
    const descend = (values: readonly Value[], path: readonly string[]): readonly Value[] =>
      path.reduce((found, key) => this.membersOfAll(found, key), values);
    for (const library of this.libraries) {
      const values = library.parameter?.(parameter, this);
      if (values) return descend(values, keys);
    }
    const typed = this.classes.instancesOfType(parameter.type, keys);
    if (!this.callers && typed.length === 0) this.provisionalReads++;
    const sites = this.callers?.get(parameter.parent as Fn) ?? [];
    if (typed.length > 0 || sites.length > MAX_CALLERS) return typed;
    const index = parameter.parent.parameters.indexOf(parameter);
    const passed = flatMap(sites, (site) => {
      if (isCall(site)) return descend(this.valuesOfAll([site.arguments?.[index]]), keys);
      return index === 0 ? descend([{ kind: 'literal', node: site.attributes }], keys) : NONE;
    });
    // Constants differ from call to call, so the flow analysis follows them one caller at a time.
    return passed.filter(({ kind }) => kind !== 'constant');
  }

  private resultsOf(call: Call): readonly Value[] {
    const specifier = stringArgument(call, 0);
    const loads = call.expression.kind === Kind.ImportKeyword || keyOf(call.expression) === 'require';
    if (loads && specifier !== undefined) return this.valuesOfModule(specifier, call);
    if (isBuiltInCall(call)) return NONE;
    const access = accessOf(unwrap(call.expression));
    if (access?.key === 'bind') return this.valuesOf(access.object);
    return flatMap(this.valuesOf(call.expression), (callee): readonly Value[] => {
      for (const library of this.libraries) {
        const results = library.call?.(callee, call, this);
        if (results) return results;
      }
      if (callee.kind === 'function') return this.returnsOf(callee.node);
      if (callee.kind === 'class') return [{ kind: 'instance', node: callee.node }];
      return callee.kind === 'external'
        ? [{ kind: 'made', call, by: callee.path.at(-1) ?? callee.from, path: [] }]
        : NONE;
    });
  }

  private membersOfLiteral(node: Extract<Value, { kind: 'literal' }>['node'], key: string): readonly Value[] {
    if (ts.isArrayLiteralExpression(node)) return this.valuesOfAll([node.elements[Number(key)]]);
    const property = propertiesByName(node).get(key);
    if (property && ts.isGetAccessor(property)) return this.returnsOf(property);
    if (property)
      return this.valuesOfAll([ts.isJsxAttribute(property) ? valueOfAttribute(property) : valueOfProperty(property)]);
    const spreads = [...node.properties]
      .filter((other) => ts.isSpreadAssignment(other) || ts.isJsxSpreadAttribute(other))
      .map(({ expression }) => expression);
    if (spreads.length === 0) return NONE;
    const cache = getOrCreate(this.spreadMembers, key, () => new Map());
    return this.remember(cache, node, () => this.membersOfAll(this.valuesOfAll(spreads), key));
  }

  private membersOfEnum(node: ts.EnumDeclaration, key: string): readonly Value[] {
    const initializer = node.members.find((member) => keyOf(member.name) === key)?.initializer;
    const text = initializer && ts.isStringLiteralLike(initializer) ? initializer.text : `${node.name.text}.${key}`;
    return [{ kind: 'constant', text }];
  }
}

const propertiesByName = memoize(
  (
    node: ts.ObjectLiteralExpression | ts.JsxAttributes,
  ): Map<string | undefined, ts.ObjectLiteralElementLike | ts.JsxAttribute> =>
    new Map(
      [...node.properties].flatMap((property) =>
        ts.isJsxSpreadAttribute(property) ? [] : [[keyOf(property.name), property]],
      ),
    ),
);
