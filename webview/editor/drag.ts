import type { PointerEvent as ReactPointerEvent } from 'react';
import type { Side } from '../../shared/view/protocol/messages';
import type { Key, Row } from '../../shared/view/protocol/rows';
import { withSubsections } from '../../shared/view/protocol/sections';
import { controller, store } from '../sync/page';
import { rowElement } from './focus';
import { peersOf } from './row-actions';

/** How near the edge of the plan the pointer makes it scroll, and by how much in each frame. */
const EDGE_PX = 40;
const SCROLL_PX = 10;

interface Drop {
  readonly key: Key;
  readonly side: Side;
  readonly element: HTMLElement;
}

/** A row, with the elements at its two edges. They differ for a section that has subsections. */
interface Peer extends Readonly<Record<Side, HTMLElement>> {
  readonly key: Key;
}

/** Reorders by pointer events, because VS Code takes native drags that cross a webview for its own. */
export function startDrag(event: ReactPointerEvent, row: Row): void {
  const dragged = rowElement(row.key);
  const scroller = dragged?.closest('.plan-body');
  if (event.button !== 0 || !dragged || !scroller) return;
  event.preventDefault();
  const { rows } = store.getState();
  const elements = new Map([...scroller.querySelectorAll<HTMLElement>('[data-row]')].map((e) => [e.dataset.row, e]));
  const peers = peersOf(rows, row).flatMap(({ key }): Peer[] => {
    const [before, after] = [elements.get(key), elements.get(withSubsections(rows, key).at(-1))];
    return before && after ? [{ key, before, after }] : [];
  });
  const listeners = new AbortController();
  let y = event.clientY;
  let drop: Drop | undefined;

  const aim = (): void => {
    drop?.element.removeAttribute('data-drop');
    drop = dropAt(peers, y);
    if (drop?.key === row.key) drop = undefined;
    drop?.element.setAttribute('data-drop', drop.side);
  };
  const scroll = (): void => {
    if (listeners.signal.aborted) return;
    const { top, bottom } = scroller.getBoundingClientRect();
    const by = (y > bottom - EDGE_PX ? SCROLL_PX : 0) - (y < top + EDGE_PX ? SCROLL_PX : 0);
    scroller.scrollBy(0, by);
    if (by !== 0) aim();
    requestAnimationFrame(scroll);
  };
  const follow = ({ clientY }: PointerEvent): void => {
    y = clientY;
    aim();
  };
  const finish = (isDropped: boolean): void => {
    listeners.abort();
    dragged.removeAttribute('data-dragged');
    drop?.element.removeAttribute('data-drop');
    if (isDropped && drop) controller.move(row.key, drop.side, drop.key);
  };

  const options = { signal: listeners.signal };
  dragged.setAttribute('data-dragged', '');
  scroller.setPointerCapture(event.pointerId);
  addEventListener('pointermove', follow, options);
  addEventListener('pointerup', () => finish(true), options);
  addEventListener('pointercancel', () => finish(false), options);
  addEventListener('keydown', ({ key }) => key === 'Escape' && finish(false), options);
  requestAnimationFrame(scroll);
}

function dropAt(peers: readonly Peer[], y: number): Drop | undefined {
  const peer = peers.find(({ after }) => y < after.getBoundingClientRect().bottom) ?? peers.at(-1);
  if (!peer) return undefined;
  const middle = (peer.before.getBoundingClientRect().top + peer.after.getBoundingClientRect().bottom) / 2;
  const side = y < middle ? 'before' : 'after';
  return { key: peer.key, side, element: peer[side] };
}
