import type { ReactElement } from 'react';
import type { UnsavedText } from '../../shared/view/protocol/messages';
import { Banners } from '../parts/banners';
import { controller, useView } from '../sync/page';
import { Banner, Button } from '../ui';
import { Field } from './field';

export function Notices(): ReactElement {
  const recovered = useView((state) => state.recovered);
  const isHomeless = useView(({ draft, rows }) => draft !== undefined && !rows.has(draft.key));

  return (
    <div className="notices">
      <Banners remedy="Copy any recovered text, then close this editor and open it again." />
      {isHomeless && (
        <Banner tone="warning">
          The place where you are typing has just changed in the file. Your text is kept here, and overwrites nothing.
          <Field label="Your text" />
        </Banner>
      )}
      {recovered.length > 0 && (
        <section className="recovered" aria-labelledby="recovered-title">
          <h2 id="recovered-title">Recovered text</h2>
          <p className="muted">This was typed here but is not in the file.</p>
          {recovered.map((text) => (
            <Recovered key={text.id} {...text} />
          ))}
        </section>
      )}
    </div>
  );
}

function Recovered({ id, text }: UnsavedText): ReactElement {
  return (
    <div className="recovered-text">
      <textarea readOnly aria-label="Recovered text" value={text} rows={Math.min(4, text.split('\n').length)} />
      <Button onClick={() => void navigator.clipboard.writeText(text)}>Copy</Button>
      <Button onClick={() => controller.drafts.discard(id)}>Discard</Button>
    </div>
  );
}
