import type { ReactElement } from 'react';
import type { ListedPlan, PlanListing } from '../../shared/view/protocol/checklist';
import { controller, useView } from '../sync/page';
import { Icon, IconButton } from '../ui';
import { Pane } from './pane';
import { bringIntoView } from './scroll';

const WHY_EMPTY: Readonly<Record<PlanListing['state'], string>> = {
  searching: 'Looking for plans…',
  stopped: 'The search was stopped. Search again to list the plans.',
  ready: 'No plans were found in this workspace.',
  'no-folder': 'Open a folder to list its plans.',
};

export function Plans(): ReactElement | null {
  const listing = useView((state) => state.checklist?.listing);
  if (!listing) return null;
  const { state, plans, fault, progress } = listing;
  const actions = (
    <>
      <IconButton icon="add" label="Start a plan from a template" onClick={() => controller.command('newPlan')} />
      {progress && <IconButton icon="close" label="Stop the search" onClick={() => controller.command('stopSearch')} />}
      <IconButton
        icon="refresh"
        label="Search again"
        disabled={state === 'no-folder'}
        onClick={() => controller.command('rescan')}
      />
    </>
  );
  return (
    <Pane
      title="Plans"
      fold="foldPlans"
      summary={
        state === 'searching'
          ? `searching…${progress ? ` ${progress.done}/${progress.total}` : ''}`
          : plans.length || ''
      }
      actions={actions}
    >
      {plans.length > 0 && (
        <ul>
          {plans.map((plan) => (
            <PlanRow key={plan.uri} plan={plan} />
          ))}
        </ul>
      )}
      {(fault || plans.length === 0) && <p className="aside">{fault ?? WHY_EMPTY[state]}</p>}
    </Pane>
  );
}

export function PlanRow({ plan }: { readonly plan: ListedPlan }): ReactElement {
  const { uri, name, folder, kind, progress, unit, problems, parts } = plan;
  const isShown = useView(({ document }) => [plan, ...parts].some((file) => file.uri === document?.uri));
  const facts = [
    kind,
    progress.total > 0 && `${progress.done}/${progress.total} ${progress.total === 1 ? unit.slice(0, -1) : unit}`,
    parts.length > 0 && `${parts.length + 1} files`,
  ];
  return (
    <li ref={isShown ? bringIntoView : undefined}>
      <button
        type="button"
        className="row plan"
        data-stop
        aria-current={isShown}
        title={`${folder && `${folder}/`}${name}: ${problems.words}`}
        onClick={() => controller.command('openPlan', { uri })}
      >
        <span className="row-text">
          <span className="plan-path">
            {name} <span className="folder">{folder}</span>
          </span>{' '}
          <span className="standing">{facts.filter(Boolean).join(' · ')}</span>
        </span>{' '}
        {problems.worst && (
          <span className="tally status" role="img" aria-label={problems.words}>
            <Icon name={problems.worst} />
            {problems.count}
          </span>
        )}
      </button>
    </li>
  );
}
