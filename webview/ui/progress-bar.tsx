import type { ReactElement } from 'react';
import type { Progress } from '../../shared/view/protocol/rows';

export function ProgressBar({ done, total }: Progress): ReactElement {
  return (
    <span className="progress">
      <progress max={total} value={done} aria-label="Tasks done" />
      <span>
        {done} of {total} done
      </span>
    </span>
  );
}
