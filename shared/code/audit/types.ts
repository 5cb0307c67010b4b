// The audit's input and result, as plain data. Nothing here loads the compiler, so any code may import it.
import type { Config, Range, Related, Severity } from '../../core/types';

/** A script, an HTML page, a `package.json` or a `tsconfig*.json`. The path uses `/` and is relative to the root. */
export interface SourceText {
  readonly path: string;
  readonly text: string;
}

export interface AuditProgress {
  readonly phase: 'reading' | 'modelling' | 'checking';
  readonly done: number;
  readonly total: number;
}

export interface AuditOptions {
  /** Rule id or `source/*` to severity. */
  readonly rules?: Config['rules'];
  /** The audited folder within the root. Its own name never marks files as tests or generated code. */
  readonly folder?: string;
  readonly onProgress?: (progress: AuditProgress) => void;
}

export interface Place extends Range {
  readonly file: string;
}

/**
 * The process in which code runs: `host` is an extension host, Electron's main process or a server, and `view` is a
 * webview, a renderer or a page. `shared` code is used by several sides, or gives no sign of one.
 */
export type Side = 'host' | 'view' | 'worker' | 'shared';

/** A `store` holds data, a `controller` decides, an `engine` executes, `ui` renders and `storage` outlives the process. */
export type Layer = 'store' | 'controller' | 'engine' | 'ui' | 'storage';

export type ContainerKind =
  | 'zustand'
  | 'redux-slice'
  | 'atom'
  | 'react-context'
  | 'useReducer'
  | 'component-state'
  | 'class-store'
  | 'stateful-class'
  | 'module-state'
  | 'vscode-globalState'
  | 'vscode-workspaceState'
  | 'vscode-secrets'
  | 'vscode-settings'
  | 'webview-state'
  | 'web-storage'
  | 'indexedDB';

/** A component's or a module's own state is listed only when messages write it. Storage is listed once per file. */
export interface Container extends Place {
  readonly name: string;
  readonly kind: ContainerKind;
  readonly side: Side;
  readonly layer: Layer;
  readonly fields: readonly string[];
}

/**
 * What sets code running: a `message` from another side, the `reply` to a request, a `user` gesture or command, an
 * `event` of an engine or the platform, a React `effect`, a store `subscription`, or a repeating `timer`.
 */
export type SourceKind = 'message' | 'reply' | 'user' | 'event' | 'effect' | 'subscription' | 'timer';

/** A place where a variable gets a value. Initial values and the callers of a named setter are not writers. */
export interface Writer extends Place {
  /** The enclosing class, component, store or top-level function; the file's name for top-level code. */
  readonly owner: string;
  /** The enclosing named function, such as `Player.pause`. */
  readonly within: string;
  /** What can lead to this write. Empty when no path to it was found. */
  readonly sources: readonly SourceKind[];
  /** For a write in the container's own setter or action: the calls of it from outside the container. */
  readonly callers: readonly Endpoint[];
  /** Writes a whole object, and so this field without naming it. */
  readonly snapshot: boolean;
}

/** One independent cause of a variable's writes: all triggers of one kind in one owner. The place is the first. */
export interface Source extends Place {
  readonly kind: SourceKind;
  /** The class, component or function that holds the trigger. */
  readonly owner: string;
  /** Such as `message "state"` or `onClick`. */
  readonly label: string;
}

/** A variable of the same name in another container. */
export interface Copy extends Place {
  readonly name: string;
  readonly container: string;
  readonly side: Side;
}

export interface Verdict {
  readonly result: 'pass' | 'fail' | 'not-applicable';
  /** One sentence. */
  readonly reason: string;
  readonly evidence: readonly Related[];
}

export interface Sovereignty {
  /** Does the container only hold the data? */
  readonly passiveStore: Verdict;
  /** Is inbound data kept from overwriting a newer local write? */
  readonly intentLock: Verdict;
  /** Do engines execute commands without reading or writing this variable in a store? */
  readonly commandExecution: Verdict;
}

export type Risk = 'high' | 'medium' | 'low';

