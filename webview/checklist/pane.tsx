import type { ReactElement, ReactNode } from 'react';
import type { Preference } from '../../shared/view/protocol/checklist';
import { prefer, usePreference } from './state';
import { Twisty } from './twisty';

interface Props {
  readonly title: string;
  /** Remembers whether it is folded. */
  readonly fold: Preference;
  readonly summary?: ReactNode;
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

/** Like a view in the side bar: it folds, and it scrolls by itself, so that no pane pushes another out of sight. */
export function Pane({ title, fold, summary, actions, children }: Props): ReactElement {
  const isOpen = !usePreference(fold);
  return (
    <section className="pane" data-pane={title.toLowerCase()} aria-label={title}>
      <div className="pane-header">
        <h2>
          <Twisty isOpen={isOpen} onToggle={(open) => prefer(fold, !open)}>
            <span className="pane-title">{title}</span> <span className="tally">{summary}</span>
          </Twisty>
        </h2>
        {isOpen && actions}
      </div>
      {isOpen && <div className="pane-body">{children}</div>}
    </section>
  );
}
