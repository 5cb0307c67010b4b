import type {
  HostMessage,
  Operation,
  Side,
  Snapshot,
  UnsavedText,
  ViewFinding,
  ViewMessage,
} from '../../shared/view/protocol/messages';
import { expectedText, overlay, writtenBy } from '../../shared/view/protocol/overlay';
import type { ReviewAction } from '../../shared/view/protocol/review';
import type { Key, Rows } from '../../shared/view/protocol/rows';
import { Drafts } from './drafts';
import { isEdited } from './gestures';
import { reuse, reuseEach } from './reuse';
import { spillOf, withoutSpill, type Spill } from './spill';
import type { ViewStore } from './store';
import { Watchdog } from './watchdog';
import type { ArgumentOf, CommandName } from '../../shared/view/protocol/commands';

/** What the controller needs of the page around it. */
export interface Channel {
  post(message: ViewMessage): void;
  /** Keeps text across a reload of the page. */
  keep(texts: readonly UnsavedText[]): void;
  /** What the page before this one kept. */
  readonly kept: readonly UnsavedText[];
  newViewId(): string;
}

type Arguments<Name extends CommandName> = undefined extends ArgumentOf<Name> ? [] : [ArgumentOf<Name>];

interface PendingIntent {
  readonly intentId: number;
  readonly operation: Operation;
}

/** Owns a view's pending intents, and latches each until the host has settled it. Only gestures send intents. */
export class Controller {
  readonly drafts: Drafts;
  private readonly watchdog: Watchdog;
  private viewId = '';
  private lastIntentId = 0;
  private pending: readonly PendingIntent[] = [];
  private snapshot: Snapshot | undefined;
  private spill: Spill | undefined;

  constructor(
    private readonly channel: Channel,
    private readonly store: ViewStore,
  ) {
    this.watchdog = new Watchdog(
      () => channel.post({ type: 'ping' }),
      () => this.giveUp(),
    );
    this.drafts = new Drafts(store, channel.kept, {
      idPrefix: channel.newViewId(),
      send: (operation) => this.send(operation),
      closed: () => this.spill && store.setState({ rows: this.shownRows(this.snapshot) }),
      backUp: (texts) => {
        channel.keep(texts);
        channel.post({ type: 'backup', viewId: this.viewId, texts });
      },
    });
  }

  /** Called when the page loads, and when the host has it follow another document. */
  hello(): void {
    this.viewId = this.channel.newViewId();
    this.lastIntentId = 0;
    this.pending = [];
    this.snapshot = undefined;
    this.drafts.abandonSent();
    this.store.setState({ connection: 'connecting', waiting: false, notice: undefined });
    this.channel.post({ type: 'hello', viewId: this.viewId });
    this.watchdog.start();
  }

  receive(message: HostMessage): void {
    this.watchdog.stop();
    switch (message.type) {
      case 'snapshot':
        if (message.viewId === this.viewId) this.accept(message);
        break;
      case 'restore':
        if (message.viewId === this.viewId) this.drafts.restore(message.texts);
        break;
      case 'switch':
        this.hello();
        break;
      case 'checklist':
        this.store.setState({ checklist: reuse(this.store.getState().checklist, message.data) });
        break;
      case 'facts':
        this.store.setState({ facts: message.facts });
        break;
      case 'pong':
        // Having arrived, it has done its job.
        break;
    }
    this.store.setState({ connection: this.snapshot ? 'ready' : 'connecting' });
    if (!this.snapshot || this.pending.length > 0) this.watchdog.start();
  }

  setDone(key: Key, done: boolean): void {
    const expect = expectedText(this.store.getState().rows, key, 'setDone');
    if (expect !== undefined) this.send({ op: 'setDone', key, expect, done });
  }

  remove(key: Key): void {
    const expect = expectedText(this.store.getState().rows, key, 'remove');
    if (expect !== undefined) this.send({ op: 'remove', key, expect });
  }

  move(key: Key, side: Side, sibling: Key): void {
    const expect = expectedText(this.store.getState().rows, key, 'move');
    if (expect !== undefined && sibling !== key) this.send({ op: 'move', key, expect, side, sibling });
  }

  addFile(path: string, action: Extract<Operation, { op: 'addFile' }>['action']): void {
    this.send({ op: 'addFile', path, action });
  }

  applyFix(finding: ViewFinding, title: string): void {
    this.send({ op: 'fix', finding: finding.id, title });
  }

