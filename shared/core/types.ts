import type { Edit, Plan, Span } from '../document/model';
import type KINDS from './kinds.json';
import type { Method } from './method';
import type { Gathered, Ports } from './ports';
import type { Site } from './work';

export type Kind = keyof typeof KINDS;
export type PlanKind = Exclude<Kind, 'none'>;
export type Severity = 'error' | 'warning' | 'info';

/**
 * The files around a plan. Paths use `/` and are relative to the root; `''` is the root itself.
 * Nothing outside `roots` is ever read, whether reached by `..` or through a symbolic link.
 */
export interface Workspace {
  /** `''`, then any other workspace folders and configured roots, such as `../gateway`. */
  readonly roots: readonly string[];
  /** Configured roots that may not be read, as in the hook. A cited file may lie there. */
  readonly unreadRoots?: readonly string[] | undefined;
  /** `unknown` for a path outside the roots or one that cannot be examined. */
  stat(path: string): 'file' | 'folder' | 'missing' | 'unknown';
  /** Undefined unless the path is a readable text file within the size limit. */
  read(path: string): string | undefined;
  /** The names in a folder. */
  list(folder: string): readonly string[];
  /**
   * Every file in the roots that git would not ignore, or undefined past the file limit. The array keeps its
   * identity until a file is added or removed, so an index can be kept in a WeakMap.
   */
  files(): readonly string[] | undefined;
  /** The files whose content has changed since they were listed, which such an index must read again. */
  readonly edited?: ReadonlySet<string>;
  /** Whether git ignores the path or has not checked it out, so that its absence proves nothing. */
  isIgnored(path: string): boolean;
  /** Only files on a disk have them. */
  times?(path: string): FileTimes | undefined;
}

/** In milliseconds. */
export interface FileTimes {
  readonly created: number;
  readonly modified: number;
}

/** `.planwarden.json`, with its defaults filled in. */
export interface Config {
  readonly include: readonly string[];
  readonly exclude: readonly string[];
  /** Glob to kind; the last match wins. */
  readonly kinds: Readonly<Record<string, Kind>>;
  /** Rule id or `family/*` to severity. */
  readonly rules: Readonly<Record<string, Severity | 'off'>>;
  /** Section id to further heading names. */
  readonly headings: Readonly<Record<string, readonly string[]>>;
  readonly requiredSections: Readonly<Partial<Record<PlanKind | 'all', readonly string[]>>>;
  readonly roots: readonly string[];
}

export interface Detection {
  readonly kind: Kind;
  readonly dialect: string | undefined;
  readonly suggests: readonly PlanKind[];
  /** Why the file has this kind, as a phrase for the user. */
  readonly reason: string;
}

export interface Fix {
  readonly title: string;
  /** Edits of the checked file; they must not overlap. */
  readonly edits: readonly Edit[];
  /** Keeps the plan's meaning, so fix-all and `--fix` may apply it unseen. */
  readonly safe?: boolean;
  /** Work that an edit of this file cannot do, which only the editor offers: a command id and its arguments. */
  readonly command?: { readonly id: string; readonly arguments: readonly unknown[] };
}

/** The other end of a contradiction, as a rule reports it. */
export interface Counterpart {
  readonly span: Span;
  readonly message: string;
  /** Given when the span lies in another file. */
  readonly file?: { readonly path: string; readonly text: string };
}

export interface Problem {
  readonly span: Span;
  /** What is wrong, then what to do. */
  readonly message: string;
  /** Lowers the rule's severity for a less certain case. */
  readonly severity?: Severity;
  /** Makes it advice for a reason that lies outside the finding, which is then told as in `Skipped`. */
  readonly excuse?: string | undefined;
  /** Nearly this name is in the workspace, so the plan meant this workspace. */
  readonly isSlip?: boolean;
  /** Where it lies, if in the work and not in the plan. */
  readonly site?: Site;
  /** The file whose content it rests on, if it is not the one cited at `span`. Git may show that it has changed. */
  readonly about?: string | undefined;
  readonly related?: readonly Counterpart[];
  readonly fixes?: readonly Fix[];
}

