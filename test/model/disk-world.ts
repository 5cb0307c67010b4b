import { setImmediate as settleMicrotasks } from 'node:timers/promises';
import type { Cause, DiskSync } from '../../extension/sync/disk';
import { countConflicts, resolveConflicts } from '../../extension/sync/merge';
import type { Analyser, DocumentPort, FilePort, Peer } from '../../extension/sync/ports';
import type { DocumentQueue } from '../../extension/sync/queue';
import { applyEdits } from '../../shared/base/edits';
import type { Edit } from '../../shared/document/model';
import { parsePlan } from '../../shared/document/parse';
import { planChange } from '../../shared/view/changes';
import { placeRows } from '../../shared/view/plan-view';
import { buildTree } from '../../shared/view/tree';
import type { Pick } from './editor';
import type * as Subject from './subject';
import { random } from './world';

const TASKS = Array.from({ length: 12 }, (_, at) => `task${at}`);
const START = TASKS.map((name) => `- [ ] ${name} of ${name}s\n`).join('');

/** An undo step. `made` is what the user wrote in it, and so gives up by undoing it. */
interface Step {
  before: string;
  made?: string;
}

/**
 * One seeded schedule around the file: a typist, a checklist, an agent that writes to disk, a late watcher, saves, undo
 * and window reloads. As in VS Code, a save writes over whatever is there and a dirty document is never reloaded.
 */
export class DiskWorld {
  private readonly pick: Pick;
  private readonly failures = new Set<string>();
  private disk = START;
  private text = START;
  private version = 1;
  private dirty = false;
  private steps: Step[] = [];
  private savedDepth = 0;
  /** From the last reading until the write. VS Code refuses the save if the size changes then, so only ticks are made. */
  private unguarded = false;
  private seenDuringSave: string[] = [];
  private saving: Promise<void> | undefined;
  private keptBase: string | undefined;
  private asked = false;
  private waiting: (() => void)[] = [];
  /** Strings that the file must hold in the end. */
  private readonly agents = new Set<string>();
  private readonly users = new Set<string>();
  private sync!: DiskSync;
  private queue!: DocumentQueue;
  private ticking: string | undefined;
  private serial = 0;
  private readonly peer: Peer = { viewId: 'v', send: () => {}, savesTicks: () => true };
  /** Otherwise the two sides never write at the same place, so any conflict is a false one. */
  private readonly mayOverlap: boolean;

  constructor(
    seed: number,
    private readonly subject: typeof Subject,
    private readonly counts: Record<string, number>,
  ) {
    this.pick = random(seed);
    this.mayOverlap = seed % 3 === 0;
    this.startHost();
  }

  async run(): Promise<Set<string>> {
    const share = 40 + this.pick(50);
    for (let step = 1; step <= 200 && this.failures.size === 0; step++) {
      const roll = this.pick(100);
      if (this.pick(100) < share) this.waiting.shift()?.();
      else if (roll < 20) this.type();
      else if (roll < 45) this.writeFromOutside();
      else if (roll < 62) this.watcherFires();
      else if (roll < 74) void this.save(true);
      else if (roll < 84) this.undo();
      else if (roll < 96) this.tick();
      else await this.reloadWindow();
      await settleMicrotasks();
      if (step % 50 === 0) await this.checkAtRest();
    }
    return this.failures;
  }

  private later<T>(work: () => T): Promise<T> {
    return new Promise((resolve) => this.waiting.push(() => resolve(work())));
  }

  private async rest() {
    for (await settleMicrotasks(); this.waiting.length > 0; await settleMicrotasks()) this.waiting.shift()!();
  }

  private startHost() {
    const state = { version: () => this.version, text: () => this.text, isDirty: () => this.dirty };
    const file: FilePort = {
      ...state,
      eol: () => '\n',
      read: () => this.later(() => this.disk),
      seenDuringSave: async () => this.seenDuringSave.splice(0),
      apply: (edits) => this.apply(edits, 'merged'),
      keepBase: (text) => void (this.keptBase = text),
      recallBase: () => this.later(() => this.keptBase),
      askAboutConflicts: () => void (this.asked = true),
    };
    const document: DocumentPort = {
      ...state,
      isEditedSince: (version) => this.sync.isEditedSince(version),
      describe: async () => ({ uri: 'plan.md', name: 'plan.md' }),
      apply: ({ edits }) => this.apply(edits, 'ticked', this.ticking),
      save: async () => {},
      saveVerbatim: () => this.save(false),
      record: async () => {},
      runCommand: () => {},
    };
    const detection = { kind: 'generic', dialect: undefined, suggests: [], reason: '' } as const;
    const analyser: Analyser = {
      view: (text) => {
        const { rows } = placeRows(buildTree(parsePlan(text)), []);
        return this.later(() => ({ path: 'plan.md', detection, rows, findings: [], pictures: [] }));
      },
      change: (text, change) => {
        this.ticking = (change as typeof change & { made: string }).made;
        return this.later(() => planChange(parsePlan(text), change));
      },
    };
    this.sync = new this.subject.DiskSync(file);
    this.queue = new this.subject.DocumentQueue(document, analyser, 'k', (error) => this.failures.add(`${error}`));
    this.queue.hello(this.peer);
  }

