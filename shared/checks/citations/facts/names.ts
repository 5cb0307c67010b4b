import { perKey } from '../../../core/per-context';

/** The words of a text that could be identifiers. */
export const namesOfText = (text: string): string[] => text.match(/[A-Za-z_$][\w$]*/g) ?? [];

const RE_EXPORTS_ALL = /^(?:export \* from|from \S+ import \*|pub use [\w:]+\*)/m;
const MOST_KEPT_FILES = 300;
/** By then, listing every name of a file is quicker than searching for one more. */
const MOST_SEARCHES = 100;

/** The names in one text. Most files are asked for only a few. */
class Names implements Iterable<string> {
  private searches = 0;
  private all: ReadonlySet<string> | undefined;

  constructor(private readonly text: string) {}

  has(name: string): boolean {
    if (this.all || ++this.searches > MOST_SEARCHES) return this.listed().has(name);
    const { text } = this;
    if (!/^[A-Za-z_$][\w$]*$/.test(name) || !text.includes(name)) return false;
    const at = text.indexOf(name);
    const isWhole = !/[\w$]/.test(text.charAt(at - 1) + text.charAt(at + name.length));
    return isWhole || this.listed().has(name);
  }

  [Symbol.iterator](): Iterator<string> {
    return this.listed().values();
  }

  private listed(): ReadonlySet<string> {
    return (this.all ??= new Set(namesOfText(this.text)));
  }
}

/** Kept across keystrokes, and for the next plan that cites the file. */
const kept = new Map<string, { readonly text: string; readonly names: Names | undefined }>();

/** Undefined where the file cannot be read, or passes on names that it does not spell out. */
export const namesIn = perKey((context, path): Names | undefined => namesOfFile(path, context.workspace?.read(path)));

function namesOfFile(path: string, text: string | undefined): Names | undefined {
  if (text === undefined) return undefined;
  if (kept.get(path)?.text !== text) {
    if (kept.size >= MOST_KEPT_FILES) kept.clear();
    kept.set(path, { text, names: RE_EXPORTS_ALL.test(text) ? undefined : new Names(text) });
  }
  return kept.get(path)?.names;
}
