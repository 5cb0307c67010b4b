import { useEffect } from 'react';
import { ORIGIN_MARKS } from '../../../shared/view/protocol/facts';
import { useView } from '../../sync/page';
import { keyAround, MOST_IN_ROW, rangeOfUse, spotsIn } from './places';

/** Marks what is new or unknown: a code span by a sign after it, and other text by an underline. */
export function FactMarks(): null {
  const facts = useView((state) => state.facts);
  useEffect(() => {
    const marked = facts?.uses.filter(({ fact }) => (facts.facts[fact]?.origin ?? '') in ORIGIN_MARKS) ?? [];
    const keys = new Set(marked.map(({ key }) => key));
    if (keys.size === 0) return undefined;

    const painted = new Map<string, () => void>();
    const highlights = { plan: new Highlight(), unknown: new Highlight() };
    for (const [origin, highlight] of Object.entries(highlights)) CSS.highlights.set(`fact-${origin}`, highlight);
    const paint = (key: string): void => {
      painted.get(key)?.();
      const spots = spotsIn(key).flatMap(({ use, fact: { origin } }) =>
        !use.isEvident && (origin === 'plan' || origin === 'unknown') ? { use, origin } : [],
      );
      const undo = spots.slice(0, MOST_IN_ROW).flatMap(({ use, origin }) => {
        const range = rangeOfUse(use);
        const span = range?.endContainer.parentElement?.closest<HTMLElement>('.run-code');
        // In `Cart.total()`, a sign at the end speaks of `total`.
        if (span && /^(?:$|\()/.test(span.textContent.split(use.text).at(-1) ?? '')) {
          span.dataset.mark = ORIGIN_MARKS[origin];
          return () => void delete span.dataset.mark;
        }
        if (range) highlights[origin].add(range);
        return range ? () => void highlights[origin].delete(range) : [];
      });
      painted.set(key, () => undo.forEach((each) => each()));
    };
    keys.forEach(paint);

    // Words are drawn anew when a field closes, when code is coloured, and when changes are shown.
    const observer = new MutationObserver((records) => {
      for (const key of new Set(records.flatMap(redrawnRows))) if (keys.has(key)) paint(key);
    });
    observer.observe(document.body, { childList: true, characterData: true, subtree: true });
    return () => {
      observer.disconnect();
      for (const undo of painted.values()) undo();
    };
  }, [facts]);
  return null;
}

function redrawnRows({ target, addedNodes }: MutationRecord): string[] {
  const inside = (target instanceof Element ? target : target.parentElement)?.closest('[data-words]');
  const added = [...addedNodes].flatMap((node) =>
    node instanceof Element ? (node.matches('[data-words]') ? node : [...node.querySelectorAll('[data-words]')]) : [],
  );
  return (inside ? [inside] : added).flatMap((words) => keyAround(words) ?? []);
}
