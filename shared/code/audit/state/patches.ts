// Turns what is handed to a setter, or assigned to a record, into writes of single fields.
import { getOrCreate, uniqueBy } from '../collections';
import type { Holder, Write } from '../model/parts';
import { declaredType, membersOfType, typeOfMember } from '../program/declared-types';
import { originsOf, startAt, type Climb, type Origin } from '../program/flow';
import type { Program } from '../program/program';
import type { CallSite } from '../program/values';
import ts from '../syntax/compiler';
import {
  accessOf,
  calleeName,
  contains,
  isCall,
  isFunction,
  isPrimitive,
  isThis,
  keyOf,
  valueOfProperty,
  type Fn,
} from '../syntax/nodes';
import type { Holders } from './holders';
import { draftWrites } from './mutations';

const MAX_NESTING = 8;

/** The strings that a key may be, each with the callers that supply it. A computed part of a key reads `*`. */
export function keysOf(program: Program, key: ts.Node): { key: string; climbed: readonly CallSite[] }[] {
  return originsOf(program, startAt(key), () => true).flatMap(({ node, path, climbed }) => {
    const constants = program.constantsOf(node, path);
    const pattern = constants.length === 0 && path.length === 0 ? patternOf(program, node) : '*';
    return (pattern === '*' ? constants : [pattern]).map((text) => ({ key: text, climbed }));
  });
}

function patternOf(program: Program, node: ts.Node): string {
  if (ts.isTemplateExpression(node))
    return (
      node.head.text +
      node.templateSpans.map((span) => patternOf(program, span.expression) + span.literal.text).join('')
    );
  if (ts.isBinaryExpression(node)) return patternOf(program, node.left) + patternOf(program, node.right);
  return program.constantsOf(node)[0] ?? '*';
}

/** A write for each constant that a computed key may be, placed at the caller that names it. */
export function keyedWrites(
  program: Program,
  holder: Holder,
  sink: ts.Node,
  key: ts.Node,
  value: ts.Node | undefined,
): Write[] {
  return keysOf(program, key).map(({ key: field, climbed }) => {
    const [anchor = sink] = climbed;
    return { holder, field, node: anchor, anchor, via: [...climbed, sink], value: climbed[0] ?? value };
  });
}

/** Reads one patch: the argument of a setter, or the right side of an assignment. */
export class PatchReader {
  private readonly writes: Write[] = [];
  private readonly previous = new Set<ts.Node>();
  /** Helpers that spread each other's results lead to one literal by very many ways. */
  private readonly visited = new Map<ts.Node | undefined, Set<ts.Node>>();
  /** Whether the patch spreads the state that it replaces. */
  keepsPrevious = false;

  constructor(
    private readonly holders: Holders,
    private readonly holder: Holder,
    private readonly sink: ts.Node,
    previous?: ts.Node,
  ) {
    if (previous) this.previous.add(previous);
  }

  read(patch: ts.Node): Write[] {
    this.visit(startAt(patch), patch, 0);
    return uniqueBy(this.writes, ({ field, node }) => `${field} ${node.pos} ${node.getSourceFile().fileName}`);
  }

  /** A merge method is no writer: its callers are. So go on through the container's own code, and no further. */
  private readonly climb: Climb = (parameter, { path }) =>
    path.length === 0 &&
    !this.previous.has(parameter) &&
    this.holder.container.scopes.some((scope) => contains(scope, parameter));

  private visit(start: Origin, patch: ts.Node, depth: number): void {
    for (const origin of depth < MAX_NESTING ? originsOf(this.holders.program, start, this.climb) : []) {
      const { node, path } = origin;
      const visited = getOrCreate(this.visited, origin.climbed[0], () => new Set());
      if (path.length === 0 && visited.has(node)) continue;
      if (path.length === 0) visited.add(node);
      if (this.isPrevious(origin)) this.keepsPrevious = true;
      else if (path.length === 0 && isFunction(node)) this.visitUpdater(node, origin, patch, depth);
      else if (path.length === 0 && ts.isObjectLiteralExpression(node)) this.visitLiteral(node, origin, patch, depth);
      else if (depth === 0 || !isPrimitive(node)) this.addWhole(origin, start, patch);
    }
  }

  private visitUpdater(updater: Fn, origin: Origin, patch: ts.Node, depth: number): void {
    const { program } = this.holders;
    const [state] = updater.parameters;
    if (state) this.previous.add(state);
    const mutations = draftWrites(program, this.holder, updater);
    for (const write of mutations) this.add(origin, write.field, write.node, write.value);
    if (mutations.length > 0 && !ts.isBlock(updater.body ?? updater)) return;
    for (const node of program.files.bodyOf(updater).returns) this.visit({ ...origin, node }, patch, depth + 1);
  }

  private visitLiteral(literal: ts.ObjectLiteralExpression, origin: Origin, patch: ts.Node, depth: number): void {
    for (const property of literal.properties) {
      const value = valueOfProperty(property);
      if (ts.isSpreadAssignment(property)) this.visit({ ...origin, node: value }, patch, depth + 1);
      else if (ts.isComputedPropertyName(property.name))
        this.writes.push(...keyedWrites(this.holders.program, this.holder, this.sink, property.name.expression, value));
      // A value built in a helper depends on that helper's arguments, which only the whole patch shows.
      else
        this.add(
          origin,
          keyOf(property.name),
          property,
          origin.frame && !isPrimitive(value) ? (origin.climbed[0] ?? patch) : value,
        );
    }
  }

  private isPrevious({ node, path }: Origin): boolean {
    if (this.previous.has(node)) return true;
    if (isCall(node) && calleeName(node) === 'getState' && path.length === 0) return true;
    const access = accessOf(node);
    if (access && isThis(access.object))
      return path.length === 0 && access.key?.replace(/^_/, '') === this.holder.name.replace(/^_/, '');
    if (node === this.holder.initial && this.holder.container.kind === 'module-state') return true;
    return this.holders.program.resolver
      .valuesAt(node, path)
      .some((value) => value.kind === 'made' && this.holders.byKey.get(value.call) === this.holder);
  }

  private addWhole(origin: Origin, start: Origin, patch: ts.Node): void {
    const { files } = this.holders.program;
    // The spread expression as written is the best witness, unless the search has left its function since.
    const written = origin.climbed.length === start.climbed.length && !start.frame ? start.node : undefined;
    const type =
      declaredType(files, written) ??
      origin.path.reduce((outer, key) => typeOfMember(files, outer, key), declaredType(files, origin.node));
    const members = membersOfType(files, type);
    const [anchor = this.sink] = origin.climbed;
    this.add(origin, undefined, anchor, written ?? origin.climbed[0] ?? patch, members && new Set(members.keys()));
  }

  private add(
    { climbed }: Origin,
    field: string | undefined,
    node: ts.Node,
    value: ts.Node | undefined,
    covers?: Set<string>,
  ): void {
    const [anchor = this.sink] = climbed;
    this.writes.push({ holder: this.holder, field, node, anchor, via: [...climbed, this.sink], value, covers });
  }
}

export function plainWrite(
  holder: Holder,
  field: string | undefined,
  node: ts.Node,
  value: ts.Node | undefined,
): Write {
  return { holder, field, node, anchor: node, via: [node], value };
}
