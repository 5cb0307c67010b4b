import './load-rules';
import { PageLink } from '../../extension/sync/link';
import type { Analyser } from '../../extension/sync/ports';
import { DocumentQueue } from '../../extension/sync/queue';
import { analyse } from '../../shared/engine/check';
import { applyEdits } from '../../shared/base/edits';
import type { HostMessage, ViewMessage } from '../../shared/view/protocol/messages';
import { planChange } from '../../shared/view/changes';
import { placeRows } from '../../shared/view/plan-view';
import { buildTree } from '../../shared/view/tree';
import type { Bookkeeping } from '../../shared/view/types';

/** A document in memory behind the real queue, parser and rules. */
export class MemoryDocument {
  version = 1;
  saved: string;
  /** Set to make the worker fail. */
  crash: Error | undefined;
  readonly recorded: Bookkeeping[] = [];
  readonly queue: DocumentQueue;

  constructor(public text: string) {
    this.saved = text;
    const analyser: Analyser = {
      view: async (source) => {
        if (this.crash) throw this.crash;
        const { plan, detection, result } = analyse({ path: 'plan.md', text: source });
        return {
          path: 'plan.md',
          detection,
          skipped: result().skipped,
          pictures: [],
          ...placeRows(buildTree(plan()), result().findings, plan().lineStarts),
        };
      },
      change: async (source, change) => {
        const { plan, context } = analyse({ path: 'plan.md', text: source });
        return planChange(plan(), change, context);
      },
    };
    this.queue = new DocumentQueue(
      {
        version: () => this.version,
        text: () => this.text,
        isDirty: () => this.text !== this.saved,
        isEditedSince: (version) => this.version > version,
        describe: async () => ({ uri: 'plan.md', name: 'plan.md' }),
        apply: async ({ edits }) => Boolean(this.write(applyEdits(this.text, edits))),
        save: async () => void (this.saved = this.text),
        saveVerbatim: async () => void (this.saved = this.text),
        record: async (progress) => void this.recorded.push(progress),
        runCommand: () => {},
      },
      analyser,
      'k',
      (error) => Promise.reject(error),
    );
  }

  write(text: string) {
    this.text = text;
    this.queue.textChanged();
    return ++this.version;
  }
}

/** The host's end of a page. Messages travel as JSON, and arrive in a later turn, as they do in VS Code. */
export function hostFor(document: MemoryDocument, deliver: (message: HostMessage) => void, savesTicks = false) {
  const copy = <T>(message: T): T => JSON.parse(JSON.stringify(message));
  const post = (message: HostMessage) => queueMicrotask(() => deliver(copy(message)));
  const link = new PageLink({ post, isVisible: () => true, savesTicks: () => savesTicks });
  link.follow({ queue: document.queue });
  return {
    link,
    receive: (message: ViewMessage) =>
      void (message.type === 'command' || message.type === 'typing' || link.receive(copy(message))),
  };
}
