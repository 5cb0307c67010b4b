import type { ReactElement, ReactNode } from 'react';

/** The toolkit's badge sets an inline style, which the content security policy forbids. */
export function Badge({ children }: { readonly children: ReactNode }): ReactElement {
  return <span className="badge">{children}</span>;
}
