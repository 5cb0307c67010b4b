import type { HostMessage, UnsavedText, ViewMessage } from '../../shared/view/protocol/messages';
import { childrenOf, subtreeText, type Row } from '../../shared/view/protocol/rows';
import type { Controller } from '../../webview/sync/controller';
import { createViewStore } from '../../webview/sync/store';
import type { Ghost } from './truth';
import type { World } from './world';

/** The host's rows carry the oracle's uid as a stowaway. A row that a view has just inserted is known by its key. */
const uidOf = (row: Row) => (row as Row & { uid?: string }).uid ?? row.key;

/** One load of a page, with the real controller, and the user who works in it and watches every frame. */
export class User {
  readonly store = createViewStore();
  readonly controller: Controller;
  kept: readonly UnsavedText[];
  private aim: Omit<Ghost, 'operation'> | undefined;
  private draftAim: Omit<Ghost, 'operation'> | undefined;
  private readonly sent = new Map<number, Ghost>();
  private watched: Ghost[] = [];
  private viewId = '';
  private version = 0;

  constructor(
    private readonly world: World,
    private readonly post: (message: ViewMessage) => void,
    kept: readonly UnsavedText[],
  ) {
    this.kept = kept;
    const channel = {
      post: (message: ViewMessage) => this.intercept(message),
      keep: (texts: readonly UnsavedText[]) => void (this.kept = texts),
      kept,
      newViewId: () => world.fresh('v'),
    };
    this.controller = new world.subject.Controller(channel, this.store);
    this.controller.hello();
  }

  receive(message: HostMessage) {
    if (message.type === 'snapshot' && message.viewId === this.viewId) {
      this.version = message.plan!.version;
      for (const [intentId, ghost] of this.sent) {
        if (intentId > message.settledIntentId) continue;
        ghost.acknowledged = !message.rejected.some((rejection) => rejection.intentId === intentId);
        this.world.counts[ghost.acknowledged ? ghost.operation.op : 'rejected']++;
        this.sent.delete(intentId);
      }
    }
    this.controller.receive(message);
    this.inspectFrame();
  }

  act() {
    const { pick, typed } = this.world;
    const { drafts } = this.controller;
    const { rows, draft } = this.store.getState();
    if (draft && pick(2) === 0) {
      typed.delete(draft.text);
      typed.add(`${draft.text}.`);
      drafts.type(`${draft.text}.`, 0);
    } else if (draft) this.gesture(this.draftAim!, () => drafts.commit());
    else {
      const candidates = [...rows.values()].filter(({ kind }) => kind !== 'root' && kind !== 'table');
      const row = candidates[pick(candidates.length || 1)];
      if (row) this.actOn(row);
    }
    this.inspectFrame();
  }

  private actOn(row: Row) {
    const { pick } = this.world;
    const { controller } = this;
    const { rows } = this.store.getState();
    const aim = { uid: uidOf(row), saw: row.text };
    const siblings = childrenOf(rows, row.parent!).slice(row.kind === 'tableRow' ? 1 : 0);
    const choice = row.kind === 'item' ? pick(6) : row.kind === 'tableRow' ? 3 + pick(3) : 2;
    if (!siblings.includes(row)) return;

    if (choice < 2) this.gesture(aim, () => controller.setDone(row.key, !row.task!.done));
    else if (choice === 4) this.gesture({ ...aim, saw: subtreeText(rows, row.key) }, () => controller.remove(row.key));
    else if (choice === 5) {
      const sibling = siblings[pick(siblings.length)]!;
      const side = pick(2) ? 'before' : 'after';
      this.gesture({ ...aim, siblingUid: uidOf(sibling) }, () => controller.move(row.key, side, sibling.key));
    } else {
      if (choice === 2) controller.drafts.edit(row.key);
      else controller.drafts.add(row.key, 'after', row.kind === 'item' ? 'task' : 'tableRow');
      const text = this.world.fresh('t');
      this.world.typed.add(text);
      controller.drafts.type(text, 0);
      this.draftAim = aim;
    }
  }

  private gesture(aim: Omit<Ghost, 'operation'>, perform: () => void) {
    this.aim = aim;
    perform();
    this.aim = undefined;
  }

  private intercept(message: ViewMessage) {
    if (message.type === 'hello') this.viewId = message.viewId;
    if (message.type !== 'intent') return this.post(message);
    if (!this.aim) return this.world.fail('echo');
    const ghost: Ghost = { ...this.aim, operation: message.operation };
    const isSuperseded = (old: Ghost) =>
      old.operation.op === 'move' || ghost.operation.op === 'remove' || subjectOf(old) === subjectOf(ghost);
    this.watched = [...this.watched.filter((old) => !isSuperseded(old)), ghost];
    this.sent.set(message.intentId, ghost);
    this.world.ghosts.push(ghost);
    this.post({ ...message, operation: Object.assign({ ghost }, message.operation) });
  }

  /** An intent that lands must show in every frame until something newer changes its row. */
  private inspectFrame() {
    const { rows } = this.store.getState();
    const byUid = new Map([...rows.values()].map((row) => [uidOf(row), row]));
    if (byUid.size < rows.size) this.world.fail('flicker');
    for (const ghost of this.watched) {
      const { operation, landed = Infinity } = ghost;
      const row = byUid.get(subjectOf(ghost));
      const order = rows.get(row?.parent ?? '')?.children ?? [];
      const distance = order.indexOf(row?.key ?? '') - order.indexOf(byUid.get(ghost.siblingUid ?? '')?.key ?? '');
      const shows = {
        setDone: row?.task?.done === operation.done,
        setText: row?.text === operation.text,
        insert: row !== undefined,
        remove: row === undefined,
        move: this.version > landed || distance === (operation.side === 'after' ? 1 : -1),
      }[operation.op as string];
      const touches = this.world.editor.touches.get(subjectOf(ghost)) ?? [];
      if (!shows && !touches.some((version) => version > landed && version <= this.version)) ghost.vanished = true;
    }
  }
}

const subjectOf = (ghost: Ghost): string => ghost.operation.newKey ?? ghost.uid;
