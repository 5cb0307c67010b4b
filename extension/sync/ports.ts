import type { Fix } from '../../shared/engine/types';
import type { DocumentInfo, Snapshot } from '../../shared/protocol/messages';
import type { Bookkeeping, Change, ChangeOutcome, PlanView, RowChange } from '../../shared/view/types';

/** The text document, which is the only truth. */
export interface DocumentPort {
  version(): number;
  text(): string;
  isDirty(): boolean;
  /** Its name, and whether it is read-only or deleted. */
  describe(): Promise<DocumentInfo>;
  /**
   * Must hand the edits to the editor before it first awaits, so that they are stamped with the current version.
   * Resolves to false if the document had moved on.
   */
  apply(change: Change, label: string): Promise<boolean>;
  /** The save that the user asked for, with their save actions. */
  save(): Promise<void>;
  /** Changes no byte, and may leave the document unsaved to keep to that. */
  saveVerbatim(): Promise<void>;
  record(progress: Bookkeeping): Promise<void>;
  runCommand(command: NonNullable<Fix['command']>): void;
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
