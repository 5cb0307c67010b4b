import { applyEdits } from '../../shared/base/edits';
import type { Edit } from '../../shared/document/model';
import { parsePlan } from '../../shared/document/parse';
import { flatten } from '../../shared/view/node';
import { buildTree } from '../../shared/view/tree';
import { find, intended, parentOf, preorder, print, type Ghost, type Truth } from './truth';

export type Pick = (below: number) => number;

/** VS Code's document, and an agent that writes to it. It judges each edit against what the gesture meant. */
export class Editor {
  version = 1;
  truth: Truth;
  text: string;
  /** The truth behind each text that the document has had. */
  readonly history = new Map<string, Truth>();
  readonly written = new Set<string>();
  /** For each row, the versions that changed it. */
  readonly touches = new Map<string, number[]>();
  /** The agent's changes since the host last read the text. */
  private unread: 'none' | 'plain' | 'tricky' = 'none';
  private readonly undoStack: Truth[] = [];
  private serial = 0;

  constructor(
    private readonly pick: Pick,
    private readonly fail: (symptom: string) => void,
    private readonly changed: () => void,
  ) {
    const items = (...texts: string[]) => texts.map((text) => this.row('item', text));
    const tableRow = (...cells: string[]) =>
      this.row(
        'tableRow',
        '',
        cells.map((text) => this.row('cell', text)),
      );
    const table = this.row('table', '', [tableRow('name', 'risk'), tableRow('p', 'low'), tableRow('q', 'low')]);
    this.truth = this.row('root', '', [
      this.row('section', 'Build', items('tests pass', 'a', 'tests pass', 'tests pass', 'b')),
      this.row('section', 'Ship', items('tests pass', 'c')),
      this.row('section', 'Matrix', [table]),
    ]);
    this.text = print(this.truth);
    this.history.set(this.text, this.truth);
  }

  markRead(text: string) {
    if (text === this.text) this.unread = 'none';
  }

  /** Like `applyEdit`, it refuses an edit stamped with an older version, and now and then one that is not. */
  apply(edits: readonly Edit[], stamped: number, ghost: Ghost): boolean {
    if (stamped !== this.version || this.pick(25) === 0) return false;
    const text = applyEdits(this.text, edits);
    const meant = intended(this.truth, ghost);
    if (!meant || outline(text) !== outline(print(meant))) {
      this.fail('wrong-row');
      return false;
    }
    const row = find(this.truth, ghost.uid)!;
    const replaced = ghost.operation.op === 'remove' ? preorder(row) : [row];
    const destroys = ghost.operation.op === 'remove' || ghost.operation.op === 'setText';
    if (destroys && replaced.map((part) => part.text).join('\n') !== ghost.saw) this.fail('overwrote-unseen-text');
    if (ghost.applied) this.fail('applied-twice');
    this.written.add(ghost.operation.text);
    this.undoStack.push(this.truth);
    this.commit(meant, text);
    Object.assign(ghost, { applied: true, landed: this.version });
    return true;
  }

  /** The host found nothing to edit: the box is ticked already, or a row was moved past its twin. */
  confirm(ghost: Ghost) {
    const meant = intended(this.truth, ghost);
    if (!meant || outline(print(meant)) !== outline(this.text)) return this.fail('wrong-row');
    this.truth = meant;
    this.history.set(this.text, meant);
    ghost.landed = this.version;
  }

  /**
   * A rewrite can make identical rows indistinguishable, which no protocol could mend. So between two readings the
   * agent makes any number of plain edits, or one duplication, move or undo.
   */
  writeFromOutside() {
    const choice = this.pick(9);
    const tricky = choice < 4;
    if (this.unread === 'tricky' || (tricky && this.unread !== 'none')) return;
    const next = choice === 0 ? this.undoStack.pop() : structuredClone(this.truth);
    if (!next) return;
    if (choice === 1) this.shuffle(next);
    if (choice === 2) this.shuffle(this.any(next.children.filter(({ children }) => children.every(isItem))));
    if (choice === 3) this.duplicate(next);
    if (!tricky) for (let edits = 1 + this.pick(3); edits > 0; edits--) this.plainEdit(next);
    if (outline(print(next)) === outline(this.text)) return void (this.undoStack.length = 0);
    if (choice !== 0) this.undoStack.push(this.truth);
    this.unread = tricky ? 'tricky' : 'plain';
    this.commit(next, print(next));
  }

  private shuffle(parent: Truth | undefined) {
    if (!parent?.children.length) return;
    const moved = parent.children.splice(this.pick(parent.children.length), 1);
    parent.children.splice(this.pick(parent.children.length + 1), 0, ...moved);
  }

  private duplicate(root: Truth) {
    const item = this.any(preorder(root).filter(isItem));
    if (!item) return;
    const { children } = parentOf(root, item);
    children.splice(this.pick(children.length + 1), 0, this.row('item', item.text));
  }

  private plainEdit(root: Truth) {
    const item = this.any(preorder(root).filter(isItem));
    const choice = item ? this.pick(6) : 0;
    if (choice <= 1) {
      const { children } = this.any(root.children.filter((section) => section.children.every(isItem)))!;
      children.splice(this.pick(children.length + 1), 0, this.row('item', `x${++this.serial}`));
    } else if (choice === 2)
      parentOf(root, item!).children = parentOf(root, item!).children.filter((row) => row !== item);
    else if (choice === 3) item!.done = !item!.done;
    else
      this.anyOf(root, (['item', 'item', 'cell', 'cell', 'section'] as const)[this.pick(5)]!).text =
        `x${++this.serial}`;
  }

  private commit(truth: Truth, text: string) {
    this.version++;
    const states = [this.truth, truth].map(
      (root) => new Map(preorder(root).map((r) => [r.uid, `${r.done} ${r.text}`])),
    );
    for (const uid of new Set(states.flatMap((state) => [...state.keys()]))) {
      if (states[0]!.get(uid) !== states[1]!.get(uid))
        this.touches.set(uid, [...(this.touches.get(uid) ?? []), this.version]);
    }
    Object.assign(this, { truth, text });
    this.history.set(text, truth);
    this.changed();
  }

  private any<T>(rows: T[]): T | undefined {
    return rows[this.pick(rows.length || 1)];
  }

  private anyOf(root: Truth, kind: Truth['kind']) {
    return this.any(preorder(root).filter((row) => row.kind === kind))!;
  }

  private row(kind: Truth['kind'], text: string, children: Truth[] = []): Truth {
    return { uid: `u${++this.serial}`, kind, text, children, ...(kind === 'item' && { done: false }) };
  }
}

const isItem = (row: Truth) => row.kind === 'item';

function outline(text: string) {
  const nodes = flatten(buildTree(parsePlan(text)));
  return nodes.map(({ node: { content } }) => `${content.kind} ${content.task?.done} ${content.text}`).join('\n');
}
