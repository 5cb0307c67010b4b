import type { Code, FrontMatter, Located, Piece, Span } from '../../../document/model';

/** What the plan does to a file. `move` marks the old name; the new name is a `create`. */
export type Intent = 'create' | 'modify' | 'delete' | 'move' | 'mention';

export interface Purpose {
  readonly intent: Intent;
  /** False where the file may or may not exist yet: "add a test to x", "create the model in x". */
  readonly certain: boolean;
  /** The text speaks of it as there today: "see x", "the existing x", or a label such as "Modify:". */
  readonly present?: boolean;
}

export interface LineRange {
  readonly first: number;
  readonly last: number;
}

interface Reference extends Purpose {
  /** With `/` as separator, and without `./` in front or `/` behind. It may start with `/` or `../`. */
  readonly path: string;
  /** It has no file name at its end. */
  readonly folder: boolean;
  /** `at` is `@src/a.ts`, which may also be a package or an import alias. A `listing` is a tree diagram or a list of files. */
  readonly form: 'code' | 'link' | 'prose' | 'command' | 'at' | 'listing';
  /** An example, an option, or something said to be absent: the plan does not claim that it exists. */
  readonly hedged: boolean;
  /** The text says that there is no such file. This is one way to be `hedged`. */
  readonly absent: boolean;
  readonly present: boolean;
}

/** A path inside a run of text. The piece is the path with any `:12`; offsets count in `Inline.text`. */
export interface InlineCitation extends Reference, Piece {
  /** Where the path alone ends. */
  readonly pathTo: number;
  readonly lines: (LineRange & Piece) | undefined;
  /** Names that the text places in this file. */
  readonly symbols: readonly Piece[];
  /** For a link, where its path stands in the passage's source. */
  readonly address: Span | undefined;
}

/** A path with its place in the plan. The span is the path with any `:12`, or a link's words. */
export interface Citation extends Reference, Span {
  /** The path alone, as written: what a fix replaces. */
  readonly pathSpan: Span;
  readonly lines: (LineRange & Span) | undefined;
  readonly symbols: readonly (Span & { readonly name: string })[];
  /** In a tree diagram, the folder that the rows above put in front of what is written. */
  readonly base?: string;
  /** The run of text, the code block or the front matter that holds it. */
  readonly holder: Located | Code | FrontMatter;
}
