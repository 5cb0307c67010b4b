import { memo, useState, type FocusEvent, type ReactElement } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { childrenOf, ROOT, type Key, type Row } from '../../shared/view/protocol/rows';
import { controller, useView } from '../sync/page';
import { isLocked } from '../sync/store';
import { Badge, Icon, LinkButton, RichText } from '../ui';
import { isStepDone } from './groups';
import { Pane } from './pane';
import { PlanRow } from './plans';
import { prefer, releaseTicked, usePreference } from './state';
import { TaskRow } from './task-row';
import { Twisty } from './twisty';
import { useGroup } from './use-group';

export function Tasks(): ReactElement {
  const groups = useGroup(ROOT, (root) => root.groups);
  const hasTasks = useGroup(ROOT, ({ total }) => total > 0);
  const parts = useView(
    (state) => state.checklist?.listing.plans.find(({ uri }) => uri === state.document?.uri)?.parts,
  );
  const onBlur = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    if (!currentTarget.contains(relatedTarget)) releaseTicked();
  };
  return (
    <Pane title="Tasks" fold="foldTasks" summary={<StepTally />} actions={hasTasks && <HideDone />}>
      <div onBlur={onBlur}>
        {groups.map((key) => (
          <TaskGroup key={key} groupKey={key} />
        ))}
      </div>
      {hasTasks && groups.length === 0 && <p className="aside">Everything is done, and hidden.</p>}
      {parts?.length ? (
        <ul aria-label="Files of this plan">
          {parts.map((part) => (
            <PlanRow key={part.uri} plan={part} />
          ))}
        </ul>
      ) : (
        !hasTasks && <p className="aside">This file has no tasks.</p>
      )}
    </Pane>
  );
}

function HideDone(): ReactElement {
  const isOn = usePreference('hideDone');
  return (
    <button type="button" className="icon-button toggle" aria-pressed={isOn} onClick={() => prefer('hideDone', !isOn)}>
      <Icon name="filter" /> Hide done
    </button>
  );
}

function StepTally(): string {
  const [done, total] = useView(
    useShallow(({ rows }) => {
      const steps = childrenOf(rows, ROOT).filter(({ kind }) => kind === 'step');
      return [steps.filter((step) => isStepDone(rows, step)).length, steps.length];
    }),
  );
  return total ? `${done}/${total} ${total === 1 ? 'step' : 'steps'}` : '';
}

const TaskGroup = memo(function TaskGroup({ groupKey }: { readonly groupKey: Key }): ReactElement | null {
  const [isOpen, setOpen] = useState(true);
  const row = useView((state) => state.rows.get(groupKey));
  const tasks = useGroup(groupKey, (group) => group.tasks);
  const groups = useGroup(groupKey, (group) => group.groups);
  if (!row) return null;
  const hasHeading = row.kind === 'step' || row.text !== '' || row.label !== undefined;
  return (
    <div className="group" data-step={row.kind === 'step' ? row.name : undefined}>
      {hasHeading && (
        <Twisty isOpen={isOpen} onToggle={setOpen}>
          <GroupTitle row={row} />
          <GroupTally row={row} />
        </Twisty>
      )}
      {(isOpen || !hasHeading) && (
        <div className={hasHeading ? 'group-body' : undefined}>
          {tasks.length > 0 && (
            <ul>
              {tasks.map((key) => (
                <TaskRow key={key} rowKey={key} />
              ))}
            </ul>
          )}
          {row.kind === 'step' && <StepActions step={row} />}
          {groups.map((key) => (
            <TaskGroup key={key} groupKey={key} />
          ))}
        </div>
      )}
    </div>
  );
});

function GroupTitle({ row }: { readonly row: Row }): ReactElement {
  const { label, text, name } = row;
  return (
    <span className="row-text group-title">
      {label && text ? `${label}: ` : label}
      {text || label ? <RichText row={row} /> : name}
    </span>
  );
}

function GroupTally({ row }: { readonly row: Row }): ReactElement {
  const { done, total } = useGroup(row.key, (group) => ({ done: group.done, total: group.total }));
  const isStepFinished = useView(({ rows }) => row.kind === 'step' && isStepDone(rows, row));
  return (
    <span className="tally status" title={`${done} of ${total} done`}>
      {(isStepFinished || done === total) && <Icon name="pass" label="finished" />}
      {done}/{total}
    </span>
  );
}

function StepActions({ step }: { readonly step: Row }): ReactElement {
  const disabled = useView(isLocked);
  return (
    <div className="step-actions">
      <LinkButton
        icon="play"
        disabled={disabled}
        title={`Run the commands in the criteria of ${step.name}`}
        onClick={() => controller.command('verifyStep', { key: step.key })}
      >
        Verify Step
      </LinkButton>
      {step.finishedByCvm && <Badge>Finished by CVM</Badge>}
    </div>
  );
}
