import type { NewRowKind, Operation, Place, Rejection, UnsavedText } from '../../shared/view/protocol/messages';
import type { Key } from '../../shared/view/protocol/rows';
import { actionFor, isEdited, operationFor, stillMissing, typedIn } from './gestures';
import type { Draft, Note, ViewStore } from './store';

interface Outlet {
  readonly idPrefix: string;
  /** Returns the intent's id. */
  send(operation: Operation): number;
  backUp(texts: readonly UnsavedText[]): void;
  closed(): void;
}

/**
 * The controller's care for typed text. At every moment each text is in the open field, on its way to the host,
 * in the document, or listed as recovered; the first two and the last are backed up.
 */
export class Drafts {
  private readonly sent = new Map<number, UnsavedText>();
  private serial = 0;

  constructor(
    private readonly store: ViewStore,
    /** From an earlier page. It is listed once the host has shown what the document holds. */
    private inherited: readonly UnsavedText[],
    private readonly outlet: Outlet,
  ) {}

  /** Opens a field on a row. */
  edit(key: Key, caret?: number): void {
    this.commit();
    const row = this.store.getState().rows.get(key);
    if (!row) return;
    const { kind, text } = row;
    this.show({ id: this.newId(), key, kind, expect: text, text, caret: caret ?? text.length });
  }

  /**
   * Opens an empty field for a new row. Nothing is written until it is committed. It opens even if its neighbour has
   * gone, since whoever types one row after another needs somewhere for the next keys to go.
   */
  add(key: Key, place: Place, kind: NewRowKind): void {
    this.commit();
    const expect = this.store.getState().rows.get(key)?.text ?? '';
    this.show({ id: this.newId(), key, kind, expect, text: '', caret: 0, adding: { place, kind } });
  }

  type(text: string, caret: number): void {
    const { draft } = this.store.getState();
    if (draft && (text !== draft.text || caret !== draft.caret)) this.show({ ...draft, text, caret });
  }

  cancel(): void {
    this.show(undefined);
  }

  /** Sends the draft and closes its field. Returns the key of the row that it is written to. */
  commit(): Key | undefined {
    const { draft } = this.store.getState();
    if (!draft) return undefined;
    const key = this.write(draft);
    this.show(undefined);
    return key;
  }

  /** Sends the draft and leaves its field open, with the caret where it is. */
  flush(): void {
    const { draft } = this.store.getState();
    if (!draft || !isEdited(draft) || draft.text.trim() === '') return;
    // It would be refused, and its field closed under the typist's hands.
    if (!this.store.getState().rows.has(draft.key)) return;
    const key = this.write(draft);
    const { rows } = this.store.getState();
    const written = rows.get(key);
    const row = written?.kind === 'tableRow' ? rows.get(written.children[0] ?? '') : written;
    const { text, caret } = draft;
    const isNew = draft.isNew ?? draft.adding !== undefined;
    this.show(row && { id: this.newId(), key: row.key, kind: row.kind, expect: row.text, text, caret, isNew });
  }

  /** Opens a box for a comment, and returns its id. Boxes in which nothing has been typed are closed. */
  openNote(note: Omit<Note, 'id'>): string {
    const id = this.newId();
    this.showNotes([...this.store.getState().notes.filter(actionFor), { ...note, id }]);
    return id;
  }

  typeNote(id: string, typed: Partial<Pick<Note, 'text' | 'replacement'>>): void {
    this.showNotes(this.store.getState().notes.map((note) => (note.id === id ? { ...note, ...typed } : note)));
  }

  closeNote(id: string): void {
    this.showNotes(this.store.getState().notes.filter((note) => note.id !== id));
  }

  sendNote(note: Note): void {
    const action = actionFor(note);
    if (action) this.sent.set(this.outlet.send({ op: 'review', action }), typedIn(note));
    this.closeNote(note.id);
  }

  discard(id: string): void {
    this.recover(this.store.getState().recovered.filter((text) => text.id !== id));
  }

  settle(settledIntentId: number, rejected: readonly Rejection[]): void {
    const settled = [...this.sent].filter(([intentId]) => intentId <= settledIntentId);
    if (settled.length === 0) return;
    for (const [intentId] of settled) this.sent.delete(intentId);
    const refused = settled.filter(([intentId]) => rejected.some((rejection) => rejection.intentId === intentId));
    const others = this.store.getState().recovered.filter(({ id }) => !settled.some(([, text]) => text.id === id));
    this.recover([...others, ...refused.map(([, text]) => text)]);
  }

  /** The host has stopped answering. Should it settle these after all, they leave the list again. */
  listSent(): void {
    const { recovered } = this.store.getState();
    const unsettled = [...this.inherited, ...this.sent.values()];
    this.recover([...recovered, ...stillMissing(unsettled, new Map(), recovered)]);
  }

  /** Their settlements will go to a view id that is no longer ours. */
  abandonSent(): void {
    this.inherited = [...this.inherited, ...this.sent.values()];
    this.sent.clear();
  }

  /** Lists what earlier pages left behind. Nothing is ever sent again, since it may have been written already. */
  restore(fromHost: readonly UnsavedText[]): void {
    const { rows, recovered } = this.store.getState();
    const missing = stillMissing([...this.inherited, ...fromHost], rows, recovered);
    this.inherited = [];
    this.recover([...recovered, ...missing]);
  }

  private write(draft: Draft): Key {
    const operation = operationFor(draft, this.store.getState().rows, draft.id);
    if (!operation) return draft.key;
    const intentId = this.outlet.send(operation);
    if ('text' in operation && operation.text) this.sent.set(intentId, { id: draft.id, text: operation.text });
    return operation.op === 'insert' ? operation.newKey : operation.key;
  }

  private show(draft: Draft | undefined): void {
    this.store.setState({ draft });
    if (!draft) this.outlet.closed();
    this.backUp();
  }

  private showNotes(notes: readonly Note[]): void {
    this.store.setState({ notes });
    this.backUp();
  }

  private recover(recovered: readonly UnsavedText[]): void {
    this.store.setState({ recovered });
    this.backUp();
  }

  private backUp(): void {
    const { draft, notes, recovered } = this.store.getState();
    const open = draft && isEdited(draft) && draft.text ? [{ id: draft.id, text: draft.text }] : [];
    this.outlet.backUp([
      ...this.inherited,
      ...recovered,
      ...this.sent.values(),
      ...open,
      ...notes.filter(actionFor).map(typedIn),
    ]);
  }

  private newId(): string {
    return `${this.outlet.idPrefix}-${++this.serial}`;
  }
}