/** A place that a rule could not judge. Its silence there must not pass for approval. */
export interface PassedOver {
  readonly span: Span;
  /** The reason, as in `Skipped`. Places with the same words are told together. */
  readonly passedOver: string;
}

/** What rules and views know of one plan. One object serves a whole check, so `perContext` can share facts. */
export interface PlanContext extends Gathered {
  readonly plan: Plan;
  /** Relative to the root. An untitled file has a bare name. */
  readonly path: string;
  readonly kind: PlanKind;
  /** Ask what it can do, never which one it is. */
  readonly method: Method;
  /** Every method, since a heading that one of them names is no synonym in another. */
  readonly methods: readonly Method[];
  readonly dialect: string | undefined;
  readonly config: Config;
  /** Undefined with `--no-workspace` and where no folder is open. */
  readonly workspace: Workspace | undefined;
  /** The plan's own parts and progress file; available with `--no-workspace` too. */
  readonly ownFiles: Workspace | undefined;
  /** It has just been written, so it is live whatever git says. */
  readonly isFresh?: boolean | undefined;
  /** The user has asked for a full check, whatever its age. */
  readonly evenIfOld?: boolean | undefined;
  /** Parses another Markdown file, such as a part of this plan. */
  parseFile(path: string): Plan | undefined;
}

export interface Rule {
  /** `<family>/<name>`; the rule lives in `<name>.ts`, in the `rules` folder of its check or method. */
  readonly id: string;
  readonly severity: Severity;
  readonly kinds: readonly PlanKind[] | 'all';
  /** One sentence: what the rule demands. */
  readonly summary: string;
  /** Markdown for the rule's page: why it matters, and when the rule stays silent. */
  readonly why: string;
  /** Depends on English wording, so it is skipped for plans in other languages, unless this finds it written in notation. */
  readonly wording?: boolean | ((context: PlanContext) => boolean);
  /**
   * What it judges, if that matters less as a plan gets old; see `standing.ts`.
   * - `code`: what the plan says of today's code.
   * - `work`: whether the plan can be followed in this workspace.
   * - `ticks`: whether the work that is marked as done is there.
   * - `text`: loose ends in the plan itself.
   */
  readonly subject?: 'code' | 'work' | 'ticks' | 'text';
  /** It compares with a record that the user made, so git's history has no bearing on it. */
  readonly hasOwnRecord?: boolean;
  /** It runs only where these have been gathered. */
  readonly needs?: readonly (keyof Ports)[];
  /** Shown on the rule's page and run as a test: `bad` must get this rule's finding and `good` must not. */
  readonly example: {
    readonly bad: string;
    readonly good: string;
    readonly kind?: PlanKind;
    readonly path?: string;
    readonly files?: Readonly<Record<string, string>>;
    /** The files when the plan was committed, for a rule that needs `work` or `history`. */
    readonly before?: Readonly<Record<string, string>>;
    readonly config?: Partial<Config>;
  };
  check(context: PlanContext): Iterable<Problem | PassedOver>;
}

/** Lines and columns start at 1; the end column is exclusive. */
export interface Range {
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
}

export interface Related extends Range {
  readonly file: string;
  readonly message: string;
}

export interface Finding extends Range {
  readonly rule: string;
  readonly severity: Severity;
  readonly message: string;
  readonly span: Span;
  readonly site?: Site;
  readonly related: readonly Related[];
  readonly fixes: readonly Fix[];
}

/** Checks that did not run, or were lowered to advice, for a reason that the user did not configure. */
export interface Skipped {
  /** Rule ids, or `family/*`. */
  readonly rules: readonly string[];
  /** A clause in lower case: "line 3 says that the plan is finished". */
  readonly reason: string;
  /** The rules did not run, passed over some places, or gave advice where they would have warned. */
  readonly extent: 'whole' | 'part' | 'advice';
}

export interface Outcome {
  readonly findings: readonly Finding[];
  readonly skipped: readonly Skipped[];
}

export interface CheckResult extends Detection, Outcome {
  readonly path: string;
  readonly tasks: { readonly total: number; readonly done: number };
}
