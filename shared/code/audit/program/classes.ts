import { append, cached, memoize } from '../collections';
import ts from '../syntax/compiler';
import { accessOf, contains, isFunction, isStatic, isThis, keyOf, lastName, unwrap } from '../syntax/nodes';
import { partsOf, typeOfMember } from './declared-types';
import type { Files } from './files';
import type { Resolver, Value } from './values';

type Class = ts.ClassLikeDeclaration;

const MAX_BASES = 6;
const MAX_IMPLEMENTATIONS = 3;

/** A class's own members by name, parameter properties included. Static names begin with `static `. */
export const declaredMembers = memoize((owner: Class): Map<string, ts.Node> => {
  const members = new Map<string, ts.Node>();
  for (const member of owner.members) {
    const key = keyOf(member.name);
    if (key && !ts.isSetAccessor(member)) members.set(isStatic(member) ? `static ${key}` : key, member);
    if (!ts.isConstructorDeclaration(member)) continue;
    members.set('constructor', member);
    for (const parameter of member.parameters) {
      if (parameter.modifiers) members.set(keyOf(parameter.name) ?? '', parameter);
    }
  }
  return members;
});

/** The classes by each name that follows their `implements`, or their `extends`. */
function classesNaming(files: Files, keyword: ts.HeritageClause['token']): Map<string, Class[]> {
  const found = new Map<string, Class[]>();
  for (const owner of files.modules.flatMap(({ classes }) => classes)) {
    const clause = owner.heritageClauses?.find(({ token }) => token === keyword);
    for (const type of clause?.types ?? []) append(found, lastName(type.expression), owner);
  }
  return found;
}

const implementationsByInterface = memoize((files: Files) => classesNaming(files, ts.SyntaxKind.ImplementsKeyword));
const subclassesByBaseName = memoize((files: Files) => classesNaming(files, ts.SyntaxKind.ExtendsKeyword));

/** A method may be written as a property that holds a function. */
const methodOf = (member: ts.Node | undefined): ts.Node | undefined =>
  member && ts.isPropertyDeclaration(member) ? member.initializer : member;

/** An abstract or empty method, which subclasses fill in. */
function isPlaceholder(member: ts.Node): boolean {
  const method = methodOf(member);
  if (!method || !(ts.isMethodDeclaration(method) || ts.isArrowFunction(method))) return false;
  return !method.body || (ts.isBlock(method.body) && method.body.statements.length === 0);
}

/** The resolver's knowledge of classes: members, inheritance, and instances named by type annotations. */
export class Classes {
  constructor(
    private readonly files: Files,
    private readonly resolver: Resolver,
  ) {}

  baseOf(owner: Class): Class | undefined {
    const base = owner.heritageClauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword)?.types[0];
    return (
      base &&
      this.resolver.valuesOf(base.expression).flatMap((value) => (value.kind === 'class' ? [value.node] : []))[0]
    );
  }

  /** The declaration of a member, in the class or in one of its bases. */
  declarationOf(owner: Class, key: string): ts.Node | undefined {
    let current: Class | undefined = owner;
    for (let level = 0; current && level < MAX_BASES; level++, current = this.baseOf(current)) {
      const member = declaredMembers(current).get(key);
      if (member) return member;
    }
    return undefined;
  }

  membersOf(owner: Class, key: string, isOfClass: boolean): readonly Value[] {
    const member = this.declarationOf(owner, isOfClass ? `static ${key}` : key);
    const overrides = member && !isOfClass && isPlaceholder(member) ? this.overridesOf(owner, key) : [];
    if (overrides.length > 0 && overrides.length <= MAX_IMPLEMENTATIONS) return overrides;
    if (member && ts.isGetAccessor(member)) return this.resolver.returnsOf(member);
    if (member && (isFunction(member) || ts.isParameter(member))) return this.resolver.valuesOf(member);
    const property = member as ts.PropertyDeclaration | undefined;
    const typed = this.instancesOfType(property?.type);
    if (typed.length > 0) return typed;
    const assigned = this.assignedTo(property?.parent ?? owner, key);
    const values = [property?.initializer ?? [], assigned].flat().flatMap((node) => this.resolver.valuesOf(node));
    // A field that is assigned to is state, whatever constant it starts as.
    return assigned.length > 0 ? values.filter(({ kind }) => kind !== 'constant') : values;
  }

  /** What the direct subclasses put in place of an abstract or empty method. */
  overridesOf(base: Class, key: string): readonly Value[] {
    const member = this.declarationOf(base, key);
    if (!member || !isPlaceholder(member)) return [];
    return (subclassesByBaseName(this.files).get(base.name?.text ?? '') ?? []).flatMap((owner) => {
      const method = owner !== base && this.baseOf(owner) === base && methodOf(declaredMembers(owner).get(key));
      return method ? this.resolver.valuesOf(method) : [];
    });
  }

  private assignedTo(owner: ts.Node, key: string): ts.Expression[] {
    return (this.files.moduleOf(owner).assignments.get(key) ?? [])
      .filter(({ left }) => isThis(accessOf(unwrap(left))?.object ?? left) && contains(owner, left))
      .map(({ right }) => right);
  }

  /** The classes that a type, or its member under `keys`, names or is implemented by. */
  instancesOfType(type: ts.TypeNode | undefined, keys: readonly string[] = []): readonly Value[] {
    const inner = keys.reduce((outer, key) => typeOfMember(this.files, outer, key), type);
    return inner ? this.instancesOf(inner) : [];
  }

  private readonly instancesOf = cached((type: ts.TypeNode): Value[] =>
    partsOf(this.files, type)
      .flatMap((part): Class[] => {
        if (ts.isClassLike(part)) return [part];
        const classes = ts.isInterfaceDeclaration(part)
          ? implementationsByInterface(this.files).get(part.name.text)
          : [];
        return classes && classes.length <= MAX_IMPLEMENTATIONS ? classes : [];
      })
      .map((node) => ({ kind: 'instance', node })),
  );
}
