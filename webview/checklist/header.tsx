import type { ReactElement } from 'react';
import { ROOT } from '../../shared/view/protocol/rows';
import { Banners } from '../parts/banners';
import { NoProblems, NotChecked } from '../parts/not-checked';
import { controller, useView } from '../sync/page';
import { Badge, Icon, IconButton, ProgressBar } from '../ui';
import { reviewOf } from './state';
import { useGroup } from './use-group';

export function Header(): ReactElement {
  const name = useView((state) => state.document?.name);
  return (
    <div className="top">
      {name === undefined ? <h1 className="visually-hidden">Checklist</h1> : <PlanHeading name={name} />}
      <Banners remedy="If this lasts, reload the window." />
    </div>
  );
}

function PlanHeading({ name }: { readonly name: string }): ReactElement {
  const kind = useView((state) => reviewOf(state)?.kind);
  const reason = useView((state) => state.detection?.reason);
  return (
    <div className="plan-heading">
      <div className="plan-name">
        <h1 title={name}>{name}</h1>
        <IconButton
          icon="edit"
          label="Open in the plan editor"
          onClick={() => controller.command('runOnPlan', 'openPlanEditor')}
        />
        <IconButton icon="source" label="Open the source" onClick={() => controller.reveal({ key: ROOT })} />
      </div>
      <div className="plan-facts">
        <span title={reason && `Because ${reason}`}>{kind && <Badge>{kind}</Badge>}</span>
        <ProblemCount />
      </div>
      <NotChecked />
      <Total />
    </div>
  );
}

function ProblemCount(): ReactElement | null {
  const problems = useView((state) => (state.detection?.kind === 'none' ? undefined : reviewOf(state)?.problems));
  if (!problems) return null;
  const { worst, count, words } = problems;
  if (!worst) return <NoProblems className="status" />;
  return (
    <button
      type="button"
      className="icon-button status"
      title={`${words}. Show the Problems panel`}
      onClick={() => controller.command('showProblems')}
    >
      <Icon name={worst} /> {count} {count === 1 ? 'problem' : 'problems'}
    </button>
  );
}

function Total(): ReactElement | null {
  const progress = useGroup(ROOT, ({ done, total }) => ({ done, total }));
  return progress.total > 0 ? <ProgressBar {...progress} /> : null;
}