  review(action: ReviewAction): void {
    this.send({ op: 'review', action });
  }

  applySuggestion(id: string): void {
    this.send({ op: 'applySuggestion', id });
  }

  /** Writes the open draft, which stays open, and then saves. */
  save(): void {
    this.drafts.flush();
    this.send({ op: 'save' });
  }

  /** Tells the host whether the open field holds text that the document lacks, so that its tab can say so. */
  reportTyping(): void {
    const { draft } = this.store.getState();
    this.channel.post({ type: 'typing', isEdited: draft !== undefined && isEdited(draft) });
  }

  /** Asks the host for something that is no edit. */
  command<Name extends CommandName>(name: Name, ...[argument]: Arguments<Name>): void {
    this.channel.post({ type: 'command', name, argument });
  }

  /** Shows the place in the text editor. */
  reveal(target: ArgumentOf<'reveal'>): void {
    this.command('reveal', target);
  }

  dismissNotice(): void {
    this.store.setState({ notice: undefined });
  }

  private send(operation: Operation): number {
    const intentId = ++this.lastIntentId;
    this.pending = [...this.pending, { intentId, operation }];
    const seen = this.snapshot?.settledIntentId ?? 0;
    this.channel.post({ type: 'intent', viewId: this.viewId, intentId, seen, operation });
    this.watchdog.start();
    this.store.setState({ rows: this.shownRows(this.snapshot), waiting: true, notice: undefined });
    return intentId;
  }

  private accept(snapshot: Snapshot): void {
    const news = snapshot.rejected.filter(({ intentId }) => this.pending.some((sent) => sent.intentId === intentId));
    const taken = this.pending.filter(
      ({ intentId }) =>
        intentId <= snapshot.settledIntentId && !news.some((rejection) => rejection.intentId === intentId),
    );
    // The latch: an intent that the host has not settled outlives every snapshot, and is laid over it.
    this.pending = this.pending.filter((intent) => intent.intentId > snapshot.settledIntentId);
    this.snapshot = snapshot;
    for (const { operation } of taken) {
      if (!('text' in operation) || !this.isInUse(writtenBy(operation))) continue;
      this.spill = spillOf(operation, this.store.getState().rows, rowsOf(snapshot));
    }

    const { document, plan } = snapshot;
    const old = this.store.getState();
    const findings = reuse(old.findings, plan?.findings ?? []);
    this.store.setState({
      document: reuse(old.document, document),
      detection: reuse(old.detection, plan?.detection),
      skipped: reuse(old.skipped, plan?.skipped ?? []),
      rows: this.shownRows(snapshot),
      findings,
      findingsByRow: reuseEach(old.findingsByRow, groupByRow(findings)),
      pictures: reuse(old.pictures, plan?.pictures ?? []),
      review: reuse(old.review, plan?.review),
      waiting: this.pending.length > 0,
      notice: news.at(-1)?.reason ?? old.notice,
    });
    this.drafts.settle(snapshot.settledIntentId, news);
  }

  private giveUp(): void {
    this.watchdog.stop();
    this.store.setState({ connection: 'lost' });
    this.drafts.listSent();
  }

  /** Whether a row's text is in the open field, or on its way from there. */
  private isInUse(key: Key): boolean {
    const { draft } = this.store.getState();
    const isSent = this.pending.some(({ operation }) => operation.op === 'setText' && operation.key === key);
    return isSent || (draft?.key === key && !draft.adding);
  }

  private shownRows(snapshot: Snapshot | undefined): Rows {
    if (this.spill && !this.isInUse(this.spill.row.key)) this.spill = undefined;
    const settled = this.spill ? withoutSpill(rowsOf(snapshot), this.spill) : rowsOf(snapshot);
    const operations = this.pending.map(({ operation }) => operation);
    return reuseEach(this.store.getState().rows, overlay(settled, operations));
  }
}

function rowsOf(snapshot: Snapshot | undefined): Rows {
  return new Map(snapshot?.plan?.rows.map((row) => [row.key, row]));
}

function groupByRow(findings: readonly ViewFinding[]): Map<Key, ViewFinding[]> {
  const groups = new Map<Key, ViewFinding[]>();
  for (const finding of findings) {
    const group = groups.get(finding.key);
    if (group) group.push(finding);
    else groups.set(finding.key, [finding]);
  }
  return groups;
}
