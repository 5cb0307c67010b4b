import type { ReactElement } from 'react';
import type { Grid, GridCell } from '../../../shared/core/pictures';
import { controller } from '../../sync/page';
import { Icon } from '../../ui';

export function GridPicture({ grid }: { readonly grid: Grid }): ReactElement {
  return (
    <div className="grid-scroller">
      <table className="grid">
        <thead>
          <tr>
            <th scope="col">Signal</th>
            {grid.columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {grid.rows.map(({ label, cells }, index) => (
            <tr key={index}>
              <th scope="row">{label}</th>
              {cells.map((cell, column) => (
                <Verdicts key={column} cell={cell} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Verdicts({ cell: { verdicts, clash } }: { readonly cell: GridCell }): ReactElement {
  return (
    <td className={clash ? 'clash' : undefined}>
      {clash && <strong className="clash-label">Clash</strong>}
      {verdicts.map(({ allowed, line, statement }, index) => (
        <button
          key={index}
          type="button"
          className="icon-button verdict"
          title={`Line ${line}: ${statement}`}
          onClick={() => controller.reveal({ line })}
        >
          <Icon name={allowed ? 'pass' : 'forbid'} />
          {allowed ? 'Allowed' : 'Forbidden'}
        </button>
      ))}
    </td>
  );
}
