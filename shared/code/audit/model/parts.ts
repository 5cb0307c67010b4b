// The parts of the model. Unlike those in ../types.ts, they point into syntax trees.
import type { Frame } from '../program/flow';
import type { CallSite } from '../program/values';
import type ts from '../syntax/compiler';
import type { Call, Fn } from '../syntax/nodes';
import type { ContainerKind, Side, SourceKind, Transport } from '../types';

export interface StateContainer {
  readonly name: string;
  readonly kind: ContainerKind;
  readonly node: ts.Node;
  /** The container's own code. */
  readonly scopes: readonly ts.Node[];
}

/** One cell of a container: a store's whole state, a `useState`, a class's property, a module's variable. */
export interface Holder {
  readonly name: string;
  readonly container: StateContainer;
  readonly node: ts.Node;
  /** Declared fields. A holder that has some is a record, and each field is a variable of its own. */
  readonly fields: Map<string, ts.Node>;
  readonly initial: ts.Node | undefined;
  readonly type: ts.TypeNode | undefined;
  readonly writes: Write[];
}

/** A field of a holder, or all of it. */
export interface StateRef {
  readonly holder: Holder;
  readonly field: string | undefined;
}

/** Something that code does, placed where it becomes specific: at the caller of any general wrapper. */
export interface Operation {
  /** The node that a trace meets. */
  readonly anchor: ts.Node;
  /** From the anchor down through wrappers to the assignment or library call. */
  readonly via: readonly ts.Node[];
}

export interface Write extends StateRef, Operation {
  /** Where the field is named. */
  readonly node: ts.Node;
  readonly value: ts.Node | undefined;
  /** For a write of the whole holder: the fields that the value's declared type has. */
  readonly covers?: ReadonlySet<string> | undefined;
  /** For a write in a reducer's switch: the action types that lead to it. */
  readonly actionTypes?: readonly string[] | undefined;
}

export interface Route {
  readonly transport: Transport;
  readonly from: Side;
  readonly to: Side;
}

export interface Send extends Route, Operation {
  readonly anchor: CallSite;
  /** Undefined when it is computed. */
  readonly type: string | undefined;
  /** The expression or parameter from which the type comes. */
  readonly typeOrigin: ts.Node;
}

export interface Listener extends Route {
  readonly node: ts.Node;
  readonly callback: ts.Node | undefined;
  /** Given when the transport routes by type itself, as in `ipcMain.on(type, callback)`. */
  readonly typeArgument?: ts.Node | undefined;
}

/** A function that runs, or only some statements of it. */
export interface Entry {
  readonly fn: Fn;
  readonly regions?: readonly ts.Node[] | undefined;
  readonly frame?: Frame | undefined;
}

/** Something that sets code running. */
export interface Trigger {
  readonly kind: SourceKind;
  readonly label: string;
  readonly node: ts.Node;
  readonly entries: readonly Entry[];
  /** The callback as written; it may be a setter, which has no code to enter. */
  readonly callback?: ts.Node | undefined;
}

export interface Handler extends Trigger {
  readonly listener: Listener;
  /** Undefined for the code that runs for every message. */
  readonly type: string | undefined;
}

export interface EffectHook extends Trigger {
  readonly node: Call;
  readonly dependencies: readonly ts.Expression[] | undefined;
}

/** A call or an assignment that a trigger reaches. */
export interface Step {
  readonly node: ts.Node;
  readonly frame: Frame | undefined;
  readonly trigger: Trigger;
}

export interface WriteStep extends Step {
  readonly write: Write;
  /** The value comes from another side. */
  readonly inbound: boolean;
}

export interface SendStep extends Step {
  readonly send: Send;
}

export interface Trace {
  readonly steps: readonly Step[];
  readonly writes: readonly WriteStep[];
  readonly sends: readonly SendStep[];
}

export function touches(write: Write, { holder, field }: StateRef): boolean {
  if (write.holder !== holder) return false;
  if (field === undefined || write.field !== undefined) return field === undefined || write.field === field;
  return write.covers?.has(field) ?? true;
}

export const nameOf = ({ holder, field }: StateRef): string => field ?? holder.name;
export const fullNameOf = (ref: StateRef): string => `${ref.holder.container.name}.${nameOf(ref)}`;

/** Replaces or merges a record without naming its fields. */
export const isSnapshot = (write: Write): boolean => write.field === undefined && write.holder.fields.size > 0;

export const arrivesAt = (send: Route, listener: Route): boolean =>
  send.transport === listener.transport && send.to === listener.to;

export const isStorage = ({ kind }: StateContainer): boolean => /^(vscode|web|indexed)/.test(kind);

export const isLocal = ({ kind }: StateContainer): boolean => kind === 'component-state' || kind === 'module-state';

export const routeKey = ({ transport, to }: Route): string => `${transport} ${to}`;
