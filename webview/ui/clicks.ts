/** How far the pointer may stray between press and release and still be meant for what it pressed. */
const SLACK_PX = 4;

/** A button that is there to be clicked again and again says so with `data-repeats`. */
const ACTS_ONCE = ':is(button, vscode-button):not([data-repeats])';

/**
 * Rows move under a resting pointer: a field closes, a row goes, a finding arrives. So a click is given to what was
 * pressed, and the rest of a double-click is not given to whatever has taken a button's place. Call it once.
 */
export function steadyClicks(): void {
  let press: { readonly target: Element; readonly x: number; readonly y: number } | undefined;
  let isSpent = false;

  const swallowsRepeat = (event: MouseEvent): boolean => {
    if (event.detail < 2 || !isSpent) return false;
    event.preventDefault();
    event.stopPropagation();
    return true;
  };

  const onPress = (event: MouseEvent): void => {
    const { target, clientX: x, clientY: y } = event;
    press = !swallowsRepeat(event) && target instanceof Element ? { target, x, y } : undefined;
  };

  const onClick = (event: MouseEvent): void => {
    const pressed = press;
    press = undefined;
    // A key or a screen reader clicks without counting.
    if (event.detail === 0 || swallowsRepeat(event) || !(event.target instanceof Element)) return;
    isSpent = event.target.closest(ACTS_ONCE) !== null;
    if (!pressed?.target.isConnected || Math.hypot(event.clientX - pressed.x, event.clientY - pressed.y) > SLACK_PX)
      return;

    // Text that slides under a pressed button is selected as if it had been dragged across.
    const selection = getSelection();
    if (event.detail === 1 && !event.shiftKey && selection && pressed.target.closest('[role=button]')) {
      selection.collapse(selection.anchorNode, selection.anchorOffset);
    }
    if (event.target === pressed.target) return;
    event.stopPropagation();
    const { ctrlKey, metaKey } = event;
    pressed.target.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, ctrlKey, metaKey }));
    isSpent = true;
  };

  addEventListener('mousedown', onPress, true);
  addEventListener('click', onClick, true);
}
