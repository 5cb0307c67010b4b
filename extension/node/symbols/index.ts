import type { Language } from '../../../shared/code/symbols/language';
import { fragmentOf, sourceOf } from '../../../shared/code/symbols/read';
import type { SyntaxNode } from '../../../shared/code/symbols/syntax';
import type { Fragment, Source, SymbolIndex } from '../../../shared/core/symbols';

const LONGEST_SOURCE = 1_000_000;
const MOST_KEPT_CHARACTERS = 16_000_000;

/** Keeps what was read by its text, and lets go of what has not been asked for longest. */
class ByContent<T> {
  private readonly kept = new Map<string, T | undefined>();
  private characters = 0;

  constructor(private readonly read: (text: string) => T | undefined) {}

  get(text: string): T | undefined {
    if (text.length > LONGEST_SOURCE) return undefined;
    const isKept = this.kept.has(text);
    const value = isKept ? this.kept.get(text) : text.includes('\0') ? undefined : this.read(text);
    if (!this.kept.delete(text)) this.characters += text.length;
    this.kept.set(text, value);
    for (const oldest of this.kept.keys()) {
      if (this.characters <= MOST_KEPT_CHARACTERS) break;
      this.kept.delete(oldest);
      this.characters -= oldest.length;
    }
    return value;
  }
}

const loading = new Map<string, Promise<void>>();
const readers = new Map<string, { sources: ByContent<Source>; fragments: ByContent<Fragment> }>();

async function load(language: Language): Promise<void> {
  const { parserFor } = await import('./tree-sitter');
  const parse = await parserFor(language.grammar);
  const cached = <T>(read: (language: Language, root: SyntaxNode) => T): ByContent<T> =>
    new ByContent((text) => parse(text, (root) => read(language, root)));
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
