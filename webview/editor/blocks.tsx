import { memo, type ReactElement, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { plainText, type Key, type Row, type RowKind, type TaskState } from '../../shared/view/protocol/rows';
import { controller, useView } from '../sync/page';
import { isLocked } from '../sync/store';
import { Checkbox, Icon } from '../ui';
import { NewRowField } from './adding';
import { CodeBlock } from './code/code-block';
import { RowFindings } from './findings';
import { RowReview } from './review/row-review';
import { Table } from './table';
import { RowToolbar, useAttention } from './toolbar';
import { Words } from './words';

const LISTED: ReadonlySet<RowKind | undefined> = new Set(['item', 'entry', 'todo']);

/** Rows in order, with each run of items gathered in a list. */
export function Blocks({ keys }: { readonly keys: readonly Key[] }): ReactElement {
  const listed = useView(useShallow((state) => keys.map((key) => LISTED.has(state.rows.get(key)?.kind))));
  const blocks: ReactElement[] = [];
  let list: ReactElement[] | undefined;
  let lists = 0;
  keys.forEach((key, index) => {
    if (!listed[index]) {
      list = undefined;
      blocks.push(<Block key={key} rowKey={key} />);
      return;
    }
    if (!list) blocks.push(<ul key={`list ${lists++}`}>{(list = [])}</ul>);
    list.push(<Item key={key} rowKey={key} />);
  });
  return <>{blocks}</>;
}

interface LineProps {
  readonly row: Row;
  readonly className?: string;
  readonly children: ReactNode;
}

/** A row's own line, which shows its toolbar under the pointer or the focus. */
export function Line({ row, className = '', children }: LineProps): ReactElement {
  const [hasAttention, handlers] = useAttention();
  return (
    <div className={`line ${className}`} {...handlers}>
      {children}
      {hasAttention && <RowToolbar row={row} />}
    </div>
  );
}

const Item = memo(function Item({ rowKey }: { readonly rowKey: Key }) {
  const row = useView((state) => state.rows.get(rowKey));
  if (!row) return null;
  const { task, label } = row;
  return (
    <li data-row={rowKey}>
      <Line row={row} className={task?.done ? 'done' : ''}>
        {(label || !task) && (
          <span className="marker" aria-hidden={!label}>
            {label ?? '•'}
          </span>
        )}
        {task && <TaskBox row={row} task={task} />}
        <Words row={row} />
        {task && <TaskNote task={task} />}
      </Line>
      <div className="nested">
        <RowFindings rowKey={rowKey} />
        <RowReview keys={[rowKey]} />
        {row.children.length > 0 && <Blocks keys={row.children} />}
      </div>
      <NewRowField anchor={rowKey} place="after" />
    </li>
  );
});

function TaskBox({ row, task }: { readonly row: Row; readonly task: TaskState }): ReactElement {
  const disabled = useView(isLocked);
  const label = plainText(row) || 'Untitled task';
  return (
    <Checkbox
      label={label}
      checked={task.done}
      disabled={disabled}
      onToggle={(done) => controller.setDone(row.key, done)}
    />
  );
}

const EVIDENCE_ICONS = { verified: 'pass', stale: 'warning', failed: 'error' } as const;

function TaskNote({ task: { done, mark, optional, evidence } }: { readonly task: TaskState }): ReactElement | null {
  if (evidence) {
    return (
      <span className="task-note count" title={evidence.description}>
        <Icon name={EVIDENCE_ICONS[evidence.state]} />
        {evidence.state}
      </span>
    );
  }
  const state = !done && mark && (mark.length === 1 ? `[${mark}]` : mark.replaceAll('_', ' '));
  const note = [state, optional && 'optional'].filter(Boolean).join(', ');
  return note ? <span className="task-note muted">{note}</span> : null;
}

export const Block = memo(function Block({ rowKey }: { readonly rowKey: Key }) {
  const row = useView((state) => state.rows.get(rowKey));
  if (!row) return null;
  return (
    <div className={`block block-${row.kind}`} data-row={rowKey}>
      {bodyOf(row)}
      <RowFindings rowKey={rowKey} />
      <RowReview keys={[rowKey]} />
    </div>
  );
});

function bodyOf(row: Row): ReactElement {
  switch (row.kind) {
    case 'table':
      return <Table table={row} />;
    case 'code':
      return (
        <Line row={row} className="code">
          <CodeBlock row={row} />
        </Line>
      );
    case 'break':
      return <hr />;
    case 'quote':
      return (
        <blockquote>
          <Blocks keys={row.children} />
        </blockquote>
      );
    default:
      return (
        <Line row={row}>
          <Words row={row} />
        </Line>
      );
  }
}
