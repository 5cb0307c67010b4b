import { memo, type ReactElement } from 'react';
import { useShallow } from 'zustand/react/shallow';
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
  return (
    <>
      <div className="table-scroller">
        <table>
          <thead>
            <TableRow rowKey={header} isHeader />
          </thead>
          <tbody>
            {body.map((key) => (
              <TableRow key={key} rowKey={key} isHeader={false} />
            ))}
          </tbody>
        </table>
      </div>
      <NewRowField anchor={table.key} place="end" />
      <AddButton anchor={table.key} kind="tableRow" />
    </>
  );
}

interface Props {
  readonly rowKey: Key;
  readonly isHeader: boolean;
}

const TableRow = memo(function TableRow({ rowKey, isHeader }: Props) {
  const row = useView((state) => state.rows.get(rowKey));
  const findings = useView(
    useShallow((state) => [rowKey, ...(row?.children ?? [])].flatMap((key) => state.findingsByRow.get(key) ?? [])),
  );
  const newRow = useNewRow(rowKey, 'after');
  const [hasAttention, handlers] = useAttention();
  if (!row) return null;
  const columns = row.children.length;
  return (
    <>
      <tr data-row={rowKey} {...handlers}>
        {row.children.map((key) => (
          <Cell key={key} rowKey={key} isHeader={isHeader} />
        ))}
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
    <Tag data-row={rowKey} data-severity={severity}>
      {cell && <Words row={cell} />}
    </Tag>
  );
});
