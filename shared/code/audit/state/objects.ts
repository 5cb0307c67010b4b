// State in the properties of classes and in the variables of modules.
import type { Holder, Write } from '../model/parts';
import { declaredMembers } from '../program/classes';
import { membersOfType } from '../program/declared-types';
import ts from '../syntax/compiler';
import { declaredName, fileStem, words } from '../syntax/names';
import { accessOf, chainOf, enclosingFunction, isCall, isThis, unwrap, userOf } from '../syntax/nodes';
import { lookUp } from '../syntax/scopes';
import type { Holders } from './holders';
import { MUTATING_METHODS, mutationOf, type Mutation } from './mutations';
import { keyedWrites, PatchReader, plainWrite } from './patches';

/** Names of things that a class keeps in order to work, and that hold no application state. */
const PLUMBING =
  /\b(timer|timeout|interval|listener|handler|disposable|subscription|subscriber|callback|instance|logger|emitter|promise|watcher|observer)s?( id| handle)?$|^on\b|^unsub/;
const STORE_NAME = /(Store|State|StateManager)$/;

interface Target {
  readonly holder: Holder;
  /** The keys below the holder. */
  readonly keys: readonly (string | undefined)[];
}

export function findObjectState(holders: Holders): void {
  const { program } = holders;
  const changes = program.files.modules.flatMap((module) => module.changes);
  for (const node of [...changes, ...program.callsNamed('assign', ...MUTATING_METHODS)]) {
    const mutation = mutationOf(node);
    const fn = enclosingFunction(node);
    if (!mutation || !fn || ts.isConstructorDeclaration(fn) || (isCall(node) && program.calleesOf(node).length > 0))
      continue;
    const target = propertyTarget(holders, mutation) ?? variableTarget(holders, mutation);
    if (target) for (const write of writesOf(holders, target, mutation)) holders.add(write);
  }
}

function writesOf(holders: Holders, { holder, keys }: Target, { node, target, value, how }: Mutation): Write[] {
  if (holder.fields.size === 0) {
    // `this.audio.src = …` drives another object; `this.rows[id] = …` changes our own data.
    return keys[0] === undefined ? [plainWrite(holder, undefined, node, value)] : [];
  }
  if (keys.length === 0) return value && how !== 'change' ? new PatchReader(holders, holder, node).read(value) : [];
  if (keys[0] !== undefined) return [plainWrite(holder, keys[0], node, value)];
  const isKeyed = keys.length === 1 && ts.isElementAccessExpression(target);
  return isKeyed ? keyedWrites(holders.program, holder, node, target.argumentExpression, value) : [];
}

function propertyTarget(holders: Holders, { target }: Mutation): Target | undefined {
  const { program } = holders;
  // Find the innermost object on the way to the target that is an instance of a known class.
  const keys: (string | undefined)[] = [];
  for (let access = accessOf(target); access; access = accessOf(access.object)) {
    const instance = program.valuesOf(access.object).find(({ kind }) => kind === 'instance');
    if (instance?.kind === 'instance' && access.key !== undefined) {
      const holder = propertyHolder(holders, instance.node, access.key, isThis(access.object) ? target : undefined);
      return holder && { holder, keys };
    }
    keys.unshift(access.key);
  }
  return undefined;
}

function propertyHolder(
  holders: Holders,
  instanceOf: ts.ClassLikeDeclaration,
  name: string,
  undeclared: ts.Node | undefined,
): Holder | undefined {
  const declaration = holders.program.resolver.classes.declarationOf(instanceOf, name);
  const node = declaration ?? undeclared;
  if (!node || ts.isFunctionLike(node) || PLUMBING.test(words(name))) return undefined;
  const owner = ts.findAncestor(declaration, ts.isClassLike) ?? instanceOf;
  const className = declaredName(owner) ?? fileStem(owner);
  const key = declaration ?? `${owner.getSourceFile().fileName} ${className} ${name}`;
  const known = holders.byKey.get(key);
  if (known) return known;
  const container = holders.container(owner, () => ({
    name: className,
    kind: isStore(owner, className) ? 'class-store' : 'stateful-class',
    node: owner,
    scopes: [owner],
  }));
  const { initializer, type } = (declaration ?? {}) as Partial<ts.PropertyDeclaration>;
  const initial = initializer ?? assignedInConstructor(holders, owner, name);
  const holder = holders.holder(key, () => ({ name, container, node, initial, type }));
  const isLiteral = initial && ts.isObjectLiteralExpression(unwrap(initial));
  if (
    isLiteral ||
    /state$/i.test(name) ||
    (container.kind === 'class-store' && membersOfType(holders.program.files, type))
  )
    holders.declareFields(holder);
  return holder;
}

export function assignedInConstructor(
  holders: Holders,
  owner: ts.ClassLikeDeclaration,
  name: string,
): ts.Node | undefined {
  const constructor = declaredMembers(owner).get('constructor');
  return holders.program.files
    .moduleOf(owner)
    .assignments.get(name)
    ?.find((assignment) => enclosingFunction(assignment) === constructor)?.right;
}

function isStore(owner: ts.ClassLikeDeclaration, name: string): boolean {
  const members = declaredMembers(owner);
  return (
    STORE_NAME.test(name) || (members.has('subscribe') && ['state', '_state', '#state'].some((key) => members.has(key)))
  );
}

/** A variable of a module, or of a function that wraps a script or makes a store, written from an inner function. */
function variableTarget(holders: Holders, { target, node }: Mutation): Target | undefined {
  const { root, keys } = chainOf(target);
  const declaration = ts.isIdentifier(root) ? lookUp(root) : undefined;
  if (
    !declaration ||
    !ts.isVariableDeclaration(declaration) ||
    !ts.isIdentifier(root) ||
    PLUMBING.test(words(root.text))
  )
    return undefined;
  const home = enclosingFunction(declaration);
  if (home === enclosingFunction(node) || (home && !livesOn(home))) return undefined;
  const scope = home ?? declaration.getSourceFile();
  const isNew = !holders.byKey.has(declaration);
  const container = holders.container(scope, () => ({
    name: (home && declaredName(home)) ?? fileStem(scope),
    kind: 'module-state',
    node: declaration,
    scopes: [scope],
  }));
  const { initializer: initial, type } = declaration;
  const holder = holders.holder(declaration, () => ({ name: root.text, container, node: declaration, initial, type }));
  if (isNew && initial && ts.isObjectLiteralExpression(unwrap(initial))) holders.declareFields(holder);
  return { holder, keys };
}

function livesOn(fn: ts.FunctionLikeDeclaration): boolean {
  const wrapsScript = isCall(userOf(fn)) && !enclosingFunction(fn) && !declaredName(fn);
  return wrapsScript || /^(create|make|activate|main|init|setup)/.test(declaredName(fn) ?? '');
}
