import type { Fix } from '../../shared/core/types';
import type { Edit } from '../../shared/document/model';
import type { DocumentInfo, Snapshot } from '../../shared/view/protocol/messages';
import type { Bookkeeping, Change, ChangeOutcome, PlanView, ReviewRequest, RowChange } from '../../shared/view/types';

/** The text document, which is the only truth. */
export interface DocumentPort {
  version(): number;
  text(): string;
  isDirty(): boolean;
  /** Whether anything but a merge from disk has changed it after this version. */
  isEditedSince(version: number): boolean;
  /** Its name, and whether it is read-only or deleted. */
  describe(): Promise<DocumentInfo>;
  /**
   * Must hand the edits to the editor before it first awaits, so that they are stamped with the current version.
   * Resolves to false if the document had moved on.
   */
  apply(change: Change, label: string): Promise<boolean>;
  /** The save that the user asked for, with their save actions. */
  save(): Promise<void>;
  /** Changes no byte beyond merging what is on disk, and may leave the document unsaved to keep to that. */
  saveVerbatim(): Promise<void>;
  record(progress: Bookkeeping): Promise<void>;
  /** Rejects with a sentence for the user. */
  review(request: ReviewRequest): Promise<void>;
  runCommand(command: NonNullable<Fix['command']>): void;
}

/** A document and the file that it is saved to. */
export interface FilePort extends Pick<DocumentPort, 'version' | 'text' | 'isDirty'> {
  eol(): string;
  /** The file's text, unless it is missing or being written. */
  read(): Promise<string | undefined>;
  /** What the file was seen to hold between `beforeSave` and the end of that save, oldest first. */
  seenDuringSave(): Promise<readonly string[]>;
  /** Like the document's `apply`. The change is reported before the result. */
  apply(edits: readonly Edit[]): Promise<boolean>;
  /** Stores the base for as long as VS Code stores the unsaved text, which outlives the window. */
  keepBase(text: string | undefined): void;
  recallBase(): Promise<string | undefined>;
  askAboutConflicts(): void;
}

/** The parser's side, which runs in another thread. */
export interface Analyser {
  view(text: string): Promise<PlanView>;
  change(text: string, change: RowChange): Promise<ChangeOutcome>;
}

/** One page, as the queue sees it. */
export interface Peer {
  readonly viewId: string;
  send(snapshot: Snapshot): void;
  /** Whether a tick from this page saves a document that was clean. */
  savesTicks(): boolean;
}
