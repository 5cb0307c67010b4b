import type { KeyboardEvent } from 'react';

const STOPS = '[data-stop], .task [role=checkbox][tabindex]';

/** The arrows go from row to row through the whole panel. Home and End keep to a pane, and the page keys leave it. */
export function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const next = destination(event.key, event.target as Element, event.currentTarget);
  if (!next) return;
  event.preventDefault();
  next.focus();
}

function destination(key: string, from: Element, panel: Element): HTMLElement | undefined {
  const all = (selector: string, inside = panel): HTMLElement[] => [...inside.querySelectorAll<HTMLElement>(selector)];
  const isAfter = (other: Element): boolean =>
    Boolean(from.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING);
  const beside = (stops: HTMLElement[], step: 1 | -1): HTMLElement | undefined => {
    const at = stops.indexOf(from as HTMLElement);
    if (at >= 0) return stops[at + step];
    return step > 0 ? stops.find(isAfter) : stops.findLast((stop) => !isAfter(stop));
  };
  switch (key) {
    case 'ArrowDown':
    case 'ArrowUp':
      return beside(all(STOPS), key === 'ArrowDown' ? 1 : -1);
    case 'PageDown':
    case 'PageUp':
      return beside(all('.pane-header [data-stop]'), key === 'PageDown' ? 1 : -1);
    case 'Home':
    case 'End':
      return all(STOPS, from.closest('.pane') ?? panel).at(key === 'Home' ? 0 : -1);
    default:
      return undefined;
  }
}
