import fs from 'node:fs';
import path from 'node:path';

/** A save that fails is never reported. */
const GIVE_UP_MS = 10_000;

/**
 * Catches what is written between our last reading of a file and VS Code's write, a gap that its own watcher is too
 * slow for. Only contents of the same size count: VS Code refuses to save over the others, or they are half written.
 */
export class SaveWatch {
  private readonly contents: Buffer[] = [];
  private readonly watcher: fs.FSWatcher;
  private readonly timer: NodeJS.Timeout;

  constructor(file: string, known: Buffer) {
    const target = fs.realpathSync(file);
    const look = (): void => {
      try {
        const bytes = fs.readFileSync(target);
        if (bytes.length === known.length && !bytes.equals(this.contents.at(-1) ?? known)) this.contents.push(bytes);
      } catch {
        // It is being replaced, and the new file will raise another event.
      }
    };
    this.watcher = fs.watch(path.dirname(target), (_, name) => name === path.basename(target) && look());
    this.watcher.on('error', () => this.stop());
    this.timer = setTimeout(() => this.stop(), GIVE_UP_MS);
    look();
  }

  /** Gives what was seen, oldest first. */
  stop(): readonly Buffer[] {
    clearTimeout(this.timer);
    this.watcher.close();
    return this.contents;
  }
}
