/**
 * The plan model. Every position is an offset in UTF-16 units into `Plan.text`; spans are half-open.
 */

export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Replaces a span of the text. An insertion has `start === end`. */
export interface Edit extends Span {
  readonly text: string;
}

/** A stretch of `Inline.text`. `spanIn` turns it into a span of the plan. */
export interface Piece {
  readonly text: string;
  readonly from: number;
  readonly to: number;
}

export interface Link extends Piece {
  readonly url: string;
  readonly image: boolean;
  /** Where the address stands, counted from the start of the passage's source. */
  readonly urlOffset: number;
}

/**
 * What a run of Markdown says, wherever it stands. The same object is reused while its source is unchanged,
 * so `perInline` can keep derived facts across keystrokes. Two equal runs may or may not share one: compare their `text`.
 */
export interface Inline {
  /** As read: no markup, comments or plan tags; single spaces; straight quotes. */
  readonly text: string;
  /** `text` with each character of a code span replaced by `CODE_MASK`, for matching wording alone. */
  readonly prose: string;
  readonly code: readonly Piece[];
  readonly strong: readonly Piece[];
  readonly emphasis: readonly Piece[];
  readonly struck: readonly Piece[];
  readonly links: readonly Link[];
  /** For `perInline` alone. */
  readonly derived: unknown[];
  /** The offset in the source of the character at `index` of `text`. */
  sourceOffset(index: number): number;
}

/** A run of text with its place. */
export interface Located extends Span {
  readonly inline: Inline;
}

/** A paragraph, heading or table cell. A list item's first paragraph starts after its marker and box. */
export interface Passage extends Located {
  readonly type: 'paragraph' | 'heading' | 'cell';
  readonly section: Section;
  /** The innermost list item around it. */
  readonly item: Item | undefined;
  readonly row: Row | undefined;
  readonly quoted: boolean;
}

export interface Box {
  /** The offset of the one character between the brackets. */
  readonly offset: number;
  readonly mark: string;
  /** Kiro's `- [ ]*`. */
  readonly optional: boolean;
}

export interface Item extends Span {
  /** `-`, `*`, `+`, `1.` or `1)`; it stands at `start`. */
  readonly marker: string;
  readonly box: Box | undefined;
  /** The item's own first paragraph. */
  readonly lead: Passage | undefined;
  readonly blocks: readonly Block[];
  readonly list: List;
  readonly parent: Item | undefined;
  readonly children: readonly Item[];
  readonly section: Section;
}

export interface List extends Span {
  readonly type: 'list';
  readonly ordered: boolean;
  readonly items: readonly Item[];
}

export interface Row extends Span {
  /** A cell's span leaves out its padding; an empty cell has an empty span between its pipes. */
  readonly cells: readonly Passage[];
  readonly table: Table;
}

export interface Table extends Span {
  readonly type: 'table';
  readonly header: Row;
  readonly rows: readonly Row[];
  readonly section: Section;
}

export interface Code extends Span {
  readonly type: 'code';
  readonly fenced: boolean;
  readonly closed: boolean;
  /** Lower case; empty if none is given. */
  readonly language: string;
  /** The lines between the fences, with their indentation. */
  readonly body: Span;
  readonly section: Section;
  readonly item: Item | undefined;
}

export interface Quote extends Span {
  readonly type: 'quote';
  readonly blocks: readonly Block[];
}

/** An HTML comment or raw HTML element, a thematic break, or a line that holds one plan tag. */
export interface Opaque extends Span {
  readonly type: 'html' | 'break' | 'tag';
}

export type Block = Passage | List | Table | Code | Quote | Opaque;

/** Runs from its heading to the next heading of the same or a higher level. */
export interface Section extends Span {
  /** 0 for the root, which holds the text above the first heading. */
  readonly level: number;
  /** The heading's words, without `#` or underline. The root has none. */
  readonly heading: Passage | undefined;
  readonly underlined: boolean;
  /** The start of the line after the heading. */
  readonly bodyStart: number;
  /** What stands under the heading, before any subheading. */
  readonly blocks: readonly Block[];
  readonly parent: Section | undefined;
  readonly children: readonly Section[];
}

