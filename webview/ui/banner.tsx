import type { ReactElement, ReactNode } from 'react';
import { Icon } from './icon';

interface Props {
  readonly tone: 'error' | 'warning' | 'info';
  readonly children: ReactNode;
  readonly action?: ReactNode;
}

export function Banner({ tone, children, action }: Props): ReactElement {
  return (
    <div className={`banner banner-${tone}`} role={tone === 'info' ? 'status' : 'alert'}>
      <Icon name={tone} />
      <div className="banner-text">{children}</div>
      {action}
    </div>
  );
}
