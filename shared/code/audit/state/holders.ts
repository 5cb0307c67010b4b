import { getOrCreate } from '../collections';
import { REDUX_STATE } from '../libraries/redux';
import type { Holder, StateContainer, StateRef, Write } from '../model/parts';
import { membersOfType } from '../program/declared-types';
import type { Program } from '../program/program';
import type { Value } from '../program/values';
import ts from '../syntax/compiler';
import { isFunction, keyOf, unwrap, valueOfProperty } from '../syntax/nodes';

type HolderPlan = Pick<Holder, 'name' | 'container' | 'node'> & Partial<Pick<Holder, 'initial' | 'type'>>;

/** The registry of containers and their holders, each under the node that creates it. */
export class Holders {
  readonly containers = new Map<unknown, StateContainer>();
  readonly byKey = new Map<unknown, Holder>();
  /** Redux slices by the key under which selectors find them. */
  readonly slices = new Map<string, Holder>();

  constructor(readonly program: Program) {}

  container(key: unknown, create: () => StateContainer): StateContainer {
    return getOrCreate(this.containers, key, create);
  }

  holder(key: unknown, plan: () => HolderPlan): Holder {
    return getOrCreate(this.byKey, key, () => ({
      initial: undefined,
      type: undefined,
      ...plan(),
      fields: new Map(),
      writes: [],
    }));
  }

  add(write: Write): void {
    write.holder.writes.push(write);
    if (write.field !== undefined && !write.holder.fields.has(write.field))
      write.holder.fields.set(write.field, write.node);
  }

  /** Gives a holder the fields of its initial value, and then those of its type. */
  declareFields(holder: Holder, initial = holder.initial): void {
    this.declareLiteral(holder, initial, new Set());
    for (const [name, member] of membersOfType(this.program.files, holder.type) ?? []) {
      if (!holder.fields.has(name) && !isActionName(name, holder)) holder.fields.set(name, member);
    }
  }

  private declareLiteral(holder: Holder, initial: ts.Node | undefined, seen: Set<ts.Node>): void {
    const values = this.program
      .valuesOf(initial)
      .flatMap((value) => (value.kind === 'function' ? this.program.resolver.returnsOf(value.node) : [value]));
    for (const value of values) {
      if (value.kind !== 'literal' || !ts.isObjectLiteralExpression(value.node) || seen.has(value.node)) continue;
      seen.add(value.node);
      for (const property of value.node.properties) {
        const name = keyOf(property.name);
        if (ts.isSpreadAssignment(property)) this.declareLiteral(holder, property.expression, seen);
        else if (name && !isFunction(unwrap(valueOfProperty(property)))) holder.fields.set(name, property);
      }
    }
  }

  /** The React, zustand or Redux state that an expression reads, with any keys below the field. */
  readBy(node: ts.Node): (StateRef & { readonly below: readonly string[] })[] {
    return this.program.valuesOf(node).flatMap((value) => {
      const [holder, path] = this.locate(value) ?? [];
      if (!holder || !path) return [];
      const isField = path[0] !== undefined && holder.fields.has(path[0]);
      return [{ holder, field: isField ? path[0] : undefined, below: path.slice(isField ? 1 : 0) }];
    });
  }

  private locate(value: Value): [Holder | undefined, readonly string[]] | undefined {
    if (value.kind === 'made' && ['0', 'state'].includes(value.path[0] ?? ''))
      return [this.byKey.get(value.call), value.path.slice(1)];
    if (value.kind !== 'external' || value.from !== REDUX_STATE) return undefined;
    return [this.slices.get(value.path[0] ?? ''), value.path.slice(1)];
  }
}

const isActionName = (name: string, holder: Holder): boolean =>
  holder.container.kind === 'zustand' && /^set[A-Z]/.test(name);
