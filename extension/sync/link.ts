import type { HostMessage, Snapshot, UnsavedText, ViewMessage } from '../../shared/view/protocol/messages';
import type { Peer } from './ports';
import type { DocumentQueue } from './queue';

/** Where a page's unsaved text is kept for the day it is gone. */
export interface TextKeeper {
  /** Hands over what closed pages left behind. */
  claim(viewId: string): readonly UnsavedText[];
  keep(viewId: string, texts: readonly UnsavedText[]): void;
  release(viewId: string): void;
}

export interface Followed {
  readonly queue: DocumentQueue;
  readonly keeper?: TextKeeper;
}

export interface Page {
  post(message: HostMessage): void;
  isVisible(): boolean;
  savesTicks(): boolean;
}

interface Session {
  readonly peer: Peer;
  readonly followed: Followed | undefined;
}

/**
 * The host's end of one page. A session lasts from one hello to the next, so a tick made just before the page
 * turns to another document still reaches the document that it was made in.
 */
export class PageLink {
  private followed: Followed | undefined;
  private session: Session | undefined;

  constructor(private readonly page: Page) {}

  /** The queue of the document that the page is showing. */
  get queue(): DocumentQueue | undefined {
    return this.session?.followed?.queue;
  }

  follow(followed: Followed | undefined): void {
    this.followed = followed;
    if (this.session) this.page.post({ type: 'switch' });
  }

  receive(message: Exclude<ViewMessage, { type: 'command' | 'typing' }>): void {
    if (message.type === 'ping') return this.page.post({ type: 'pong' });
    if (message.type === 'hello') return this.greet(message.viewId);
    if (this.session?.peer.viewId !== message.viewId) return;

    const { peer, followed } = this.session;
    if (message.type === 'backup') followed?.keeper?.keep(peer.viewId, message.texts);
    else if (followed) followed.queue.submit(peer, message);
    else {
      const rejected = [{ intentId: message.intentId, reason: 'No plan is open.' }];
      peer.send({ type: 'snapshot', viewId: peer.viewId, settledIntentId: message.intentId, rejected });
    }
  }

  close(): void {
    if (!this.session) return;
    const { peer, followed } = this.session;
    followed?.queue.leave(peer);
    followed?.keeper?.release(peer.viewId);
    this.session = undefined;
  }

  private greet(viewId: string): void {
    this.close();
    const { page, followed } = this;
    let isFirst = true;
    const send = (snapshot: Snapshot): void => {
      if (!isFirst && !page.isVisible()) return;
      page.post(snapshot);
      // It follows the first snapshot, so that the page can leave out what the document already holds.
      if (isFirst) page.post({ type: 'restore', viewId, texts: followed?.keeper?.claim(viewId) ?? [] });
      isFirst = false;
    };
    const peer = { viewId, send, savesTicks: () => page.savesTicks() };
    this.session = { peer, followed };
    if (followed) followed.queue.hello(peer);
    else send({ type: 'snapshot', viewId, settledIntentId: 0, rejected: [] });
  }
}
