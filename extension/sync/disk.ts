import { editsBetween } from './hunks';
import { countConflicts, differsOnlyInTicks, guessBase, merge } from './merge';
import type { FilePort } from './ports';

export type Cause = 'edit' | 'undo' | 'redo';

/** One outside change, as a text without it and the same text with it. */
interface Arrival {
  readonly before: string;
  readonly after: string;
}

const MAX_ATTEMPTS = 5;
const REMEMBERED = 32;

/**
 * Merges what other programs write to a file into its unsaved document. It compares contents, because VS Code's own
 * check at a save passes any write that keeps the file's size.
 */
export class DiskSync {
  /** The file was written since the last save, and not by VS Code. */
  hasOutsideChanges = false;
  /**
   * The base is the file's text as far as the document holds it. Just after a save it is one of several texts, since
   * typing may have gone on meanwhile. With none, the document was unsaved when it was first seen.
   */
  private bases: readonly string[] = [];
  private seen: { readonly text: string; readonly version: number };
  private previous: typeof this.seen | undefined;
  private lastCause: Cause | 'merge' = 'edit';
  private wasDirty: boolean;
  /** The last version that held unsaved edits. */
  private dirtyVersion = 0;
  /** The texts that the next save could write. */
  private recent: string[];
  /** Set from `beforeSave` until the save is reported. */
  private saving: { readonly base: string | undefined } | undefined;
  private saves = 0;
  private savedVersion: number | undefined;
  private arriving: (Arrival & { readonly base: string }) | undefined;
  private arrivals: Arrival[] = [];
  /** Outside changes that an undo took back or a save wrote over, oldest first. They are to be made again. */
  private owed: Arrival[] = [];
  /** The last version that no merge made. */
  private editedVersion: number;
  private tail: Promise<unknown> = Promise.resolve();

  constructor(private readonly file: FilePort) {
    this.seen = { text: file.text(), version: file.version() };
    this.recent = [this.seen.text];
    this.wasDirty = file.isDirty();
    this.editedVersion = this.seen.version;
  }

  /** Whether anything but a merge has changed the document after this version. */
  isEditedSince(version: number): boolean {
    return this.editedVersion > version;
  }

  /** The text or the dirty flag has changed. VS Code may report the flag after the edit that raised it. */
  changed(cause: Cause): void {
    if (this.file.version() !== this.seen.version) this.noteEdit(cause);
    const isDirty = this.file.isDirty();
    if (isDirty) this.dirtyVersion = this.seen.version;
    if (isDirty === this.wasDirty) return;
    this.wasDirty = isDirty;
    if (!isDirty) return this.file.keepBase(undefined);
    if (this.lastCause === 'merge') return;
    if (this.previous && this.previous.version !== this.savedVersion) this.bases = [this.previous.text];
  }

  /** Resolves to true if the save wrote over a late change, which is back in the document and needs another save. */
  saved(): Promise<boolean> {
    const [base, written, seen] = [this.saving?.base, this.recent, this.file.seenDuringSave()];
    this.saves++;
    this.saving = undefined;
    this.hasOutsideChanges = false;
    this.savedVersion = this.seen.version;
    this.bases = this.recent;
    this.recent = [this.seen.text];
    return this.inTurn(async () => {
      const texts = await seen;
      const own = texts.findIndex((text) => written.includes(text));
      const late = (own < 0 ? texts : texts.slice(0, own)).at(-1);
      // If the file still holds it, it came after the save, and is an outside change like any other.
      if (base === undefined || late === undefined || late === (await this.file.read())) return false;
      this.owed.push({ before: base, after: late });
      return (await this.bringIn(true)) && this.file.isDirty();
    });
  }

  /** The file may have changed. A document without unsaved edits is VS Code's to reload. */
  async catchUp(): Promise<void> {
    await this.inTurn(() => this.bringIn(false));
  }

  /** Resolves to whether the document holds all that is in the file, which may then be written over. */
  beforeSave(): Promise<boolean> {
    return this.inTurn(async () => {
      const holdsAll = await this.bringIn(true);
      this.recent = [this.seen.text];
      this.saving = { base: holdsAll ? this.bases[0] : undefined };
      return holdsAll;
    });
  }

