import { setImmediate as settleMicrotasks } from 'node:timers/promises';
import type { PageLink } from '../../extension/sync/link';
import type { Analyser, DocumentPort } from '../../extension/sync/ports';
import type { DocumentQueue } from '../../extension/sync/queue';
import { parsePlan } from '../../shared/document/parse';
import type { HostMessage, ViewMessage } from '../../shared/view/protocol/messages';
import { ROOT, subtree } from '../../shared/view/protocol/rows';
import { planChange } from '../../shared/view/changes';
import { placeRows } from '../../shared/view/plan-view';
import { buildTree } from '../../shared/view/tree';
import { Editor, type Pick } from './editor';
import type * as Subject from './subject';
import { preorder, type Ghost } from './truth';
import { User } from './user';

/** A panel, with its two first-in first-out channels. */
interface Slot {
  up: ViewMessage[];
  down: HostMessage[];
  visible: boolean;
  /** Its host has crashed, and it has not been reloaded since. */
  orphaned: boolean;
  link: PageLink;
  user: User;
}

export function random(seed: number): Pick {
  let state = Math.imul(seed, 2654435761) >>> 0;
  return (below) => {
    state = (state + 0x6d2b79f5) >>> 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) % below;
  };
}

/** One seeded schedule: two views, an agent, delayed messages, hiding, reloads and host crashes. */
export class World {
  readonly pick: Pick;
  readonly editor: Editor;
  readonly failures = new Set<string>();
  readonly typed = new Set<string>();
  readonly ghosts: Ghost[] = [];
  private readonly slots: Slot[];
  private queue: DocumentQueue;
  /** Calls that the host is waiting for. */
  private waiting: (() => void)[] = [];
  private serial = 0;

  constructor(
    seed: number,
    readonly subject: typeof Subject,
    readonly counts: Record<string, number>,
  ) {
    this.pick = random(seed);
    this.editor = new Editor(this.pick, this.fail, () => this.queue.textChanged());
    this.queue = this.startHost();
    this.slots = [0, 1].map(() => {
      const slot = { up: [], down: [], visible: true } as unknown as Slot;
      this.link(slot);
      this.reload(slot);
      return slot;
    });
  }

  readonly fail = (symptom: string) => void this.failures.add(symptom);
  readonly fresh = (prefix: string) => prefix + ++this.serial;

  async run(): Promise<Set<string>> {
    const share = 50 + this.pick(42);
    for (let step = 1; step <= 400 && this.failures.size === 0; step++) {
      const slot = this.slots[this.pick(2)]!;
      const roll = this.pick(100);
      if (this.pick(100) < share) this.deliver();
      else if (roll < 72) void (slot.visible && slot.user.act());
      else if (roll < 88) this.editor.writeFromOutside();
      else if (roll < 96) this.setVisible(slot, !slot.visible);
      else if (roll < 99) this.reload(slot);
      else this.crashHost();
      await settleMicrotasks();
      if (step % 100 === 0) await this.checkAtRest();
    }
    return this.failures;
  }

  private later<T>(work: () => T): Promise<T> {
    return new Promise((resolve) => this.waiting.push(() => resolve(work())));
  }

  private startHost() {
    const { editor } = this;
    let ghost: Ghost;
    const document: DocumentPort = {
      version: () => editor.version,
      text: () => editor.text,
      isDirty: () => true,
      isEditedSince: (version) => editor.version > version,
      describe: () => this.later(() => ({ uri: 'plan.md', name: 'plan.md' })),
      apply: async ({ edits }) => {
        const stamped = editor.version;
        const applied = await this.later(() => editor.apply(edits, stamped, ghost));
        return this.later(() => applied);
      },
      save: async () => {},
      saveVerbatim: async () => {},
      record: async () => {},
      runCommand: () => {},
    };
    const analyser: Analyser = {
      view: (text) => {
        editor.markRead(text);
        const uids = preorder(editor.history.get(text)!).map((row) => row.uid);
        const { rows } = placeRows(buildTree(parsePlan(text)), []);
        const marked = rows.map((row, at) => ({ ...row, content: { ...row.content, uid: uids[at] } }));
        const detection = { kind: 'generic', dialect: undefined, suggests: [], reason: '' } as const;
        return this.later(() => ({
          path: 'plan.md',
          detection,
          rows: marked,
          findings: [],
          skipped: [],
          pictures: [],
        }));
      },
      change: (text, change) => {
        ghost = (change as typeof change & { ghost: Ghost }).ghost;
        const outcome = planChange(parsePlan(text), change);
        return this.later(() => {
          if ('edits' in outcome && outcome.edits.length === 0 && text === editor.text) editor.confirm(ghost);
          return outcome;
        });
      },
    };
    return new this.subject.DocumentQueue(document, analyser, this.fresh('h') + '-', (error) => this.fail(`${error}`));
  }

  private link(slot: Slot) {
    const post = (message: HostMessage) => void slot.down.push(message);
    slot.link = new this.subject.PageLink({ post, isVisible: () => slot.visible, savesTicks: () => false });
    slot.link.follow({ queue: this.queue });
  }

  private reload(slot: Slot) {
    slot.up.length = this.pick(slot.up.length + 1); // Teardown may lose the tail.
    slot.orphaned = false;
    slot.user = new User(this, (message) => void (slot.orphaned || slot.up.push(message)), slot.user?.kept ?? []);
  }

  private setVisible(slot: Slot, visible: boolean) {
    slot.visible = visible;
    if (visible) this.queue.surroundingsChanged();
  }

  private crashHost() {
    this.waiting = [];
    this.queue = this.startHost();
    for (const slot of this.slots) {
      Object.assign(slot, { up: [], orphaned: true });
      this.link(slot);
    }
  }

  private deliver() {
    const ready = this.slots.flatMap((slot) => [
      ...(slot.down.length ? [() => slot.user.receive(slot.down.shift()!)] : []),
      ...(slot.up.length ? [() => slot.link.receive(slot.up.shift() as Parameters<PageLink['receive']>[0])] : []),
    ]);
    if (this.waiting.length) ready.push(() => this.waiting.shift()!());
    ready[this.pick(ready.length || 1)]?.();
    return ready.length > 0;
  }

  private async checkAtRest() {
    for (const slot of this.slots) {
      if (!slot.visible) this.setVisible(slot, true);
      if (slot.orphaned) this.reload(slot);
    }
    for (let fuel = 5000; await settleMicrotasks().then(() => this.deliver());)
      if (--fuel === 0) return this.fail('echo');

    const kept = new Set(this.editor.written);
    const truth = preorder(this.editor.truth).map((row) => `${row.done} ${row.text}`);
    for (const { user } of this.slots) {
      const { rows, waiting, recovered, draft } = user.store.getState();
      const shown = subtree(rows, ROOT).map((row) => `${row.task?.done} ${row.text}`);
      if (waiting || shown.join('\n') !== truth.join('\n')) this.fail('diverged');
      for (const { text } of [...recovered, ...(draft ? [draft] : [])]) kept.add(text);
    }
    if ([...this.typed].some((text) => !kept.has(text))) this.fail('lost-text');
    for (const ghost of this.ghosts) {
      if (ghost.acknowledged && !ghost.landed) this.fail('lost-intent');
      if (ghost.landed && ghost.vanished) this.fail('flicker');
    }
  }
}
