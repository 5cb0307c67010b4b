import * as v from 'valibot';
import type { UnsavedText } from '../../shared/view/protocol/messages';
import { unsavedTexts } from '../../shared/view/protocol/validate';
import type { TextKeeper } from './link';

const VERSION = 1;
const WRITE_DELAY_MS = 300;

const stored = v.object({
  version: v.literal(VERSION),
  pages: v.array(v.object({ viewId: v.string(), uri: v.string(), texts: unsavedTexts })),
});

export interface Storage {
  read(): unknown;
  write(value: v.InferOutput<typeof stored>): void;
}

/** A cache of typed text that has not reached its document. It is offered to the user, and never replayed. */
export class Backups {
  private readonly pages = new Map<string, { uri: string; texts: readonly UnsavedText[] }>();
  private readonly open = new Set<string>();
  private readonly writable: boolean;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly storage: Storage,
    report: (message: string) => void,
  ) {
    const found = v.safeParse(stored, storage.read() ?? { version: VERSION, pages: [] });
    this.writable = found.success;
    if (found.success) for (const { viewId, ...page } of found.output.pages) this.pages.set(viewId, page);
    else report("The plan editor's backups are corrupt or from a newer Planwarden. They are left as they are.");
  }

  keeperFor(uri: string): TextKeeper {
    return {
      claim: (viewId) => this.claim(uri, viewId),
      keep: (viewId, texts) => this.keep(this.pages.get(viewId)?.uri ?? uri, viewId, texts),
      release: (viewId) => void this.open.delete(viewId),
    };
  }

  /** Follows a renamed file, or the files in a renamed folder. */
  rename(from: string, to: string): void {
    for (const [viewId, page] of this.pages) {
      if (page.uri !== from && !page.uri.startsWith(`${from}/`)) continue;
      // The old page is about to be closed, but the new one may say hello first.
      this.open.delete(viewId);
      this.keep(to + page.uri.slice(from.length), viewId, page.texts);
    }
  }

  flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const pages = [...this.pages].map(([viewId, { uri, texts }]) => ({ viewId, uri, texts: [...texts] }));
    if (this.writable) this.storage.write({ version: VERSION, pages });
  }

  private claim(uri: string, viewId: string): UnsavedText[] {
    this.open.add(viewId);
    const left = [...this.pages].filter(([id, page]) => page.uri === uri && !this.open.has(id));
    const texts = left.flatMap(([, page]) => page.texts);
    for (const [id] of left) this.pages.delete(id);
    this.keep(uri, viewId, texts);
    return texts;
  }

  private keep(uri: string, viewId: string, texts: readonly UnsavedText[]): void {
    if (texts.length > 0) this.pages.set(viewId, { uri, texts });
    else if (!this.pages.delete(viewId)) return;
    this.timer ??= setTimeout(() => this.flush(), WRITE_DELAY_MS);
  }
}
