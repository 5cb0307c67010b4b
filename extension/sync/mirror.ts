import type { Operation } from '../../shared/view/protocol/messages';
import { overlay, writtenBy } from '../../shared/view/protocol/overlay';
import type { Key, TaskState } from '../../shared/view/protocol/rows';
import { KeyedPlan } from './keyed-plan';
import { carryKeys } from './keys';
import type { Analyser, DocumentPort } from './ports';
import type { Reshaped } from './reshaped';

const EARLIER_VERSIONS = 8;

/** Keeps the keyed plan in step with the document. It is the sole writer of row keys. */
export class Mirror {
  plan: KeyedPlan | undefined;
  /** The versions before it that had other text, the latest first. A comment may still be aimed at one of their rows. */
  earlier: readonly KeyedPlan[] = [];
  /** Why the last reading failed, if it did. */
  failure: string | undefined;
  /** Tasks as they were before a view ticked them, so that a second tick puts back an `X` or an `in_progress`. */
  readonly formerStates = new Map<Key, TaskState>();
  /** The latest write that read differently once parsed. */
  reshaped: Reshaped | undefined;
  /** The document had changed again by the time that a view's edit was confirmed. */
  private overtaken = false;
  private minted = 0;

  constructor(
    private readonly document: DocumentPort,
    private readonly analyser: Analyser,
    /** Differs for each opening of a document, since a page may outlive one. */
    private readonly keyPrefix: string,
  ) {}

  /** The plan, if it was made from the document as it is now. */
  current(): KeyedPlan | undefined {
    const isCurrent = !this.failure && !this.overtaken && this.plan?.version === this.document.version();
    return isCurrent ? this.plan : undefined;
  }

  /** Reads the document after a change that came from elsewhere. */
  async refresh(): Promise<void> {
    this.overtaken = false;
    await this.read(this.document.version(), this.document.text());
  }

  /** Reads the text that a view's operation has just produced, keeping the keys of the rows it wrote or moved. */
  async follow(operation: Operation, text: string): Promise<void> {
    if (operation.op === 'setDone') {
      const task = this.plan?.rows.get(operation.key)?.task;
      if (task && task.done !== operation.done) this.formerStates.set(operation.key, task);
    }
    const version = (this.plan?.version ?? 0) + (text === this.plan?.text ? 0 : 1);
    this.overtaken = this.document.text() !== text;
    await this.read(version, text, 'key' in operation ? operation : undefined);
  }

  private async read(version: number, text: string, own?: Operation): Promise<void> {
    try {
      const view = await this.analyser.view(text);
      const before = overlay(this.plan?.rows ?? new Map(), own ? [own] : []);
      const keys = carryKeys(
        before,
        view.rows,
        () => this.mint(),
        own && { written: 'text' in own ? writtenBy(own) : undefined },
      );
      if (this.plan && this.plan.text !== text) this.earlier = [this.plan, ...this.earlier].slice(0, EARLIER_VERSIONS);
      this.plan = new KeyedPlan(version, text, view, keys);
      this.failure = undefined;
    } catch (error) {
      this.failure = error instanceof Error ? error.message : String(error);
    }
  }

  private mint(): Key {
    return `${this.keyPrefix}${++this.minted}`;
  }
}
