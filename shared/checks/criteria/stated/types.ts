import type { Located, Span } from '../../../document/model';

/** With `commands`, `words` say what is expected of them, and none mean success. Without, they are the whole criterion. */
export interface Stated extends Span {
  readonly commands?: readonly string[];
  readonly words?: Located | undefined;
  /** The lines of a code block after `Expected:`, in place of `words`. */
  readonly output?: readonly string[];
  readonly boxTicked?: boolean;
  /** Why it is not run. */
  readonly forPerson?: string;
}

export interface Finds {
  readonly stated: Stated[];
  /** What else the task asks to be checked, with no command or no result. */
  readonly unchecked: Span[];
}
