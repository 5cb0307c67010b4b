/** A `ref` for an element that should be on screen from the moment it is given. */
export function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
