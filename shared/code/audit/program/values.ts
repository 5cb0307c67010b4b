import type ts from '../syntax/compiler';
import type { Module } from '../syntax/module';
import type { Call, Fn } from '../syntax/nodes';

/** What an expression may stand for, as far as syntax can tell. */
export type Value =
  | { readonly kind: 'function'; readonly node: Fn }
  | { readonly kind: 'class' | 'instance'; readonly node: ts.ClassLikeDeclaration }
  | {
      readonly kind: 'literal';
      readonly node: ts.ObjectLiteralExpression | ts.ArrayLiteralExpression | ts.JsxAttributes;
    }
  | { readonly kind: 'enum'; readonly node: ts.EnumDeclaration }
  | { readonly kind: 'module'; readonly module: Module }
  | { readonly kind: 'constant'; readonly text: string }
  | External
  | Made;

/** Something from outside the audited code: an import from a package, or a global when `from` is empty. */
export interface External {
  readonly kind: 'external';
  readonly from: string;
  readonly path: readonly string[];
}

/** The result of a call into a library, or a part of it: the setter of `useState()` has the path `1`. */
export interface Made {
  readonly kind: 'made';
  readonly call: Call;
  /** The name of what was called. */
  readonly by: string;
  readonly path: readonly string[];
}

/** A place that runs a function: a call, or an element that renders a component. */
export type CallSite = Call | ts.JsxOpeningLikeElement;

export const functionsAmong = (values: readonly Value[]): Fn[] =>
  values.filter((value) => value.kind === 'function').map(({ node }) => node);

export const constantsAmong = (values: readonly Value[]): string[] =>
  values.filter((value) => value.kind === 'constant').map(({ text }) => text);

function isSameValue(a: Value, b: Value): boolean {
  if (a === b) return true;
  if (a.kind === 'made' && b.kind === 'made') return a.call === b.call && a.path.join() === b.path.join();
  if (a.kind === 'external' && b.kind === 'external') return a.from === b.from && a.path.join() === b.path.join();
  if (a.kind === 'constant' && b.kind === 'constant') return a.text === b.text;
  return a.kind === b.kind && 'node' in a && 'node' in b && a.node === b.node;
}

export interface Resolver {
  valuesOf(node: ts.Node): readonly Value[];
  membersOf(value: Value, key: string): readonly Value[];
  returnsOf(fn: Fn): readonly Value[];
}

/** Teaches the resolver one library. Each hook answers undefined for what is not its concern. */
export interface Library {
  call?(callee: Value, call: Call, resolver: Resolver): readonly Value[] | undefined;
  member?(value: Made | External, key: string, resolver: Resolver): readonly Value[] | undefined;
  parameter?(parameter: ts.ParameterDeclaration, resolver: Resolver): readonly Value[] | undefined;
}

export function partOf(value: Made | External, key: string): Made | External {
  const path = [...value.path, key];
  return value.kind === 'made'
    ? { kind: 'made', call: value.call, by: value.by, path }
    : { kind: 'external', from: value.from, path };
}

const MAX_VALUES = 12;

export function distinct(values: readonly Value[]): readonly Value[] {
  if (values.length < 2) return values;
  const kept: Value[] = [];
  for (const value of values) {
    if (kept.length < MAX_VALUES && !kept.some((other) => isSameValue(value, other))) kept.push(value);
  }
  return kept;
}
