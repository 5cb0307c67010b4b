import type { ReactElement, ReactNode } from 'react';
import { Icon, type IconName } from './icon';

interface Props {
  readonly onClick: () => void;
  readonly disabled?: boolean;
  readonly icon?: IconName;
  readonly title?: string;
  readonly children: ReactNode;
}

export function Button({
  primary,
  icon,
  children,
  disabled = false,
  onClick,
  title,
}: Props & { readonly primary?: boolean }): ReactElement {
  return (
    <vscode-button
      appearance={primary ? 'primary' : 'secondary'}
      {...{ disabled, title }}
      onClick={disabled ? undefined : onClick}
    >
      {icon && (
        <span slot="start">
          <Icon name={icon} />
        </span>
      )}
      {children}
    </vscode-button>
  );
}

/** A button that looks like a link. Unlike the toolkit's, its text wraps in a narrow panel. */
export function LinkButton({ icon, children, ...rest }: Props): ReactElement {
  return (
    <button type="button" className="link-button" {...rest}>
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </button>
  );
}

interface IconButtonProps extends Pick<Props, 'onClick' | 'disabled'> {
  readonly icon: IconName;
  readonly label: string;
  /** Shown in the tooltip, such as `Alt+Up`. */
  readonly shortcut?: string;
}

export function IconButton({ icon, label, shortcut, ...rest }: IconButtonProps): ReactElement {
  const title = shortcut ? `${label} (${shortcut})` : label;
  return (
    <button type="button" className="icon-button" aria-label={label} title={title} {...rest}>
      <Icon name={icon} />
    </button>
  );
}
