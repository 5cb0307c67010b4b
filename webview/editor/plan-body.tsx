import { memo, type CSSProperties, type ReactElement } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { ROOT, subtree, type Key, type Row } from '../../shared/view/protocol/rows';
import { NotChecked } from '../parts/not-checked';
import { store, useView } from '../sync/page';
import { AddButton, NewRowField } from './adding';
import { Blocks, Line } from './blocks';
import { FactSummary } from './facts/summary';
import { RowFindings } from './findings';
import { MissingSections } from './missing-sections';
import { PlanReview, RowReview } from './review/row-review';
import { Part, StepCard } from './step-card';
import { depthsOf } from './structure';
import { Words } from './words';
import { TRAITS } from '../../shared/core/kinds';

const LONG_PLAN_ROWS = 600;
const LINE_LENGTH = 100;

export const PlanBody = memo(function PlanBody(): ReactElement {
  // Two lists, because a shallow comparison of maps takes no notice of their order.
  const keys = useView(useShallow((state) => [...depthsOf(state.rows).keys()]));
  const depths = useView(useShallow((state) => [...depthsOf(state.rows).values()]));
  const isLong = useView((state) => state.rows.size > LONG_PLAN_ROWS);
  const isStepPlan = useView((state) => TRAITS[state.detection?.kind ?? 'none'].isTagged);
  return (
    <div className="plan-body">
      <div className={isLong ? 'plan-column long-plan' : 'plan-column'}>
        <p id="row-help" hidden>
          Enter edits. C comments, S suggests. I tells of the row's names. Arrow keys move between rows. Alt+F10 goes to
          the review's buttons.
        </p>
        <NotChecked />
        <FactSummary />
        <MissingSections />
        <RowFindings rowKey={ROOT} />
        <PlanReview />
        {keys.map((key, index) => (
          <TopRow key={key} rowKey={key} depth={depths[index] ?? 0} />
        ))}
        {isStepPlan && (
          <div className="add-step">
            <NewRowField anchor={ROOT} place="end" />
            <AddButton anchor={ROOT} kind="step" />
          </div>
        )}
      </div>
    </div>
  );
});

/** A guess at a section's height, which stands until it has been on screen. */
function linesIn(key: Key): number {
  const linesOf = ({ kind, text }: Row): number =>
    kind === 'code' ? text.split('\n').length + 2 : kind === 'cell' ? 0 : 1 + Math.floor(text.length / LINE_LENGTH);
  return subtree(store.getState().rows, key).reduce((sum, row) => sum + linesOf(row), 0);
}

const TopRow = memo(function TopRow({ rowKey, depth }: { readonly rowKey: Key; readonly depth: number }) {
  const row = useView((state) => state.rows.get(rowKey));
  // The file's name is the page's first-level heading.
  const ariaLevel = depth + 2;
  if (!row) return null;
  if (row.kind === 'step') return <StepCard row={row} ariaLevel={ariaLevel} />;
  if (row.kind !== 'section') {
    return (
      <div className="card">
        <Part rowKey={rowKey} />
      </div>
    );
  }
  const isFrontMatter = row.level === 0 && row.label !== undefined;
  return (
    <section
      className={`section level-${row.level}`}
      data-row={rowKey}
      style={{ '--lines': linesIn(rowKey) } as CSSProperties}
    >
      {isFrontMatter && (
        <div className="heading" role="heading" aria-level={ariaLevel}>
          {row.label}
        </div>
      )}
      {row.level !== 0 && (
        <Line row={row} className="heading">
          <span className="heading-text" role="heading" aria-level={ariaLevel}>
            <Words row={row} placeholder="Untitled" />
          </span>
        </Line>
      )}
      <RowFindings rowKey={rowKey} />
      <RowReview keys={[rowKey]} />
      <Blocks keys={row.children} />
      <NewRowField anchor={rowKey} place="end" />
      {!isFrontMatter && (
        <div className="add-row" data-empty={row.level === 0 && row.children.length === 0}>
          <AddButton anchor={rowKey} kind="paragraph" />
          <AddButton anchor={rowKey} kind="item" />
          <AddButton anchor={rowKey} kind="task" />
        </div>
      )}
    </section>
  );
});