  private noteEdit(cause: Cause): void {
    this.noteReload();
    const [from, to] = [this.seen.text, this.file.text()];
    this.previous = this.seen;
    this.seen = { text: to, version: this.file.version() };
    this.recent = [...this.recent.slice(-REMEMBERED), to];
    const leads = (before: string, after: string) => (arrival: Arrival) =>
      arrival.before === before && arrival.after === after;

    if (cause === 'edit' && this.arriving && leads(from, to)(this.arriving)) {
      this.lastCause = 'merge';
      this.remember(this.arriving);
      return this.adopt(this.arriving.base);
    }
    this.lastCause = cause;
    this.editedVersion = this.seen.version;
    const takenBack = cause === 'undo' ? this.arrivals.findLast(leads(to, from)) : undefined;
    if (takenBack) this.owed.unshift(takenBack);
    if (cause === 'redo') this.owed = this.owed.filter((arrival) => !leads(from, to)(arrival));
  }

  /**
   * A change between two clean versions was VS Code reloading the file. Undo may take back a rewrite that came that
   * way, but a tick is too easily lost unseen.
   */
  private noteReload(): void {
    const { previous, seen } = this;
    if (!previous || this.lastCause !== 'edit' || seen.version === this.dirtyVersion) return;
    this.owed = this.owed.filter((arrival) => !this.arrivals.includes(arrival));
    const wasClean = previous.version > this.dirtyVersion || previous.version === this.savedVersion;
    if (wasClean && differsOnlyInTicks(previous.text, seen.text))
      this.remember({ before: previous.text, after: seen.text });
  }

  private remember(arrival: Arrival): void {
    this.arrivals = [...this.arrivals.slice(-REMEMBERED), arrival];
  }

  private async bringIn(forSave: boolean): Promise<boolean> {
    const { file } = this;
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const { saves } = this;
      const recalled = this.bases.length === 0 && file.isDirty() ? await file.recallBase() : undefined;
      const theirs = await file.read();
      if (theirs === undefined) return false;
      if (saves !== this.saves) continue;

      const { text } = this.seen;
      if (this.bases.length > 1) this.bases = [nearest(this.bases, theirs)];
      if (!file.isDirty() && !forSave) return false;
      if (!file.isDirty() && this.seen.version !== this.savedVersion) {
        this.noteReload();
        this.bases = [text];
      }
      const base = this.bases[0] ?? recalled ?? guessBase(text, theirs);
      this.hasOutsideChanges ||= theirs !== this.bases[0];
      // Merging again at once would put a new step in the way of every further undo.
      const isUndoing = !forSave && (this.lastCause === 'undo' || this.lastCause === 'redo');
      if (isUndoing && this.owed.length > 0 && theirs === base) {
        file.keepBase(this.owed.reduceRight(takeBack, base));
        return false;
      }

      const merged = [...this.owed, { before: base, after: theirs }].reduce(
        (own, { before, after }) => (before === after ? own : merge(before, own, after, file.eol())),
        text,
      );
      const conflicts = countConflicts(merged) > countConflicts(text);
      // A save reaches the file before the news of it reaches us.
      if (theirs !== base && (this.saving || conflicts) && this.recent.includes(theirs)) {
        this.bases = [theirs];
        continue;
      }
      if (merged === text) {
        this.adopt(theirs);
        return true;
      }

      this.arriving = { before: text, after: merged, base: theirs };
      const applied = await file.apply(editsBetween(text, merged));
      this.arriving = undefined;
      if (applied && conflicts) file.askAboutConflicts();
      // At a save, read again: the less time between the last reading and the write, the better.
      if (applied && !forSave) return true;
    }
    return false;
  }

  private adopt(base: string): void {
    this.bases = [base];
    this.owed = [];
    if (this.file.isDirty()) this.file.keepBase(base);
  }

  private inTurn<T>(job: () => Promise<T>): Promise<T> {
    const result = this.tail.then(job);
    this.tail = result.catch(() => undefined);
    return result;
  }
}

function takeBack(base: string, { before, after }: Arrival): string {
  const text = merge(after, base, before);
  return countConflicts(text) > countConflicts(base) ? base : text;
}

/** The text that `target` was most likely made from. A wrong guess must not delete, so deletions weigh most. */
function nearest(texts: readonly string[], target: string): string {
  if (texts.includes(target)) return target;
  const distances = texts.map((text) =>
    editsBetween(text, target).reduce(
      (sum, edit) => sum + (edit.end - edit.start) * target.length + edit.text.length,
      0,
    ),
  );
  return texts[distances.indexOf(Math.min(...distances))] ?? target;
}
