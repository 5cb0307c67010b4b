import { memo, type ReactElement } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { progressOf, type Key, type Row } from '../../shared/view/protocol/rows';
import { controller, useView } from '../sync/page';
import { Badge, Button, Icon } from '../ui';
import { AddButton, NewRowField } from './adding';
import { Blocks, Line } from './blocks';
import { ProseWithCode } from './code/prose';
import { RowFindings } from './findings';
import { RowReview } from './review/row-review';
import { TAG_TITLES } from './structure';
import { Words } from './words';

export function StepCard({ row, ariaLevel }: { readonly row: Row; readonly ariaLevel: number }): ReactElement {
  const { key, label, name } = row;
  return (
    <div className="step" data-row={key}>
      <article className="card" aria-label={label ?? name}>
        <Line row={row} className="card-title">
          {label && <Badge>{label}</Badge>}
          <span className="heading-text" role="heading" aria-level={ariaLevel}>
            <Words row={row} placeholder="Untitled step" />
          </span>
        </Line>
        <RowFindings rowKey={key} />
        <RowReview keys={[key]} />
        {row.children.map((child) => (
          <Part key={child} rowKey={child} />
        ))}
        <CardFooter row={row} />
      </article>
      <NewRowField anchor={key} place="after" />
    </div>
  );
}

function CardFooter({ row }: { readonly row: Row }): ReactElement {
  const { done, total } = useView(useShallow((state) => progressOf(state.rows, row.key)));
  return (
    <div className="card-footer">
      <span className="block-id muted">{row.name}</span>
      {row.finishedByCvm && <Badge>Finished by CVM</Badge>}
      {total > 0 && (
        <span className="count">
          {done === total && <Icon name="pass" />}
          {done} of {total} met
        </span>
      )}
      <Button icon="play" disabled={total === 0} onClick={() => controller.command('verifyStep', { key: row.key })}>
        Verify
      </Button>
    </div>
  );
}

/** A tag's content under its caption, or a note that stands between the tags of a step. */
export const Part = memo(function Part({ rowKey }: { readonly rowKey: Key }) {
  const row = useView((state) => state.rows.get(rowKey));
  if (!row) return null;
  if (row.kind !== 'prose' && row.kind !== 'part') return <Blocks keys={[rowKey]} />;
  const title = TAG_TITLES[row.label ?? ''];
  return (
    <div className="part" data-row={rowKey} role="group" aria-label={title}>
      <p className="caption">{title}</p>
      {row.kind === 'prose' && (
        <Line row={row}>
          <Words row={row} placeholder={`Write the ${row.label}`}>
            {row.runs && <ProseWithCode runs={row.runs} />}
          </Words>
        </Line>
      )}
      <RowFindings rowKey={rowKey} />
      <RowReview keys={[rowKey]} />
      {row.kind === 'part' && (
        <>
          <Blocks keys={row.children} />
          <NewRowField anchor={rowKey} place="end" />
          <AddButton anchor={rowKey} kind="entry" />
        </>
      )}
    </div>
  );
});
