import { flushSync } from 'react-dom';
import type { Severity } from '../../shared/core/types';
import type { Key } from '../../shared/view/protocol/rows';
import { scrollTo } from './scroll';

/** Each row's words carry this attribute, and the arrow keys walk through them. */
const WORDS = '[data-words]';

let lastFinding: Element | undefined;

export function rowElement(key: Key): HTMLElement | null {
  return document.querySelector(`[data-row="${CSS.escape(key)}"]`);
}

/** Makes a change, draws it at once so that no keystroke falls between, and focuses the row that it returns. */
export function thenFocus(change: () => Key | undefined): void {
  const key = flushSync(change);
  if (key !== undefined) rowElement(key)?.querySelector<HTMLElement>(WORDS)?.focus();
}

/** The words before or after these, in reading order. */
export function wordsBeside(element: Element, step: 1 | -1): HTMLElement | undefined {
  const all = [...document.querySelectorAll<HTMLElement>(WORDS)];
  return all[all.findIndex((words) => words === element) + step];
}

/** The nearest words that are no part of these rows, to take the focus when they are deleted. */
export function wordsOutside(keys: readonly Key[]): HTMLElement | undefined {
  const inside = keys.flatMap((key) => [...(rowElement(key)?.querySelectorAll(WORDS) ?? [])]);
  const [first, last] = [inside[0], inside.at(-1)];
  return (last && wordsBeside(last, 1)) ?? (first && wordsBeside(first, -1));
}

/** Scrolls to a row and focuses it. It lights up for a moment, since a click leaves no focus ring. */
export function jumpTo(key: Key, share = 0.02): void {
  const element = rowElement(key);
  if (!element) return;
  scrollTo(element, share);
  const words = element.querySelector<HTMLElement>(WORDS);
  words?.focus({ preventScroll: true });
  words?.animate({ backgroundColor: ['var(--vscode-editor-findMatchHighlightBackground)', 'transparent'] }, 1200);
}

/** Steps through the findings of one severity, or of all, starting over after the last. */
export function focusNextFinding(severity: Severity | undefined, showPlan: () => void, step: 1 | -1 = 1): void {
  flushSync(showPlan);
  const all = [...document.querySelectorAll<HTMLElement>(severity ? `.finding-${severity}` : '.finding')];
  const from = document.activeElement?.closest('.plan-column') ? document.activeElement : lastFinding;
  const ahead = step > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  if (step < 0) all.reverse();
  const next = all.find((finding) => from?.compareDocumentPosition(finding) === ahead) ?? all[0];
  lastFinding = next;
  if (next) scrollTo(next, 0.4);
  next?.focus({ preventScroll: true });
}
