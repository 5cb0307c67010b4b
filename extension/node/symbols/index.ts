import { detached } from '../../../shared/base/per-text';
import type { Language } from '../../../shared/code/symbols/language';
import { fragmentOf, sourceOf } from '../../../shared/code/symbols/read';
import type { SyntaxNode } from '../../../shared/code/symbols/syntax';
import type { Fragment, Source, SymbolIndex } from '../../../shared/core/symbols';

const LONGEST_SOURCE = 1_000_000;
const MOST_KEPT_CHARACTERS = 16_000_000;

/** Keeps what was read by its text, and lets go of what has not been asked for longest. */
class ByContent<T> {
  private readonly kept = new Map<string, { readonly text: string; readonly value: T | undefined; askedAt: number }>();
  private characters = 0;
  private clock = 0;

  constructor(private readonly read: (text: string) => T | undefined) {}

  get(text: string): T | undefined {
    if (text.length > LONGEST_SOURCE) return undefined;
    let entry = this.kept.get(text);
    if (!entry) {
      if ((this.characters += text.length) > MOST_KEPT_CHARACTERS) this.makeRoom();
      const own = detached(text);
      this.kept.set(own, (entry = { text: own, value: own.includes('\0') ? undefined : this.read(own), askedAt: 0 }));
    }
    entry.askedAt = ++this.clock;
    return entry.value;
  }

  private makeRoom(): void {
    for (const { text } of [...this.kept.values()].sort((a, b) => a.askedAt - b.askedAt)) {
      if (this.characters <= MOST_KEPT_CHARACTERS / 2) break;
      this.kept.delete(text);
      this.characters -= text.length;
    }
  }
}

const loading = new Map<string, Promise<void>>();
const readers = new Map<string, { sources: ByContent<Source>; fragments: ByContent<Fragment> }>();

async function load(language: Language): Promise<void> {
  const { parserFor } = await import('./tree-sitter');
  const parse = await parserFor(language.grammar);
  // No grammar takes a lone CR for the end of a line.
  const legible = (text: string): string => (language.legible?.(text) ?? text).replace(/\r(?!\n)/g, '\n');
  const cached = <T>(read: (language: Language, root: SyntaxNode) => T): ByContent<T> =>
    new ByContent((text) => parse(legible(text), (root) => read(language, root)));
  readers.set(language.id, { sources: cached(sourceOf), fragments: cached(fragmentOf) });
}

const INDEX: SymbolIndex = {
  declarationsIn: (language, text) => readers.get(language)?.sources.get(text),
  fragment: (language, text) => readers.get(language)?.fragments.get(text),
};

/** The index of this thread, with these grammars loaded. Rejects if one cannot be loaded. */
export async function symbolIndexFor(languages: Iterable<Language>): Promise<SymbolIndex> {
  for (const language of languages) {
    if (!loading.has(language.id)) loading.set(language.id, load(language));
    await loading.get(language.id);
  }
  return INDEX;
}
