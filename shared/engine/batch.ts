import type { Plan } from '../document/model';
import { parsePlan } from '../document/parse';

const MOST_KEPT_CHARACTERS = 1_000_000;

/**
 * Files that are checked one after another, in one project. What they open of each other is parsed once, and the parts
 * of a plan share what is derived from the whole. Start a new batch when a file has changed.
 */
export class Batch {
  private readonly opened = new Map<string, Plan>();
  private characters = 0;

  /** A file that the checked one refers to. */
  open(path: string, text: string): Plan {
    let plan = this.opened.get(path);
    if (plan?.text !== text) {
      this.opened.set(path, (plan = parsePlan(text)));
      this.characters += text.length;
    }
    return plan;
  }

  /** The next file to check. Only one that nothing has opened makes room, so a long plan stays whole while its parts are checked. */
  next(path: string, text: string, previous: Plan | undefined): Plan {
    const plan = this.opened.get(path);
    if (plan?.text === text) return plan;
    if (this.characters > MOST_KEPT_CHARACTERS) {
      this.opened.clear();
      this.characters = 0;
    }
    return parsePlan(text, previous);
  }
}
