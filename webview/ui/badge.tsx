import { VSCodeBadge } from '@vscode/webview-ui-toolkit/react/index.js';
import type { ReactElement, ReactNode } from 'react';

export function Badge({ children }: { readonly children: ReactNode }): ReactElement {
  return <VSCodeBadge>{children}</VSCodeBadge>;
}
