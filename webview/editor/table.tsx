import { memo, type ReactElement } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { columnAt } from '../../shared/view/protocol/overlay';
import type { Key, Row } from '../../shared/view/protocol/rows';
import { worstOf } from '../../shared/view/protocol/words';
import { useView } from '../sync/page';
import { AddButton, NewRowField, useNewRow } from './adding';
import { Field } from './field';
import { Findings } from './findings';
import { RowReview } from './review/row-review';
import { RowToolbar, useAttention } from './toolbar';
import { Words } from './words';

export function Table({ table }: { readonly table: Row }): ReactElement {
  const [header = '', ...body] = table.children;
  const newColumn = useView(({ draft, rows }) => {
    const anchor = draft?.adding?.kind === 'column' ? rows.get(draft.key) : undefined;
    const column = anchor && columnAt(rows, anchor);
    return column?.table === table.key ? column.index : undefined;
  });
  return (
    <>
      <div className="table-scroller">
        <table>
          <thead>
            <TableRow rowKey={header} isHeader newColumn={newColumn} />
          </thead>
          <tbody>
            {body.map((key) => (
              <TableRow key={key} rowKey={key} isHeader={false} newColumn={newColumn} />
            ))}
          </tbody>
        </table>
      </div>
      {newColumn === undefined && <NewRowField anchor={table.key} place="end" />}
      <div className="add-row">
        <AddButton anchor={table.key} kind="tableRow" />
        <AddButton anchor={table.key} kind="column" />
      </div>
    </>
  );
}

interface Props {
  readonly rowKey: Key;
  readonly isHeader: boolean;
}

interface RowProps extends Props {
  /** The index of the column whose title is being typed. */
  readonly newColumn: number | undefined;
}

const TableRow = memo(function TableRow({ rowKey, isHeader, newColumn }: RowProps) {
  const row = useView((state) => state.rows.get(rowKey));
  const findings = useView(
    useShallow((state) => [rowKey, ...(row?.children ?? [])].flatMap((key) => state.findingsByRow.get(key) ?? [])),
  );
  const newRow = useNewRow(rowKey, 'after');
  const [hasAttention, handlers] = useAttention();
  if (!row) return null;
  const cells = row.children.map((key) => <Cell key={key} rowKey={key} isHeader={isHeader} />);
  if (newColumn !== undefined)
    cells.splice(newColumn, 0, <td key="new">{isHeader && <Field label="New column" />}</td>);
  const columns = cells.length;
  return (
    <>
      <tr data-row={rowKey} {...handlers}>
        {cells}
        <td className="table-tools">{hasAttention && <RowToolbar row={row} />}</td>
      </tr>
      {findings.length > 0 && (
        <tr className="table-notes">
          <td colSpan={columns}>
            <Findings findings={findings} />
          </td>
        </tr>
      )}
      <RowReview keys={[rowKey, ...row.children]} columns={columns} />
      {newRow && (
        <tr>
          <td colSpan={columns}>
            <Field label={newRow} />
          </td>
        </tr>
      )}
    </>
  );
});

const Cell = memo(function Cell({ rowKey, isHeader }: Props) {
  const cell = useView((state) => state.rows.get(rowKey));
  const severity = useView((state) => worstOf(state.findingsByRow.get(rowKey) ?? []));
  const Tag = isHeader && cell?.text ? 'th' : 'td';
  return (
    <Tag data-row={rowKey} data-severity={severity} data-align={cell?.align}>
      {cell && <Words row={cell} />}
    </Tag>
  );
});
