import type { Located, Passage, Section, Span } from '../../../document/model';
import type { Point } from '../../../document/points';

/** Some of the plan's words, with their place. */
export interface Mention extends Span {
  readonly text: string;
}

export interface VerifiedFact extends Point {
  /** The words that make the claim. */
  readonly claim: Passage;
  /** It gives a file, a command, a link or a first-hand observation. */
  readonly hasEvidence: boolean;
  /** It says more than its claim, in words that might be its evidence. */
  readonly mayHoldEvidence: boolean;
  /** Words that show that the fact was taken on trust. */
  readonly hearsay: Mention | undefined;
}

export type Depth = 'deep' | 'roadmap';

/** Its span is all of its text. A range such as `C..E` gives one workstream for each id, all with the same span. */
export interface Workstream extends Span {
  /** As the plan calls it: `WS1`, `A`, or the name where it has no id. */
  readonly id: string;
  /** The id without words such as "Workstream", so that `WS 1` and `Workstream 1` are equal. */
  readonly key: string | undefined;
  readonly name: string;
  /** The heading, bold lead or cell that introduces it. */
  readonly label: Span;
  readonly depth: Depth | undefined;
  readonly repo: string | undefined;
  /** Undefined for a list item, paragraph or table row. */
  readonly section: Section | undefined;
  /** Its label and text, and its row in an overview table. */
  readonly passages: readonly Passage[];
  readonly files: readonly Mention[];
  readonly tests: readonly Mention[];
  /** Where later work will attach, or its phases. */
  readonly seam: Mention | undefined;
}

/** A place where the plan names a workstream, or seems to. */
export interface Reference extends Mention {
  /** Undefined if the plan has no such workstream. */
  readonly workstream: Workstream | undefined;
  /** The `2` of `A2` or `WS1.2`. */
  readonly part: string | undefined;
}

/** A list item, table row or paragraph of the build sequence. */
export interface BuildStep extends Span {
  readonly words: readonly Located[];
  /** Its number in a list or table, or that of its wave. Other prose and bullets imply no order. */
  readonly position: number | undefined;
  /** The list or table that it is part of. */
  readonly series: Span | undefined;
  /** What this step builds. */
  readonly builds: readonly Reference[];
}

/** `dependent` cannot start before `prerequisite`. The span is the words that name the other end. */
export interface Dependency extends Span {
  readonly dependent: Reference;
  readonly prerequisite: Reference;
  /** Undefined where the workstream's own text states it. */
  readonly step: BuildStep | undefined;
}

export interface BuildSequence {
  readonly steps: readonly BuildStep[];
  readonly dependencies: readonly Dependency[];
  /** Every mention of a workstream in the sequence, unknown ones too. */
  readonly references: readonly Reference[];
}

export interface Lesson {
  readonly section: Section;
  /** Words that tell of something that happened. */
  readonly event: Mention | undefined;
  readonly rootCause: Mention | undefined;
  /** Why the work is due now. */
  readonly urgency: Mention | undefined;
  /** It holds a figure or a link, though nothing in the past tense. */
  readonly mayHoldEvent: boolean;
  /** A further sentence could be the cause, though nothing marks it as one. */
  readonly mayHoldCause: boolean;
}

export interface Proof {
  readonly section: Section;
  /** Code blocks, commands and scripts to run. */
  readonly commands: readonly Span[];
  /** It tells of steps to carry out or of something to run, though it may give no command. */
  readonly isProcedure: boolean;
  /** Where it says that it is done once and for all. */
  readonly onceOnly: Mention | undefined;
  readonly budget: Mention | undefined;
  /** It bounds something that is not time or money, or another section speaks of its budget. */
  readonly mayHoldBudget: boolean;
}
