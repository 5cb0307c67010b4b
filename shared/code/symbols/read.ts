import type { Fragment, Source } from '../../core/symbols';
import type { Language } from './language';
import { descendants, type SyntaxNode } from './syntax';

const MOST_LINKS = 24;

export function sourceOf(language: Language, root: SyntaxNode): Source {
  return { ...language.read(root), isBroken: root.hasError };
}

export function fragmentOf(language: Language, root: SyntaxNode): Fragment {
  const source = sourceOf(language, root);
  const starts = new Set(source.imports.map(({ module }) => module.start));
  const inner = language.innerImports?.(root).filter(({ module }) => !starts.has(module.start)) ?? [];
  // The links of a chain start at one place, outermost first. Reading each of a long one would take quadratic time.
  const nodes = descendants(root, ...language.useNodes);
  const left = new Map<number, number>();
  for (const { startIndex } of nodes) left.set(startIndex, (left.get(startIndex) ?? 0) + 1);
  const links = ({ startIndex }: SyntaxNode): number => {
    const count = left.get(startIndex) ?? 0;
    left.set(startIndex, count - 1);
    return count;
  };
  return {
    ...source,
    imports: [...source.imports, ...inner],
    bindings: descendants(root, ...language.bindingNodes).flatMap((node) => language.bindingsOf(node)),
    uses: nodes.flatMap((node) => {
      const chain = links(node) <= MOST_LINKS ? language.chainOf(node) : undefined;
      return chain ? [chain] : [];
    }),
  };
}

/** The names that a text seems to declare, by its lines alone. */
export function declaredWords(language: Language, text: string): string[] {
  return Array.from(text.matchAll(language.declares), (match) => match.slice(1).find(Boolean) ?? '');
}
