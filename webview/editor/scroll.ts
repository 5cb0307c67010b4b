/** Moving the page. `scrollIntoView` would also shift VS Code's frame around it. */

/** A long plan's sections get their true height only as they come into view, so a jump is corrected for some frames. */
const SETTLING_FRAMES = 12;
const MARGIN_PX = 32;

let settling: AbortController | undefined;

function whileSettling(correct: () => void): void {
  settling?.abort();
  const own = (settling = new AbortController());
  for (const type of ['wheel', 'pointerdown', 'keydown'])
    addEventListener(type, () => own.abort(), { signal: own.signal, capture: true, passive: true });
  const step = (frames: number): void => {
    if (own.signal.aborted) return;
    correct();
    if (frames > 0) requestAnimationFrame(() => step(frames - 1));
    else own.abort();
  };
  step(SETTLING_FRAMES);
}

/** Puts an element a share of the way down the plan. */
export function scrollTo(element: Element, share: number): void {
  whileSettling(() => {
    const scroller = element.closest('.plan-body');
    if (!scroller) return;
    const { top, height } = scroller.getBoundingClientRect();
    scroller.scrollBy(0, Math.round(element.getBoundingClientRect().top - top - share * height));
  });
}

/** Scrolls whatever hides it, down or sideways, and leaves the page alone if it can be seen. */
export function bringIntoView(target: Element | Range): void {
  whileSettling(() => {
    const node = target instanceof Range ? target.startContainer : target;
    for (let around = node.parentElement; around && around !== document.body; around = around.parentElement) {
      if (!/auto|scroll/.test(getComputedStyle(around).overflow)) continue;
      const [box, frame] = [target.getBoundingClientRect(), around.getBoundingClientRect()];
      const isBeside = box.left < frame.left || box.right > frame.right;
      const isBeyond = box.top < frame.top + MARGIN_PX || box.bottom > frame.bottom - MARGIN_PX;
      around.scrollBy(
        isBeside ? box.left - frame.left - frame.width / 3 : 0,
        isBeyond ? box.top - frame.top - frame.height * 0.4 : 0,
      );
    }
  });
}

/** In a browser, VS Code's Find only selects its match, while the focus stays in its own box. Call it once. */
export function followFind(): void {
  document.addEventListener('selectionchange', () => {
    const selection = getSelection();
    const isMatch = !document.hasFocus() && selection?.isCollapsed === false;
    document.body.toggleAttribute('data-finding', isMatch);
    if (isMatch) bringIntoView(selection.getRangeAt(0));
  });
  addEventListener('focus', () => document.body.removeAttribute('data-finding'));
}
