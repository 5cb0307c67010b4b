import type { ReactElement } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { progressOf, ROOT } from '../../shared/view/protocol/rows';
import { countBySeverity, countPhrase, kindLabel } from '../../shared/view/protocol/words';
import { NoProblems } from '../parts/not-checked';
import { controller, useView } from '../sync/page';
import { Badge, Icon, IconButton, ProgressBar } from '../ui';
import { focusNextFinding } from './focus';
import { ReviewButtons } from './review/bar';

export type Tab = 'plan' | 'pictures';

const TAB_NAMES: Readonly<Record<Tab, string>> = { plan: 'Document', pictures: 'Pictures' };

interface Props {
  readonly tab: Tab;
  /** Left out while there is only the one tab. */
  readonly onTab: ((tab: Tab) => void) | undefined;
}

export function Header({ tab, onTab }: Props): ReactElement {
  const name = useView((state) => state.document?.name);
  const detection = useView((state) => state.detection);
  return (
    <div className="toolbar">
      <h1 className="visually-hidden">{name ?? 'Plan editor'}</h1>
      {detection && (
        <span title={detection.reason}>
          <Badge>{kindLabel(detection)}</Badge>
        </span>
      )}
      {onTab && (
        <div className="tabs" role="group" aria-label="Show">
          {(['plan', 'pictures'] as const).map((each) => (
            <button key={each} type="button" aria-pressed={each === tab} onClick={() => onTab(each)}>
              {TAB_NAMES[each]}
            </button>
          ))}
        </div>
      )}
      <div className="totals">
        <TaskTotal />
        {detection && detection.kind !== 'none' && <FindingTotals onJump={() => onTab?.('plan')} />}
        {detection && <ReviewButtons showPlan={() => onTab?.('plan')} />}
        <IconButton icon="source" label="Open the source" onClick={() => controller.reveal({ key: ROOT })} />
      </div>
    </div>
  );
}

function TaskTotal(): ReactElement | null {
  const progress = useView(useShallow((state) => progressOf(state.rows, ROOT)));
  return progress.total > 0 ? <ProgressBar {...progress} /> : null;
}

function FindingTotals({ onJump }: { readonly onJump: () => void }): ReactElement {
  const counts = countBySeverity(useView((state) => state.findings));
  if (counts.length === 0) return <NoProblems className="count" />;
  const button = ({ severity, count }: (typeof counts)[number]): ReactElement => {
    const label = `${countPhrase(severity, count)}: go to the next`;
    const jump = (): void => focusNextFinding(severity, onJump);
    return (
      <button
        key={severity}
        type="button"
        className="icon-button count"
        data-repeats
        aria-label={label}
        title={label}
        onClick={jump}
      >
        <Icon name={severity} />
        {count}
      </button>
    );
  };
  return <span className="counts">{counts.map(button)}</span>;
}
