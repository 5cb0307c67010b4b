import type { Span } from '../document/model';

/** Reads source text. It knows no paths, so one index serves every project. Offsets count in the text that was read. */
export interface SymbolIndex {
  /** Undefined for a text that is huge or binary, and for a language whose grammar is not loaded. */
  declarationsIn(language: string, text: string): Source | undefined;
  /** The same for a code block, with what it uses. */
  fragment(language: string, text: string): Fragment | undefined;
}

export interface Name extends Span {
  readonly text: string;
}

/** The arguments of a call, or the fields of a literal. */
export interface Call extends Span {
  readonly isLiteral: boolean;
  readonly positional: number;
  readonly named: readonly Name[];
  /** Spread, elided or broken: more may be passed than is shown. */
  readonly isPartial: boolean;
  /** The object literals among the arguments, by position. */
  readonly literals?: readonly (Call | undefined)[];
  /** How many results the caller takes, where a language has several. */
  readonly results?: number | undefined;
}

export interface Step extends Name {
  readonly call?: Call;
  /** In a type: it comes inside a promise, a result or an option. */
  readonly isWrapped?: boolean;
  /** In an expression: the value is awaited or unwrapped. */
  readonly unwraps?: boolean;
}

/** `a.b(c).d`, or the type `a.B`. */
export type Chain = readonly Step[];

export interface Parameter {
  readonly name: string;
  readonly isOptional: boolean;
  /** Takes any number of arguments. */
  readonly isRest?: boolean;
  readonly isKeywordOnly?: boolean;
  readonly type?: Chain | undefined;
}

/** What a variable holds: a value of a type, or that of an expression. */
export interface Typed {
  readonly type?: Chain | undefined;
  readonly value?: Chain | undefined;
}

/** The span is the whole declaration. A function's `type` is that of its first result. */
export interface Declaration extends Span, Typed {
  readonly name: Name;
  readonly kind: 'function' | 'type' | 'value' | 'module';
  /** Where the comments, attributes and decorators above it start. */
  readonly leadStart: number;
  /** Where its body starts: what lies before is its signature. */
  readonly headEnd: number;
  readonly isPrivate?: boolean;
  /** The type that it belongs to, though it stands outside it, as Go's and Rust's methods do. */
  readonly owner?: string | undefined;
  readonly members?: readonly Declaration[] | undefined;
  /** What it inherits from or embeds. An empty chain is a base that has no plain name. */
  readonly bases?: readonly Chain[] | undefined;
  /** It may have members that are not listed. */
  readonly isOpen?: boolean;
  /** Undefined where they are not certain. A receiver is left out. */
  readonly parameters?: readonly Parameter[] | undefined;
  readonly hasReceiver?: boolean;
  readonly results?: number;
  /** Of a type: its values are built by naming its fields. */
  readonly isRecord?: boolean;
  /** Of a member: it is such a field. */
  readonly field?: 'required' | 'optional' | undefined;
  /** Of a module: the file that an attribute gives it. */
  readonly file?: string | undefined;
}

export interface Import {
  readonly module: Name;
  /** What it takes from the module: nothing for the module itself, and several names for Rust's `a::b::c`. */
  readonly names: readonly Name[];
  /** The name that it binds; `*` for all. */
  readonly local: string | undefined;
  /** Others can import it from here. */
  readonly isPassedOn: boolean;
}

export interface Source {
  readonly declarations: readonly Declaration[];
  readonly imports: readonly Import[];
  /** It may declare names that are not listed, as through a macro. */
  readonly isOpen: boolean;
  /** It has syntax errors, so the absence of a name proves nothing. */
  readonly isBroken: boolean;
}

/** A variable, a parameter or a receiver. */
export interface Binding extends Typed {
  readonly name: Name;
  readonly scope: Span;
}

export interface Fragment extends Source {
  readonly bindings: readonly Binding[];
  /** Each member access, call and literal. `a.b()` gives both `a.b` and `a.b()`. */
  readonly uses: readonly Chain[];
}
