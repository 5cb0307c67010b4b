import { memo, type KeyboardEvent, type ReactElement } from 'react';
import { plainText, type Key, type TaskState } from '../../shared/view/protocol/rows';
import { controller, useView } from '../sync/page';
import { isLocked } from '../sync/store';
import { Checkbox, Icon, type IconName, RichText } from '../ui';
import { holdTicked } from './state';

/** Deeper tasks are indented no further, or a narrow panel would leave no room for their words. */
const MAX_INDENT = 4;

const EVIDENCE: Readonly<Record<NonNullable<TaskState['evidence']>['state'], { icon: IconName; word: string }>> = {
  verified: { icon: 'pass', word: 'Verified' },
  stale: { icon: 'warning', word: 'Stale' },
  failed: { icon: 'error', word: 'Failed' },
};

/** Only the box ticks. The words lead to the line, so that a stray click changes nothing. */
export const TaskRow = memo(function TaskRow({ rowKey }: { readonly rowKey: Key }): ReactElement | null {
  const row = useView((state) => state.rows.get(rowKey));
  const disabled = useView(isLocked);
  if (!row?.task) return null;
  const { task } = row;
  const words = plainText(row).trim() || 'Task without text';
  const reveal = (): void => controller.reveal({ key: rowKey });
  const tick = (done: boolean): void => {
    holdTicked(rowKey);
    controller.setDone(rowKey, done);
  };
  const onKeyDown = ({ key }: KeyboardEvent): void => (key === 'Enter' ? reveal() : undefined);

  return (
    <li
      className="row task"
      aria-level={task.depth + 1}
      data-indent={Math.min(task.depth, MAX_INDENT)}
      data-done={task.done}
      onKeyDown={onKeyDown}
    >
      <Checkbox label={words} checked={task.done} disabled={disabled} onToggle={tick} />
      <div className="row-text" onClick={reveal}>
        <div className="task-words">
          <RichText row={row} />
        </div>
        <Standing task={task} isCriterion={row.kind === 'entry'} />
      </div>
    </li>
  );
});

/** What the box alone does not tell. */
function Standing({
  task,
  isCriterion,
}: {
  readonly task: TaskState;
  readonly isCriterion: boolean;
}): ReactElement | null {
  const { done, mark, optional, evidence } = task;
  if (evidence) {
    const { icon, word } = EVIDENCE[evidence.state];
    return (
      <div className="standing status" title={evidence.description}>
        <Icon name={icon} /> {word}
      </div>
    );
  }
  const words = [
    done && isCriterion && 'Ticked, not verified',
    !done && mark && (mark.length === 1 ? `marked [${mark}]` : mark.replaceAll('_', ' ')),
    optional && 'optional',
  ].filter(Boolean);
  return words.length > 0 ? <div className="standing">{words.join(', ')}</div> : null;
}
