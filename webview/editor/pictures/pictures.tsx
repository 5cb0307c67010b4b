import type { ReactElement } from 'react';
import { useView } from '../../sync/page';
import { GraphPicture } from './graph';
import { GridPicture } from './grid';

export function Pictures(): ReactElement {
  const pictures = useView((state) => state.pictures);
  return (
    <div className="pictures">
      {pictures.map((picture) => (
        <section key={picture.title} aria-label={picture.title}>
          <h2>{picture.title}</h2>
          {picture.type === 'graph' ? <GraphPicture graph={picture} /> : <GridPicture grid={picture} />}
        </section>
      ))}
      <p className="muted">Drawn from what the plan says. Select any part to go to its line.</p>
    </div>
  );
}
