import type { Fragment, Source } from '../../core/symbols';
import type { Language } from './language';
import { descendants, type SyntaxNode } from './syntax';

export function sourceOf(language: Language, root: SyntaxNode): Source {
  return { ...language.read(root), isBroken: root.hasError };
}

export function fragmentOf(language: Language, root: SyntaxNode): Fragment {
  const source = sourceOf(language, root);
  const starts = new Set(source.imports.map(({ module }) => module.start));
  const inner = language.innerImports?.(root).filter(({ module }) => !starts.has(module.start)) ?? [];
  return {
    ...source,
    imports: [...source.imports, ...inner],
    bindings: descendants(root, ...language.bindingNodes).flatMap((node) => language.bindingsOf(node)),
    uses: descendants(root, ...language.useNodes).flatMap((node) => {
      const chain = language.chainOf(node);
      return chain ? [chain] : [];
    }),
  };
}

/** The names that a text seems to declare, by its lines alone. */
export function declaredWords(language: Language, text: string): string[] {
  return Array.from(text.matchAll(language.declares), (match) => match.slice(1).find(Boolean) ?? '');
}

/** Finds a name or a path as a whole word. */
export const wholeWord = (word: string): RegExp =>
  new RegExp(String.raw`(?<![\w$])${word.replace(/[^\w]/g, '\\$&')}(?![\w$])`);
