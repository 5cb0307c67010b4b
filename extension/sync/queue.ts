import type { DocumentInfo, Intent, Rejection } from '../../shared/view/protocol/messages';
import { execute, type Executor } from './execute';
import type { KeyedPlan } from './keyed-plan';
import { Mirror } from './mirror';
import type { Analyser, DocumentPort, Peer } from './ports';

interface Ledger {
  settledIntentId: number;
  /** Repeated in every snapshot until the view says that it has seen them. */
  rejected: readonly Rejection[];
}

/**
 * The one writer for a document. Jobs run strictly in turn, and snapshots go out only between jobs, so that an
 * edit's effect never reaches a view before its settlement.
 */
export class DocumentQueue {
  private readonly executor: Executor;
  private readonly ledgers = new Map<Peer, Ledger>();
  private tail: Promise<void> = Promise.resolve();
  private info: DocumentInfo | undefined;
  private refreshQueued = false;
  private stale = false;

  constructor(
    document: DocumentPort,
    analyser: Analyser,
    keyPrefix: string,
    private readonly onError: (error: unknown) => void,
  ) {
    this.executor = { document, analyser, mirror: new Mirror(document, analyser, keyPrefix) };
  }

  /** The latest plan read, which may be a moment behind the document. */
  get plan(): KeyedPlan | undefined {
    return this.executor.mirror.plan;
  }

  /** Whether the plan was read from the document as it is now. */
  get isCurrent(): boolean {
    return this.executor.mirror.current() !== undefined;
  }

  hello(peer: Peer): void {
    this.enqueue(async () => {
      this.stale = true;
      await this.catchUp();
      this.ledgers.set(peer, { settledIntentId: 0, rejected: [] });
      this.publish();
    });
  }

  /** The page's earlier intents are still carried out. */
  leave(peer: Peer): void {
    this.enqueue(() => void this.ledgers.delete(peer));
  }

  submit(peer: Peer, intent: Intent): void {
    this.enqueue(async () => {
      const ledger = this.ledgers.get(peer);
      if (!ledger || intent.intentId <= ledger.settledIntentId) return;
      const reason = await this.carryOut(peer, intent).catch(describeError);
      ledger.settledIntentId = intent.intentId;
      ledger.rejected = ledger.rejected.filter(({ intentId }) => intentId > intent.seen);
      if (reason) ledger.rejected = [...ledger.rejected, { intentId: intent.intentId, reason }];
      this.publish();
    });
  }

  /** The document's text has changed, by whatever hand. */
  textChanged(): void {
    if (this.refreshQueued) return;
    this.refreshQueued = true;
    this.enqueue(async () => {
      this.refreshQueued = false;
      if (!this.stale && this.executor.mirror.current()) return;
      await this.catchUp();
      this.publish();
    });
  }

  /** Something beside the text has changed: the configuration, a cited file, the progress file or permissions. */
  surroundingsChanged(): void {
    this.stale = true;
    this.textChanged();
  }

  /** Runs a job that touches the document, after every earlier intent and before every later one. */
  inTurn(job: () => Promise<void>): void {
    this.enqueue(job);
  }

  /** Resolves once everything queued so far is done. */
  idle(): Promise<void> {
    return this.tail;
  }

  private async carryOut(peer: Peer, { operation }: Intent): Promise<string | undefined> {
    const { document } = this.executor;
    const wasClean = !document.isDirty();
    const reason = await execute(this.executor, operation);
    if (reason) this.info = await document.describe();
    else if ((operation.op === 'setDone' || operation.op === 'addFile') && wasClean && peer.savesTicks())
      await this.saveTick();
    return reason;
  }

  /** The tick stands even if saving fails, which VS Code reports itself. Text typed meanwhile is not ours to save. */
  private async saveTick(): Promise<void> {
    const { document, mirror } = this.executor;
    const isOnlyTicked = mirror.plan && !document.isEditedSince(mirror.plan.version);
    if (document.isDirty() && isOnlyTicked) await document.saveVerbatim().catch(this.onError);
  }

  private async catchUp(): Promise<void> {
    const { document, mirror } = this.executor;
    const { stale } = this;
    this.stale = false;
    if (stale) this.info = await document.describe();
    if (stale || !mirror.current()) await mirror.refresh();
  }

  private publish(): void {
    const { plan, failure } = this.executor.mirror;
    const document = this.info && failure ? { ...this.info, locked: failure } : this.info;
    for (const [peer, ledger] of this.ledgers) {
      peer.send({ type: 'snapshot', viewId: peer.viewId, ...ledger, document, plan: plan?.snapshot });
    }
  }

  private enqueue(job: () => void | Promise<void>): void {
    this.tail = this.tail.then(job).catch(this.onError);
  }
}

function describeError(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
