import type { ReactElement } from 'react';
import { skippedLine } from '../../shared/view/protocol/words';
import { useView } from '../sync/page';
import { Icon } from '../ui';

/** What the check left out, and why. */
export function NotChecked(): ReactElement | null {
  const skipped = useView((state) => state.skipped);
  if (skipped.length === 0) return null;
  return (
    <ul className="not-checked" aria-label="Not checked" tabIndex={0}>
      {skipped.map(skippedLine).map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

/** Stands for a count of zero. The check mark is kept for a plan on which everything ran. */
export function NoProblems({ className }: { readonly className: string }): ReactElement {
  const isWhole = useView((state) => state.skipped.length === 0);
  return (
    <span className={className}>
      <Icon name={isWhole ? 'pass' : 'question'} /> {isWhole ? 'No problems' : 'Partly checked'}
    </span>
  );
}