/** A list item with a box, or a to-do in front matter. Its span is its words. */
export interface Task extends Located {
  readonly done: boolean;
  /** What a tick replaces: the box's character, or the to-do's status word. */
  readonly mark: Span;
  readonly item: Item | undefined;
  readonly todo: Todo | undefined;
  /** By indentation, or by number where `2.1` follows `2.` without being indented. */
  readonly parent: Task | undefined;
}

export interface Scalar extends Span {
  readonly value: string;
}

/** An entry of Cursor's `todos` list. */
export interface Todo extends Span {
  readonly id: Scalar | undefined;
  readonly content: Scalar;
  readonly status: Scalar | undefined;
  readonly dependencies: readonly Scalar[];
}

export interface FrontMatter extends Span {
  /** Top-level keys in lower case, with their value where it stands on the key's line. */
  readonly fields: ReadonlyMap<string, Scalar>;
  readonly todos: readonly Todo[];
}

/** An HTML comment outside code; `value` is its trimmed content. */
export type Comment = Scalar;

export type TagName = 'mission' | 'block' | 'intro' | 'actions' | 'red' | 'success' | 'files';

/** One opening or closing tag, outside inline code. */
export interface Tag extends Span {
  readonly name: TagName;
  readonly closing: boolean;
  /** Whatever stands between the name and `>`. */
  readonly attributes: string;
  readonly startsLine: boolean;
  readonly endsLine: boolean;
  /** Set where Markdown shows the tag as an example, so that it is no part of the plan. */
  readonly hiddenIn: 'fence' | 'comment' | undefined;
}

/** A pair of tags. One that is never closed ends with its last text before the next tag. */
export interface Element extends Span {
  readonly name: TagName;
  readonly open: Tag;
  readonly close: Tag | undefined;
  /** The content without surrounding white space. */
  readonly content: Located;
  /** The list entries of `actions`, `red`, `success` and `files`. */
  readonly entries: readonly Entry[];
  /** Lines of such a list that belong to no entry. */
  readonly strayLines: readonly Span[];
}

/** One bullet in a list tag, read as its author meant it, however it is spelt. Its span starts at the marker. */
export interface Entry extends Span {
  readonly marker: string;
  /** Set for `action:` and `test:`, in any case or spacing. */
  readonly label: 'action' | 'test' | undefined;
  /** A box may be empty (`[]`); `mark` is then the empty string. */
  readonly box: Box | undefined;
  /** The words after marker, label and box, with any wrapped lines. */
  readonly words: Located;
  readonly wrapped: boolean;
}

/** A `<block>`. One that is never closed ends before the next. */
export interface Step extends Span {
  readonly open: Tag;
  readonly close: Tag | undefined;
  readonly id: Scalar | undefined;
  /** The first heading in the block, outside its inner tags. */
  readonly heading: Passage | undefined;
  /** Every inner element in order, repeats included. */
  readonly parts: readonly Element[];
  readonly intro: Element | undefined;
  /** The entries of all `actions` and `red` elements. */
  readonly work: readonly Entry[];
  /** The entries of all `success` elements. */
  readonly criteria: readonly Entry[];
}

export interface Tagged {
  /** Every tag found, hidden ones and those in mid-line too. */
  readonly tags: readonly Tag[];
  readonly missions: readonly Element[];
  readonly files: readonly Element[];
  readonly steps: readonly Step[];
  /** `intro`, `actions`, `red` and `success` elements outside any block. */
  readonly orphans: readonly Element[];
  /** Closing tags that close nothing. */
  readonly unmatched: readonly Tag[];
}

export interface Plan {
  readonly text: string;
  /** The line end that inserted text should use. */
  readonly eol: '\n' | '\r\n' | '\r';
  readonly lineStarts: readonly number[];
  readonly frontMatter: FrontMatter | undefined;
  readonly root: Section;
  /** The lists below are in document order. `sections` leaves out the root. */
  readonly sections: readonly Section[];
  readonly passages: readonly Passage[];
  readonly items: readonly Item[];
  readonly tables: readonly Table[];
  readonly code: readonly Code[];
  readonly comments: readonly Comment[];
  readonly tasks: readonly Task[];
  readonly tagged: Tagged;
}