/** One row of the truth map. The place is the declaration, or else the first write. */
export interface Variable extends Place {
  readonly name: string;
  /** The container's name. */
  readonly container: string;
  /** Its index in `containers`, since names may repeat. */
  readonly containerIndex: number;
  readonly side: Side;
  /** The distinct owners of `writers`. */
  readonly owners: readonly string[];
  readonly writers: readonly Writer[];
  readonly sources: readonly Source[];
  readonly copies: readonly Copy[];
  /** Gets values from another side. */
  readonly mirrored: boolean;
  /** Gets values from another side and from a local source too, or is the subject of a warning. */
  readonly contested: boolean;
  /** `high` with a warning, `medium` when contested without a latch or copied on its own side, else `low`. */
  readonly risk: Risk;
  /** A short phrase that gives the reason for `risk`. */
  readonly riskReason: string;
  /** Given for contested variables. */
  readonly sovereignty?: Sovereignty;
}

/** `window` covers frames, ports and broadcast channels; `runtime` is a browser extension's messaging. */
export type Transport = 'webview' | 'worker' | 'electron' | 'socket' | 'rpc' | 'runtime' | 'window';

export interface Endpoint extends Place {
  /** The enclosing class, component or top-level function. */
  readonly owner: string;
}

export interface Message {
  /** The value on the wire; for an enum member without a string value, `Enum.Member`. */
  readonly type: string;
  readonly sends: readonly Endpoint[];
  readonly handlers: readonly Endpoint[];
  /** The variables that its handlers write, as `container.name`. */
  readonly writes: readonly string[];
  /** The types that its handlers send. */
  readonly replies: readonly string[];
}

/** One direction of one transport. */
export interface Channel {
  readonly transport: Transport;
  readonly from: Side;
  readonly to: Side;
  readonly listeners: readonly Endpoint[];
  readonly messages: readonly Message[];
}

export interface Dependency {
  /** As written in the dependency list. */
  readonly name: string;
  /** The state behind it, through memoised callbacks and values, as `container.name`. */
  readonly variables: readonly string[];
  readonly mirrored: boolean;
}

/** A React effect that sends, connects or writes state. */
export interface Effect extends Place {
  readonly owner: string;
  readonly hook: string;
  readonly runs: 'once' | 'on-change' | 'every-render';
  readonly dependencies: readonly Dependency[];
  /** Connects, initialises, or sends a start-up message. */
  readonly startUp: boolean;
  readonly sends: readonly string[];
  /** As `container.name`. */
  readonly writes: readonly string[];
}

export interface SourceFinding extends Place {
  readonly rule: string;
  readonly severity: Severity;
  /** What is wrong, then what to do. */
  readonly message: string;
  /** The chain of evidence, in order. */
  readonly related: readonly Related[];
  /** The variables at stake, as `container.name`. */
  readonly variables: readonly string[];
}

export interface SkippedFile {
  readonly file: string;
  readonly reason: 'test' | 'generated' | 'minified' | 'too-large' | 'too-deep';
}

export interface AuditResult {
  readonly version: 1;
  /** How many files were audited. */
  readonly files: number;
  readonly containers: readonly Container[];
  /** Highest risk first. */
  readonly variables: readonly Variable[];
  readonly channels: readonly Channel[];
  readonly effects: readonly Effect[];
  /** By file, then line. */
  readonly findings: readonly SourceFinding[];
  readonly skipped: readonly SkippedFile[];
  /** Parts of the audit that failed, each as a sentence. The rest of the result still holds. */
  readonly failures: readonly string[];
}

export interface SourceRuleInfo {
  /** `source/<name>`; the rule lives in `shared/code/audit/rules/<name>.ts`. */
  readonly id: string;
  readonly severity: Severity;
  /** One sentence: what the rule demands. */
  readonly summary: string;
  /** Markdown for the rule's page: why it matters, and when the rule stays silent. */
  readonly why: string;
  /** Path to text. Shown on the rule's page and run as a test: `bad` must get this rule's finding and `good` none. */
  readonly example: {
    readonly bad: Readonly<Record<string, string>>;
    readonly good: Readonly<Record<string, string>>;
  };
}