  private async apply(edits: readonly Edit[], outcome: string, made?: string) {
    const stamped = this.version;
    const applied = await this.later(() => {
      if (stamped !== this.version) return false;
      this.counts[outcome]!++;
      this.edit(applyEdits(this.text, edits), made);
      return true;
    });
    return this.later(() => applied);
  }

  private edit(text: string, made?: string) {
    if (this.savedDepth > this.steps.length) this.savedDepth = -1;
    this.steps.push({ before: this.text, made });
    if (made) this.users.add(made);
    this.show(text, 'edit');
  }

  /** The dirty flag follows in an event of its own. */
  private show(text: string, cause: Cause) {
    this.text = text;
    this.version++;
    this.sync.changed(cause);
    this.setDirty(this.steps.length !== this.savedDepth);
  }

  private setDirty(dirty: boolean) {
    if (dirty === this.dirty) return;
    this.dirty = dirty;
    this.sync.changed('edit');
    if (dirty) void this.sync.catchUp();
  }

  private type() {
    const word = `u${++this.serial}_`;
    const task = TASKS[this.pick(TASKS.length)];
    const text =
      this.pick(4) === 0 ? `${word}\n\n${this.text}` : this.text.replace(` of ${task}s`, (end) => `${end} ${word}`);
    this.edit(text, word);
  }

  private undo() {
    const step = this.steps.pop();
    if (!step) return;
    if (step.made) this.users.delete(step.made);
    this.counts.undone!++;
    this.show(step.before, 'undo');
  }

  /** The checklist ticks the odd tasks, and the agent the even ones. */
  private tick() {
    const task = TASKS[1 + 2 * this.pick(TASKS.length / 2)];
    const row = [...(this.queue.plan?.rows.values() ?? [])].find(({ text }) => text.startsWith(`${task} `));
    if (!row?.task || row.task.done) return;
    const operation = { op: 'setDone', key: row.key, expect: row.text, done: true, made: `[x] ${task} ` } as const;
    this.queue.submit(this.peer, { type: 'intent', viewId: 'v', intentId: ++this.serial, seen: 0, operation });
  }

  private writeFromOutside() {
    const task = TASKS[2 * this.pick(TASKS.length / 2)];
    const word = `a${++this.serial}_`;
    const choice = this.unguarded ? 0 : this.pick(this.mayOverlap ? 3 : 2);
    if (choice === 0) this.disk = this.disk.replaceAll(`[ ] ${task} `, `[x] ${task} `);
    if (choice === 1) this.disk += `\n${word}\n`;
    if (choice === 2) this.disk = this.disk.replace(` of ${task}s`, (end) => `${end} ${word}`);
    if (this.unguarded) this.seenDuringSave.push(this.disk);
    this.agents.add(choice === 0 ? `[x] ${task} ` : word);
  }

  private watcherFires() {
    if (this.dirty) return void this.sync.catchUp();
    if (this.saving || this.text === this.disk) return;
    Object.assign(this, { steps: [], savedDepth: 0 });
    this.show(this.disk, 'edit');
    this.queue.textChanged();
  }

  private save(byUser: boolean): Promise<void> {
    return (this.saving ??= this.write(byUser).finally(() => (this.saving = undefined)));
  }

  private async write(byUser: boolean) {
    await this.sync.beforeSave();
    if (!byUser && countConflicts(this.text) > 0) return;
    this.unguarded = true;
    const [text, version, depth] = await this.later(() => [this.text, this.version, this.steps.length] as const);
    await this.later(() => Object.assign(this, { disk: text, unguarded: false }));
    await this.later(() => {
      this.counts.saved!++;
      this.savedDepth = version === this.version ? depth : -1;
      this.setDirty(version !== this.version);
      void this.sync.saved().then((again) => again && this.save(false));
      void this.sync.catchUp();
    });
  }

  /** Unsaved text is backed up a second after the last edit, and by then the file has been looked at too. */
  private async reloadWindow() {
    await this.rest();
    void this.sync.catchUp();
    await this.rest();
    Object.assign(this, { steps: [], savedDepth: this.dirty ? -1 : 0, version: 1 });
    if (!this.dirty) this.text = this.disk;
    else this.counts.restored!++;
    this.writeFromOutside();
    this.startHost();
  }

  private async checkAtRest() {
    await this.rest();
    void this.save(true);
    await this.rest();
    if (this.disk !== this.text) this.failures.add('diverged');
    if ([...this.agents].some((made) => !this.disk.includes(made))) this.failures.add('erased-outside-change');
    if ([...this.users].some((made) => !this.disk.includes(made))) this.failures.add('lost-text');
    if (countConflicts(this.text) === 0) return;
    this.counts.conflicts!++;
    if (!this.asked) this.failures.add('did-not-ask');
    if (!this.mayOverlap) this.failures.add('false-conflict');
    this.edit(resolveConflicts(this.text, 'both'));
    this.steps = [];
    this.savedDepth = -1;
  }
}
