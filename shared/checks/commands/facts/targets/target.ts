import type { Workspace } from '../../../../core/types';
import type { Command, Word } from '../../../shell/shell';

/** Looks up what one tool's commands select. Each has a file in this folder and a line in its index. */
export type Selector = (command: Command, scene: Scene) => Iterable<Gap>;

/** A name that a command selects, and that neither the repository nor the plan has. */
export interface Gap {
  /** The word that holds the name. */
  readonly word: Word;
  readonly name: string;
  /** The message reads "`place` has no `noun` `name`". */
  readonly place: string;
  readonly noun: string;
  /** What is there instead. */
  readonly names: readonly string[];
  /** The one that is surely meant, however it is spelt. */
  readonly meant?: string | undefined;
  /** False where the plan may add it without spelling it out. */
  readonly sure: boolean;
}

/** The repository and the plan, as a command that starts in `cwd` meets them. */
export interface Scene {
  readonly workspace: Workspace;
  readonly cwd: string;
  /** Every file or folder whose path ends with this one. */
  find(path: string): readonly string[];
  /** The one file that a path means here. */
  file(path: string): string | undefined;
  /** The plan outside its commands, with the other documents of its piece of work. */
  readonly said: string;
  /** `said` holds this name as a whole word. */
  says(name: string): boolean;
  /** The plan makes this path, or something in it. */
  makes(path: string): boolean;
  /** The plan creates or edits a file whose path passes the test. */
  changes(test: (path: string) => boolean): boolean;
}

/** The values of these flags, after a space or `=`. */
export function valuesOf(words: readonly Word[], ...flags: string[]): Word[] {
  return words.flatMap((word, index) => {
    const [flag = '', value] = word.text.split(/=(.*)/s);
    if (!flags.includes(flag)) return [];
    return value === undefined ? (words[index + 1] ?? []) : { ...word, text: value };
  });
}

/** The words that the tool itself reads, since it hands on those after `--`. */
export function ownWords({ args }: Command): readonly Word[] {
  const end = args.findIndex(({ text }) => text === '--');
  return end < 0 ? args : args.slice(0, end);
}

export const captured = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].flatMap(([, name]) => name ?? []);
