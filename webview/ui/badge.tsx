import type { ReactElement, ReactNode } from 'react';

export function Badge({ children }: { readonly children: ReactNode }): ReactElement {
  return <vscode-badge>{children}</vscode-badge>;
}
