import type { KeyboardEvent, ReactElement, ReactNode } from 'react';
import { Icon } from '../ui';

interface Props {
  readonly isOpen: boolean;
  readonly onToggle: (isOpen: boolean) => void;
  readonly children: ReactNode;
}

/** A row that folds what follows it, and answers Left and Right as VS Code's trees do. */
export function Twisty({ isOpen, onToggle, children }: Props): ReactElement {
  const onKeyDown = ({ key }: KeyboardEvent): void => {
    if (key === (isOpen ? 'ArrowLeft' : 'ArrowRight')) onToggle(!isOpen);
  };
  return (
    <button
      type="button"
      className="row twisty"
      data-stop
      aria-expanded={isOpen}
      onClick={() => onToggle(!isOpen)}
      onKeyDown={onKeyDown}
    >
      <Icon name={isOpen ? 'chevron-down' : 'chevron-right'} />
      {children}
    </button>
  );
}
