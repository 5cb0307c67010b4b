import { useLayoutEffect, useRef, type KeyboardEvent, type ReactElement, type SyntheticEvent } from 'react';

interface Props {
  /** The accessible name. Any visible text is the caller's to draw. */
  readonly label: string;
  readonly checked: boolean;
  readonly disabled?: boolean;
  /** Called for a click or the space bar, and never because `checked` changed. */
  readonly onToggle: (checked: boolean) => void;
}

/**
 * The toolkit's box keeps a state of its own, and fires `change` when its property is set, which would echo every
 * snapshot back as a tick. So gestures are taken before they reach it, and it only ever shows `checked`.
 */
export function Checkbox({ label, checked, disabled = false, onToggle }: Props): ReactElement {
  const holder = useRef<HTMLSpanElement>(null);
  // The toolkit overwrites the label when the element is attached.
  useLayoutEffect(() => holder.current?.firstElementChild?.setAttribute('aria-label', label));

  const toggle = (event: SyntheticEvent): void => {
    event.preventDefault();
    event.stopPropagation();
    if (!disabled) onToggle(!checked);
  };
  const onKey = (event: KeyboardEvent): void => (event.key === ' ' ? toggle(event) : undefined);
  return (
    <span className="checkbox" ref={holder} onClickCapture={toggle} onKeyDownCapture={onKey}>
      <vscode-checkbox checked={checked} disabled={disabled} />
    </span>
  );
}
